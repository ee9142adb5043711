// Package format writes numbers and times as the screens show them.
package format

import (
	"fmt"
	"math"
	"strconv"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
)

// DayAndHour writes a time of the world.
func DayAndHour(t clock.WorldTime) string {
	minutes := int(t.Hour() * 60)
	return content.Say("$ui_day", strconv.Itoa(int(t/clock.Day)+1), fmt.Sprintf("%02d:%02d", minutes/60, minutes%60))
}

// Round writes the nearest whole number.
func Round(n float64) string { return strconv.Itoa(int(math.Round(n))) }

// Fraction writes "3/5".
func Fraction(have, need int) string { return strconv.Itoa(have) + "/" + strconv.Itoa(need) }
