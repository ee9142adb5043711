package world

import (
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

func (s *fixture) orderOf(id entity.ID) entity.Order {
	c, _ := s.store.Creature(id)
	return c.Published().Care.Order
}

func TestAnOrderIsRefusedWithItsReason(t *testing.T) {
	s := flatFixture(t)
	astrid, bjorn := s.join("Astrid", 100, 100), s.join("Bjorn", 104, 100)
	s.place("piece_bell", 70, 100, astrid)
	for _, c := range []struct {
		animal entity.ID
		order  entity.Order
		want   text.Key
	}{
		{s.place("Wolf", 100, 103, bjorn), entity.Follow, "$msg_not_yours"},
		{s.place("Deer", 100, 110, nil), entity.Follow, "$msg_not_tame"},
		{astrid.ID, entity.Follow, "$msg_not_yours"},
		{s.place("Wolf", 100, 131, astrid), entity.Follow, "$msg_out_of_earshot"},
		{s.place("Wolf", 111, 100, astrid), entity.Roam, "$msg_needs_bell"},
		{s.place("Hen", 98, 100, astrid), entity.Guard, "$msg_cannot_guard"},
		{s.place("Wolf_cub", 98, 102, astrid), entity.Work, "$msg_too_young_to_work"},
		{s.place("Wolf", 98, 104, astrid), entity.Work + 1, "$msg_no_such_order"},
	} {
		s.do(astrid, intent.Order{Animals: []entity.ID{c.animal}, Order: c.order})
		s.expectSaid(c.want)
		if _, found := s.store.Creature(c.animal); found && s.orderOf(c.animal) != entity.Stay {
			t.Errorf("an order was taken in spite of %s", c.want)
		}
	}
}

func TestThoseWhoCanTakeAnOrderDoAndKeepItThroughAWhistleAndASave(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	s.place("piece_bell", 95, 100, p)
	hen, first, second := s.place("Hen", 98, 100, p), s.place("Wolf", 100, 103, p), s.place("Boar", 100, 120, p)
	s.do(p, intent.Order{Animals: []entity.ID{hen, first, second}, Order: entity.Guard})
	s.expectSaid("$msg_many_guard")
	s.expectSaid("$msg_cannot_guard")
	s.do(p, intent.Whistle{})
	s.commit()
	s = s.reopened()
	for id, want := range map[entity.ID]entity.Order{hen: entity.Follow, first: entity.Guard, second: entity.Guard} {
		if got := s.orderOf(id); got != want {
			t.Errorf("animal %d has the order %d, want %d", id, got, want)
		}
	}
}
