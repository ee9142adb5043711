package input

import (
	"slices"

	"hearthbond/config"
)

// Assignment shares the devices out among the players at one window. The first
// has the keyboard, the mouse, and the pad that they pick up. Each other has the
// pad that they joined with.
type Assignment struct {
	players []*Player
	// last has the pads as they were in the last tick.
	last []Pad
}

// Player is one player's share of the devices.
type Player struct {
	// Snapshot is what their devices did in the last Update.
	Snapshot Snapshot

	pad   Pad // as it was last seen
	state padState
	// onKeyboard is set once they have used it. Until then even Start takes up a pad.
	onKeyboard bool
}

type padState uint8

const (
	noPad padState = iota
	hasPad
	lostPad
)

// PadLost reports whether the player's pad was unplugged, and they have taken up nothing since.
func (p *Player) PadLost() bool { return p.state == lostPad }

// NewAssignment returns an assignment, and its first player.
func NewAssignment() (*Assignment, *Player) {
	first := new(Player)
	return &Assignment{players: []*Player{first}}, first
}

// Add gives a pad to a new player.
func (a *Assignment) Add(pad Pad) *Player {
	p := &Player{pad: pad, state: hasPad}
	a.players = append(a.players, p)
	return p
}

// Remove frees the pad of a player that Add returned.
func (a *Assignment) Remove(p *Player) {
	a.players = slices.DeleteFunc(a.players, func(other *Player) bool { return other == p })
}

// Update gives each player their snapshot, and returns the pads that were just
// touched and are nobody's. Unless others may join, the first player takes any such pad.
func (a *Assignment) Update(r Reading, othersMayJoin bool) (spare []Pad) {
	a.followPads(r)
	for _, pad := range r.Pads {
		if a.isTaken(pad) {
			continue
		}
		before, known := findPad(a.last, pad)
		touched := !r.Keyboard.Unfocused && pad.touchedSince(before)
		switch p := a.taker(pad, othersMayJoin); {
		case p != nil && (touched || !known && p.PadLost() && p.pad.Model == pad.Model):
			p.pad, p.state = pad, hasPad
		case touched && !a.isEcho(pad):
			spare = append(spare, pad)
		}
	}
	a.last = r.Pads
	for i, p := range a.players {
		if p.Snapshot = (Snapshot{Layout: r.Keyboard.Layout, Unfocused: r.Keyboard.Unfocused}); i == 0 {
			p.Snapshot = r.Keyboard
		}
		if p.state == hasPad {
			p.Snapshot.Pad = &p.pad
		}
	}
	return spare
}

// followPads takes from the players the pads that are gone, and from the first
// the one that they have put down for the keyboard.
func (a *Assignment) followPads(r Reading) {
	for _, p := range a.players {
		if pad, plugged := findPad(r.Pads, p.pad); p.state == hasPad && plugged {
			p.pad = pad
		} else if p.state == hasPad {
			p.state = lostPad
		}
	}
	if first := a.players[0]; len(r.Keyboard.Keys) > 0 && (first.PadLost() || !first.pad.touchedSince(Pad{})) {
		first.state, first.onKeyboard = noPad, true
	}
}

// taker returns who would take up a pad that is nobody's, or nil. One who has
// lost such a pad comes first, and then one who has lost any.
func (a *Assignment) taker(pad Pad, othersMayJoin bool) *Player {
	for _, waits := range []func(*Player) bool{func(p *Player) bool { return p.PadLost() && p.pad.Model == pad.Model }, (*Player).PadLost} {
		if i := slices.IndexFunc(a.players, waits); i >= 0 {
			return a.players[i]
		}
	}
	first := a.players[0]
	if !othersMayJoin || first.state == noPad && (!first.onKeyboard || !pad.IsDown(config.PadStart)) {
		return first
	}
	return nil
}

func (a *Assignment) isTaken(pad Pad) bool {
	return slices.ContainsFunc(a.players, func(p *Player) bool { return p.state == hasPad && p.pad.ID == pad.ID })
}

// isEcho reports whether a pad only repeats a player's. Programs that remap a
// pad show it to the game twice.
func (a *Assignment) isEcho(pad Pad) bool {
	return slices.ContainsFunc(a.players, func(p *Player) bool { return p.state == hasPad && p.pad.use() == pad.use() })
}

func findPad(pads []Pad, like Pad) (Pad, bool) {
	if i := slices.IndexFunc(pads, func(pad Pad) bool { return pad.ID == like.ID && pad.Model == like.Model }); i >= 0 {
		return pads[i], true
	}
	return Pad{}, false
}
