package sight

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// bondsInSaga is how many bonds end the saga.
const bondsInSaga = 3

// SagaTold reports whether the player has won the game.
func (s Sight) SagaTold() bool { return len(s.bonds()) >= bondsInSaga }

// Guidance returns the one line that points a player to their next step, or
// nothing once the saga is told.
func (s Sight) Guidance() string {
	did := func(feat core.Feats) bool { return s.view.Journal.Feats&feat != 0 }
	held := func(item core.Item) bool { return slices.Contains(s.view.Journal.Known, item) }
	bonds, hasTome := s.bonds(), s.Have(content.Tome) > 0
	bonded := len(bonds) > 0
	quick := s.keys().Has(core.QuickStart)

	for _, step := range [...]struct {
		due  bool
		line core.Key
	}{
		{slices.ContainsFunc(s.view.Journal.Pins, func(pin core.Marker) bool { return pin.Kind == core.MarkGrave }), "$guide_grave"},
		{quick && !did(core.ClaimedBed) && !did(core.OpenedDoor), "$guide_quick_bed"},
		{hasTome && !did(core.OpenedDoor), "$guide_open_door"},
		{s.ownDoor().ID != 0 && !did(core.ReturnedByField), "$guide_return"},
		{!bonded && !held("Raspberry") && !did(core.FedAnimal), "$guide_berries"},
		{!bonded && !did(core.FedAnimal), "$guide_feed"},
		{!bonded && !did(core.FedTwo), "$guide_feed_second"},
		{!held(content.Hammer), "$guide_hammer"},
		{!did(core.BuiltWorkbench) && !did(core.TamedTwo), "$guide_workbench"},
		{!did(core.ClaimedBed) && !did(core.TamedTwo), "$guide_bed"},
		{!bonded && !did(core.TamedTwo), "$guide_tame"},
		{!bonded && !did(core.LeftTameBehind), "$guide_old_portal"},
		{!bonded, "$guide_bond"},
		{!did(core.TravelledWithTame), "$guide_together"},
		{!did(core.ClaimedBed), "$guide_bed"},
		{!held(content.MysteriousTome) && !held(content.Tome) && !held("CopperOre"), "$guide_find_tome"},
		{held(content.MysteriousTome) && !held(content.Tome), "$guide_mend_tome"},
		{!held("CopperOre") && !held("Copper"), "$guide_copper"},
		{!held("Copper"), "$guide_smelt"},
		{!s.keys().Has(core.ElderDefeated), "$guide_elder"},
		{!held(content.Tome), "$guide_buy_tome"},
		{!bonds.Has("Wolf"), "$guide_wolf"},
		{!bonds.Has("Lox"), "$guide_lox"},
	} {
		if step.due {
			return content.Say(step.line)
		}
	}
	return ""
}
