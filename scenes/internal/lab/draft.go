package lab

import "hearthbond/gameplay/placementcase"

// undoSteps is how many edits of one case can be taken back.
const undoSteps = 200

// draft is a case as the player has left it, with the way back.
type draft struct {
	*placementcase.Case
	viewport
	original *placementcase.Case
	// history holds the case after each finished edit, and step is the one that is shown.
	history []*placementcase.Case
	step    int
	// editing is set from a change until it is entered in the history.
	editing bool
	// stale is set from a change until the picture has caught up with it.
	stale bool
}

func newDraft(s *placementcase.Case) *draft {
	d := &draft{Case: s.Clone(), original: s, history: []*placementcase.Case{s}}
	d.fit(s)
	return d
}

// touch notes that the case has been changed.
func (d *draft) touch() { d.editing, d.stale = true, true }

// commit makes one step of all the changes since the last, so that a whole drag is undone at once.
func (d *draft) commit() {
	if d.editing {
		d.record(d.Clone())
	}
}

func (d *draft) record(s *placementcase.Case) {
	d.history = append(d.history[max(d.step+1-undoSteps, 0):d.step+1], s)
	d.show(len(d.history) - 1)
}

func (d *draft) show(step int) {
	d.Case, d.step, d.editing, d.stale = d.history[step].Clone(), step, false, true
}

func (d *draft) edited() bool  { return d.editing || d.history[d.step] != d.original }
func (d *draft) canUndo() bool { return d.editing || d.step > 0 }
func (d *draft) canRedo() bool { return !d.editing && d.step+1 < len(d.history) }

func (d *draft) undo() {
	if d.commit(); d.canUndo() {
		d.show(d.step - 1)
	}
}

func (d *draft) redo() {
	if d.canRedo() {
		d.show(d.step + 1)
	}
}

// reset returns to the case as it was opened, by a step that can be undone like any other.
func (d *draft) reset() {
	if d.commit(); d.edited() {
		d.record(d.original)
	}
	d.fit(d.Case)
}
