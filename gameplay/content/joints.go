package content

import (
	"path"
	"slices"
	"strings"

	"hearthbond/assets"
)

const bodyPart = "body"

// jointedPart is a part that a creature's drawing may have.
type jointedPart struct {
	name string
	// across and down are where its pivot usually is, as shares of the box round its ink.
	across, down float64
}

// jointedParts are from far to near: seen from the side, from the front, and from behind.
var jointedParts = []jointedPart{
	{"arm-far", 0.5, 0.12}, {"wing-far", 0.1, 0.6}, {"leg-hind-far", 0.5, 0.15}, {"leg-fore-far", 0.5, 0.15}, {"tail", 0.85, 0.6},
	{"leg-hind-near", 0.5, 0.15}, {"leg-fore-near", 0.5, 0.15}, {"wing-near", 0.9, 0.6}, {"bow", 0.1, 0.5}, {"staff", 0.3, 0.45},
	{bodyPart, 0.5, 0.5}, {"wing", 0.8, 0.3},
	{"saddle", 0.5, 0.15}, {"head", 0.2, 0.75}, {"eye", 0.5, 0.5}, {"collar", 0.5, 0.5}, {"shield", 0.5, 0.5}, {"arm-near", 0.5, 0.12},

	{"front-leg-left", 0.5, 0.15}, {"front-leg-right", 0.5, 0.15}, {"front-body", 0.5, 0.5}, {"front-saddle", 0.5, 0.15},
	{"front-collar", 0.5, 0.5}, {"front-head", 0.5, 0.75}, {"front-eye", 0.5, 0.5},

	{"back-head", 0.5, 0.75}, {"back-leg-left", 0.5, 0.15}, {"back-leg-right", 0.5, 0.15}, {"back-body", 0.5, 0.5},
	{"back-saddle", 0.5, 0.15}, {"back-tail", 0.5, 0.1},
}

// creatureDrawing returns the drawing that a picture is part of, and whether that is a creature's.
func creatureDrawing(name string) (string, bool) {
	return path.Dir(name), strings.HasPrefix(name, creatureGroup)
}

// wornParts are those of the Viking that gear may cover, from each side.
var wornParts = func() (names []string) {
	for _, side := range [...]string{"front-", "side-", "back-"} {
		for _, part := range [...]string{"helmet", "tunic", "sleeve-left", "sleeve-right", "belt", "mantle", "cape"} {
			names = append(names, side+part)
		}
	}
	return names
}()

// cutOut reports whether a picture is a part of a creature or of what is worn. Such parts
// share one canvas, and come from one pack.
func cutOut(name string) bool {
	return strings.HasPrefix(name, creatureGroup) || strings.HasPrefix(name, WearGroup)
}

// partIndex returns a picture's place among the jointed parts, or -1.
func partIndex(name string) int {
	return slices.IndexFunc(jointedParts, func(p jointedPart) bool { return p.name == path.Base(name) })
}

func partNames() string {
	var names []string
	for _, part := range jointedParts {
		names = append(names, part.name)
	}
	return strings.Join(names, ", ")
}

// pivot returns the joint of a picture: the one that is written, or else the usual one
// for a part of its name. A collar and an eye turn with the head.
func (a *art) pivot(name string, written map[string]points) (pivot [2]float64) {
	head := path.Dir(name) + "/head"
	switch i := partIndex(name); {
	case written[name].Pivot != nil:
		copy(pivot[:], written[name].Pivot)
	case (path.Base(name) == "collar" || path.Base(name) == "eye") && a.files[head] != nil:
		return a.pivot(head, written)
	case i >= 0 && a.files[name].image != nil:
		ink, part := assets.Trim(a.files[name].image).Rect, jointedParts[i]
		return [2]float64{float64(ink.Min.X) + float64(part.across*float64(ink.Dx())), float64(ink.Min.Y) + float64(part.down*float64(ink.Dy()))}
	}
	return pivot
}
