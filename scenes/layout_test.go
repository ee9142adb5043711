package scenes

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/scenes/internal/kit"
)

// longName is as wide as a name can be.
var longName = strings.Repeat("Ж", core.MaxName)

// crowd gives every list more entries than it has room for, under a name.
func (r *rig) crowd(name string) {
	r.view.WorldName = name
	for i := range 12 {
		r.characters = append(r.characters, Character{Name: name})
		r.worlds = append(r.worlds, World{name, time.Date(2026, 12, 28, 20, 0, 0, 0, time.UTC)})
		r.servers = append(r.servers, Server{Name: name, Address: "192.0.2.200:2456"})
		r.view.Roster = append(r.view.Roster, core.Fellow{ID: core.ID(50 + i), Name: name, PingMillis: 1200, Admin: true})
		r.tame([]core.Prefab{"Wolf", "Boar", "Lox"}[i%3], name)
	}
	r.carry(append(content.QuickStartKit(), stack("Copper", 12), stack("Ruby", 3), stack(content.Coins, 999))...)
	r.view.Self.Meals = []core.Meal{{Item: "CookedMeat", Until: 9000}, {Item: "Raspberry", Until: 9000}}
	r.view.Self.RestsUntil, r.view.Journal.Skills = 272_000, []core.Skill{core.Husbandry}
	r.view.Self.Bonds = []core.Bond{{Kind: "Boar"}}
	r.view.Globals.Doors = []core.Door{{Caster: me, Name: name, Ends: 872_000}}
}

func (r *rig) tell(channel core.Channel, text string) {
	r.news.Notices = append(r.news.Notices, core.Notice{Channel: channel, Text: core.Say(core.Key(text))})
	r.idle(1)
}

func (r *rig) open(s screen) { r.stage.open(s) }

func (r *rig) play() *rig {
	r.stage.Enter(r.fakeWorld)
	r.idle(2)
	return r
}

// tour leads to every screen, with the given name wherever a player's text shows.
func tour(name string) map[string]func(r *rig) {
	stops := map[string]func(r *rig){
		"title":      func(r *rig) { r.stage.show(newTitle(r.fakeWorld)) },
		"characters": func(r *rig) { chooseCharacter(r.stage, chooseWorld) },
		"creator":    func(r *rig) { r.open(newCreator(nil, chooseWorld)); r.idle(2); r.write(name) },
		"keyboard":   func(r *rig) { r.open(newCreator(nil, chooseWorld)); r.idle(2); r.pad(config.PadA) },
		"worlds":     func(r *rig) { chooseWorld(r.stage, name) },
		"founding":   func(r *rig) { r.open(newFounding(name, nil)) },
		"join":       func(r *rig) { chooseServer(r.stage, name) },
		"loading":    func(r *rig) { r.state = client.Joining; r.stage.launch(Voyage{World: name}) },
		"credits":    func(r *rig) { r.open(credits{}) },
		"fault": func(r *rig) {
			r.stage.Report(errors.New(strings.Repeat("player.toml:3: "+name+" is no setting\n", 30)))
		},
		"rebinding": func(r *rig) { r.open(&rebinding{row: config.Table(r.settings)[0], began: r.stage.seconds}) },
		"play": func(r *rig) {
			r.play().tell(core.Aside, "Wood ×3")
			r.tell(core.Talk, name+": over here, by the old portal")
			r.tell(core.Refusal, name+" stays behind")
			r.tell(core.Herald, name+" is bonded")
		},
		"boss": func(r *rig) {
			r.settings.Player.Captions, r.view.Self.Sheathed = true, true
			r.view.Actors = append(r.view.Actors, core.Actor{Profile: core.Profile{ID: 99, Prefab: content.Elder}, At: physics.V(-7, 1), Health: 0.6})
			r.play().news.Cues = []core.Cue{{Kind: core.CueSummon, At: physics.V(-7, 1)}, {Kind: core.CueVoice, Prefab: "Wolf"}, {Kind: core.CueDeny}}
			r.tell(core.Herald, "The Elder wakes")
		},
		"building":  func(r *rig) { r.view.Self.Hand = 1; r.play().key("B"); r.key("Enter") },
		"pause":     func(r *rig) { r.play().key("Escape") },
		"friends":   func(r *rig) { r.play().key("Escape"); r.click("Open to friends") },
		"inventory": func(r *rig) { r.play().key("Tab") },
		"workbench": func(r *rig) { r.play().opens(content.Workbench) },
		"chest":     func(r *rig) { r.play().opens(content.Chest, content.QuickStartChest()...) },
		"grave":     func(r *rig) { r.play().opens(content.Gravestone, content.QuickStartKit()...) },
		"shop":      func(r *rig) { r.play().opens("Haldor") },
		"hammer":    func(r *rig) { r.play().key("B") },
		"map":       func(r *rig) { r.play().key("M") },
		"journal":   func(r *rig) { r.play().key("J") },
		"players":   func(r *rig) { r.play().key("P") },
		"chat":      func(r *rig) { r.play().tell(core.Talk, strings.Repeat(name, 8)); r.key("Enter") },
		"console":   func(r *rig) { r.play().tell(core.Reply, strings.Repeat(name+" ", 90)); r.key("F5"); r.write("s") },
		"prompt":    func(r *rig) { r.play().open(newPrompt("Name", name, core.MaxName, nil)) },
		"question":  func(r *rig) { r.play().open(&question{text: "Give " + name + " to the stone?", deed: "Bond"}) },
		"wheel":     func(r *rig) { r.view.Roster = r.view.Roster[:3]; r.play().hold(30, padDown(config.PadA)) },
		"ending": func(r *rig) {
			r.view.Self.Bonds = []core.Bond{{Kind: "Boar"}, {Kind: "Lox"}, {Kind: "Wolf"}}
			r.play().open(ending{-10})
		},
	}
	for tab := range 8 {
		stops[fmt.Sprint("settings", tab)] = func(r *rig) {
			screen := newSettings(r.stage)
			screen.tab = tab
			r.open(screen)
		}
	}
	return stops
}

func (r *rig) audit(mayCut func(string) bool) {
	r.Helper()
	faults := r.stage.ui.Faults(mayCut)
	if r.stage.playing() {
		r.stage.play.layHUD(r.stage)
		faults = append(faults, r.stage.hud.Faults(mayCut)...)
		r.stage.play.layAlerts(r.stage)
		faults = append(faults, r.stage.hud.Faults(mayCut)...)
	}
	for _, fault := range faults {
		r.Error(fault)
	}
	for _, control := range r.stage.ui.Unreachable() {
		r.Errorf("the pad cannot reach the control at %v", control)
	}
}

func TestEveryScreenFitsAndThePadReachesAllOfIt(t *testing.T) {
	// Only what players write may be cut short, and so may a host's long lists.
	mayCut := func(text string) bool { return strings.Contains(text, "Ж") || strings.Contains(text, " | ") }
	for _, name := range []string{"Astrid", longName} {
		for stop, visit := range tour(name) {
			t.Run(stop, func(t *testing.T) {
				r := atTitle(t)
				r.crowd(name)
				visit(r)
				for _, scale := range []float64{0.75, 1, 1.5} {
					r.settings.Player.Video.InterfaceScale = scale
					for _, size := range []image.Point{{1280, 720}, {1280, 800}, {3840, 2160}} {
						r.resize(size)
						if r.audit(mayCut); t.Failed() {
							t.Fatalf("at %v and a scale of %v", size, scale)
						}
					}
				}
			})
		}
	}
}

func TestEveryEntryOfALongListFits(t *testing.T) {
	for _, stop := range []string{"workbench", "shop", "settings3", "settings4", "settings5", "settings6", "settings7"} {
		t.Run(stop, func(t *testing.T) {
			r := atTitle(t)
			r.crowd("Astrid")
			tour("Astrid")[stop](r)
			r.idle(2)
			for range config.NumActions {
				r.pad(config.PadDown)
				if faults := r.stage.ui.Faults(func(text string) bool { return strings.Contains(text, " | ") }); faults != nil {
					t.Fatal(faults)
				}
			}
		})
	}
}

func TestEveryItemAndPieceIsDescribedInFull(t *testing.T) {
	never := func(string) bool { return false }
	r := inPlay(t)
	r.key("Tab")
	for _, item := range content.Items() {
		r.carry(stack(item, 1))
		if r.idle(1); r.stage.ui.Faults(never) != nil {
			t.Errorf("%s: %v", item, r.stage.ui.Faults(never))
		}
	}
	for _, piece := range content.Pieces() {
		r.stage.ui.Reset(r.stage.size, 1)
		if layPiece(r.stage, kit.Rect{W: 264, H: 340}, piece); r.stage.ui.Faults(never) != nil {
			t.Errorf("%s: %v", piece.Prefab, r.stage.ui.Faults(never))
		}
	}
}
