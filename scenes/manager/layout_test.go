package manager_test

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/scenetest"
)

// longName is as wide as a name can be.
var longName = strings.Repeat("Ж", text.MaxName)

// fillLists gives every list more entries than it has room for, under a name.
func fillLists(r *scenetest.Rig, name string) {
	r.World.WorldName = name
	for i := range 12 {
		r.SavedCharacters = append(r.SavedCharacters, scenes.Character{Name: name})
		r.SavedWorlds = append(r.SavedWorlds, scenes.World{Name: name, Played: time.Date(2026, 12, 28, 20, 0, 0, 0, time.UTC)})
		r.SavedBackups = append(r.SavedBackups, scenes.Backup{Made: time.Date(2026, 12, 28, 20, i, 0, 0, time.UTC)})
		for kind := range r.Trash {
			r.Trash[kind] = append(r.Trash[kind], scenes.DeletedSave{Name: name, When: time.Date(2026, 12, 28, 20, 0, 0, 0, time.UTC)})
		}
		r.Servers = append(r.Servers, scenes.Server{Name: name, Address: "192.0.2.200:2456"})
		r.World.Roster = append(r.World.Roster, view.RosterEntry{ID: entity.ID(50 + i), Name: name, PingMillis: 1200, Admin: true})
		r.Tame([]entity.Prefab{"Wolf", "Boar", "Lox"}[i%3], name)
	}
	r.Carry(append(r.World.Content.Game.QuickStart.Kit, scenetest.Stack("Copper", 12), scenetest.Stack("Ruby", 3), scenetest.Stack("Coins", 999))...)
	r.World.Self.Meals = []entity.Meal{{Item: "CookedMeat", Until: 9000}, {Item: "Raspberry", Until: 9000}}
	r.World.Self.RestsUntil, r.World.Journal.Skills = 272_000, []entity.Skill{entity.Husbandry}
	r.World.Self.Bonds = []entity.Bond{{Kind: "Boar"}}
	r.World.Globals.Doors = []view.Door{{Caster: scenetest.PlayerID, Name: name, Ends: 872_000}}
}

// routes leads to every screen, with the given name wherever a player's text shows.
func routes(name string) map[string]func(r *scenetest.Rig) {
	newCharacter := func(r *scenetest.Rig) { r.Click("Play"); r.Click(contenttest.Base().Text.Say("$ui_new_character")) }
	worlds := func(r *scenetest.Rig) {
		r.Click("Play")
		r.Key("Enter")
		r.Locate(contenttest.Base().Text.Say("$ui_worlds"))
	}
	all := map[string]func(r *scenetest.Rig){
		"title": func(r *scenetest.Rig) {
			r.Join().ClientState = client.Gone
			r.Idle(2)
			r.Locate(contenttest.Base().Text.Say("$ui_continue"))
		},
		"characters":    func(r *scenetest.Rig) { r.Click("Play") },
		"new character": func(r *scenetest.Rig) { newCharacter(r); r.Type(name) },
		"keyboard":      func(r *scenetest.Rig) { newCharacter(r); r.Pad(config.PadA) },
		"worlds":        worlds,
		"character":     func(r *scenetest.Rig) { r.Click("Play"); r.Click("Manage") },
		"world":         func(r *scenetest.Rig) { worlds(r); r.Click("Manage") },
		"deleted":       func(r *scenetest.Rig) { worlds(r); r.Click(r.UI.Catalog.Say("$ui_deleted", text.Number(12))) },
		"new world":     func(r *scenetest.Rig) { worlds(r); r.Click(contenttest.Base().Text.Say("$ui_new_world")) },
		"join": func(r *scenetest.Rig) {
			r.Click(contenttest.Base().Text.Say("$ui_join_friend"))
			r.Key("Enter")
			r.Locate(contenttest.Base().Text.Say("$ui_address"))
		},
		"loading": func(r *scenetest.Rig) {
			r.ClientState = client.Joining
			worlds(r)
			r.Key("Enter")
			r.Locate(contenttest.Base().Text.Say("$ui_cancel"))
		},
		"credits": func(r *scenetest.Rig) { r.Click(contenttest.Base().Text.Say("$ui_credits")) },
		"error": func(r *scenetest.Rig) {
			r.Manager.ShowError(errors.New(strings.Repeat("player.toml:3: "+name+" is no setting\n", 30)))
		},
		"pad setup": func(r *scenetest.Rig) {
			for _, down := range []bool{false, true, false, true} {
				r.Raw = []input.RawPad{{Name: name, Buttons: []bool{down}}}
				r.Idle(1)
			}
		},
		"rebinding": func(r *scenetest.Rig) { r.Click("Settings"); r.Click("Keyboard"); r.Click("W") },
		"play": func(r *scenetest.Rig) {
			r.Join().Notify(view.Feed, "Wood ×3")
			r.Notify(view.Chat, name+": over here, by the old portal")
			r.Notify(view.Refusal, name+" stays behind")
			r.Notify(view.Banner, name+" is bonded")
		},
		"boss": func(r *scenetest.Rig) {
			r.Config.Player.Captions, r.World.Self.Sheathed = true, true
			r.World.Actors = append(r.World.Actors, entity.Actor{Profile: entity.Profile{ID: 99, Prefab: "gd_king"}, At: physics.V(-7, 1), Health: 0.6})
			r.Join().News.Cues = []cue.Cue{{Kind: cue.Summon, At: physics.V(-7, 1)}, {Kind: cue.Voice, Prefab: "Wolf"}, {Kind: cue.Deny}}
			r.Notify(view.Banner, "The Elder wakes")
		},
		"building": func(r *scenetest.Rig) { r.World.Self.Hand = 1; r.Join().Key("B"); r.Key("Enter") },
		"late goal": func(r *scenetest.Rig) {
			for _, quest := range r.World.Content.Quests() {
				if goal := r.World.Content.Quest(r.World.Journal.Goal); goal == nil || len(r.World.Content.Text.Say(quest.Goal)) > len(r.World.Content.Text.Say(goal.Goal)) {
					r.World.Journal.Goal = quest.ID
				}
			}
			r.Join()
		},
		"pause":                  func(r *scenetest.Rig) { r.World.Self.Admin = true; r.Join().Key("Escape") },
		"pause with the overlay": func(r *scenetest.Rig) { r.Join().Key("F3"); r.Key("Escape") },
		"friends":                func(r *scenetest.Rig) { r.Join().Key("Escape"); r.Click("Open to friends") },
		"inventory":              func(r *scenetest.Rig) { r.Join().Key("Tab") },
		"workbench":              func(r *scenetest.Rig) { r.Join().OpenThing("piece_workbench") },
		"chest": func(r *scenetest.Rig) {
			r.Join().OpenThing("piece_chest_wood", contenttest.Base().Game.QuickStart.Gifts...)
		},
		"grave": func(r *scenetest.Rig) { r.Join().OpenThing("Gravestone", contenttest.Base().Game.QuickStart.Kit...) },
		"shop": func(r *scenetest.Rig) {
			r.World.Globals.Keys = r.World.Content.WorldKeys()
			r.Join().OpenThing("Haldor")
		},
		"hammer": func(r *scenetest.Rig) { r.Join().Key("B") },
		"map":    func(r *scenetest.Rig) { r.Join().Key("M") },
		"pin":    func(r *scenetest.Rig) { r.Join().Key("M"); r.Key("Enter") },
		"herd":   func(r *scenetest.Rig) { r.Join().Key("J"); r.Key("E") },
		"odds": func(r *scenetest.Rig) {
			r.Join().Key("J")
			r.Key("E")
			r.World.Journal.Tames = []view.TameNote{
				{ID: 1, Prefab: "Boar", Name: name, Stars: 2, Genes: entity.Genes{"brown", "golden"}, Care: entity.Care{Tamed: true, Brushed: true}},
				{ID: 2, Prefab: "Boar", Genes: entity.Genes{"spotted", "golden"}, Care: entity.Care{Tamed: true, Brushed: true}},
			}
			r.Idle(1)
			r.Choose("Mark all")
		},
		"waystone": func(r *scenetest.Rig) {
			for i := range 12 {
				r.World.Globals.Waystones = append(r.World.Globals.Waystones, view.Waystone{ID: entity.ID(500 + i), At: physics.V(1200, 0), Label: name, Owner: scenetest.PlayerID})
			}
			r.Join().OpenThing("portal_stone")
		},
		"worn": func(r *scenetest.Rig) {
			r.World.Actors[0].Kit = entity.Kit{Shield: "ShieldDeep", Light: "Lantern", Worn: entity.Worn{"HelmDeep", "MailDeep", "CloakScale", "CharmEmber"}}
			for _, skill := range r.World.Content.Skills() {
				for _, perk := range r.World.Content.Skill(skill).Perks {
					r.World.Self.Gift = r.World.Self.Gift.Plus(perk.Gift)
				}
			}
			r.Join().Key("Tab")
		},
		"difficulty": func(r *scenetest.Rig) { r.World.Self.Admin = true; r.Join().Key("Escape"); r.Click("Difficulty") },
		"downed":     func(r *scenetest.Rig) { r.Join().World.Self.Fall = view.Fall{By: "gd_king", Dies: 900, Downed: true} },
		"lore":       func(r *scenetest.Rig) { r.Join().Notify(view.Lore, strings.Repeat("Asa raised this stone. ", 12)) },
		"skills":     func(r *scenetest.Rig) { r.Join().Key("J"); r.Click("Skills") },
		"bestiary":   func(r *scenetest.Rig) { r.World.Journal.Count("kill", "Boar"); r.Join().Key("J"); r.Click("Bestiary") },
		"recipes":    func(r *scenetest.Rig) { r.Join().Key("J"); r.Click("Recipes") },
		"walling": func(r *scenetest.Rig) {
			r.World.Self.Hand = 1
			r.Join().Put(entity.Thing{Prefab: "woodwall", Builder: scenetest.PlayerID})
			r.Key("V")
		},
		"journal": func(r *scenetest.Rig) { r.Join().Key("J") },
		"players": func(r *scenetest.Rig) { r.Join().Key("P") },
		"chat":    func(r *scenetest.Rig) { r.Join().Notify(view.Chat, strings.Repeat(name, 8)); r.Key("Enter") },
		"console": func(r *scenetest.Rig) {
			r.Join().Notify(view.Reply, strings.Repeat(name+" ", 90))
			r.Key("F5")
			r.Type("s")
		},
		"prompt": func(r *scenetest.Rig) { r.Join().UI.Screens.Push(dialog.NewPrompt("Name", name, text.MaxName, nil)) },
		"tag": func(r *scenetest.Rig) {
			r.Join().UI.Screens.Push(dialog.NewTagPrompt("Name", interact.Prompt{Text: "Åsu", Limit: text.MaxTag}, append([]string{"åsu"}, slices.Repeat([]string{name}, 8)...), nil))
		},
		"question": func(r *scenetest.Rig) {
			r.Join().UI.Screens.Push(dialog.NewConfirm("Give "+name+" to the stone?", "Bond", nil))
		},
		"wheel": func(r *scenetest.Rig) {
			r.World.Roster = r.World.Roster[:3]
			r.Join().Hold(30, scenetest.PadDown(config.PadA))
		},
		"ending": func(r *scenetest.Rig) {
			r.Join()
			r.World.Self.Bonds = []entity.Bond{{Kind: "Boar"}, {Kind: "Lox"}, {Kind: "Wolf"}}
			r.News.Cues = []cue.Cue{{Kind: cue.Bond, Who: scenetest.PlayerID}}
			r.Notify(view.Ending, "The three that you gave walk with you.")
			r.Idle(8 * 60)
			r.Locate(contenttest.Base().Text.Say("$ui_play_on"))
		},
	}
	for name, label := range map[string]text.Message{
		"species": text.Say("$setting_Species_List"), "station": text.Say("$setting_Stones_CraftingStation"), "stone": text.Say("$ui_stone_line", text.Name(entity.Prefab("Boar"))),
	} {
		all[name] = func(r *scenetest.Rig) {
			r.Click("Settings")
			r.Click("Bonds")
			r.WalkToRow(r.UI.Catalog.Words(label))
			r.Pad(config.PadA)
		}
	}
	for tab := range 8 {
		all[fmt.Sprint("settings", tab)] = func(r *scenetest.Rig) {
			r.Click("Settings")
			r.Pad(slices.Repeat([]config.PadButton{config.PadR1}, tab)...)
		}
	}
	return all
}

func audit(r *scenetest.Rig, mayTruncate func(string) bool) {
	r.Helper()
	problems := r.UI.LayoutProblems(mayTruncate)
	if r.Scene != nil {
		problems = append(problems, r.Scene.LayoutHUD().LayoutProblems(mayTruncate)...)
		problems = append(problems, r.Scene.LayoutAlerts().LayoutProblems(mayTruncate)...)
	}
	for _, problem := range problems {
		r.Error(problem)
	}
	for _, control := range r.UI.Unreachable() {
		r.Errorf("the pad cannot reach the control at %v", control)
	}
}

// noText is for an audit in which no text may be cut short.
func noText(string) bool { return false }

func TestEveryScreenFitsAndThePadReachesAllOfIt(t *testing.T) {
	// Only what players write may be cut short.
	mayTruncate := func(text string) bool { return strings.Contains(text, "Ж") }
	for _, name := range []string{"Astrid", longName} {
		for screen, open := range routes(name) {
			t.Run(screen, func(t *testing.T) {
				r := scenetest.AtTitle(t)
				fillLists(r, name)
				open(r)
				for _, scale := range []float64{0.75, 1, 1.5} {
					r.Config.Player.Video.InterfaceScale = scale
					for _, size := range []image.Point{{1280, 720}, {1280, 800}, {3840, 2160}} {
						r.Resize(size)
						if audit(r, mayTruncate); t.Failed() {
							t.Fatalf("at %v and a scale of %v", size, scale)
						}
					}
				}
			})
		}
	}
}

func TestEveryEntryOfALongListFits(t *testing.T) {
	for _, screen := range []string{"workbench", "shop", "settings3", "settings4", "settings5", "settings6", "settings7"} {
		t.Run(screen, func(t *testing.T) {
			r := scenetest.AtTitle(t)
			fillLists(r, "Astrid")
			routes("Astrid")[screen](r)
			r.Idle(2)
			browse(r, browsing(screen), func(r *scenetest.Rig) {
				if problems := r.UI.LayoutProblems(noText); problems != nil {
					t.Fatal(problems)
				}
			})
		})
	}
}
