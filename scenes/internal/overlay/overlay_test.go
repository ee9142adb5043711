package overlay

import (
	"image"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
	"hearthbond/scenes/internal/language"
	"hearthbond/scenes/internal/ui"
)

func preset(name string) *placementcase.Case {
	presets := placementcase.Presets()
	return presets[slices.IndexFunc(presets, func(p placementcase.Preset) bool { return p.Name == name })].Case(contenttest.Base())
}

// standing is a player who stands in a case.
type standing struct {
	c     townportal.Case
	party []entity.Presence
}

func (s standing) Case() townportal.Case    { return s.c }
func (s standing) Party() []entity.Presence { return s.party }

func update(o *Overlay, s *placementcase.Case, seconds float64) {
	o.Update(s.View(nil), standing{s.Search().Case, s.Party}, s.Rules, seconds)
}

// shownText returns all that the overlay says, and fails if any of it is out of place.
func shownText(t *testing.T, o *Overlay) string {
	t.Helper()
	c := ui.Canvas{Content: contenttest.Base(), Catalog: contenttest.Base().Text}
	c.Reset(image.Pt(1280, 720), 1)
	o.Layout(&c, c.Bounds().Inset(16, 80), ui.Hint{})
	if problems := c.LayoutProblems(func(string) bool { return false }); len(problems) > 0 {
		t.Error(problems)
	}
	var all strings.Builder
	for line := range c.Lines {
		all.WriteString(line + "\n")
	}
	return all.String()
}

func TestTheOverlayFollowsThePlayer(t *testing.T) {
	var o Overlay
	s := preset("closed-hut")
	update(&o, s, 0)
	if text := shownText(t, &o); !strings.Contains(text, "Nowhere to open: walls") || strings.Contains(text, "$") {
		t.Errorf("in the hut it says:\n%s", text)
	}
	s.Caster.At.Y -= 6
	update(&o, s, 1)
	if text := shownText(t, &o); !strings.Contains(text, "Opens at 1.8 m, yaw 0°") || o.live.Trace.At != s.Search().At {
		t.Errorf("outside it shows a door at %v, and says:\n%s", o.live.Trace.At, text)
	}
}

func TestTheHostsTraceIsShownAndSavedInPlaceOfTheLiveOne(t *testing.T) {
	var o Overlay
	here := preset("open-grass")
	update(&o, here, 0)
	home := townportal.Home{ID: here.Home, Patch: navigate.NewPatch(contenttest.Base(), here.Terrain, travel.Area(here.Caster.At), here.Things, nil)}
	o.SetHostTrace(contenttest.Base(), &townportal.Trace{Home: home})
	if text := shownText(t, &o); !strings.Contains(text, "At home") || strings.Contains(text, "last try") || o.Scenario(contenttest.Base()) != placementcase.Scenario(contenttest.Base(), here.Search()) {
		t.Errorf("before any try it says:\n%s", text)
	}
	refused := preset("open-water").Search()
	o.SetHostTrace(contenttest.Base(), &refused)
	if text := shownText(t, &o); !strings.Contains(text, "Nowhere to open: water") || o.Scenario(contenttest.Base()) != placementcase.Scenario(contenttest.Base(), refused) {
		t.Errorf("after a refusal it says:\n%s", text)
	}
}

func TestALastTryThatARestartedHostHasForgottenIsNotShown(t *testing.T) {
	var o Overlay
	opened := preset("open-grass").Search()
	o.SetHostTrace(contenttest.Base(), &opened)
	o.SetHostTrace(contenttest.Base(), new(townportal.Trace))
	if text := shownText(t, &o); strings.Contains(text, "last try") || strings.Contains(text, "Nowhere to open") {
		t.Errorf("it says:\n%s", text)
	}
}

func TestTheSummaryWritesADistanceAsItsLanguageDoes(t *testing.T) {
	defs, trace := contenttest.Base(), preset("open-grass").Search()
	if summary, _ := Summary(language.NewChoice(defs, new("de")).Catalog(defs), &trace); !strings.Contains(summary, "1,8") {
		t.Errorf("in German it says %q", summary)
	}
}

func TestBelowGroundTheOverlayShowsTheSearchTheStairsAndTheFloor(t *testing.T) {
	var o Overlay
	s := preset("stairs")
	trace := s.Search()
	update(&o, s, 0)
	o.SetHostTrace(contenttest.Base(), &trace)
	if o.live.Trace.At != trace.At || len(o.live.ByWays) != 1 || !strings.Contains(shownText(t, &o), "Your last try") {
		t.Fatalf("it shows a door at %v and the arrivals %+v, and says:\n%s", o.live.Trace.At, o.live.ByWays, shownText(t, &o))
	}
	if shown, floor := o.last.preview.view.Terrain.At(s.Caster.At), s.Terrain.At(s.Caster.At); shown != floor {
		t.Errorf("the last try stands on %+v, want %+v", shown, floor)
	}
}

func TestATraceThatNoSearchMadeIsIgnored(t *testing.T) {
	for name, spoil := range map[string]func(*townportal.Trace){
		"a vast radius":      func(trace *townportal.Trace) { trace.Radius = 1e9 },
		"a vast patch":       func(trace *townportal.Trace) { trace.Case.Patch.Area.Max.X = 1e9 },
		"a vast home":        func(trace *townportal.Trace) { trace.Home.ID, trace.Home.Patch.Area.Max.Y = 1, 1e9 },
		"a caster elsewhere": func(trace *townportal.Trace) { trace.Case.Caster.At.X = 1e18 },
	} {
		var o Overlay
		trace := preset("open-grass").Search()
		spoil(&trace)
		if o.SetHostTrace(contenttest.Base(), &trace); !o.last.empty() || !o.home.empty() {
			t.Errorf("%s is shown", name)
		}
	}
}

func TestEachCandidateIsMarkedWhereItLiesByItsVerdict(t *testing.T) {
	s := preset("closed-hut")
	outcome := s.Follow(s.Search())
	var d Diagram
	d.compose(contenttest.Base(), 40, &outcome)
	drawn := map[[2]float32]float32{} // from a quad's middle to the left edge of its symbol
	for quad := range slices.Chunk(d.lines.vertices, 4) {
		drawn[[2]float32{float32(int(quad[0].DstX+quad[3].DstX) / 4), float32(int(quad[0].DstY+quad[3].DstY) / 4)}] = quad[0].SrcX
	}
	matched := 0
	for spot, verdict := range outcome.Trace.Candidates() {
		at := spot.Scale(40)
		if left, ok := drawn[[2]float32{float32(int(at.X) / 2), float32(int(at.Y) / 2)}]; ok && float64(left) == verdictEntries[verdict].symbol.source().Min.X {
			matched++
		}
	}
	// A few lie under the middle of an outline.
	if all := len(outcome.Trace.Verdicts); matched < all*95/100 {
		t.Errorf("%d of %d candidates have their marks", matched, all)
	}
}

func TestEveryLayerAndVerdictHasALookOfItsOwn(t *testing.T) {
	colours := map[ui.Colour]bool{ui.White: true}
	for _, layer := range []physics.Layer{physics.Static, physics.Piece, physics.Wall, physics.Body, physics.PieceNonsolid} {
		colours[layerColour(layer)] = true
	}
	shapes := map[symbol]bool{}
	for _, entry := range verdictEntries {
		shapes[entry.symbol] = true
	}
	if len(colours) != 6 || len(shapes) != int(townportal.SpotClear)+1 {
		t.Errorf("%d colours and %d shapes", len(colours)-1, len(shapes))
	}
}

func TestEachKindOfLandingHasItsOwnMark(t *testing.T) {
	var o Overlay
	s := preset("wood-portal")
	s.Bring("Boar", "Wolf")
	s.Home = s.Put(entity.Thing{Prefab: "bed", At: s.Caster.At.Add(physics.V(0, 5))})
	update(&o, s, 0)
	outcome := s.Follow(s.Search())
	if len(o.live.Arrivals[0].Party) != 2 {
		t.Errorf("the overlay lands %+v", o.live.Arrivals)
	}
	o.diagram.compose(s.Content, 40, &outcome)
	drawn := map[symbol]int{}
	for quad := range slices.Chunk(o.diagram.lines.vertices, 4) {
		drawn[symbol(quad[0].SrcX/symbolSize)]++
	}
	for mark, want := range map[legendEntry]int{homeLanding: 1, doorLanding: 1, wayLanding: 2, animalLanding: 4} {
		if drawn[mark.symbol] != want {
			t.Errorf("%s is marked %d times, want %d", mark.label, drawn[mark.symbol], want)
		}
	}
}

func TestPortalsAndFieldsAreNamedByWhoseTheyAre(t *testing.T) {
	s := preset("open-grass")
	for i, prefab := range []entity.Prefab{townportal.FieldPrefab, townportal.FieldPrefab, townportal.DoorPrefab} {
		s.Put(entity.Thing{Prefab: prefab, At: s.Caster.At.Add(physics.V(3+float64(i), 3))})
	}
	var p Preview
	p.Set(s, s.Follow(s.Search()))
	c := ui.Canvas{Content: s.Content, Catalog: s.Content.Text}
	c.Reset(image.Pt(1280, 720), 1)
	p.Names(&c, c.Bounds(), FitCamera(s.Caster.At, 6, 480))
	var names []string
	for name := range c.Lines {
		names = append(names, name)
	}
	want := []string{"Home", "Another's field", "Another's field", "Another's door", "Your door", "Your field"}
	if problems := c.LayoutProblems(func(string) bool { return false }); !slices.Equal(names, want) || len(problems) > 0 {
		t.Errorf("the names are %q: %v", names, problems)
	}
}

// BenchmarkFrame times the processor's share of the worst frame: the player has
// moved in a forest with nowhere to open, so all is searched and drawn anew.
func BenchmarkFrame(b *testing.B) {
	s := preset("dense-forest")
	s.Put(entity.Thing{Prefab: "Pine", At: s.Search().At.Add(physics.V(0.3, 0))})
	c, view := s.Search().Case, s.View(nil)
	var (
		o       Overlay
		canvas  = ui.Canvas{Content: contenttest.Base(), Catalog: contenttest.Base().Text}
		seconds float64
	)
	for b.Loop() {
		c.Facing += 0.01
		seconds++
		o.Update(view, standing{c: c}, s.Rules, seconds)
		o.diagram.lines.clear()
		o.diagram.compose(contenttest.Base(), 40, &o.live)
		canvas.Reset(image.Pt(1280, 720), 1)
		o.Layout(&canvas, canvas.Bounds(), ui.Hint{})
	}
	if o.live.Trace.Found {
		b.Fatal("this is not the worst case")
	}
}
