package figure

import (
	"hearthbond/gameplay/entity"
	"hearthbond/render/internal/paint"
)

// headStyle is what is worn on the head besides hair.
type headStyle struct{ beard, braids, helmet bool }

var (
	skins      = [...]uint32{0xf0c09a, 0xf8d8bc, 0xd9a077, 0xb07850, 0x7d5238}
	hairs      = [...]uint32{0xd0742e, 0xe8c66a, 0x7a5234, 0x453a38, 0xdedad0, 0xa8402c}
	tunics     = [...]uint32{0x457b88, 0xb0503c, 0x5d8548, 0xd0a24a, 0x7a5a96, 0x3a4690, 0xd8ccb0, 0x55565e}
	headStyles = [...]headStyle{
		{beard: true, helmet: true}, {braids: true}, {beard: true},
		{braids: true, helmet: true}, {}, {helmet: true},
	}
)

// AppearanceChoices returns the number of choices that each field of Looks has.
func AppearanceChoices() entity.Looks {
	return entity.Looks{Skin: uint8(len(skins)), Hair: uint8(len(hairs)), Style: uint8(len(headStyles)), Tunic: uint8(len(tunics))}
}

// partColour returns the colour of the Viking's part with a name, and whether
// someone with these looks has that part.
func partColour(part string, looks entity.Looks) (paint.Colour, bool) {
	hair, style := paint.Hex(hairs[int(looks.Hair)%len(hairs)]), headStyles[int(looks.Style)%len(headStyles)]
	switch part {
	case "head", "hand-left", "hand-right":
		return paint.Hex(skins[int(looks.Skin)%len(skins)]), true
	case "tunic", "sleeve-left", "sleeve-right":
		return paint.Hex(tunics[int(looks.Tunic)%len(tunics)]), true
	case "hair":
		return hair, true
	case "beard":
		return hair, style.beard
	case "braids":
		return hair, style.braids
	case "helmet":
		return paint.White, style.helmet
	default:
		return paint.White, true
	}
}
