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
func (c *Case) Scenario() string {
	return (&scenario{Trace: c.searchIn(physics.Around(c.Caster.At, Reach)), home: c.Thing(c.Home)}).write(c.Content)
}

func (s *scenario) write(defs *content.Registry) string {
	area := s.Case.Patch.Area.Grow(2)
	if !physics.Around(physics.Vec{}, bareTo).Contains(area.Min) || !physics.Around(physics.Vec{}, bareTo).Contains(area.Max) ||
		area.Distance(physics.Vec{}) < bareFrom {
		s.shift = physics.V(100, 100).Sub(area.Min)
	}
	s.begin()
	s.writeCaster(defs)
	s.writeGround(defs)
	s.writeBodies(defs)
	s.expect(defs)
	return s.text.String()
}

type scenario struct {
	townportal.Trace
	// shift moves the case onto bare ground, by whole metres so that the water keeps its cells.
	shift physics.Vec
	home  *entity.Thing
	text  strings.Builder
}

func (s *scenario) line(format string, args ...any) { fmt.Fprintf(&s.text, format+"\n", args...) }

func (s *scenario) place(at physics.Vec) string {
	return number(at.X+s.shift.X) + " " + number(at.Y+s.shift.Y)
}

func number(x float64) string { return strconv.FormatFloat(math.Round(x*1e6)/1e6+0, 'f', -1, 64) }

func degrees(radians float64) float64 { return math.Mod(math.Mod(radians*180/math.Pi, 360)+360, 360) }

func (s *scenario) begin() {
	at := s.Case.Caster.At
	s.line("# Where a town portal opens for a caster at %.2f, %.2f.", at.X, at.Y)
	if s.shift != (physics.Vec{}) {
		s.line("# All is moved by %.0f, %.0f onto bare ground.", s.shift.X, s.shift.Y)
	}
	s.line("world w flat")
	s.line("config townportal.Server.SearchRadius %s", number(s.Radius))
	s.line("config townportal.Server.PortalYawOffset %s", number(s.YawOffset))
	s.line("join Caster")
	s.line("Caster: /give %s 1", townportal.Tome)
}

// writeCaster comes before the ground, because turning takes room to walk.
func (s *scenario) writeCaster(defs *content.Registry) {
	caster := s.Case.Caster
	s.line("mark caster %s", s.place(caster.At))
	s.line("mark ahead %s", s.place(caster.At.Add(physics.Heading(s.Case.Facing).Scale(5))))
	s.line("Caster: /goto %s", s.place(caster.At))
	s.line("Caster: push ahead 0.2s")
	s.line("Caster: /goto %s", s.place(caster.At))
	if kind := defs.Creature(caster.Prefab); kind != nil && kind.Rideable != nil {
		s.line("Caster: /give %s 1", kind.Rideable.Saddle)
		s.line("place %s %s as mount by Caster angle %s", caster.Prefab, s.place(caster.At), number(degrees(s.Case.Facing)))
		s.line("Caster: saddle mount")
		s.line("Caster: mount mount")
	}
}

func (s *scenario) writeGround(defs *content.Registry) {
	s.line("")
	for _, pool := range pools(s.Case.Patch.Water()) {
		s.line("water %s %s", s.place(pool.Min), s.place(pool.Max))
	}
	for _, thing := range s.Case.Patch.Things {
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
		statement := fmt.Sprintf("place %s %s", thing.Prefab, s.place(thing.At))
		if thing.Yaw != 0 {
			statement += " angle " + number(degrees(thing.Yaw))
		}
		if thing.Scale() != 1 {
			statement += " size " + number(thing.Size)
		}
		s.line("%s", statement)
	}
	if s.home != nil {
		s.line("mark home %s", s.place(s.home.At))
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
func (s *scenario) writeBodies(defs *content.Registry) {
	for i, body := range s.Case.Patch.Bodies {
		if body.Prefab == entity.Player {
			s.line("join Guest%d", i+1)
			s.line("Guest%d: /goto %s", i+1, s.place(body.At))
		}
	}
	for _, body := range s.Case.Patch.Bodies {
		if kind := defs.Creature(body.Prefab); kind != nil && kind.Tameable != nil {
			s.line("place %s %s by Caster", body.Prefab, s.place(body.At))
		} else if kind != nil {
			s.line("place %s %s", body.Prefab, s.place(body.At))
		}
	}
}

func (s *scenario) expect(defs *content.Registry) {
	s.line("")
	s.line("Caster: open")
	// A stick turns a caster only to within half a degree, which can tip a tie.
	written := s.Case
	written.Facing = steered(written.Facing)
	answer := townportal.Search(defs, written, townportal.Rules{SearchRadius: s.Radius, YawOffset: s.YawOffset})
	s.line("expect exists Caster.door == %v", answer.Found)
	if !answer.Found {
		return
	}
	s.line("mark spot %s", s.place(answer.At))
	s.line("expect distance Caster.door spot < 0.25")
}
