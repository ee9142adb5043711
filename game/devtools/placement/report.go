package placement

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"

	"hearthbond/gameplay/townportal"
)

// report is the form of report.json. Lengths are metres, and angles degrees.
type report struct {
	Seed  int64 `json:"seed"`
	Cases int   `json:"cases"`
	// Underground is how many of the Cases are below ground.
	Underground int `json:"underground"`
	Opened      int `json:"opened"`
	// Refused counts the refusals by their cause.
	Refused    map[string]int `json:"refused"`
	Arrivals   int            `json:"arrivals"`
	Violations int            `json:"violations"`
	// WorstExcess is the most by which a door stood past the nearest clear spot.
	WorstExcess float64 `json:"worstExcess"`
	// Results has the named cases and the failed ones.
	Results []result `json:"results"`
}

type result struct {
	Name         string      `json:"name"`
	Caster       [2]float64  `json:"caster"`
	SearchRadius float64     `json:"searchRadius"`
	Door         *door       `json:"door,omitempty"`
	Cause        string      `json:"cause,omitempty"`
	NearestClear float64     `json:"nearestClear,omitempty"`
	Violations   []violation `json:"violations,omitempty"`
}

type door struct {
	At       [2]float64 `json:"at"`
	Yaw      float64    `json:"yaw"`
	Distance float64    `json:"distance"`
}

var causes = map[townportal.Cause]string{townportal.Water: "water", townportal.Walls: "walls", townportal.Crowd: "crowd"}

func (r *report) add(c solvedCase, f findings) {
	caster, trace := c.input.Caster.At, &c.outcome.Trace
	entry := result{
		Name: c.name, Caster: [2]float64{rounded(caster.X), rounded(caster.Y)}, SearchRadius: trace.Radius,
		Cause: causes[trace.Cause], NearestClear: rounded(f.nearest), Violations: f.violations,
	}
	if trace.Found {
		distance := trace.At.Dist(caster)
		entry.Door = &door{[2]float64{rounded(trace.At.X), rounded(trace.At.Y)}, rounded(trace.Yaw * 180 / math.Pi), rounded(distance)}
		r.Opened++
		if f.nearest > 0 {
			r.WorstExcess = max(r.WorstExcess, rounded(distance-f.nearest))
		}
	} else {
		r.Refused[entry.Cause]++
	}
	r.Cases++
	if c.input.Underground() {
		r.Underground++
	}
	r.Arrivals += f.arrivals
	r.Violations += len(f.violations)
	if c.named || len(f.violations) > 0 {
		r.Results = append(r.Results, entry)
	}
}

// rounded rounds to three decimals.
func rounded(x float64) float64 { return math.Round(x*1000) / 1000 }

func (r *report) write(dir string) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "report.json"), append(text, '\n'), 0o644)
}
