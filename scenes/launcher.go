// Package scenes declares what the screens need from the application: a
// [Launcher] and a [Speaker]. Package manager runs the screens, which lie in
// internal, one package to a subject.
//
// No screen decides a rule: it asks gameplay/interact what to show, and sends
// the player's input to the host as intents.
package scenes

import (
	"context"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
)

// Launcher is what the screens need from the application: its files, its
// settings and a way into worlds. Its errors are shown to the player as they are.
//
// Start and Search may block, and are called on goroutines of their own. The
// other methods are called from Update, and must be quick.
type Launcher interface {
	Saves
	// Characters lists the saved characters, the last played first.
	Characters() ([]Character, error)
	// CreateCharacter saves a new character. It refuses a name that is taken.
	CreateCharacter(Character) error
	// Worlds lists the saved worlds, the last played first.
	Worlds() ([]World, error)
	// Start hosts or joins a world. The session's client may still be joining.
	// A session that is returned after ctx has ended is left at once.
	Start(ctx context.Context, options SessionOptions) (Session, error)
	// Search looks for hosts on the local network. Only a player's press calls it.
	Search(ctx context.Context) ([]Server, error)
	// Recent lists the hosts joined before, the latest first.
	Recent() []Server

	// Settings returns the settings in force. It is called on every update.
	Settings() config.Settings
	// Set saves one setting, such as "townportal.Server.SearchRadius", with its
	// value in TOML form. Settings shows the change as soon as Set returns.
	Set(key, value string) error
	// TakeErrors returns what has gone wrong since the last call, such as a bad
	// edit of a settings file. It is called on every update.
	TakeErrors() []error
	ScenarioFiles
	// Copy puts text on the clipboard, and Paste returns what is there. A failure of either comes by TakeErrors.
	Copy(text string) (copied bool)
	Paste() string
}

// Character is a saved Viking.
type Character struct {
	Name  string
	Looks entity.Looks
}

// World is a saved world.
type World struct {
	Name   string
	Played time.Time
}

// Server is a host that can be joined.
type Server struct {
	Name, Address string
	// Players and MaxPlayers are zero when they are not known.
	Players, MaxPlayers int
}

// SessionOptions says who plays where.
type SessionOptions struct {
	Character string
	// World is hosted in this process, unless Address is set. If it does not
	// exist, it is made from Seed, Keys and Difficulty.
	World      string
	Seed       int64
	Keys       worldkey.Set
	Difficulty difficulty.Level
	// Address and Password lead to someone else's world. Address may be an invite
	// code, which needs no password, and is as secret as one.
	Address, Password string
	// Beside is a session of the same launcher. If it is set, Character joins its
	// world in the way that it did, and the rest is ignored.
	Beside Session
}

// Invitation is what a friend needs in order to join.
type Invitation struct {
	// Code holds all the rest.
	Code      string
	Addresses []string // as host:port
	Password  string   // empty if none is asked for
	// Reach says who can join, and what to do if that is not everyone.
	Reach text.Message
}

// Session is one player's time in one world, from joining to leaving.
type Session interface {
	// Connection returns the player's client, which is the same on every call.
	Connection() Connection
	// Character returns the name of the character that is played.
	Character() string
	// Hosting reports whether this session runs the world.
	Hosting() bool
	// OpenToFriends lets others join a hosted world.
	OpenToFriends() error
	// Invitation says how friends join, once the world has been opened to them.
	Invitation() (invitation Invitation, open bool)
	// SetPaused asks a world that runs in this process to stand still, or takes that
	// back. It does so only while everyone in it asks.
	SetPaused(paused bool)
	// Leave closes the client, and saves and closes a hosted world. It is
	// called exactly once.
	Leave() error
}

// Viewpoint is what one player sees and hears of a world, and their way to ask for things.
type Viewpoint interface {
	View() *view.View
	Rules() *rules.Set
	TakeNews() client.News
	Do(intent.Intent)
}

// Replay is a recording, seen by one of its players.
type Replay interface {
	Viewpoint
	// Length is the last moment. Moments are in ticks from the start.
	Length() clock.Tick
	// Seek goes towards a moment for a short while, and reports whether it has got there.
	Seek(moment float64) bool
	// Follow takes the view of another player who is on.
	Follow(entity.ID)
	// TakeError returns what has gone wrong since the last call, such as a hash that differs.
	TakeError() error
}

// Connection is a player's link with a world. A *client.Client is one.
type Connection interface {
	Viewpoint
	Poll()
	State() client.State
	Err() error
	Download() client.Progress
	Steer(intent.Move)
	Frame(seconds, alpha float64)
}

// ScenarioFiles is the folder in which placement cases are kept.
type ScenarioFiles interface {
	// SaveScenario stores the text of a scenario in a new file, and says where.
	SaveScenario(text string) (path string, err error)
	// SavedScenarios returns the names of the scenarios there, in the order to show them.
	SavedScenarios() ([]string, error)
	// ReadScenario returns the text of one of them.
	ReadScenario(name string) (string, error)
}
