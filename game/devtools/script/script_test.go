package script

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/goleak"
	"golang.org/x/text/encoding/unicode"

	"hearthbond/game/client"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/testsize"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func scenarioFiles(t testing.TB) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/*/*.scenario")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	return files
}

// Those about hosting and portals are played over both transports, and in a long run all are.
func TestScenarios(t *testing.T) {
	for _, file := range scenarioFiles(t) {
		name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(file), "testdata/"), ".scenario")
		hosting := strings.HasPrefix(name, "hosting/")
		for transport, net := range map[string]bool{"pipe": false, "quic": true} {
			if testing.Short() && (!net || !hosting) || net && !hosting && !strings.HasPrefix(name, "portal/") && !testsize.Long() {
				continue
			}
			t.Run(transport+"/"+name, func(t *testing.T) {
				t.Parallel()
				var out bytes.Buffer
				if Run([]string{file}, Options{Net: net, Out: &out}) != 0 {
					t.Error(out.String())
				}
			})
		}
	}
}

// play runs each source as a file, and names the files a, b and so on in the output.
func play(t *testing.T, options Options, sources ...string) (code int, output string) {
	t.Helper()
	dir := t.TempDir() + string(filepath.Separator)
	var files []string
	for i, source := range sources {
		files = append(files, dir+string(rune('a'+i)))
		if err := os.WriteFile(files[i], []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out bytes.Buffer
	options.Out = &out
	code = Run(files, options)
	return code, strings.ReplaceAll(out.String(), dir, "")
}

const opening = "world w flat\njoin Astrid\n"

func TestAFailedExpectationEndsOnlyItsFile(t *testing.T) {
	code, out := play(t, Options{}, opening+"\n# why\nexpect count Rock == 1\nprint hour", opening+"print count Rock")
	if want := "a:5: expect count Rock == 1: found 0\n0\n1 passed, 1 failed\n"; code != 1 || out != want {
		t.Errorf("exit %d with %q, want 1 with %q", code, out, want)
	}
}

func TestALineThatCannotRunOutranksAFailure(t *testing.T) {
	code, out := play(t, Options{}, "dance", opening+"expect exists temple == false", "")
	if code != 2 || !strings.HasSuffix(out, "\n1 passed, 2 failed\n") {
		t.Errorf("exit %d with %q", code, out)
	}
}

func TestAMissingFileCountsAsFailed(t *testing.T) {
	var out bytes.Buffer
	code := Run([]string{filepath.Join(t.TempDir(), "none")}, Options{Out: &out})
	if code != 2 || !strings.HasSuffix(out.String(), "\n0 passed, 1 failed\n") {
		t.Errorf("exit %d with %q", code, &out)
	}
}

func TestALineThatCannotRunSaysWhy(t *testing.T) {
	if testing.Short() {
		t.Skip("makes a world for every case")
	}
	const cell = "place woodwall 50 49\nplace woodwall 50 51\nplace woodwall 49 50 angle 90\nplace woodwall 51 50 angle 90\n"
	for lines, cause := range map[string]string{
		"wiat 1s":                             "did you mean wait?",
		"pack nowhere":                        "before the first world",
		"wait":                                "D is missing",
		"wait 5":                              "a duration",
		"wait -5s":                            "negative",
		"wait 5s more":                        `"more" is not expected`,
		`join "Bjorn`:                         "never closed",
		"join ../x":                           "name",
		"world nowhere":                       "no earlier world",
		"place Wolff 1 1":                     "did you mean Wolf?",
		"place Rock NaN 1":                    "a number",
		"place Rock 5000 1":                   "off the map",
		"place Rock 9 9 size 0":               "above 0",
		"place Wolf 9 9 by Bjorn":             "Bjorn",
		"floor 129 Meadows":                   "from 1 to 128",
		"floor 1 Ocean":                       "unknown biome",
		"water 0.5 0 2 2":                     "whole metres",
		"config townportal.Server.Cooldown 1": "CooldownSeconds",
		"config tamebond.Species.UnlistedSpecies Free": "not a TOML value",
		"forget Astrid":                                  "must leave first",
		"Bjorn: open":                                    "nobody named",
		"leave Astrid\nAstrid: open":                     "is not in the world",
		"Astrid: dance":                                  "unknown action",
		"Astrid: drop Mead":                              "unknown item",
		"Astrid: enter Astrid.door":                      `no "Astrid.door"`,
		"mark m 1 1\nAstrid: use m":                      "only a mark",
		"place Rock 9 9 as r\nremove r\nprint x r":       "is gone",
		"print count Dragon":                             "unknown prefab",
		"print stat Astrid luck":                         "unknown stat",
		"print menu Astrid Food":                         "unknown tab",
		"expect hour contains 1":                         "unknown operator",
		"expect exists temple == yes":                    "unknown value",
		"shot Astrid a.png":                              "no display",
		"Astrid: walk 0 0":                               "cannot arrive",
		cell + "Astrid: walk 50 50":                      "cannot arrive",
		cell + "Astrid: /goto 50 50\nAstrid: use temple": "cannot arrive",
		"place portal_wood 20 0\nAstrid: walk 20 0":      "cannot arrive",
		"place Rock 400 400 as r\nprint hover Astrid r":  "out of Astrid's sight",
		"place Rock 9 9 as r\nworld other flat\nprint distance r temple": `no "r"`,
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			if code, out := play(t, Options{}, opening+lines); code != 2 || !strings.Contains(out, cause) {
				t.Errorf("%q: exit %d with %q", lines, code, out)
			}
		})
	}
}

func TestNothingButSettingsAndMarksComesBeforeAWorld(t *testing.T) {
	for _, line := range []string{"join Astrid", "wait 1s", "restart", "place Rock 1 1", "print hour", "print x temple"} {
		if code, out := play(t, Options{}, "mark m 1 1\nconfig server.Animals.Downed false\n"+line); code != 2 || !strings.Contains(out, "a:3: "+line+": no world") {
			t.Errorf("exit %d with %q", code, out)
		}
	}
}

func TestPrintWritesEachKindOfValue(t *testing.T) {
	_, out := play(t, Options{}, opening+`place woodwall 20.25 -0.0001 as wall angle -90
		print count woodwall
		print x wall
		print y wall
		print angle wall
		print exists wall
		print bonds Astrid
		print menu Astrid Building
		print buff Astrid "The Tome Rests"`)
	if want := "1\n20.250\n0.000\n270.000\ntrue\n\n\n0.000\n1 passed, 0 failed\n"; out != want {
		t.Errorf("got %q, want %q", out, want)
	}
}

func TestEachOperatorHoldsAndFails(t *testing.T) {
	for _, c := range []struct {
		kind          kind
		found         value
		holds, breaks string
	}{
		{measure, measured(0.1 + 0.2000000001), "== 0.3", "== 0.3001"},
		{count, counted(2), "!= 3", "!= 2"},
		{count, counted(2), "< 3", "< 2"},
		{count, counted(2), "<= 2", "<= 1"},
		{count, counted(2), "> 1", "> 2"},
		{count, counted(2), ">= 2", ">= 3"},
		{boolean, booleanOf(true), "== true", "!= true"},
		{text, value{}, `== ""`, `!= ""`},
		{text, listed([]string{"a b", "c"}), `contains "a b"`, `contains "b c"`},
		{text, value{text: "Wolf"}, "lacks wolf", "lacks Wolf"},
	} {
		for condition, want := range map[string]bool{c.holds: true, c.breaks: false} {
			w := words{unread: condition}
			if got := w.condition(c.kind)(c.found); got != want || w.end() != nil {
				t.Errorf("%v %s is %v (%v)", c.found, condition, got, w.end())
			}
		}
	}
}

func TestFilesAreReadAsEditorsSaveThem(t *testing.T) {
	windows := "# a note\r\n\r\nworld\tw flat \r\njoin Ástríðr\r\nconfig townportal.Server.SearchRadius 8\r\nexpect exists Ástríðr == true\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	if code, out := play(t, Options{}, windows, "\ufeff"+windows, utf16); code != 0 {
		t.Error(out)
	}
}

func TestARefusedValueIsAWarning(t *testing.T) {
	var warnings bytes.Buffer
	code, _ := play(t, Options{Warnings: &warnings}, "config townportal.Server.MysteriousTomeDropChance 25")
	if code != 0 || !strings.Contains(warnings.String(), "changes nothing") {
		t.Errorf("exit %d with %q", code, &warnings)
	}
}

func TestACrashLosesWhatARestartKeeps(t *testing.T) {
	const gift = opening + "Astrid: /save\nAstrid: /give Wood 1\n"
	if _, out := play(t, Options{}, gift+"crash\nprint stock Wood", gift+"restart\nprint stock Wood"); !strings.HasPrefix(out, "0\n1\n") {
		t.Error(out)
	}
}

func TestBothTransportsPlayAlike(t *testing.T) {
	if testing.Short() {
		t.Skip("generates worlds")
	}
	const story = `world w seed 3
		join Astrid
		join Bjorn guest
		Astrid: /give TownPortal_Tome 1
		Astrid: /spawn Greydwarf 1
		Astrid: open
		wait 6s
		Bjorn: enter Astrid.door
		crash
		Astrid: use temple
		wait 20s
		print x Astrid
		print y Bjorn
		print stat Astrid health
		print hour
		print sounds Bjorn
		print buff Astrid "The Tome Rests"`
	code, pipe := play(t, Options{}, story)
	if _, quic := play(t, Options{Net: true}, story); code != 0 || pipe != quic {
		t.Errorf("the pipe gave\n%s\nand QUIC\n%s", pipe, quic)
	}
}

type cameraFunc func(*client.Client, string, client.News) (image.Image, error)

func (f cameraFunc) Shoot(c *client.Client, screen string, news client.News, _ []clock.Tick) (image.Image, error) {
	return f(c, screen, news)
}

func TestShotSavesWhatTheCameraDraws(t *testing.T) {
	file := filepath.Join(t.TempDir(), "new folder", "a.png")
	var screens []string
	camera := cameraFunc(func(_ *client.Client, screen string, news client.News) (image.Image, error) {
		screens = append(screens, screen)
		if len(news.Notices) == 0 || (news.Trace != nil) != (screen == "placement") {
			return nil, errors.New("the camera lacks the news")
		}
		return image.NewGray(image.Rect(0, 0, 4, 3)), nil
	})
	shot := `shot Astrid "` + file + `"`
	if code, out := play(t, Options{Camera: camera}, opening+"Astrid: open\n"+shot+"\n"+shot+" placement"); code != 0 {
		t.Fatal(out)
	}
	saved, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if picture, err := png.DecodeConfig(bytes.NewReader(saved)); err != nil || picture.Width != 4 || strings.Join(screens, " ") != "play placement" {
		t.Errorf("saved %+v (%v) from %v", picture, err, screens)
	}
}

func FuzzParse(f *testing.F) {
	seen := map[string]bool{}
	for _, file := range scenarioFiles(f) {
		source, err := read(file)
		if err != nil {
			f.Fatal(err)
		}
		for line := range strings.Lines(source) {
			if start := strings.Fields(line); len(start) > 1 && start[0] != "#" && !seen[start[0]+start[1]] {
				seen[start[0]+start[1]] = true
				f.Add(strings.TrimSpace(line))
			}
		}
	}
	for _, line := range []string{"", ":", `"`, `"":`, "A: /", "wait 9999999h", "place Rock 1e999 0", "config a.b.c [", "expect stat", "\xff: \x00"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if run, err := parse(contenttest.Base(), line); err == nil && run == nil {
			t.Errorf("%q is neither a statement nor an error", line)
		}
	})
}

func BenchmarkWaitAQuarterOfAnHour(b *testing.B) {
	file := filepath.Join(b.TempDir(), "wait")
	if err := os.WriteFile(file, []byte(opening+"wait 15m"), 0o600); err != nil {
		b.Fatal(err)
	}
	for transport, net := range map[string]bool{"pipe": false, "quic": true} {
		b.Run(transport, func(b *testing.B) {
			for b.Loop() {
				if Run([]string{file}, Options{Net: net}) != 0 {
					b.Fatal("the scenario failed")
				}
			}
		})
	}
}
