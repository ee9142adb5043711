// Package placement proves where town portals open. It runs the game's own
// search and arrival rule on named hard cases and on random ones from a
// generated world, holds each answer against brute force, and writes a report
// and pictures.
package placement

import (
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// ErrViolated is the failure of a check that ran to its end and found a rule
// broken. Any other error means that it could not be run as asked.
var ErrViolated = errors.New("the rules of placement were broken")

// Studio draws cases with the game's own renderer.
type Studio interface {
	// Picture returns a case with its overlay under a title, at the given size.
	Picture(s *placementcase.Case, o placementcase.Outcome, title string, size image.Point) (image.Image, error)
	// Legend returns the key to the overlay, at the given size.
	Legend(size image.Point) (image.Image, error)
}

// Output says where the results of a check go.
type Output struct {
	// Dir is made if need be. It gets report.json, a scenario for each named
	// or failed case and, with a Studio, their pictures and sheet.png.
	Dir    string
	Studio Studio
	// Progress is told how far the check is, each violation and the totals.
	Progress io.Writer
}

// Check checks the named cases, and count random ones from the world of a seed.
func Check(defs *content.Registry, seed int64, count int, out Output) error {
	if count < 0 {
		return fmt.Errorf("cannot check %d cases: ask for 0 or more", count)
	}
	return run(seed, trials(defs, seed, count), len(placementcase.Presets())+count, out)
}

// CheckPlace checks one place in a saved world, for a caster on foot who faces north.
func CheckPlace(defs *content.Registry, save world.Save, set rules.Set, at physics.Vec, out Output) error {
	if !terrain.Bounds().Contains(at) {
		return fmt.Errorf("%v,%v is outside the world: X and Y go from %d to %d", at.X, at.Y, -terrain.Extent, terrain.Extent)
	}
	// A record that dangles is left out here just as a host would leave it out.
	w, _ := world.Load(defs, save, set, slog.New(slog.DiscardHandler))
	only := try("place", defs.Text.Say("$place_case_at", text.Verbatim(place(at))), true, sketchAt(defs, w, at, set.Portal))
	return run(save.Header.Spec.Seed, slices.Values([]trial{only}), 1, out)
}

func run(seed int64, trials iter.Seq[trial], total int, out Output) error {
	r, pictures := report{Seed: seed, Refused: map[string]int{}}, sheet{studio: out.Studio}
	// Writing the report first finds an unwritable folder before the work is done.
	if err := errors.Join(os.MkdirAll(out.Dir, 0o755), r.write(out.Dir)); err != nil {
		return fmt.Errorf("cannot write to the folder %s; choose another: %w", out.Dir, err)
	}
	for t := range trials {
		v := judge(t.sketch, t.outcome)
		r.add(t, v)
		for _, broken := range v.violations {
			fmt.Fprintf(out.Progress, "%s: %s: %s\n", t.name, broken.Rule, broken.Detail)
		}
		if err := keep(t, v, &pictures, out.Dir); err != nil {
			return err
		}
		if r.Cases*20/total > (r.Cases-1)*20/total {
			fmt.Fprintf(out.Progress, "checked %d of %d\n", r.Cases, total)
		}
	}
	if err := errors.Join(r.write(out.Dir), pictures.write(out.Dir)); err != nil {
		return err
	}
	fmt.Fprintf(out.Progress, "%d cases: %d opened, %d refused, %d arrivals, %d violations. See %s\n",
		r.Cases, r.Opened, r.Cases-r.Opened, r.Arrivals, r.Violations, out.Dir)
	if r.Violations > 0 {
		return ErrViolated
	}
	return nil
}

// keep writes the files of a named or failed case, and offers any case to the sheet.
func keep(t trial, v verdict, pictures *sheet, dir string) error {
	failed := len(v.violations) > 0
	if failed {
		t.title = t.sketch.Content.Text.Say("$place_case_failed", text.Verbatim(t.title), text.Verbatim(string(v.violations[0].Rule)))
	}
	if t.named || failed {
		stem := filepath.Join(dir, t.name)
		if err := os.WriteFile(stem+".scenario", []byte(placementcase.Scenario(t.sketch.Content, t.outcome.Trace)), 0o644); err != nil {
			return err
		}
		if err := pictures.writePlate(stem+".png", t); err != nil {
			return err
		}
	}
	return pictures.offer(t, failed)
}
