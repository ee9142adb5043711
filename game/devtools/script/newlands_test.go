package script

import (
	"strings"
	"testing"
)

func TestAWorldOfTheFirstReleaseIsPlayedIntoTheNewLands(t *testing.T) {
	var out strings.Builder
	if Run([]string{"testdata/release1/new-lands.txt"}, Options{From: firstRelease(t), Out: &out}) != 0 {
		t.Error(out.String())
	}
}
