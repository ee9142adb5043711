package physics

import "math/bits"

// lists keeps many short lists of entries in one array, so that each is
// contiguous and the room that one gives up serves the next.
type lists struct {
	all []entry
	// spare holds, for each power of two, a chain of unused blocks of that size:
	// the start of one plus one, with the next such number in its first entry's slot.
	spare [32]int32
}

// list is a run of entries in a block of lists. The zero list is empty and has no block.
type list struct{ start, length, room int32 }

func (ls *lists) entries(l list) []entry { return ls.all[l.start : l.start+l.length] }

// push lengthens l by one entry, and returns it to be filled in.
func (ls *lists) push(l *list) *entry {
	if l.length == l.room {
		old := *l
		l.room = max(2*l.room, 2)
		l.start = ls.take(l.room)
		copy(ls.entries(*l), ls.entries(old))
		ls.release(old)
	}
	l.length++
	return &ls.all[l.start+l.length-1]
}

// drop takes slot's entry out of l, looking first at the hinted index. It returns
// the slot of the last entry, and the index that this has been moved to.
func (ls *lists) drop(l *list, slot int32, hint int) (moved int32, at int) {
	entries := ls.entries(*l)
	last := len(entries) - 1
	for at = min(hint, last); entries[at].slot != slot; {
		at = (at + 1) % len(entries)
	}
	entries[at], moved = entries[last], entries[last].slot
	if l.length--; l.length == 0 {
		ls.release(*l)
		*l = list{}
	}
	return moved, at
}

func (ls *lists) take(room int32) (start int32) {
	chain := ls.chain(room)
	if *chain == 0 {
		ls.all = append(ls.all, make([]entry, room)...)
		return int32(len(ls.all)) - room
	}
	start = *chain - 1
	*chain = ls.all[start].slot
	return start
}

func (ls *lists) release(l list) {
	if l.room > 0 {
		chain := ls.chain(l.room)
		ls.all[l.start].slot, *chain = *chain, l.start+1
	}
}

func (ls *lists) chain(room int32) *int32 { return &ls.spare[bits.TrailingZeros32(uint32(room))] }
