package control_test

import (
	"math"
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/scenetest"
)

func TestThirtyMovesAreMadeEachSecondAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{4, 15, 60, 144} {
		r := scenetest.InPlay(t)
		r.Moves = nil
		for range 10 * rate {
			r.Step(input.Snapshot{Keys: []config.Key{"D"}}, 1/float64(rate))
		}
		if n := len(r.Moves); n < 299 || n > 301 || slices.ContainsFunc(r.Moves, func(m intent.Move) bool { return m.X != math.MaxInt8 }) {
			t.Errorf("at %d frames a second: %d moves in 10 s, from %+v", rate, n, r.Moves[0])
		}
	}
}

func TestATapBetweenTwoMovesIsMadeOnce(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Step(input.Snapshot{Keys: []config.Key{"W", "Space"}}, 0)
	r.Step(input.Snapshot{}, 0)
	r.Idle(10)
	made := slices.DeleteFunc(r.Moves, func(m intent.Move) bool { return m.Y == 0 && m.Buttons == 0 })
	if len(made) != 1 || made[0].Y >= 0 || made[0].Buttons != intent.Dodge {
		t.Errorf("moves = %+v, want one dodge to the north", made)
	}
}

func TestThePortalChordsSendOneIntent(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key(config.LeftAlt, "H")
	r.Hold(4, scenetest.PadDown(config.PadL2))
	r.Hold(4, scenetest.PadDown(config.PadL2, config.PadR3))
	r.Idle(4)
	r.ExpectIntents(intent.OpenDoor{}, intent.OpenDoor{})
	if slices.ContainsFunc(r.Moves, func(m intent.Move) bool { return m.Buttons&intent.Crouch != 0 }) {
		t.Error("the click crouched")
	}
	r.Pad(config.PadL2)
	r.ExpectIntents(intent.Sheathe{})
}

func TestAttackDoesWhatTheHandIsFor(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Club", 1), scenetest.Stack("Raspberry", 2), scenetest.Stack("Hammer", 1), scenetest.Stack("Wood", 50), scenetest.Stack("Stone", 50))
	r.Pad(config.PadR2)
	r.Pad(config.PadR2) // during the swing, so it follows it
	r.ExpectIntents(intent.Attack{})
	r.Idle(90)
	r.World.Self.Hand = 1
	r.Pad(config.PadR2)
	r.ExpectIntents(intent.Attack{}, intent.Eat{Index: 1})

	r.World.Self.Hand = 2
	r.Pad(config.PadR2)
	r.Pad(config.PadA)
	r.Pad(config.PadDown, config.PadR2)
	r.ExpectIntents(intent.Build{Piece: "piece_workbench", At: physics.V(2.4, 0), Yaw: math.Pi / 4})

	wall := r.Put(entity.Thing{Prefab: "woodwall", Builder: scenetest.PlayerID, Damage: 5})
	r.Pad(config.PadR2)
	r.Hold(1, scenetest.PadDown(config.PadL1, config.PadX))
	r.ExpectIntents(intent.Repair{Target: wall}, intent.Dismantle{Target: wall})
}

func TestASacrificeIsAskedAboutUnlessThePlayerSaysOtherwise(t *testing.T) {
	r := scenetest.InPlay(t)
	boar := r.Tame("Boar", "")
	r.World.Actor(boar).At.X = -6
	bond := intent.Use{Target: r.Put(entity.Thing{Prefab: "Vegvisir"}), Alt: true, Sacrifices: []entity.ID{boar}}

	r.Key(config.LeftShift, "E")
	r.ExpectScreen(&dialog.Confirm{})
	r.Key("Enter") // the question opens on no
	r.ExpectIntents()
	r.Key(config.LeftShift, "E")
	r.Key("ArrowLeft")
	r.Key("Enter")
	r.ExpectIntents(bond)

	r.Config.Player.AskBeforeSacrifice = false
	r.Key(config.LeftShift, "E")
	r.ExpectIntents(bond)
}

func TestTheSecondAttackIsMadeOncePerPress(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("SwordBronze", 1))
	r.Hold(200, input.Snapshot{Keys: []config.Key{"C"}})
	r.Hold(200, scenetest.PadDown(config.PadL1, config.PadR2))
	r.ExpectIntents(intent.Attack{Second: true}, intent.Attack{Second: true})
}

func TestARodCastsAndPullsInOnlyOnAPress(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("FishingRod", 1))
	r.Hold(200, scenetest.PadDown(config.PadR2))
	r.Idle(1)
	r.ExpectIntents(intent.Attack{})
	r.Pad(config.PadR2)
	r.ExpectIntents(intent.Attack{})
}

func TestStowAndWearWorkWithoutOpeningThePack(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("HelmBronze", 1))
	r.Key("Z")
	r.Hold(2, scenetest.PadDown(config.PadL2, config.PadY))
	r.Idle(2)
	r.Pad(config.PadR2)
	r.ExpectIntents(intent.Stow{}, intent.Stow{}, intent.Wear{Item: "HelmBronze"})
	r.ExpectScreen(nil)
}

func TestOneWhoIsDownedCanOnlyGiveUp(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Self.Fall = view.Fall{By: "Wolf", Dies: 900, Downed: true}
	r.Pad(config.PadR2, config.PadA, config.PadB)
	r.ExpectIntents()
	r.Key(config.LeftShift, "E") // as one who ran to use something would
	r.ExpectIntents()
	r.Hold(200, input.Snapshot{Keys: []config.Key{config.LeftShift, "E"}})
	r.ExpectIntents(intent.GiveUp{})
}

func TestAHeldAttackWaitsForBreath(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Club", 1))
	r.World.Motion.Body.Stamina = 0
	r.Hold(200, scenetest.PadDown(config.PadR2))
	r.ExpectIntents(intent.Attack{})
}

func TestAWhistleIsForAllOnlyWhenHeld(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Q")
	r.Hold(200, input.Snapshot{Keys: []config.Key{"Q"}})
	r.Idle(2)
	r.Pad(config.PadX)
	r.ExpectIntents(intent.Whistle{}, intent.Whistle{All: true}, intent.Whistle{})
}

func TestTheTomeInHandOpensADoorButAsksBeforeItReplacesOne(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("TownPortal_Tome", 1))
	r.Hold(100, scenetest.PadDown(config.PadR2))
	r.Idle(1)
	r.ExpectIntents(intent.OpenDoor{})
	r.World.Globals.Doors = []view.Door{{ID: 7, Caster: scenetest.PlayerID, Ends: 872_000}}
	r.Pad(config.PadR2)
	r.ExpectIntents()
	r.Choose(r.World.Content.Text.Say("$ui_open_door"))
	r.ExpectIntents(intent.OpenDoor{})
}

func TestAnAltarAsksEvenOneWhoBondsUnasked(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Config.Player.AskBeforeSacrifice = false
	r.Carry(scenetest.Stack("DrownedBell", 2))
	r.PutAt(entity.Thing{Prefab: "MireAltar"}, physics.V(3, 0))
	r.Key("E")
	r.ExpectScreen(&dialog.Confirm{})
	r.ExpectIntents()
}

func TestTheTagDialogOffersWaitingTagsAndPointsOutANearMiss(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Globals.Portals = []view.Marker{{At: physics.V(90, 0), Label: "home"}}
	portal := r.Put(entity.Thing{Prefab: "portal_wood"})
	r.Key("E")
	r.Type("Home")
	r.Locate(`Another waits with "home". Tags must match exactly.`)
	r.Click("home")
	r.ExpectIntents(intent.Label{Target: portal, Text: "home"})
}

func TestTwoPressesCanStandForALongOne(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Config.Player.DoubleTap = true
	r.Key("Q")
	r.Idle(30)
	r.Key("Q")
	r.Key("Q")
	r.Idle(30)
	r.ExpectIntents(intent.Whistle{}, intent.Whistle{All: true})

	r.Tame("Wolf", "Ulf")
	r.Pad(config.PadA, config.PadA)
	r.Locate(r.World.Content.Text.Say("$offer_name"))
	r.ExpectIntents()
}

func TestAToggledAttackGoesOnUntilTheNextPress(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Config.Player.ToggleAttack = true
	r.Pad(config.PadR2)
	if r.Idle(180); len(r.Intents) < 3 {
		t.Errorf("struck %d times", len(r.Intents))
	}
	r.Pad(config.PadR2)
	r.Idle(60)
	r.Intents = nil
	r.Idle(180)
	r.ExpectIntents()
}
