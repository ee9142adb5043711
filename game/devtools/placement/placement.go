// Package placement proves where town portals open. It runs the game's own
// search and arrival rule on named hard cases and on random ones from a
// generated world and generated floors, holds each answer against brute force, and writes a report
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
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// ErrViolated is the failure of a check that ran to its end and found a rule
// broken. Any other error means that it could not be run as asked.
var ErrViolated = errors.New("the rules of placement were broken")

// Renderer draws cases with the game's own renderer.
type Renderer interface {
	// Picture returns a case with its overlay under a title, at the given size.
	Picture(c *placementcase.Case, o placementcase.Outcome, title string, size image.Point) (image.Image, error)
	// Legend returns the key to the overlay, at the given size.
	Legend(size image.Point) (image.Image, error)
}

// Output says where the results of a check go.
type Output struct {
	// Dir is made if need be. It gets report.json, a scenario for each named
	// or failed case and, with a Renderer, their pictures and sheet.png.
	Dir      string
	Renderer Renderer
	// Progress is told how far the check is, each violation and the totals.
	Progress io.Writer
}

// Check checks the named cases, and count random ones from the world of a seed.
func Check(defs *content.Registry, seed int64, count int, out Output) error {
	if count < 0 {
		return fmt.Errorf("cannot check %d cases: ask for 0 or more", count)
	}
	return run(seed, solvedCases(defs, seed, count), len(placementcase.Presets())+count, out)
}

// CheckPlace checks one place in a saved world, above ground or below, for a caster on foot who faces north.
func CheckPlace(defs *content.Registry, save worldsave.Save, set rules.Set, at physics.Vec, out Output) error {
	// A record that dangles is left out here just as a host would leave it out.
	w, _ := world.Load(defs, save, set, slog.New(slog.DiscardHandler))
	if in, _ := w.Dungeons().Locate(at); !terrain.Inside(at) || in == nil && terrain.LayerOf(at) != terrain.Surface {
		return fmt.Errorf("%v,%v is outside the world: X and Y go from %d to %d, or lie on a floor that has been entered", at.X, at.Y, -terrain.Extent, terrain.Extent)
	}
	only := solve("place", defs.Text.Say("$place_case_at", text.Verbatim(formatPoint(at))), true, caseAt(defs, w, at, set.Portal))
	return run(save.Header.Spec.Seed, slices.Values([]solvedCase{only}), 1, out)
}

func run(seed int64, solvedCases iter.Seq[solvedCase], total int, out Output) error {
	r, pictures := report{Seed: seed, Refused: map[string]int{}}, sheet{renderer: out.Renderer}
	// Writing the report first finds an unwritable folder before the work is done.
	if err := errors.Join(os.MkdirAll(out.Dir, 0o755), r.write(out.Dir)); err != nil {
		return fmt.Errorf("cannot write to the folder %s; choose another: %w", out.Dir, err)
	}
	for c := range solvedCases {
		f := verify(c.input, c.outcome)
		r.add(c, f)
		for _, broken := range f.violations {
			fmt.Fprintf(out.Progress, "%s: %s: %s\n", c.name, broken.Rule, broken.Detail)
		}
		if err := writeCase(c, f, &pictures, out.Dir); err != nil {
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

// writeCase writes the files of a named or failed case, and offers any case to the sheet.
func writeCase(c solvedCase, f findings, pictures *sheet, dir string) error {
	failed := len(f.violations) > 0
	if failed {
		c.title = c.input.Content.Text.Say("$place_case_failed", text.Verbatim(c.title), text.Verbatim(string(f.violations[0].Rule)))
	}
	if c.named || failed {
		stem := filepath.Join(dir, c.name)
		if err := os.WriteFile(stem+".scenario", []byte(placementcase.Scenario(c.input.Content, c.outcome.Trace)), 0o644); err != nil {
			return err
		}
		if err := pictures.writePicture(stem+".png", c); err != nil {
			return err
		}
	}
	return pictures.add(c, failed)
}
