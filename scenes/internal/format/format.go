// Package format writes numbers, times and labels as the screens show them.
package format

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/view"
)

// DayAndHour writes a time of the world.
func DayAndHour(tr *catalog.Catalog, t clock.WorldTime) string {
	minutes := int(t.Hour() * 60)
	return tr.Say("$ui_day", text.Number(int(t/clock.Day)+1), text.Verbatim(fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)))
}

// Date writes a day of the calendar, and the time on it.
func Date(tr *catalog.Catalog, t time.Time) string {
	month := text.Number(int(t.Month()))
	if names := strings.Fields(tr.Say("$ui_months")); len(names) == int(time.December) {
		month = text.Verbatim(names[t.Month()-1])
	}
	return tr.Say("$ui_date", text.Number(t.Day()), month, text.Number(t.Year()), text.Verbatim(t.Format("15:04")))
}

// Markers puts the labels of markers into words, for the renderer.
func Markers(tr *catalog.Catalog, markers []interact.Marker) []view.Marker {
	labelled := make([]view.Marker, len(markers))
	for i, m := range markers {
		labelled[i] = view.Marker{Kind: m.Kind, At: m.At, Label: tr.Words(m.Label), Icon: m.Icon}
	}
	return labelled
}

// Station names a station, with its level if that is past the first.
func Station(station entity.Prefab, level int) text.Message {
	if level <= 1 {
		return text.Name(station)
	}
	return text.Say("$ui_station_level", text.Name(station), text.Number(level))
}

// Round writes the nearest whole number.
func Round(n float64) string { return strconv.Itoa(int(math.Round(n))) }

// Fraction writes "3/5".
func Fraction(have, need int) string { return strconv.Itoa(have) + "/" + strconv.Itoa(need) }
