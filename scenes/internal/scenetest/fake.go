package scenetest

import (
	"context"
	"errors"
	"strings"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/rules"
	"hearthbond/scenes"
)

// Fake is a launcher, a session, a connection and a speaker. It has no
// host: it shows a view that the test arranges, and notes what it is asked.
type Fake struct {
	Config          config.Settings
	SavedCharacters []scenes.Character
	SavedWorlds     []scenes.World
	Servers         []scenes.Server
	StartErr        error // what Start returns
	SetErr          error // what Set returns, if not nil
	Started         []scenes.SessionOptions
	Guest           bool
	addresses       []string
	Paused          bool
	TimesLeft       int

	ClientState client.State
	ClientErr   error
	World       *core.View
	News        client.News
	Moves       []core.Move
	Intents     []core.Intent
	Scenarios   []string // scenarios
}

func (f *Fake) Characters() ([]scenes.Character, error)         { return f.SavedCharacters, nil }
func (f *Fake) Worlds() ([]scenes.World, error)                 { return f.SavedWorlds, nil }
func (f *Fake) Search(context.Context) ([]scenes.Server, error) { return f.Servers, nil }
func (f *Fake) Recent() []scenes.Server                         { return f.Servers }
func (f *Fake) Settings() config.Settings                       { return f.Config }
func (f *Fake) TakeFaults() []error                             { return nil }

func (f *Fake) CreateCharacter(c scenes.Character) error {
	if strings.Contains(c.Name, "/") {
		return errors.New("a name cannot hold a slash")
	}
	f.SavedCharacters = append(f.SavedCharacters, c)
	return nil
}

func (f *Fake) Start(_ context.Context, v scenes.SessionOptions) (scenes.Session, error) {
	f.Started = append(f.Started, v)
	return f, f.StartErr
}

func (f *Fake) Set(name, value string) error {
	if f.SetErr != nil {
		return f.SetErr
	}
	changed, err := f.Config.With(name, value)
	if err == nil {
		f.Config = changed
	}
	return err
}

func (f *Fake) SaveScenario(text string) (string, error) {
	f.Scenarios = append(f.Scenarios, text)
	return "saved.scenario", nil
}

func (f *Fake) Connection() scenes.Connection { return f }
func (f *Fake) Hosting() bool                 { return !f.Guest }
func (f *Fake) OpenToFriends() error          { f.addresses = []string{"192.0.2.7:2456"}; return nil }
func (f *Fake) Addresses() []string           { return f.addresses }
func (f *Fake) Password() string              { return f.Config.Server.Password }
func (f *Fake) SetPaused(paused bool)         { f.Paused = paused }
func (f *Fake) Leave() error                  { f.TimesLeft++; return nil }

func (f *Fake) Poll()                 {}
func (f *Fake) State() client.State   { return f.ClientState }
func (f *Fake) Err() error            { return f.ClientErr }
func (f *Fake) Steer(m core.Move)     { f.Moves = append(f.Moves, m) }
func (f *Fake) Do(i core.Intent)      { f.Intents = append(f.Intents, i) }
func (f *Fake) Frame(_, _ float64)    {}
func (f *Fake) View() *core.View      { return f.World }
func (f *Fake) Rules() *rules.Set     { return &f.Config.Rules }
func (f *Fake) TakeNews() client.News { news := f.News; f.News = client.News{}; return news }

func (*Fake) SetAmbience(scenes.Ambience) {}
func (*Fake) Cue(core.Cue)                {}
func (*Fake) Footstep(core.Cell, bool)    {}
func (*Fake) Click()                      {}
