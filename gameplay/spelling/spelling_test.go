package spelling

import (
	"strings"
	"testing"
)

func TestASlipLeadsToItsNameAndAStrangeWordIsNotAlike(t *testing.T) {
	names := []string{"Boar", "Wolf", "Wolf_cub", "Lox"}
	for _, c := range []struct {
		word, nearest string
		alike         bool
	}{
		{"WOLF", "Wolf", true},
		{"Wolff", "Wolf", true},
		{"wolfcub", "Wolf_cub", true},
		{"Löx", "Lox", true},
		{"Boarhound", "Boar", true},
		{"Boarhounds", "Boar", false},
		{strings.Repeat("z", 1<<20), "Boar", false},
	} {
		if nearest, alike := Nearest(c.word, names); nearest != c.nearest || alike != c.alike {
			t.Errorf("%.20q: got %q, %v, want %q, %v", c.word, nearest, alike, c.nearest, c.alike)
		}
	}
}

func TestWithNoNamesNothingIsAlike(t *testing.T) {
	if nearest, alike := Nearest[string]("", nil); nearest != "" || alike {
		t.Errorf("got %q, %v", nearest, alike)
	}
}
