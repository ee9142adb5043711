package scenes

import (
	"context"
	"errors"
	"image"
	"math"
	"reflect"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/rules"
	"hearthbond/physics"
	"hearthbond/scenes/internal/kit"
)

// fakeWorld is a launcher, a session, a connection and a speaker. It has no
// host: it shows a view that the test arranges, and notes what it is asked.
type fakeWorld struct {
	settings   config.Settings
	characters []Character
	worlds     []World
	servers    []Server
	refusal    error // what Start answers
	unsaved    error // what Set answers, if not nil
	voyages    []Voyage
	guest      bool
	addresses  []string
	paused     bool
	left       int

	state   client.State
	err     error
	view    *core.View
	news    client.News
	moves   []core.Move
	intents []core.Intent
	saved   []string // scenarios
}

func (w *fakeWorld) Characters() ([]Character, error)         { return w.characters, nil }
func (w *fakeWorld) Worlds() ([]World, error)                 { return w.worlds, nil }
func (w *fakeWorld) Search(context.Context) ([]Server, error) { return w.servers, nil }
func (w *fakeWorld) Recent() []Server                         { return w.servers }
func (w *fakeWorld) Settings() config.Settings                { return w.settings }
func (w *fakeWorld) TakeFaults() []error                      { return nil }

func (w *fakeWorld) CreateCharacter(c Character) error {
	if strings.Contains(c.Name, "/") {
		return errors.New("a name cannot hold a slash")
	}
	w.characters = append(w.characters, c)
	return nil
}

func (w *fakeWorld) Start(_ context.Context, v Voyage) (Session, error) {
	w.voyages = append(w.voyages, v)
	return w, w.refusal
}

func (w *fakeWorld) Set(name, value string) error {
	if w.unsaved != nil {
		return w.unsaved
	}
	changed, err := w.settings.With(name, value)
	if err == nil {
		w.settings = changed
	}
	return err
}

func (w *fakeWorld) SaveScenario(text string) (string, error) {
	w.saved = append(w.saved, text)
	return "saved.scenario", nil
}

func (w *fakeWorld) Connection() Connection { return w }
func (w *fakeWorld) Hosting() bool          { return !w.guest }
func (w *fakeWorld) OpenToFriends() error   { w.addresses = []string{"192.0.2.7:2456"}; return nil }
func (w *fakeWorld) Addresses() []string    { return w.addresses }
func (w *fakeWorld) SetPaused(paused bool)  { w.paused = paused }
func (w *fakeWorld) Leave() error           { w.left++; return nil }

func (w *fakeWorld) Poll()                 {}
func (w *fakeWorld) State() client.State   { return w.state }
func (w *fakeWorld) Err() error            { return w.err }
func (w *fakeWorld) Steer(m core.Move)     { w.moves = append(w.moves, m) }
func (w *fakeWorld) Do(i core.Intent)      { w.intents = append(w.intents, i) }
func (w *fakeWorld) Frame(_, _ float64)    {}
func (w *fakeWorld) View() *core.View      { return w.view }
func (w *fakeWorld) Rules() *rules.Set     { return &w.settings.Rules }
func (w *fakeWorld) TakeNews() client.News { news := w.news; w.news = client.News{}; return news }

func (*fakeWorld) Surround(Surroundings)    {}
func (*fakeWorld) Cue(core.Cue)             {}
func (*fakeWorld) Footstep(core.Cell, bool) {}
func (*fakeWorld) Click()                   {}

// rig plays a stage without a window, at 60 ticks to the second.
type rig struct {
	*testing.T
	*fakeWorld
	stage     *Stage
	pointer   physics.Vec
	afterTick func() // may be nil
}

const me core.ID = 1

func atTitle(t *testing.T) *rig {
	view := &core.View{
		WorldName: "Eldey", Terrain: campGround(), Chart: new(core.Chart), Things: map[core.ID]*core.Thing{}, Space: physics.NewSpace(),
		Time:   core.WorldTime(0).Next(10),
		Actors: []core.Actor{{Profile: core.Profile{ID: me, Prefab: content.Player, Name: "Astrid"}, Health: 1}},
		Motion: core.Motion{Health: 42, Body: core.Body{Stamina: 70}, Ability: core.Ability{Radius: content.PlayerRadius, Walk: 4, Run: 7, MaxStamina: 100}},
		Self:   core.Self{ID: me, MaxHealth: 50},
		Roster: []core.Fellow{{ID: me, Name: "Astrid", Admin: true}},
	}
	view.Journal.Known = content.Items()
	w := &fakeWorld{settings: config.Defaults(), state: client.Playing, view: view}
	r := &rig{T: t, fakeWorld: w, stage: New(w, w)}
	r.idle(2)
	return r
}

func inPlay(t *testing.T) *rig {
	r := atTitle(t)
	r.stage.Enter(r.fakeWorld)
	r.idle(2)
	return r
}

func (r *rig) hold(ticks int, s input.Snapshot) {
	s.Pointer = r.pointer
	if s.Pad == nil {
		s.Pad = &input.Pad{}
	}
	for range ticks {
		r.stage.step(s, r.stage.seconds+1.0/60)
		r.stage.errands.Wait()
		if r.afterTick != nil {
			r.afterTick()
		}
	}
}

func (r *rig) idle(ticks int) { r.hold(ticks, input.Snapshot{}) }

// key taps a key, or several at once.
func (r *rig) key(keys ...config.Key) {
	r.hold(1, input.Snapshot{Keys: keys})
	r.idle(2)
}

func padDown(buttons ...config.PadButton) input.Snapshot {
	pad := &input.Pad{Buttons: map[config.PadButton]float64{}}
	for _, b := range buttons {
		pad.Buttons[b] = 1
	}
	return input.Snapshot{Pad: pad}
}

// pad taps buttons, one after another.
func (r *rig) pad(buttons ...config.PadButton) {
	for _, b := range buttons {
		r.hold(1, padDown(b))
		r.idle(2)
	}
}

// write types as a keyboard does: each letter is a key as well.
func (r *rig) write(text string) {
	for _, letter := range text {
		r.hold(1, input.Snapshot{Keys: []config.Key{config.Key(strings.ToUpper(string(letter)))}, Typed: []rune{letter}})
		r.idle(1)
	}
}

func (r *rig) find(label string) (at kit.Rect, ok bool) {
	for text, place := range r.stage.ui.Lines {
		if text == label {
			at, ok = place, true // the last is on top
		}
	}
	return at, ok
}

func (r *rig) place(label string) kit.Rect {
	r.Helper()
	at, ok := r.find(label)
	if !ok {
		r.Fatalf("%T does not show %q", r.stage.top().screen, label)
	}
	return at
}

func (r *rig) click(label string) {
	r.Helper()
	r.pointer = r.place(label).Middle()
	r.idle(1)
	r.key(config.MouseLeft)
}

// choose walks the pad to a label, and presses A.
func (r *rig) choose(label string) {
	r.Helper()
	goal := r.place(label).Middle()
	for range 40 {
		focus := r.stage.ui.Focused()
		switch way := goal.Sub(focus.Middle()); {
		case focus.Has(goal):
			r.pad(config.PadA)
			return
		case math.Abs(way.Y) > focus.H/2:
			r.pad(map[bool]config.PadButton{true: config.PadDown, false: config.PadUp}[way.Y > 0])
		default:
			r.pad(map[bool]config.PadButton{true: config.PadRight, false: config.PadLeft}[way.X > 0])
		}
	}
	r.Fatalf("the pad did not reach %q", label)
}

// expect checks the intents that were sent since the last check.
func (r *rig) expect(want ...core.Intent) {
	r.Helper()
	if !reflect.DeepEqual(r.intents, want) {
		r.Errorf("sent %#v, want %#v", r.intents, want)
	}
	r.intents = nil
}

func (r *rig) expectScreen(want screen) {
	r.Helper()
	var got screen
	if top := r.stage.top(); top != nil {
		got = top.screen
	}
	if reflect.TypeOf(got) != reflect.TypeOf(want) {
		r.Fatalf("the screen is %T, want %T", got, want)
	}
}

func (r *rig) resize(size image.Point) {
	r.stage.size = size
	r.idle(2)
}

// put stands a thing in the view, in front of the player.
func (r *rig) put(thing core.Thing) core.ID {
	thing.ID, thing.At = core.ID(100+len(r.view.Things)), physics.V(2, 0)
	r.view.Things[thing.ID] = &thing
	for _, collider := range content.Colliders(nil, &thing) {
		r.view.Space.Insert(collider)
	}
	r.idle(1)
	return thing.ID
}

// tame puts a tame of the player's in front of them.
func (r *rig) tame(prefab core.Prefab, name string) core.ID {
	id, care := core.ID(10+len(r.view.Actors)), core.Care{Tamed: true, Following: true, Hunger: 0.5, Obedience: 0.9, Domestication: 1}
	at := physics.V(1.5, 0)
	r.view.Actors = append(r.view.Actors, core.Actor{Profile: core.Profile{ID: id, Prefab: prefab, Name: name, Keeper: me, KeeperName: "Astrid", Care: care}, At: at, Health: 1})
	r.view.Journal.Tames = append(r.view.Journal.Tames, core.TameNote{ID: id, Prefab: prefab, Name: name, At: at, Care: care})
	r.idle(1)
	return id
}

func (r *rig) carry(stacks ...core.Stack) { copy(r.view.Self.Pack[:], stacks) }

// opens does what a host does when the player uses a container, a station or a trader.
func (r *rig) opens(prefab core.Prefab, contents ...core.Stack) {
	r.view.Self.Opened = r.put(core.Thing{Prefab: prefab})
	kind, _ := content.Thing(prefab)
	r.view.Self.Contents = make([]core.Stack, kind.Slots)
	copy(r.view.Self.Contents, contents)
	r.idle(3)
}

func stack(item core.Item, count int) core.Stack { return core.Stack{Item: item, Count: count} }
