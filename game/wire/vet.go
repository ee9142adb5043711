package wire

import (
	"math"
	"slices"
	"strconv"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

const (
	maxAngle = 1e6 // radians
	maxCount = 1e6
	maxScale = 100
)

// Vet refuses an intent that no world need look at: one with a number that is
// not finite or is far out of range, or with text that is too long or not plain.
func Vet(intent core.Intent) core.Text {
	text, limit := textIn(intent)
	switch {
	case !core.Plain(text, limit):
		return core.Say("$refused_text", strconv.Itoa(limit))
	case intent == nil || !inRange(intent):
		return core.Say("$refused_number")
	}
	return core.Text{}
}

func textIn(intent core.Intent) (text string, limit int) {
	switch i := intent.(type) {
	case core.Console:
		return i.Line, core.MaxConsole
	case core.Chat:
		text = i.Line
	case core.Label:
		text = i.Text
	case core.Pin:
		text = i.Text
	case core.Apply:
		text = string(i.Item)
	case core.Craft:
		text = string(i.Item)
	case core.Buy:
		text = string(i.Item)
	case core.Sell:
		text = string(i.Item)
	case core.Build:
		text = string(i.Piece)
	}
	return text, core.MaxChat
}

func inRange(intent core.Intent) bool {
	switch i := intent.(type) {
	case core.Use:
		return len(i.Doomed) <= maxListed
	case core.Drop:
		return i.Count >= 0 && i.Count <= maxCount
	case core.Shift:
		return i.Count >= 0 && i.Count <= maxCount
	case core.Build:
		return onMap(i.At) && math.Abs(i.Yaw) <= maxAngle
	case core.Attack:
		return math.Abs(i.Aim) <= maxAngle
	case core.Pin:
		return onMap(i.At)
	}
	return true
}

// onMap has a wide margin, so that the rules answer for what is just past the edge.
func onMap(p physics.Vec) bool { return core.Bounds().Grow(core.Extent).Contains(p) }

// withinWorld reports whether a client can put a host's message into its
// tables and its physics.
func withinWorld(message Message) bool {
	stray := func(t core.Thing) bool { return !onMap(t.At) || t.Size < 0 || t.Size > maxScale }
	switch m := message.(type) {
	case Ground:
		return m.Zone < core.ZoneCount
	case ZoneLeft:
		return m.ID < core.ZoneCount
	case Zone:
		return m.ID < core.ZoneCount && !slices.ContainsFunc(m.Things, stray)
	case Thing:
		return !stray(core.Thing(m))
	}
	return true
}
