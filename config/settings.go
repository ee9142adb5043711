// Package config keeps the game's settings in four TOML files.
//
// One table, the [Schema], declares each setting with its default, range, owner and comment.
// The files, the checks, the settings screen and the reference page all come
// from it. A setting's name is file.Section.Key, such as
// "townportal.Server.SearchRadius", and matches in any letter case.
//
// A program calls [Schema.Prepare] and [Schema.Load] when it starts, and [Schema.Watch] to follow
// edits. [Schema.Set] changes one line of one file.
package config

import (
	"time"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
)

// Settings is the value of every setting. Its slices and maps are shared
// between copies, and must not be changed; [Schema.With] makes a changed copy.
type Settings struct {
	// Rules count only on a host, which sends them to its clients.
	Rules  rules.Set
	Server Server
	Player Player
}

// Consent is the answer to a question that is asked once.
type Consent string

// The answers.
const (
	Unasked Consent = "ask"
	Given   Consent = "yes"
	Refused Consent = "no"
)

// Server is how a host admits players and looks after its world.
type Server struct {
	Name string
	Port int
	// PublicAddress is where friends outside the host's network find it, if it is known.
	PublicAddress string
	MapPort       Consent
	// Relay is the address of a relay, or empty for none, and RelayToken what that asks of a host.
	Relay, RelayToken string
	// Password is empty if none is set. A host that other machines can reach
	// then makes one, unless it is Public.
	Password   string
	Public     bool
	MaxPlayers int
	Admins     []entity.Identity
	Bans       []Ban
	// Backups is how many of the latest backups are kept. One is made each BackupEvery.
	Backups     int
	BackupEvery time.Duration
}

// Player is one player's controls, picture and sound. No host changes it.
type Player struct {
	// Language is a code such as "de", or SystemLanguage.
	Language string
	// Keys and Pad hold each action's binding. The sticks always move and
	// aim, and Pad[TownPortal] is always L2 + R3.
	Keys [NumActions]KeyChord
	Pad  [NumActions]PadChord
	// The dead zones are the share of each stick's travel that is ignored.
	MoveDeadZone, AimDeadZone float64
	// Vibration is the strength of a pad's, from 0 to 1.
	Vibration float64
	// PadLayouts are for pads that the game does not know.
	PadLayouts []PadLayout
	Video      Video
	Volume     Volume
	// ReduceFlashing and ReduceShaking calm the effects.
	ReduceFlashing, ReduceShaking bool
	// The toggles make a press switch, where it would be held.
	ToggleRun, ToggleCrouch, ToggleBlock, ToggleAttack bool
	// DoubleTap makes two quick presses do what a long one would.
	DoubleTap bool
	Captions  bool
	// AskBeforeSacrifice puts a question before a bond takes an animal.
	AskBeforeSacrifice bool
	// Bring is told to every host that the player joins.
	Bring entity.Bring
}

// AutoSwitch is a switch that can be left to the game.
type AutoSwitch string

// The positions of an AutoSwitch.
const (
	Automatic AutoSwitch = "auto"
	On        AutoSwitch = "on"
	Off       AutoSwitch = "off"
)

// Video is the window and what is drawn in it.
type Video struct {
	Fullscreen bool
	// Width and Height are the window's, in device-independent pixels.
	Width, Height  int
	InterfaceScale float64
	LowEffects     AutoSwitch
	// Brightness is that of the world, from 0 to 1. A half leaves it as it is drawn.
	Brightness float64
	Vsync      bool
	// FrameCap is the most frames a second, or zero for no cap.
	FrameCap int
}

// Volume holds loudnesses from 0 to 1. Master scales the other three.
type Volume struct{ Master, Effects, Ambience, Music float64 }

// Defaults returns the settings that hold until a file says otherwise.
func Defaults() Settings {
	s := Settings{
		Rules:  rules.Defaults(),
		Server: Server{MapPort: Unasked, Name: "Hearthbond", Port: 2456, MaxPlayers: 100, Backups: 5, BackupEvery: 30 * time.Minute},
		Player: Player{
			Language:           SystemLanguage,
			MoveDeadZone:       0.2,
			Vibration:          0.7,
			AimDeadZone:        0.25,
			Video:              Video{LowEffects: Automatic, Width: 1280, Height: 720, InterfaceScale: 1, Brightness: 0.5, Vsync: true},
			Volume:             Volume{Master: 0.8, Effects: 1, Ambience: 0.7, Music: 0.5},
			AskBeforeSacrifice: true,
		},
	}
	for action, about := range actions {
		s.Player.Keys[action], s.Player.Pad[action] = about.keys, about.pad
	}
	return s
}

// With returns a copy of s in which one setting has a value, given in TOML form.
// It refuses what [Schema.Set] refuses, and touches no file.
func (sc *Schema) With(s Settings, name, value string) (Settings, error) {
	_, read, err := sc.readNamed(name, value)
	if err != nil {
		return s, err
	}
	read.store(&s)
	return s, nil
}
