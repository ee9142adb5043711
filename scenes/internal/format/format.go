// Package format writes numbers, times and labels as the screens show them.
package format

import (
	"fmt"
	"math"
	"strconv"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// DayAndHour writes a time of the world.
func DayAndHour(t clock.WorldTime) string {
	minutes := int(t.Hour() * 60)
	return content.English.Say("$ui_day", text.Number(int(t/clock.Day)+1), text.Verbatim(fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)))
}

// Markers puts the labels of markers into words, for the renderer.
func Markers(markers []interact.Marker) []view.Marker {
	labelled := make([]view.Marker, len(markers))
	for i, m := range markers {
		labelled[i] = view.Marker{Kind: m.Kind, At: m.At, Label: content.English.Words(m.Label)}
	}
	return labelled
}

// Round writes the nearest whole number.
func Round(n float64) string { return strconv.Itoa(int(math.Round(n))) }

// Fraction writes "3/5".
func Fraction(have, need int) string { return strconv.Itoa(have) + "/" + strconv.Itoa(need) }
