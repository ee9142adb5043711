package scenes

import (
	"hearthbond/config"
	"hearthbond/physics"
	"hearthbond/render"
)

func (p *play) adjustZoom(s *Stage) {
	// At the farthest the picture still lies within what the host sends.
	const notch, farthest, closest = 1.15, 0.6, 2
	if s.controls.Pressed(config.ZoomIn) {
		p.zoom = min(p.zoom*notch, closest)
	}
	if s.controls.Pressed(config.ZoomOut) {
		p.zoom = max(p.zoom/notch, farthest)
	}
}

// standing returns where the player is drawn.
func (p *play) standing() physics.Vec {
	if self := p.view.Actor(p.view.Self.ID); self != nil {
		return self.At
	}
	return p.view.Motion.Body.At
}

func (p *play) camera(s *Stage) render.Camera {
	const chestHeight = 0.8
	return render.Camera{Centre: p.standing().Sub(physics.V(0, chestHeight)), PixelsPerMetre: s.pixelsPerMetre() * p.zoom}
}

// pixelsPerMetre shows as much of the world on any display as on one of 1280 by 720.
func (s *Stage) pixelsPerMetre() float64 {
	return 40 * max(float64(s.size.X)/1280, float64(s.size.Y)/800, min(float64(s.size.X)/1280, float64(s.size.Y)/720))
}

func (s *Stage) calm() bool {
	return s.settings.Player.ReduceFlashing || s.settings.Player.ReduceShaking
}

func (p *play) frame(s *Stage) render.Frame {
	frame := render.Frame{
		View: p.view, Camera: p.camera(s), Seconds: s.seconds, Doomed: p.hover.Doomed,
		LowEffects: s.settings.Player.Video.LowEffects, Calm: s.calm(),
	}
	if p.hover.InReach {
		frame.Hover = p.hover.Target
	}
	if s.top() == nil {
		p.builder.decorate(&frame)
	}
	return frame
}
