package scenes

import (
	"hearthbond/game/client/sight"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// look finds what Use would go to. The pointer leads, but it never costs the
// player a thing that they stand before and can use.
func (p *play) look(s *Stage) {
	eyes := p.sight()
	p.hover, _ = eyes.Hover(eyes.Target(physics.Vec{}, false))
	if p.picked = 0; !s.controls.Pointing() {
		return
	}
	at := s.controls.Mouse().At
	p.picked = s.renderer.Pick(p.frame(s), s.size, at.X, at.Y)
	under, _ := eyes.Hover(p.picked)
	if thing := p.view.Things[p.picked]; len(under.Offers)+len(under.Lines) == 0 || thing != nil && roleOf(thing.Prefab) == content.RoleResource {
		// Trees, walls and foes are for striking, and would only drown out the rest.
		under, _ = eyes.Hover(eyes.Target(p.pointer(s), true))
	}
	usable := func(h sight.Hover) bool { return h.InReach && len(h.Offers) > 0 }
	if under.Target != 0 && (usable(under) || !usable(p.hover)) {
		p.hover = under
	}
}

// pointer returns the ground under the mouse.
func (p *play) pointer(s *Stage) physics.Vec {
	at := s.controls.Mouse().At
	return p.camera(s).ToWorld(at.X, at.Y, s.size)
}

// aim returns the way in which the player would strike or block. Pointing at
// the crown of a tree aims at its foot.
func (p *play) aim(s *Stage) float64 {
	body := p.view.Motion.Body
	picked, isPicked := p.sight().Outline(p.picked)
	switch tilt := s.controls.Aim(); {
	case tilt != physics.Vec{}:
		return tilt.Angle()
	case !s.controls.Pointing():
		return body.Facing
	case isPicked && (p.view.Things[p.picked] == nil || p.sight().InReach(p.picked)):
		return picked.Center.Sub(body.At).Angle()
	}
	return p.pointer(s).Sub(p.camera(s).Centre).Angle()
}

// roleOf takes whatever is no thing, such as a cart, for scenery.
func roleOf(prefab core.Prefab) content.Role {
	kind, _ := content.Thing(prefab)
	return kind.Role
}
