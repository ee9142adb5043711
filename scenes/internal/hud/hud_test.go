package hud_test

import (
	"fmt"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/scenetest"
)

func TestANoticeShowsForAWhileAndAReplyOnlyInTheConsole(t *testing.T) {
	for _, channel := range []view.Channel{view.Feed, view.Refusal, view.Banner, view.Chat, view.Reply} {
		r := scenetest.InPlay(t)
		if r.Notify(channel, "Hail"); r.OnHUD("Hail") != (channel != view.Reply) {
			t.Errorf("channel %d: shown at first: %v", channel, r.OnHUD("Hail"))
		}
		if r.Step(input.Snapshot{}, 15); r.OnHUD("Hail") {
			t.Errorf("channel %d: still shown after 15 s", channel)
		}
		r.Key("F5")
		if _, shown := r.Find("Hail"); shown != (channel == view.Reply) {
			t.Errorf("channel %d: shown in the console: %v", channel, shown)
		}
	}
}

func TestARefusalShowsOverAMenu(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Tab")
	if r.Notify(view.Refusal, "No room"); !r.OnHUD("No room") {
		t.Error("the menu hides the refusal")
	}
}

func TestBothBuffsCountDown(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Self.RestsUntil, r.World.Globals.Doors = 272_000, []view.Door{{Caster: scenetest.PlayerID, Ends: 872_000}}
	r.World.Now = 2000
	for _, text := range []string{"Nowhere Like Home", "14:30", "The Tome Rests", "4:30"} {
		if !r.OnHUD(text) {
			t.Errorf("%q is missing", text)
		}
	}
}

func TestCaptionsShowOnlyWhenAskedFor(t *testing.T) {
	r := scenetest.InPlay(t)
	howl := cue.Cue{Kind: cue.Voice, Prefab: "Wolf"}
	howl.At.X = 20
	r.News.Cues = []cue.Cue{howl}
	for _, wanted := range []bool{false, true} {
		r.Config.Player.Captions = wanted
		if r.Idle(1); r.OnHUD("Wolf calls") != wanted {
			t.Errorf("with captions set to %v, the caption shows: %v", wanted, !wanted)
		}
	}
}

func TestTheHoverShowsTheButtonsOfTheDeviceInUse(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Journal.Count(content.Fed, "Boar")   // past the newcomer's hints
	r.World.Time = r.World.Time.Next(clock.Dusk) // when a bed has a second use
	r.Put(entity.Thing{Prefab: "bed"})
	if !r.OnHUD("Shift") || r.OnHUD("L1") {
		t.Error("the keyboard's buttons are not the ones shown")
	}
	if r.Pad(config.PadL1); r.OnHUD("Shift") || !r.OnHUD("L1") {
		t.Error("the pad's buttons are not the ones shown")
	}
}

func TestInAFightACardShowsOnlyWhatCanBeDone(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Tame("Boar", "Gris")
	if !r.OnHUD("Obedience") {
		t.Fatal("the card has no gauges in peace")
	}
	r.World.Actors = append(r.World.Actors, entity.Actor{At: physics.V(-5, 0), Health: 0.5, Profile: entity.Profile{ID: 900, Prefab: "Skeleton"}})
	if r.Idle(1); r.OnHUD("Obedience") || !r.OnHUD("Hold for more") {
		t.Error("the card is not cut down to its offers")
	}
}

func TestACardLeavesItsAnimalInSight(t *testing.T) {
	r := scenetest.InPlay(t)
	id := r.Tame("Lox", "Gris")
	viewport := local.NewViewport(local.NewPlayer(r.Fake, nil))
	viewport.Size = r.Size
	for _, scale := range []float64{1, 1.5} {
		r.Config.Player.Video.InterfaceScale = scale
		for _, at := range []physics.Vec{{X: 2}, {X: -2}, {X: 6, Y: 3}, {X: -6, Y: -3}, {X: -9, Y: -3}, {Y: 6}, {Y: -5}} {
			r.World.Actor(id).At = at
			r.PointAt(at.Sub(physics.V(0, 1)))
			canvas, covers, shown := r.Scene.LayoutHUD(), false, false
			for line, bounds := range canvas.Lines {
				if shown = shown || line == "Gris"; !shown { // the card's lines follow its title
					continue
				}
				pixels := canvas.Pixels(bounds.Inset(-14, -10))
				for x := pixels.Min.X; x < pixels.Max.X; x += 12 {
					covers = covers || viewport.Pick(physics.V(float64(x), float64(pixels.Min.Y)), r.Seconds) == id
				}
			}
			if covers || !shown {
				t.Errorf("at a scale of %v and with the lox at %v, the card is shown: %v, and covers it: %v", scale, at, shown, covers)
			}
		}
	}
}

func TestTheMusicsTurnToDangerIsCaptioned(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Config.Player.Captions = true
	if r.Idle(2); r.OnHUD("Drums of danger") {
		t.Error("there is no danger yet")
	}
	r.World.Globals.Raid.Kind, r.World.Globals.Raid.Home = r.World.Content.Raids()[0], r.World.Motion.Body.At
	if r.Idle(2); !r.OnHUD("Drums of danger") {
		t.Error("the caption is missing")
	}
}

func TestARefusalOfTheScreensOwnIsCaptionedLikeTheHosts(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Config.Player.Captions = true
	r.Key("F")
	if !r.OnHUD(contenttest.Base().Text.Say("$ui_nothing_to_eat")) || !r.OnHUD(contenttest.Base().Text.Say("$caption_deny")) {
		t.Error("eating with no food lacks its message or its caption")
	}
}

func expectOnHUD(r *scenetest.Rig, lines ...string) {
	r.Helper()
	for _, line := range lines {
		if !r.OnHUD(line) {
			r.Errorf("%q is missing", line)
		}
	}
}

func TestAFallNamesTheKillerAndOnlyTheDownedCanGiveUp(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Self.Fall = view.Fall{By: "Wolf", Dies: 20 * clock.Second, Downed: true}
	expectOnHUD(r, "Felled by: Wolf", "A friend can help you up for 0:20", "Hold to give up")
	r.World.Self.Fall = view.Fall{Harm: entity.Cold, Dies: clock.Second}
	if expectOnHUD(r, "Felled by: Cold"); r.OnHUD("Hold to give up") {
		t.Error("one who is past help is asked to give up")
	}
}

func TestARaidCountsDownAndNamesItsWave(t *testing.T) {
	r := scenetest.InPlay(t)
	raid := r.World.Content.Raid(r.World.Content.Raids()[0])
	r.World.Globals.Raid = view.Raid{Kind: raid.ID, Next: 42 * clock.Second}
	expectOnHUD(r, "A raid is coming", "0:42")
	r.World.Globals.Raid.Wave = 1
	expectOnHUD(r, fmt.Sprint("Raid: wave 1 of ", len(raid.Waves)))
	if r.World.Globals.Raid.Kind = ""; r.OnHUD("0:42") {
		t.Error("the wait for the next raid is shown")
	}
}

func TestAKeeperThatIsHurtHasItsBar(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Actors = append(r.World.Actors, entity.Actor{Profile: entity.Profile{ID: 99, Prefab: "MoundKing"}, At: physics.V(-9, 0), Health: 0.9})
	expectOnHUD(r, r.World.Content.Text.Name("MoundKing"))
}

func TestOnlyThePlayersOwnBiteIsCalledOut(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("FishingRod", 1))
	expectOnHUD(r, "Cast")
	r.World.Actors[0].Float = physics.V(5, 0)
	for _, who := range []entity.ID{7, scenetest.PlayerID} {
		r.News.Cues = []cue.Cue{{Kind: cue.Bite, Who: who}}
		if r.Idle(1); r.OnHUD("A bite!") != (who == scenetest.PlayerID) {
			t.Errorf("a bite for %d is called out: %v", who, r.OnHUD("A bite!"))
		}
	}
	if r.Idle(120); r.OnHUD("A bite!") {
		t.Error("the call outlasts the bite")
	}
}

func TestADozenBuffsAllShowAtAnyScale(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Config.Player.Captions = true
	var times []string
	for i := range 12 {
		r.World.Self.Meals = append(r.World.Self.Meals, entity.Meal{Item: "Raspberry", Until: clock.Tick(10+i) * clock.Minute})
		times = append(times, fmt.Sprint(10+i, ":00"))
	}
	for _, scale := range []float64{0.75, 1, 1.5} {
		r.Config.Player.Video.InterfaceScale = scale
		r.Idle(1)
		expectOnHUD(r, times...)
		if problems := r.Scene.LayoutHUD().LayoutProblems(func(string) bool { return false }); problems != nil {
			t.Errorf("at a scale of %v: %v", scale, problems)
		}
	}
}

func TestAWildAnimalsCardIsShortUntilItIsWanted(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Actors = append(r.World.Actors, entity.Actor{Profile: entity.Profile{ID: 9, Prefab: "Boar"}, At: physics.V(2, 0), Health: 1})
	if r.Idle(1); !r.OnHUD("Boar") || r.OnHUD("Obedience") {
		t.Error("one who stands by is not shown the short card")
	}
	r.PointAt(physics.V(2, -0.4))
	expectOnHUD(r, "Obedience", "Domestication")
}

func TestATameAtThePlayersHeelsHasAShortCard(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Actor(r.Tame("Boar", "Gris")).At.X = -1.5
	if r.Idle(1); r.OnHUD("Obedience") || !r.OnHUD("Stay") {
		t.Error("the card is not cut down")
	}
}

func TestAFriendWhoIsDownIsToldFromOneWhoIsDying(t *testing.T) {
	for act, helped := range map[entity.Act]bool{entity.Downed: true, entity.Dying: false} {
		r := scenetest.InPlay(t)
		r.World.Roster = append(r.World.Roster, view.RosterEntry{ID: 9, Name: "Bjorn"})
		r.World.Actors = append(r.World.Actors, entity.Actor{Profile: entity.Profile{ID: 9, Prefab: entity.Player, Name: "Bjorn"}, At: physics.V(1.5, 0), Act: act})
		if r.Idle(1); r.OnHUD("Help up") != helped || r.OnHUD("Down: help them up") != helped || r.OnHUD("Past help") == helped {
			t.Errorf("act %d is not shown as it should be", act)
		}
	}
}

func TestAStoneSaysLittleToOneWhoHasNoTame(t *testing.T) {
	r := scenetest.InPlay(t)
	if r.Put(entity.Thing{Prefab: "Vegvisir"}); !r.OnHUD("Vegvisir") || r.OnHUD("Bonding takes the animal") {
		t.Error("a newcomer is not shown the short card")
	}
	r.World.Actor(r.Tame("Hen", "")).At.X = -6
	r.Idle(1)
	expectOnHUD(r, "Bonding takes the animal")
}
