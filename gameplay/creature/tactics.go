package creature

import "hearthbond/gameplay/entity"

// fight closes with a foe. One that keeps away stands off while it has a clear shot, and
// backs away between shots from a foe who comes close.
func (m *Mind) fight(s *Senses, foe entity.Presence) {
	m.Plan = Plan{Kind: Fight, To: foe.At, Speed: s.Kind.Run, Within: s.Kind.Radius + foe.Radius + float64(0.6*s.Kind.Reach()), Target: foe.ID}
	if guard := s.Kind.Guard; guard != nil && !guard.AllRound && !s.Exposed {
		m.Plan.Act = entity.Blocking
	}
	switch gap := s.Kind.KeepsAway; {
	case gap == 0 || s.FoeCovered:
	case s.Recovering && s.At.Dist(foe.At) < gap/2:
		m.Plan = Plan{Kind: Stroll, To: foe.At.Add(s.At.Sub(foe.At).Unit().Scale(gap)), Speed: s.Kind.Run, Within: 0.2}
	default:
		m.Plan.Within = gap
	}
}

// lurk goes home, and lies hidden there.
func (m *Mind) lurk(s *Senses) {
	const homeRange = 5
	m.Plan = Plan{Act: entity.Lurking, To: s.At}
	if s.At.Dist(m.Home) > homeRange {
		m.Plan = Plan{Kind: Seek, To: m.Home, Speed: 2 * s.Kind.Walk, Within: homeRange / 2}
	}
}
