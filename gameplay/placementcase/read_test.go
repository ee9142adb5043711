package placementcase

import (
	"strings"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/fuzztest"
	"hearthbond/physics"
)

func TestASavedCaseOpensAsItWas(t *testing.T) {
	for _, preset := range Presets() {
		s := preset.Case(contenttest.Base())
		s.putNear(s.Props().Rock, physics.V(30, -30), 0)
		want := s.Follow(s.Search())
		for kind, file := range map[string]string{"whole": s.Scenario(), "as a trace": Scenario(s.Content, want.Trace)} {
			read, err := Read(s.Content, strings.ReplaceAll(file, "\n", "\r\n"))
			if err != nil {
				t.Fatalf("%s, %s: %v", preset.Name, kind, err)
			}
			got := read.Follow(read.Search())
			if got.Trace.Cause != want.Trace.Cause || got.Trace.At.Dist(want.Trace.At) > 1e-3 || got.Trace.Yaw != want.Trace.Yaw ||
				read.Caster.Prefab != s.Caster.Prefab || read.Terrain.At(s.Caster.At) != s.Terrain.At(s.Caster.At) {
				t.Errorf("%s, %s: the door moved from %v to %v", preset.Name, kind, want.Trace.At, got.Trace.At)
			}
			if kind == "whole" && (len(got.Ends) != len(want.Ends) || len(read.Bodies) != len(s.Bodies) || read.Things[len(read.Things)-1].Prefab != s.Props().Rock) {
				t.Errorf("%s lost its home, a body or its far rock", preset.Name)
			}
		}
	}
}

func TestAFileThatIsNoCaseSaysWhy(t *testing.T) {
	const caster = "mark caster 96 96\n"
	for file, want := range map[string]string{
		"world w flat":                                      "mark caster X Y",
		"mark caster 96":                                    "line 1: \"mark\" needs 3 more words",
		caster + "place Unicorn 1 2":                        "line 2: \"Unicorn\" is no thing",
		caster + "place Rock NaN 2":                         "line 2: \"NaN\" is not a number",
		caster + "place Rock 1 2 size 1e9":                  "from 0.01 to 10",
		caster + "config townportal.Server.SearchRadius 99": "from 0 to 32",
		caster + strings.Repeat("water 0 0 1 1\n", 5001):    "at most 5000",
	} {
		if _, err := Read(contenttest.Base(), file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %q", file, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("mark caster 96 96\nmark ahead 96 90\nwater 90 97 99 99\nplace bed 93 93 angle 90\nmark home 93 93\nplace Lox 96 96 as mount\nGuest1: /goto 99 96")
	f.Add("# All is moved by -590, 110 onto bare ground.\nmark caster 110 110\nplace Rock 108 110 size 0.5")
	f.Fuzz(func(t *testing.T, file string) {
		fuzztest.LimitMemory(t, 256<<20)
		s, err := Read(contenttest.Base(), file)
		if err != nil {
			return
		}
		s.Follow(s.Search())
		again, err := Read(s.Content, s.Scenario())
		if err != nil || again.Caster.At.Dist(s.Caster.At) > 1e-5 {
			t.Errorf("saved again, it opens as %+v: %v", again, err)
		}
	})
}
