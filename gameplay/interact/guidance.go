package interact

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
)

// bondsInSaga is how many bonds end the saga.
const bondsInSaga = 3

// SagaTold reports whether the player has won the game.
func (p Player) SagaTold() bool { return len(p.Bonds()) >= bondsInSaga }

// Guidance returns the one line that points a player to their next step, or
// nothing once the saga is told.
func (p Player) Guidance() text.Message {
	did := func(feat view.Feats) bool { return p.view.Journal.Feats&feat != 0 }
	held := func(item entity.Item) bool { return slices.Contains(p.view.Journal.Known, item) }
	bonds, hasTome := p.Bonds(), p.Have(townportal.Tome) > 0
	bonded := len(bonds) > 0
	quick := p.keys().Has(worldkey.QuickStart)

	for _, step := range [...]struct {
		due  bool
		line text.Key
	}{
		{slices.ContainsFunc(p.view.Journal.Pins, func(pin view.Marker) bool { return pin.Kind == view.MarkGrave }), "$guide_grave"},
		{quick && !did(view.ClaimedBed) && !did(view.OpenedDoor), "$guide_quick_bed"},
		{hasTome && !did(view.OpenedDoor), "$guide_open_door"},
		{p.ownDoor().ID != 0 && !did(view.ReturnedByField), "$guide_return"},
		{!bonded && !held("Raspberry") && !did(view.FedAnimal), "$guide_berries"},
		{!bonded && !did(view.FedAnimal), "$guide_feed"},
		{!bonded && !did(view.FedTwo), "$guide_feed_second"},
		{!held("Hammer"), "$guide_hammer"},
		{!did(view.BuiltWorkbench) && !did(view.TamedTwo), "$guide_workbench"},
		{!did(view.ClaimedBed) && !did(view.TamedTwo), "$guide_bed"},
		{!bonded && !did(view.TamedTwo), "$guide_tame"},
		{!bonded && !did(view.LeftTameBehind), "$guide_old_portal"},
		{!bonded, "$guide_bond"},
		{!did(view.TravelledWithTame), "$guide_together"},
		{!did(view.ClaimedBed), "$guide_bed"},
		{!held(townportal.MysteriousTome) && !held(townportal.Tome) && !held("CopperOre"), "$guide_find_tome"},
		{held(townportal.MysteriousTome) && !held(townportal.Tome), "$guide_mend_tome"},
		{!held("CopperOre") && !held("Copper"), "$guide_copper"},
		{!held("Copper"), "$guide_smelt"},
		{!p.keys().Has(townportal.ElderDefeated), "$guide_elder"},
		{!held(townportal.Tome), "$guide_buy_tome"},
		{!bonds.Has("Wolf"), "$guide_wolf"},
		{!bonds.Has("Lox"), "$guide_lox"},
	} {
		if step.due {
			return text.Say(step.line)
		}
	}
	return text.Message{}
}
