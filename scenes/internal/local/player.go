// Package local is the player at this window, and their viewport on the world.
package local

import (
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/language"
)

// Player is all that a screen may see of the world, and its way to act there.
type Player struct {
	View     *view.View
	from     scenes.Viewpoint
	language *language.Choice
}

// NewPlayer returns the player of a viewpoint.
func NewPlayer(from scenes.Viewpoint, language *language.Choice) Player {
	return Player{from.View(), from, language}
}

// Catalog returns the world's text in the player's language.
func (p Player) Catalog() *catalog.Catalog { return p.language.Catalog(p.View.Content) }

// Rules returns the host's rules.
func (p Player) Rules() *rules.Set { return p.from.Rules() }

// Query answers questions of the rules about the view.
func (p Player) Query() interact.Player { return interact.Of(p.View, p.from.Rules()) }

// Do sends an intent to the host.
func (p Player) Do(intent intent.Intent) { p.from.Do(intent) }

// Position returns where the player is drawn.
func (p Player) Position() physics.Vec {
	if self := p.View.Actor(p.View.Self.ID); self != nil {
		return self.At
	}
	return p.View.Motion.Body.At
}
