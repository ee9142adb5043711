package scenes

import (
	"fmt"
	"math"
	"strconv"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

var say = content.Say

// iconOf and drawingOf name sprites of the atlas.
func iconOf[T core.Item | core.Prefab](id T) string { return "icon/" + string(id) }

func drawingOf(creature core.Prefab) string { return "creature/" + string(creature) }

func dayAndHour(t core.WorldTime) string {
	minutes := int(t.Hour() * 60)
	return say("$ui_day", strconv.Itoa(int(t/core.Day)+1), fmt.Sprintf("%02d:%02d", minutes/60, minutes%60))
}

func whole(n float64) string { return strconv.Itoa(int(math.Round(n))) }

func outOf(have, need int) string { return strconv.Itoa(have) + "/" + strconv.Itoa(need) }
