package build_test

import (
	"math"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
	"hearthbond/scenes/internal/scenetest"
)

// beforeAWall returns a player with the hammer in hand, who faces a wall of some builder's.
func beforeAWall(t *testing.T, builder entity.ID) (*scenetest.Rig, entity.ID) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Hammer", 1), scenetest.Stack("Wood", 3))
	r.World.Self.Stock = []entity.Stack{scenetest.Stack("Wood", 40)}
	r.PutAt(entity.Thing{Prefab: "piece_workbench"}, physics.V(-4, 0))
	return r, r.Put(entity.Thing{Prefab: "woodwall", Builder: builder, Yaw: math.Pi / 2})
}

// pushing holds R2 with the right stick pushed south, which moves the cursor a metre in ten ticks.
func pushing() input.Snapshot {
	held := scenetest.PadDown(config.PadR2)
	held.Pad.Right = physics.V(0, 1)
	return held
}

func TestADragBuildsOneRowOnReleaseAndShowsItsWholeCost(t *testing.T) {
	r, wall := beforeAWall(t, 2)
	r.Hold(1, scenetest.PadDown(config.PadL1, config.PadLeft))
	r.World.Things[wall].At.X = -20                                      // or the row would begin at its corner
	r.PutAt(entity.Thing{Prefab: "piece_chest_wood"}, physics.V(2.4, 2)) // in the way of the second of three
	r.Hold(2, scenetest.PadDown(config.PadR2))
	r.Hold(40, pushing())
	if !r.OnHUD("Wood wall ×2") || !r.OnHUD("43/4") {
		t.Error("the row's count or its cost against pack and chests is missing")
	}
	r.ExpectIntents()
	r.Idle(2)
	if built, _ := r.Intents[0].(intent.Build); len(r.Intents) != 1 || built.Piece != "woodwall" || built.Yaw != math.Pi/2 || built.Drag.Dist(physics.V(0, 4)) > 0.01 {
		t.Errorf("sent %+v, want one row of 4 m to the south", r.Intents)
	}
}

func TestKeysAloneDragARowByWalking(t *testing.T) {
	r, wall := beforeAWall(t, 2)
	if r.Key("V"); !r.OnHUD("C") {
		t.Error("the key that places is not shown")
	}
	r.World.Things[wall].At.X = -20
	held := input.Snapshot{Keys: []config.Key{"C"}}
	r.Hold(2, held)
	r.World.Actors[0].At.Y, r.World.Motion.Body.Facing = 4, math.Pi/2
	r.Hold(2, held)
	r.Idle(2)
	if built, _ := r.Intents[0].(intent.Build); len(r.Intents) != 1 || built.Drag.Dist(physics.V(0, 4)) > 0.01 {
		t.Errorf("sent %+v, want one row of 4 m to the south", r.Intents)
	}
}

func TestAToggledDragAsksForASecondPress(t *testing.T) {
	r, _ := beforeAWall(t, 2)
	r.Config.Player.ToggleAttack = true
	r.Key("V")
	if r.Key("C"); !r.OnHUD("Press again to build") {
		t.Error("the hint is missing")
	}
	r.ExpectIntents()
	if r.Key("C"); len(r.Intents) != 1 {
		t.Errorf("sent %+v, want one wall", r.Intents)
	}
}

func TestATapBuildsOne(t *testing.T) {
	r, _ := beforeAWall(t, 2)
	r.Key("V")
	r.Hold(3, pushing())
	r.Idle(2)
	if built, ok := r.Intents[0].(intent.Build); !ok || len(r.Intents) != 1 || built.Drag != (physics.Vec{}) {
		t.Errorf("sent %+v, want one wall", r.Intents)
	}
}

func TestADragThatIsBrokenOffBuildsNothing(t *testing.T) {
	for name, interruption := range map[string]input.Snapshot{
		"cancel":     scenetest.PadDown(config.PadR2, config.PadB),
		"lost focus": {Unfocused: true},
		"the pack":   scenetest.PadDown(config.PadR2, config.PadY),
	} {
		t.Run(name, func(t *testing.T) {
			r, _ := beforeAWall(t, 2)
			r.Key("V")
			r.Hold(30, pushing())
			r.Hold(1, interruption)
			r.Idle(2)
			r.Pad(config.PadB)
			r.ExpectIntents()
		})
	}
}

func TestOnlyAPieceOfThePlayersOwnIsMoved(t *testing.T) {
	r, wall := beforeAWall(t, scenetest.PlayerID)
	r.Hold(1, scenetest.PadDown(config.PadL1, config.PadRight))
	r.Hold(30, input.Snapshot{Pad: &input.Pad{Right: physics.V(1, 0)}})
	r.Pad(config.PadR2)
	if moved, _ := r.Intents[0].(intent.MovePiece); len(r.Intents) != 1 || moved.Target != wall || moved.At.Dist(physics.V(5.4, 0)) > 0.01 {
		t.Errorf("sent %+v, want the wall moved east", r.Intents)
	}

	r, _ = beforeAWall(t, 2)
	if r.Key("G"); !r.OnHUD(r.World.Content.Text.Say("$msg_not_yours")) || r.OnHUD("Place") {
		t.Error("another's wall was lifted, or no reason was given")
	}
}

func TestPointingChoosesNoPieceThatTheMenuLacks(t *testing.T) {
	r, _ := beforeAWall(t, 2)
	r.World.Journal.Known = nil
	if r.Key("V"); r.OnHUD("Turn") {
		t.Error("the piece was chosen")
	}
}

func TestTheMenuOpensOnThePieceLastChosen(t *testing.T) {
	r, _ := beforeAWall(t, 2)
	r.Pad(config.PadUp, config.PadR1, config.PadRight, config.PadDown)
	chosen := r.UI.Focused()
	r.Pad(config.PadA, config.PadUp)
	if r.UI.Focused() != chosen {
		t.Errorf("the focus is at %v, want %v", r.UI.Focused(), chosen)
	}
}

func TestARowBeginsAtTheCornerThatItWasDraggedFrom(t *testing.T) {
	corner := physics.V(2, 1) // the south end of the wall
	for name, c := range map[string]struct{ pressed, way physics.Vec }{
		"on the corner, and round it":    {physics.V(0, 0), physics.V(1, 0)},
		"short of it, and the other way": {physics.V(0.1, -0.4), physics.V(-1, 0)},
		"past it, where the ghost joins": {physics.V(0.2, 0.9), physics.V(1, 0)},
		"on the corner, and straight on": {physics.V(0, 0), physics.V(0, 1)},
	} {
		t.Run(name, func(t *testing.T) {
			r, _ := beforeAWall(t, 2)
			r.Key("V")
			r.PointAt(corner.Add(c.pressed))
			r.Hold(2, input.Snapshot{Keys: []config.Key{config.MouseLeft}})
			r.Pointer = r.PixelOf(corner.Add(c.way.Scale(4)))
			r.Hold(2, input.Snapshot{Keys: []config.Key{config.MouseLeft}})
			r.Idle(2)
			built, _ := r.Intents[0].(intent.Build)
			row := building.Dragged(r.World.Content, entity.Thing{Prefab: built.Piece, At: built.At, Yaw: built.Yaw}, built.Drag)
			if len(row) != 2 || row[0].At.Dist(corner.Add(c.way)) > 1e-6 || row[1].At.Dist(corner.Add(c.way.Scale(3))) > 1e-6 {
				t.Errorf("the row is %+v", row)
			}
		})
	}
}

func TestTheHammerOffersOnlyWhatItCouldDo(t *testing.T) {
	for name, c := range map[string]struct {
		thing   entity.Thing
		admin   bool
		offered bool
	}{
		"an admin's own grave":     {entity.Thing{Prefab: "Gravestone", Owner: scenetest.PlayerID}, true, false},
		"another's, to an admin":   {entity.Thing{Prefab: "Gravestone", Owner: 2}, true, true},
		"a bed that another built": {entity.Thing{Prefab: "bed", Owner: 2, Builder: 2}, false, false},
		"a fixed portal":           {entity.Thing{Prefab: "portal_wood", Fixed: true}, true, false},
		"a bed of one's own":       {entity.Thing{Prefab: "bed", Builder: scenetest.PlayerID}, false, true},
	} {
		r := scenetest.InPlay(t)
		r.Carry(scenetest.Stack("Hammer", 1))
		r.World.Self.Admin = c.admin
		if r.Put(c.thing); r.OnHUD("Dismantle: "+r.World.Content.Text.Name(c.thing.Prefab)) != c.offered {
			t.Errorf("%s: offered is %v", name, !c.offered)
		}
	}
}

func TestDismantlingAsksWhereTheMaterialsAreNotAllThatGoes(t *testing.T) {
	for name, c := range map[string]struct {
		thing entity.Thing
		asks  bool
	}{
		"a wall":             {entity.Thing{Prefab: "woodwall"}, false},
		"an untagged portal": {entity.Thing{Prefab: "portal_wood"}, false},
		"a linked portal":    {entity.Thing{Prefab: "portal_wood", Label: "home", Lit: true}, true},
		"a bond stone":       {entity.Thing{Prefab: entity.StonePrefix + "Boar", Model: "piece_beehive"}, true},
		"a chest":            {entity.Thing{Prefab: "piece_chest_wood"}, true},
		"a claimed bed":      {entity.Thing{Prefab: "bed", Owner: scenetest.PlayerID}, true},
		"a crop":             {entity.Thing{Prefab: "crop_carrot", Spent: true}, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := scenetest.InPlay(t)
			r.Carry(scenetest.Stack("Hammer", 1))
			c.thing.Builder = scenetest.PlayerID
			id := r.PutAt(c.thing, physics.V(2.4, 0))
			if r.Key("X"); c.asks {
				r.ExpectIntents()
				r.Click("Dismantle")
			}
			r.ExpectIntents(intent.Dismantle{Target: id})
		})
	}
}

func TestTheMenuFirstOpensOnTheWorkbench(t *testing.T) {
	r, _ := beforeAWall(t, 2)
	r.Key("B")
	r.Key("Enter")
	if r.Idle(1); !r.OnHUD("Workbench") {
		t.Error("another piece was chosen")
	}
}
