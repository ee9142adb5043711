package placementcase

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// The ground of a scenario's flat world that is bare and dry, by its distance
// from the middle along either axis.
const (
	bareFrom = 8
	bareTo   = 500
)

// Scenario returns a scenario file that sets up a trace's case on a flat world,
// opens the door and expects the same answer.
func Scenario(defs *content.Registry, trace townportal.Trace) string {
	return (&scenario{Trace: trace}).write(defs)
}

// Reach is how far from its caster a case is kept in its own scenario, in metres.
const Reach = 64

// Scenario returns a scenario file of the case, with its home and what lies
// beyond the search. [Read] gives the case back.
func (s *Case) Scenario() string {
	return (&scenario{Trace: s.searchIn(physics.Around(s.Caster.At, Reach)), home: s.Thing(s.Home)}).write(s.Content)
}

func (w *scenario) write(defs *content.Registry) string {
	area := w.Case.Patch.Area.Grow(2)
	if !physics.Around(physics.Vec{}, bareTo).Contains(area.Min) || !physics.Around(physics.Vec{}, bareTo).Contains(area.Max) ||
		area.Distance(physics.Vec{}) < bareFrom {
		w.shift = physics.V(100, 100).Sub(area.Min)
	}
	w.begin()
	w.writeCaster(defs)
	w.writeGround(defs)
	w.writeBodies(defs)
	w.expect(defs)
	return w.text.String()
}

type scenario struct {
	townportal.Trace
	// shift moves the case onto bare ground, by whole metres so that the water keeps its cells.
	shift physics.Vec
	home  *entity.Thing
	text  strings.Builder
}

func (w *scenario) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *scenario) place(at physics.Vec) string {
	return number(at.X+w.shift.X) + " " + number(at.Y+w.shift.Y)
}

func number(x float64) string { return strconv.FormatFloat(math.Round(x*1e6)/1e6+0, 'f', -1, 64) }

func degrees(radians float64) float64 { return math.Mod(math.Mod(radians*180/math.Pi, 360)+360, 360) }

func (w *scenario) begin() {
	at := w.Case.Caster.At
	w.line("# Where a town portal opens for a caster at %.2f, %.2f.", at.X, at.Y)
	if w.shift != (physics.Vec{}) {
		w.line("# All is moved by %.0f, %.0f onto bare ground.", w.shift.X, w.shift.Y)
	}
	w.line("world w flat")
	w.line("config townportal.Server.SearchRadius %s", number(w.Radius))
	w.line("config townportal.Server.PortalYawOffset %s", number(w.YawOffset))
	w.line("join Caster")
	w.line("Caster: /give %s 1", townportal.Tome)
}

// writeCaster comes before the ground, because turning takes room to walk.
func (w *scenario) writeCaster(defs *content.Registry) {
	caster := w.Case.Caster
	w.line("mark caster %s", w.place(caster.At))
	w.line("mark ahead %s", w.place(caster.At.Add(physics.Heading(w.Case.Facing).Scale(5))))
	w.line("Caster: /goto %s", w.place(caster.At))
	w.line("Caster: push ahead 0.2s")
	w.line("Caster: /goto %s", w.place(caster.At))
	if kind := defs.Creature(caster.Prefab); kind != nil && kind.Rideable != nil {
		w.line("Caster: /give %s 1", kind.Rideable.Saddle)
		w.line("place %s %s as mount by Caster angle %s", caster.Prefab, w.place(caster.At), number(degrees(w.Case.Facing)))
		w.line("Caster: saddle mount")
		w.line("Caster: mount mount")
	}
}

func (w *scenario) writeGround(defs *content.Registry) {
	w.line("")
	for _, pool := range pools(w.Case.Patch.Water()) {
		w.line("water %s %s", w.place(pool.Min), w.place(pool.Max))
	}
	for _, thing := range w.Case.Patch.Things {
		solid := func(c physics.Collider) bool { return c.Layer&physics.Solid != 0 }
		if !slices.ContainsFunc(defs.Colliders(nil, &thing), solid) && defs.KindOf(&thing).Stairs == nil {
			continue
		}
		// A door and a bond stone cannot be placed, but their doubles have the same shape.
		if defs.KindOf(&thing).TownDoor {
			thing.Prefab = defs.Game.Placement.Portal
		} else if thing.Model != "" {
			thing.Prefab = thing.Model
		}
		statement := fmt.Sprintf("place %s %s", thing.Prefab, w.place(thing.At))
		if thing.Yaw != 0 {
			statement += " angle " + number(degrees(thing.Yaw))
		}
		if thing.Scale() != 1 {
			statement += " size " + number(thing.Size)
		}
		w.line("%s", statement)
	}
	if w.home != nil {
		w.line("mark home %s", w.place(w.home.At))
	}
}

// pools joins strips of water that lie one under the other with the same ends.
func pools(strips []physics.Shape) []physics.Rect {
	var joined []physics.Rect
	for _, shape := range strips {
		strip := shape.Bounds()
		above := slices.IndexFunc(joined, func(pool physics.Rect) bool {
			return pool.Min.X == strip.Min.X && pool.Max == physics.V(strip.Max.X, strip.Min.Y)
		})
		if above >= 0 {
			joined[above].Max = strip.Max
		} else {
			joined = append(joined, strip)
		}
	}
	return joined
}

// writeBodies comes last, and tames what it can, to leave nobody time to stray.
func (w *scenario) writeBodies(defs *content.Registry) {
	for i, body := range w.Case.Patch.Bodies {
		if body.Prefab == entity.Player {
			w.line("join Guest%d", i+1)
			w.line("Guest%d: /goto %s", i+1, w.place(body.At))
		}
	}
	for _, body := range w.Case.Patch.Bodies {
		if kind := defs.Creature(body.Prefab); kind != nil && kind.Tameable != nil {
			w.line("place %s %s by Caster", body.Prefab, w.place(body.At))
		} else if kind != nil {
			w.line("place %s %s", body.Prefab, w.place(body.At))
		}
	}
}

func (w *scenario) expect(defs *content.Registry) {
	w.line("")
	w.line("Caster: open")
	// A stick turns a caster only to within half a degree, which can tip a tie.
	written := w.Case
	written.Facing = steered(written.Facing)
	answer := townportal.Search(defs, written, townportal.Rules{SearchRadius: w.Radius, YawOffset: w.YawOffset})
	w.line("expect exists Caster.door == %v", answer.Found)
	if !answer.Found {
		return
	}
	w.line("mark spot %s", w.place(answer.At))
	w.line("expect distance Caster.door spot < 0.25")
}
