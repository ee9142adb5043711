package progress_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hearthbond/game/internal/progress"
)

func TestTheLineAppearsAfterASecondAndMakesWayForResults(t *testing.T) {
	const erased = "\r          \r"
	for name, c := range map[string]struct {
		result string // is written after a second and a half
		want   string
	}{
		"a whole line": {"done\n", "Work... 1s" + erased + "done\nWork... 2s" + erased},
		"half a line":  {"do", "Work... 1s" + erased + "do"},
	} {
		synctest.Test(t, func(t *testing.T) {
			var terminal strings.Builder
			line := progress.Start(&terminal, "Work")
			time.Sleep(1500 * time.Millisecond)
			fmt.Fprint(line.Around(&terminal), c.result)
			time.Sleep(time.Second)
			if line.Stop(); terminal.String() != c.want {
				t.Errorf("%s: the terminal got %q", name, terminal.String())
			}
		})
	}
}

func TestQuickWorkShowsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		line := progress.Start(&terminal, "Work")
		time.Sleep(900 * time.Millisecond)
		if line.Stop(); terminal.Len() > 0 {
			t.Errorf("the terminal got %q", terminal.String())
		}
	})
}
