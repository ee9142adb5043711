package world

import (
	"slices"
	"strconv"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

const (
	mostPins = 100
	// pinGrasp is how near a place must be to a pin to take it off, in metres.
	pinGrasp = 40
)

// pin puts a marker on a player's map, unless it is there.
func (w *World) pin(p *player, marker core.Marker) {
	if !slices.Contains(p.Journal.Pins, marker) {
		p.Journal.Pins = append(p.Journal.Pins, marker)
		p.shown.journalRev++
	}
}

func (w *World) unpin(p *player, which func(core.Marker) bool) {
	p.Journal.Pins = slices.DeleteFunc(p.Journal.Pins, which)
	p.shown.journalRev++
	w.keepPlayer(p)
}

func (w *World) editPins(p *player, edit core.Pin) core.Text {
	switch {
	case edit.Remove:
		nearest := core.Marker{At: edit.At}
		grasp := float64(pinGrasp)
		for _, pin := range p.Journal.Pins {
			if gap := pin.At.Dist(edit.At); pin.Kind == core.MarkPin && gap < grasp {
				nearest, grasp = pin, gap
			}
		}
		w.unpin(p, func(pin core.Marker) bool { return pin == nearest })
	case !core.Plain(edit.Text, core.MaxName):
		return core.Say("$msg_text_too_long", strconv.Itoa(core.MaxName))
	case !core.Bounds().Contains(edit.At):
		return core.Say("$msg_too_far")
	case len(p.Journal.Pins) >= mostPins:
		return core.Say("$msg_too_many_pins", strconv.Itoa(mostPins))
	default:
		w.pin(p, core.Marker{At: edit.At, Label: edit.Text})
	}
	return core.Text{}
}

// exploreRange is how far around a player the map is uncovered, in metres.
const exploreRange = 2 * core.ExploredScale

func (w *World) explore(p *player) {
	for y := -exploreRange; y <= exploreRange; y += core.ExploredScale {
		for x := -exploreRange; x <= exploreRange; x += core.ExploredScale {
			offset := physics.V(float64(x), float64(y))
			if offset.Len() < exploreRange+core.ExploredScale/2 && p.Journal.Explored.Add(p.Body.At.Add(offset)) {
				p.shown.journalRev++
			}
		}
	}
}
