package playthrough

import (
	"hearthbond/gameplay/townportal"
)

func (h *hero) elderDead() bool { return h.view.Globals.Keys.Has(townportal.ElderDefeated) }

func (h *hero) getSeeds() {
	h.get("AncientSeed", h.view.Content.Creature("gd_king").Boss.Offering.Count)
}

// killElder wakes the Elder, unless an earlier try left him awake, and fights him.
func (h *hero) killElder() {
	h.until(h.elderDead, func() {
		h.forgeCopperGear()
		h.provision()
		if !h.woken {
			h.getSeeds()
		}
		altar := h.find("ElderAltar", h.view.Globals.Landmarks.Altar)
		if _, awake := h.sight.Boss(); !awake {
			h.getSeeds()
			h.use(altar)
		}
		elder, awake := h.sight.Boss()
		h.woken, h.escaped = h.woken || awake, nil
		h.expect(awake, "wake the Elder")
		h.fight(elder.ID)
	})
}
