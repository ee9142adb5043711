package store

import (
	"slices"
	"sort"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Resident is a zone's note of a creature in it. The notes lie together, so going through
// a zone reads a few cache lines where the creatures themselves would take hundreds.
type Resident struct {
	CreatureRef
	// Pose has the creature's present place, and is otherwise as of the last step's end.
	Pose   entity.Pose
	Radius float64
	// Revision rises whenever its published profile changes.
	Revision uint32
	// Threatens is set if a tame might attack it.
	Threatens bool
	// interval is the ticks from one visit of the systems to the next.
	interval uint8
}

// Touches reports whether the creature touches a disc.
func (r *Resident) Touches(at physics.Vec, radius float64) bool {
	reach := radius + r.Radius
	return r.Pose.At.DistSq(at) < reach*reach
}

// IndexOf returns where a creature is among the zone's residents, or would be.
func (z *Zone) IndexOf(id entity.ID) int {
	return sort.Search(len(z.Creatures), func(i int) bool { return z.Creatures[i].Pose.ID >= id })
}

func (z *Zone) admit(r Resident) { z.Creatures = slices.Insert(z.Creatures, z.IndexOf(r.Pose.ID), r) }

func (z *Zone) release(id entity.ID) Resident {
	place := z.IndexOf(id)
	r := z.Creatures[place]
	z.Creatures = slices.Delete(z.Creatures, place, place+1)
	return r
}

// resident returns the note of a creature that has not been removed. It is valid until one enters or leaves the zone.
func (z *Zone) resident(c *Creature) *Resident {
	if int(c.place) >= len(z.Creatures) || z.Creatures[c.place].c != c {
		c.place = int32(z.IndexOf(c.ID))
	}
	return &z.Creatures[c.place]
}

// NoteResident brings a creature's note up to date, at the end of a step. Unless it is edited, the systems will
// then visit it only on the ticks of Every(interval). Calls for different creatures may overlap.
func (s *Store) NoteResident(c *Creature, threatens bool, interval clock.Tick) {
	r, pose := s.ZoneAt(c.At).resident(c), s.Pose(c.Ref())
	r.Pose.Facing, r.Pose.Act, r.Pose.Health = pose.Facing, pose.Act, pose.Health // the ID is left for others to search by
	r.Revision, r.Threatens, r.interval = c.ProfileRevision, threatens, uint8(interval)
}

// Due lists the creatures of the awake zones that have something to do in this tick, or have been
// edited in it. They are open for changes. Some may have been removed since they were listed.
func (s *Store) Due() []*Creature { return s.due }

// listDue begins a tick's list of the creatures that are due.
func (s *Store) listDue() {
	s.due = s.due[:0]
	for _, id := range s.awakeZones {
		residents := s.zones[id].Creatures
		for i := range residents {
			if r := &residents[i]; s.Every(clock.Tick(r.interval), r.Pose.ID) {
				s.due = append(s.due, r.c)
			}
		}
	}
	for _, c := range s.due {
		c.dueAt = s.Tick
		s.saveCreature(c)
	}
}

// makeDue has the systems visit a creature from now on, until its next note.
func (s *Store) makeDue(c *Creature) {
	z := s.ZoneAt(c.At)
	z.resident(c).interval = 1
	if c.dueAt != s.Tick && len(z.Watchers) > 0 {
		c.dueAt, s.due = s.Tick, append(s.due, c)
	}
}
