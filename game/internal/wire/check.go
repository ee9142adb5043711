package wire

import (
	"math"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

const (
	maxAngle = 1e6 // radians
	maxCount = 1e6
	maxScale = 100
)

// CheckIntent refuses an intent that no world need look at: one with a number that is
// not finite or is far out of range, or with text that is too long or not plain.
func CheckIntent(asked intent.Intent) text.Message {
	written, limit := textIn(asked)
	switch {
	case !text.Plain(written, limit):
		return text.Say("$refused_text", text.Count(limit))
	case asked == nil || !inRange(asked):
		return text.Say("$refused_number")
	}
	return text.Message{}
}

func textIn(asked intent.Intent) (written string, limit int) {
	switch i := asked.(type) {
	case intent.Console:
		return i.Line, text.MaxConsole
	case intent.Chat:
		written = i.Line
	case intent.Label:
		written = i.Text
	case intent.Rename:
		written = i.Name
	case intent.Pin:
		written = i.Text
	case intent.Apply:
		written = string(i.Item)
	case intent.Craft:
		written = string(i.Item)
	case intent.Buy:
		written = string(i.Item)
	case intent.Sell:
		written = string(i.Item)
	case intent.Wear:
		written = string(i.Item)
	case intent.Build:
		written = string(i.Piece)
	}
	return written, text.MaxChat
}

func inRange(asked intent.Intent) bool {
	switch i := asked.(type) {
	case intent.Use:
		return len(i.Sacrifices) <= maxListed
	case intent.Order:
		return len(i.Animals) <= maxListed
	case intent.AllowBreeding:
		return len(i.Animals) <= maxListed
	case intent.Drop:
		return i.Count >= 0 && i.Count <= maxCount
	case intent.MoveStack:
		return i.Count >= 0 && i.Count <= maxCount
	case intent.Build:
		return onMap(i.At) && onMap(i.Drag) && math.Abs(i.Yaw) <= maxAngle
	case intent.MovePiece:
		return onMap(i.At) && math.Abs(i.Yaw) <= maxAngle
	case intent.Attack:
		return math.Abs(i.Aim) <= maxAngle
	case intent.Pin:
		return onMap(i.At)
	case intent.Ping:
		return onMap(i.At)
	}
	return true
}

// onMap has a wide margin, so that the rules answer for what is just past the edge.
func onMap(p physics.Vec) bool { return physics.Around(physics.Vec{}, physics.Extent).Contains(p) }

// withinWorld reports whether a client can put a host's message into its
// tables and its physics.
func withinWorld(message Message) bool {
	stray := func(t entity.Thing) bool { return !onMap(t.At) || t.Size < 0 || t.Size > maxScale }
	switch m := message.(type) {
	case Ground:
		return m.Zone < terrain.ZoneCount
	case ZoneLeft:
		return m.ID < terrain.ZoneCount
	case Zone:
		return m.ID < terrain.ZoneCount && !slices.ContainsFunc(m.Things, stray)
	case Thing:
		return !stray(entity.Thing(m))
	}
	return true
}
