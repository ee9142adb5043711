package scenetest

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes"
)

// Fake is a launcher, a session, a connection and a speaker. It has no
// host: it shows a view that the test arranges, and notes what it is asked.
type Fake struct {
	Config                 config.Settings
	SavedCharacters        []scenes.Character
	SavedWorlds            []scenes.World
	Trash                  [2][]scenes.DeletedSave // by kind
	SavedBackups, Restored []scenes.Backup
	Servers                []scenes.Server
	StartErr               error // what Start returns
	SetErr                 error // what Set returns, if not nil
	Started                []scenes.SessionOptions
	Name                   string // of the character
	Guest                  bool
	Guests                 []*Fake // the sessions that were started beside this one
	open                   bool
	Clipboard              string
	Paused                 bool
	TimesLeft              int

	ClientState client.State
	ClientErr   error
	Progress    client.Progress
	World       *view.View
	News        client.News
	Moves       []intent.Move
	Intents     []intent.Intent
	Heard       []cue.Cue
	Calls       []*content.Voice
	Scenarios   []string // the text of each that was saved
}

// Characters implements [scenes.Launcher].
func (f *Fake) Characters() ([]scenes.Character, error) { return f.SavedCharacters, nil }

// Worlds implements [scenes.Launcher].
func (f *Fake) Worlds() ([]scenes.World, error) { return f.SavedWorlds, nil }

// Search implements [scenes.Launcher].
func (f *Fake) Search(context.Context) ([]scenes.Server, error) { return f.Servers, nil }

// Recent implements [scenes.Launcher].
func (f *Fake) Recent() []scenes.Server { return f.Servers }

// Settings implements [scenes.Launcher].
func (f *Fake) Settings() config.Settings { return f.Config }

// TakeErrors implements [scenes.Launcher].
func (f *Fake) TakeErrors() []error { return nil }

// CreateCharacter implements [scenes.Launcher].
func (f *Fake) CreateCharacter(c scenes.Character) error {
	if strings.Contains(c.Name, "/") {
		return errors.New("a name cannot hold a slash")
	}
	f.SavedCharacters = append(f.SavedCharacters, c)
	return nil
}

// Start implements [scenes.Launcher].
func (f *Fake) Start(_ context.Context, v scenes.SessionOptions) (scenes.Session, error) {
	f.Started = append(f.Started, v)
	if v.Beside != nil {
		guest := &Fake{Name: v.Character, Guest: true, Config: f.Config, ClientState: client.Playing, World: new(*f.World)}
		f.Guests = append(f.Guests, guest)
		return guest, f.StartErr
	}
	return f, f.StartErr
}

// Set implements [scenes.Launcher].
func (f *Fake) Set(name, value string) error {
	if f.SetErr != nil {
		return f.SetErr
	}
	changed, err := config.NewSchema(contenttest.Base()).With(f.Config, name, value)
	if err == nil {
		f.Config = changed
	}
	return err
}

// SaveScenario implements [scenes.Launcher].
func (f *Fake) SaveScenario(text string) (string, error) {
	f.Scenarios = append(f.Scenarios, text)
	return "saved.scenario", nil
}

// SavedScenarios implements [scenes.Launcher]. A scenario's name is its index.
func (f *Fake) SavedScenarios() (names []string, err error) {
	for i := range f.Scenarios {
		names = append(names, strconv.Itoa(i))
	}
	return names, nil
}

// ReadScenario implements [scenes.Launcher].
func (f *Fake) ReadScenario(name string) (string, error) {
	i, err := strconv.Atoi(name)
	return f.Scenarios[i], err
}

// Connection implements [scenes.Session].
func (f *Fake) Connection() scenes.Connection { return f }

// Character implements [scenes.Session].
func (f *Fake) Character() string { return f.Name }

// Hosting implements [scenes.Session].
func (f *Fake) Hosting() bool { return !f.Guest }

// OpenToFriends implements [scenes.Session].
func (f *Fake) OpenToFriends() error { f.open = true; return nil }

// Invitation implements [scenes.Session].
func (f *Fake) Invitation() (scenes.Invitation, bool) {
	return scenes.Invitation{Code: "HB1/CODE", Addresses: []string{"192.0.2.7:2456"}, Password: f.Config.Server.Password, Reach: text.Say("$reach_ipv6")}, f.open
}

// Copy implements [scenes.Launcher].
func (f *Fake) Copy(text string) bool { f.Clipboard = text; return true }

// Paste implements [scenes.Launcher].
func (f *Fake) Paste() string { return f.Clipboard }

// SetPaused implements [scenes.Session].
func (f *Fake) SetPaused(paused bool) { f.Paused = paused }

// Leave implements [scenes.Session].
func (f *Fake) Leave() error { f.TimesLeft++; return nil }

// Poll implements [scenes.Connection].
func (f *Fake) Poll() {}

// State implements [scenes.Connection].
func (f *Fake) State() client.State { return f.ClientState }

// Err implements [scenes.Connection].
func (f *Fake) Err() error { return f.ClientErr }

// Download implements [scenes.Connection].
func (f *Fake) Download() client.Progress { return f.Progress }

// Steer implements [scenes.Connection].
func (f *Fake) Steer(m intent.Move) { f.Moves = append(f.Moves, m) }

// Do implements [scenes.Connection].
func (f *Fake) Do(i intent.Intent) { f.Intents = append(f.Intents, i) }

// Frame implements [scenes.Connection].
func (f *Fake) Frame(_, _ float64) {}

// View implements [scenes.Connection].
func (f *Fake) View() *view.View { return f.World }

// Rules implements [scenes.Connection].
func (f *Fake) Rules() *rules.Set { return &f.Config.Rules }

// TakeNews implements [scenes.Connection].
func (f *Fake) TakeNews() client.News { news := f.News; f.News = client.News{}; return news }

// SetAmbience implements [scenes.Speaker].
func (*Fake) SetAmbience(scenes.Ambience) {}

// Cue implements [scenes.Speaker].
func (f *Fake) Cue(c cue.Cue) { f.Heard = append(f.Heard, c) }

// Call implements [scenes.Speaker].
func (f *Fake) Call(voice *content.Voice, _ physics.Vec) { f.Calls = append(f.Calls, voice) }

// Footstep implements [scenes.Speaker].
func (*Fake) Footstep(content.Footstep) {}

// Click implements [scenes.Speaker].
func (*Fake) Click() {}
