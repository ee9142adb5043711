package bench

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

func TestMain(m *testing.M) {
	PlayIfAsked()
	m.Run()
}

func TestASmallRunMeasuresAndLeavesAWholeWorld(t *testing.T) {
	for name, o := range map[string]Options{"pipes": {}, "QUIC at the temple": {Net: true, Temple: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o.Players, o.Creatures, o.Sleeping, o.Seconds, o.Keep = 6, 60, 40, 1, t.TempDir()
			o.HeapProfile = filepath.Join(o.Keep, "heap")
			r, err := Run(t.Context(), o)
			if err != nil {
				t.Fatal(err)
			}
			if r.Ticks != 30 || r.AwakeCreatures < 55 || r.AwakeCreatures > 60 || r.SleepingCreatures != 40 || r.TamesAtHeel != 12 {
				t.Errorf("the load is not the one asked for: %+v", r)
			}
			if r.TickMax <= 0 || r.TickMax < r.TickP99 || r.TickP99 < r.TickP50 || r.BytesPerClient == 0 || r.RSS == 0 || len(r.Phases) < 5 {
				t.Errorf("something was not measured: %+v", r)
			}
			for _, phase := range r.Phases {
				if phase.P50 > r.TickP50 || phase.Max > r.TickMax {
					t.Errorf("the phase %+v is not within the ticks that were timed: %+v", phase, r)
				}
			}
			if profile, _ := os.ReadFile(o.HeapProfile); len(profile) == 0 {
				t.Error("there is no heap profile")
			}
			folder, _ := store.OpenFolder(o.Keep)
			if err := folder.CheckWorld(contenttest.Base(), worldName); err != nil {
				t.Error(err)
			}
			if _, err := Run(t.Context(), o); err == nil {
				t.Error("a second run overwrote the world that was kept")
			}
		})
	}
}

func TestTheIslandHasRoomForTheMostPlayersInEveryRole(t *testing.T) {
	w := world.New(contenttest.Base(), worldsave.Spec{Seed: 1}, rules.Defaults(), slog.New(slog.DiscardHandler))
	sites, err := chooseSites(w, layout{Players: maxPlayers}.camps())
	if err != nil {
		t.Fatal(err)
	}
	for i, s := range sites {
		if w.Land().Terrain.At(s.At).Wet() != (s.Role == atSea) || s.Role != belowGround && slices.Index(sites, s) != i {
			t.Errorf("party %d has the site %+v", i, s)
		}
	}
}

func TestARunOnTheIslandLeavesAWholeWorld(t *testing.T) {
	o := Options{Island: true, Players: 3 * partySize, Creatures: 60, Seconds: 0.1, Keep: t.TempDir()}
	r, err := Run(t.Context(), o)
	folder, _ := store.OpenFolder(o.Keep)
	if err := cmp.Or(err, folder.CheckWorld(contenttest.Base(), worldName)); err != nil || r.AwakeCreatures < o.Creatures {
		t.Errorf("%d creatures are awake: %v", r.AwakeCreatures, err)
	}
}

func TestARunThatIsStoppedGivesNoFigures(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Run(ctx, Options{Players: 1, Seconds: 60}); err == nil || !strings.Contains(err.Error(), "stopped before its end") {
		t.Errorf("got %v", err)
	}
}

func TestSizesPastTheLimitsAreRefusedInWords(t *testing.T) {
	for want, o := range map[string]Options{
		"from 1 to 256 players, not 0":              {Seconds: 1},
		"from 1 to 256 players, not 257":            {Players: 257, Seconds: 1},
		"to 20000 awake creatures, not -1":          {Players: 1, Creatures: -1, Seconds: 1},
		"to 100000 sleeping creatures, not 1000000": {Players: 1, Sleeping: 1e6, Seconds: 1},
		"seconds, not NaN":                          {Players: 1, Seconds: math.NaN()},
		"warm-up, not -1":                           {Players: 1, Seconds: 1, Warmup: -1},
		"neither --temple nor --sleeping":           {Players: 1, Seconds: 1, Island: true, Temple: true},
		"cannot write a profile":                    {Players: 1, Seconds: 1, CPUProfile: t.TempDir()},
	} {
		if _, err := Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNoPartyWakesTheSleepers(t *testing.T) {
	for players := 1; players <= maxPlayers; players++ {
		l := layout{Players: players}
		beds := l.sleepingArea()
		if beds.Min.Y >= beds.Max.Y {
			t.Fatalf("%d players leave no room", players)
		}
		for zone := range terrain.ZonesIn(physics.Around(l.campOf(players-1), plotSize/2+world.Sight)) {
			if zone.Rect().Overlaps(beds) {
				t.Fatalf("the last of %d players may wake zone %d", players, zone)
			}
		}
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var times []time.Duration
	for i := range 2000 {
		times = append(times, time.Duration(i+1)*time.Millisecond)
	}
	if p50, p99, p999, most := quantiles(times); p50 != 1000 || p99 != 1980 || p999 != 1998 || most != 2000 {
		t.Errorf("they are %v, %v, %v and %v", p50, p99, p999, most)
	}
}

func TestTheJSONKeepsItsNames(t *testing.T) {
	text, _ := json.Marshal(Report{})
	for name := range strings.FieldsSeq("tick_p50_ms tick_p99_ms allocs_per_tick bytes_per_client_s awake_creatures rss_mb phases") {
		if !strings.Contains(string(text), `"`+name+`":`) {
			t.Errorf("%s is not in %s", name, text)
		}
	}
}
