package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/game/client"
	"hearthbond/render"
	"hearthbond/scenes/internal/chat"
	"hearthbond/scenes/internal/hud"
	"hearthbond/scenes/internal/ui"
)

// Interpolate brings the picture up to a moment between two updates.
func (s *Scene) Interpolate(now float64) {
	s.now = now
	s.movement.Advance(s.conn, now, s.pane.Paused)
	s.conn.Frame(now-s.drawnAt, s.movement.Alpha())
	s.drawnAt = now
}

// Draw paints the world, the HUD, the open screen, and the alerts over them all.
func (s *Scene) Draw(dst *ebiten.Image, screen *ui.Canvas) {
	s.viewport.Size = dst.Bounds().Size()
	s.viewport.Renderer.World(dst, s.frame())
	s.LayoutHUD().Draw(dst)
	screen.Draw(dst)
	s.LayoutAlerts().Draw(dst)
}

// Camera returns the part of the world that is drawn.
func (s *Scene) Camera() render.Camera { return s.viewport.Camera() }

// LayoutHUD returns the HUD as it is now. The canvas is valid until the next layout.
func (s *Scene) LayoutHUD() *ui.Canvas { return s.hud.Layout(s.hudState()) }

// LayoutAlerts returns what shows even over a menu. The canvas is valid until the next layout.
func (s *Scene) LayoutAlerts() *ui.Canvas { return s.hud.LayoutAlerts(s.hudState()) }

func (s *Scene) hudState() hud.State {
	_, chatting := ui.Find[*chat.Screen](s.deps.Screens)
	return hud.State{
		Seconds: s.now, JoinedAt: s.joinedAt, Control: s.controller.Status(),
		MenuOpen: !s.deps.Screens.Empty(), Chatting: chatting,
		Bonding: s.ending.Bonding(s.now), Rejoining: s.conn.State() == client.Rejoining, PadLost: s.pane.PadLost,
	}
}

func (s *Scene) frame() render.Frame {
	hover := s.controller.Status().Hover
	frame := render.Frame{
		View: s.player.View, Camera: s.Camera(), Seconds: s.now, Doomed: hover.Sacrifices,
		Drained: s.hud.Drained(s.now), Options: s.deps.RenderOptions(),
	}
	if s.pane.Paused {
		frame.Seconds = s.pausedAt
	}
	if hover.InReach {
		frame.Hover = hover.Target
	}
	s.builder.Decorate(&frame)
	return frame
}
