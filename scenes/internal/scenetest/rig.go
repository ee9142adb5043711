// Package scenetest plays the screens for tests, through a player's own input, with no window and no host.
package scenetest

import (
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/play"
	"hearthbond/scenes/internal/ui"
	"hearthbond/scenes/manager"
)

// Rig is one player at the screens, which run at 60 ticks to the second and are not drawn.
type Rig struct {
	*testing.T
	*Fake
	*Window
	// UI and Scene are those of the last update. Scene is nil outside a world.
	UI    *ui.Context
	Scene *play.Scene
	// Notified is what [Rig.Notify] has sent.
	Notified []string
	// Unplugged takes the player's pad away.
	Unplugged bool
	// PadOnly makes Key, Click and Type do the same with the pad.
	PadOnly bool

	seat int
}

// Window is what the rigs of the players at one window share.
type Window struct {
	Manager   *manager.Manager
	Size      image.Point
	Seconds   float64
	Pointer   physics.Vec
	AfterTick func() // may be nil
	// Raw are the pads with no standard layout that are plugged in.
	Raw        []input.RawPad
	Vibrations []input.PadVibration

	rigs []*Rig
}

// PlayerID is the local player's.
const PlayerID entity.ID = 1

// AtTitle returns a rig at the title screen.
func AtTitle(t *testing.T) *Rig { return InLanguage(t, contenttest.Base(), config.SystemLanguage) }

// InLanguage is AtTitle for a player with a language, and content of their own that no
// host has. The rig still takes each label in English, and looks for its translation.
func InLanguage(t *testing.T, own *content.Registry, language string) *Rig {
	view := &view.View{
		Content: contenttest.Base(), WorldName: "Eldey", Terrain: meadow(), Overview: new(terrain.Overview), Things: map[entity.ID]*entity.Thing{}, Space: physics.NewSpace(),
		Time:   clock.WorldTime(0).Next(10),
		Actors: []entity.Actor{{Profile: entity.Profile{ID: PlayerID, Prefab: entity.Player, Name: "Astrid"}, Health: 1}},
		Motion: entity.Motion{Health: 42, Body: entity.Body{Stamina: 70}, Ability: entity.Ability{Radius: content.PlayerRadius, Walk: 4, Run: 7, MaxStamina: 100}},
		Self:   view.Self{ID: PlayerID, MaxHealth: 50},
		Roster: []view.RosterEntry{{ID: PlayerID, Name: "Astrid", Admin: true}},
	}
	view.Journal.Known = contenttest.Base().Items()
	fake := &Fake{Name: "Astrid", Config: config.Defaults(), ClientState: client.Playing, World: view}
	fake.Config.Player.Language = language
	r := &Rig{T: t, Fake: fake, Window: &Window{Manager: manager.New(own, fake, fake), Size: image.Pt(1280, 720)}}
	r.rigs = []*Rig{r}
	r.Idle(2)
	return r
}

// InPlay returns a rig in a world, with no screen open.
func InPlay(t *testing.T) *Rig {
	return AtTitle(t).Join()
}

// Hold runs some updates with the same input.
func (r *Rig) Hold(ticks int, s input.Snapshot) {
	s.Pointer = r.Pointer
	for range ticks {
		r.Step(s, 1.0/60)
		if r.AfterTick != nil {
			r.AfterTick()
		}
	}
}

// Idle runs some updates with no input.
func (r *Rig) Idle(ticks int) { r.Hold(ticks, input.Snapshot{}) }

// Key taps a key, or several at once.
func (r *Rig) Key(keys ...config.Key) {
	r.Helper()
	if r.PadOnly {
		r.keyByPad(keys[0])
		return
	}
	r.Hold(1, input.Snapshot{Keys: keys})
	r.Idle(2)
}

// PadDown returns a pad with buttons held.
func PadDown(buttons ...config.PadButton) input.Snapshot {
	pad := &input.Pad{Buttons: map[config.PadButton]float64{}}
	for _, b := range buttons {
		pad.Buttons[b] = 1
	}
	return input.Snapshot{Pad: pad}
}

// Pad taps buttons, one after another.
func (r *Rig) Pad(buttons ...config.PadButton) {
	for _, b := range buttons {
		r.Hold(1, PadDown(b))
		r.Idle(2)
	}
}

// Type types as a keyboard does: each letter is a key as well.
func (r *Rig) Type(text string) {
	if r.PadOnly {
		r.Spell(text)
		return
	}
	for _, letter := range text {
		r.Hold(1, input.Snapshot{Keys: []config.Key{config.Key(strings.ToUpper(string(letter)))}, Typed: []rune{letter}})
		r.Idle(1)
	}
}

// Find returns where the top screen shows a label.
func (r *Rig) Find(label string) (at ui.Rect, ok bool) {
	wordings := r.wordings(label)
	for text, place := range r.UI.Lines {
		if slices.Contains(wordings, text) {
			at, ok = place, true // the last is on top
		}
	}
	return at, ok
}

// wordings returns an English label, and all that it may be in the player's language.
func (r *Rig) wordings(label string) []string {
	wordings, english := []string{label}, r.UI.Content.Text
	if r.Config.Player.Language == config.SystemLanguage {
		return wordings
	}
	for _, key := range english.Keys() {
		if english.Say(key) == label {
			wordings = append(wordings, r.UI.Catalog.Say(key))
		}
	}
	return wordings
}

// Locate is Find for a label that must be there.
func (r *Rig) Locate(label string) ui.Rect {
	r.Helper()
	at, ok := r.Find(label)
	if !ok {
		r.Fatalf("%T does not show %q", r.Top(), label)
	}
	return at
}

// Click clicks a label with the mouse.
func (r *Rig) Click(label string) {
	r.Helper()
	if r.PadOnly {
		r.Choose(label)
		return
	}
	r.Pointer = r.Locate(label).Centre()
	r.Idle(1)
	r.Key(config.MouseLeft)
}

// Choose walks the pad to a label, and presses A.
func (r *Rig) Choose(label string) {
	r.Helper()
	r.choose(r.Locate(label))
}

func (r *Rig) choose(at ui.Rect) {
	r.Helper()
	goal := at.Centre()
	for range 40 {
		focus := r.UI.Focused()
		switch way := goal.Sub(focus.Centre()); {
		case focus.Contains(goal):
			r.Pad(config.PadA)
			return
		case way.Y > focus.H/2:
			r.Pad(config.PadDown)
		case way.Y < -focus.H/2:
			r.Pad(config.PadUp)
		case way.X > 0:
			r.Pad(config.PadRight)
		default:
			r.Pad(config.PadLeft)
		}
	}
	r.Fatalf("the pad did not reach %v", at)
}

// Spell opens the on-screen keyboard on the focused box, and enters a text from its first page.
func (r *Rig) Spell(text string) {
	r.Helper()
	r.Pad(config.PadA)
	for _, letter := range text {
		if _, capitals := r.Find("Q"); unicode.IsLetter(letter) && capitals != unicode.IsUpper(letter) {
			r.Pad(config.PadR1)
		}
		if letter == ' ' {
			r.Choose(r.UI.Catalog.Say("$ui_key_space"))
		} else {
			r.choose(r.key(string(letter)))
		}
	}
	r.Pad(config.PadStart)
}

// key returns where a letter is on the on-screen keyboard, which is clear of the hints below it.
func (r *Rig) key(letter string) (at ui.Rect) {
	for text, place := range r.UI.Lines {
		if text == letter && place.Y < r.UI.Bounds().Centre().Y+150 {
			at = place
		}
	}
	return at
}

// WalkToRow moves the focus down a form, to the control that a label stands before.
func (r *Rig) WalkToRow(label string) {
	r.Helper()
	for range config.NumActions {
		for text, at := range r.UI.Lines {
			if focus := r.UI.Focused(); text == label && at.X < focus.X && math.Abs(at.Centre().Y-focus.Centre().Y) < focus.H/2 {
				return
			}
		}
		r.Pad(config.PadDown)
	}
	r.Fatalf("there is no row %q", label)
}

// ExpectIntents checks the intents that were sent since the last check.
func (r *Rig) ExpectIntents(want ...intent.Intent) {
	r.Helper()
	if !reflect.DeepEqual(r.Intents, want) {
		r.Errorf("sent %#v, want %#v", r.Intents, want)
	}
	r.Intents = nil
}

// ExpectScreen checks the type of the top screen, which is nil in play.
func (r *Rig) ExpectScreen(want ui.Screen) {
	r.Helper()
	if got := r.Top(); reflect.TypeOf(got) != reflect.TypeOf(want) {
		r.Fatalf("the screen is %T, want %T", got, want)
	}
}

// Resize changes the size of the display.
func (r *Rig) Resize(size image.Point) {
	r.Size = size
	r.Idle(2)
}

// Put stands a thing in the view, in front of the player.
func (r *Rig) Put(thing entity.Thing) entity.ID { return r.PutAt(thing, physics.V(2, 0)) }

// PutAt stands a thing at a place in the view.
func (r *Rig) PutAt(thing entity.Thing, at physics.Vec) entity.ID {
	thing.ID, thing.At = entity.ID(100+len(r.World.Things)), at
	r.World.Things[thing.ID] = &thing
	for _, collider := range r.World.Content.Colliders(nil, &thing) {
		r.World.Space.Insert(collider)
	}
	r.Idle(1)
	return thing.ID
}

// PixelOf returns where a place on the ground is in the window.
func (r *Rig) PixelOf(at physics.Vec) physics.Vec {
	viewport := local.NewViewport(local.NewPlayer(r.Fake, nil))
	viewport.Size = r.Size
	return physics.V(viewport.Camera().ToScreen(at, r.Size))
}

// PointAt takes up the mouse, and moves it to a place on the ground.
func (r *Rig) PointAt(at physics.Vec) {
	for _, from := range []physics.Vec{{X: 20, Y: 20}, {}} {
		r.Pointer = r.PixelOf(at).Add(from)
		r.Idle(1)
	}
}

// Tame puts a tame of the player's in front of them.
func (r *Rig) Tame(prefab entity.Prefab, name string) entity.ID {
	id, care := entity.ID(10+len(r.World.Actors)), entity.Care{Tamed: true, Order: entity.Follow, Hunger: 0.5, Obedience: 0.9, Domestication: 1}
	at := physics.V(1.5, 0)
	r.World.Actors = append(r.World.Actors, entity.Actor{Profile: entity.Profile{ID: id, Prefab: prefab, Name: name, Keeper: PlayerID, KeeperName: "Astrid", Care: care}, At: at, Health: 1})
	r.World.Journal.Tames = append(r.World.Journal.Tames, view.TameNote{ID: id, Prefab: prefab, Name: name, At: at, Care: care})
	r.Idle(1)
	return id
}

// Carry fills the first slots of the player's pack.
func (r *Rig) Carry(stacks ...entity.Stack) { copy(r.World.Self.Pack[:], stacks) }

// OpenThing does what a host does when the player uses a container, a station or a trader.
func (r *Rig) OpenThing(prefab entity.Prefab, contents ...entity.Stack) {
	r.World.Self.Opened = r.Put(entity.Thing{Prefab: prefab})
	kind, _ := r.World.Content.Thing(prefab)
	r.World.Self.Contents = make([]entity.Stack, kind.Container.Size())
	copy(r.World.Self.Contents, contents)
	r.Idle(30)
}

// Stack returns so many of an item.
func Stack(item entity.Item, count int) entity.Stack { return entity.Stack{Item: item, Count: count} }

// Step runs one update, some seconds after the last.
func (r *Rig) Step(s input.Snapshot, seconds float64) {
	r.Seconds += seconds
	r.Vibrations = append(r.Vibrations, r.Manager.Step(r.reading(s), r.Size, r.Seconds)...)
	for _, each := range r.rigs {
		each.UI, each.Scene = r.Manager.Inspect(each.seat)
	}
}

// reading returns the devices with one player's input, and everyone else's pad at rest.
func (r *Rig) reading(s input.Snapshot) input.Reading {
	all := input.Reading{Keyboard: s, Raw: r.Raw}
	all.Keyboard.Pad = nil
	for _, each := range r.rigs {
		var pad input.Pad
		if each == r && s.Pad != nil {
			pad = *s.Pad
		}
		if pad.ID = each.seat; !each.Unplugged {
			all.Pads = append(all.Pads, pad)
		}
	}
	return all
}

// Friend plugs in another pad, and returns the rig of whoever holds it. That has
// a UI once they have joined, after those who came before.
func (r *Rig) Friend() *Rig {
	friend := &Rig{T: r.T, Fake: r.Fake, Window: r.Window, seat: len(r.rigs)}
	r.rigs = append(r.rigs, friend)
	r.Idle(1)
	return friend
}

// Join enters the fake's world.
func (r *Rig) Join() *Rig {
	r.Manager.Enter(r.Fake)
	r.Idle(2)
	return r
}

// Top returns the screen that has the input, or nil.
func (r *Rig) Top() ui.Screen {
	top, _ := r.UI.Screens.Top()
	return top
}

// Notify has the host send a notice.
func (r *Rig) Notify(channel view.Channel, words string) {
	r.Notified = append(r.Notified, words)
	r.News.Notices = append(r.News.Notices, view.Notice{Channel: channel, Text: text.Say(text.Key(words))})
	r.Idle(1)
}

// OnHUD reports whether the HUD or an alert shows a line of text.
func (r *Rig) OnHUD(text string) bool {
	for _, layout := range []func() *ui.Canvas{r.Scene.LayoutHUD, r.Scene.LayoutAlerts} {
		for line := range layout().Lines {
			if line == text {
				return true
			}
		}
	}
	return false
}

// meadow returns dry ground round the origin.
func meadow() *terrain.Terrain {
	ground := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, terrain.ZoneSize-1)) {
		ground[zone] = new(terrain.Ground)
		for i := range ground[zone] {
			ground[zone][i] = terrain.Cell{Biome: contenttest.Biome("Meadows"), Shore: 100}
		}
	}
	return ground
}
