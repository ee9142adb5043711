package figure

import (
	"hearthbond/gameplay/entity"
	"hearthbond/render/internal/paint"
)

// partColour returns the colour of the Viking's part with a name, and whether
// someone with these looks has that part.
func (d *DrawList) partColour(part string, looks entity.Looks) (paint.Colour, bool) {
	choices := &d.Content.Game.Appearance
	hair, style := paint.Hex(chosen(choices.Hairs, looks.Hair)), chosen(choices.Styles, looks.Style)
	switch part {
	case "head", "hand-left", "hand-right":
		return paint.Hex(chosen(choices.Skins, looks.Skin)), true
	case "tunic", "sleeve-left", "sleeve-right":
		return paint.Hex(chosen(choices.Tunics, looks.Tunic)), true
	case "hair":
		return hair, true
	case "beard":
		return hair, style.Beard
	case "braids":
		return hair, style.Braids
	case "helmet":
		return paint.White, style.Helmet
	default:
		return paint.White, true
	}
}

// chosen wraps round, since a character may have been made with longer lists.
func chosen[T any](choices []T, choice uint8) T { return choices[int(choice)%len(choices)] }
