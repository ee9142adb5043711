package world

import (
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Editor sets a world up between ticks, for a caller who needs each result at once. It is
// a world's Step, or a function that passes on to one, and each method is one paused Input.
type Editor func(Input) Output

func (step Editor) edit(edit Edit) (entity.ID, error) {
	result := step(Input{Paused: true, Edits: []Edit{edit}}).Edited[0]
	return result.ID, result.Err
}

// Place makes an [Edit.Place], and returns the ID of what it placed.
func (step Editor) Place(p Placement) (entity.ID, error) { return step.edit(Edit{Place: &p}) }

// Remove makes an [Edit.Remove].
func (step Editor) Remove(id entity.ID) error {
	_, err := step.edit(Edit{Remove: id})
	return err
}

// Flood makes an [Edit.Flood].
func (step Editor) Flood(area physics.Rect) error {
	_, err := step.edit(Edit{Flood: &area})
	return err
}

// LayFloor makes an [Edit.Floor].
func (step Editor) LayFloor(floor Floor) error {
	_, err := step.edit(Edit{Floor: &floor})
	return err
}

// SkipTo makes an [Edit.SkipTo].
func (step Editor) SkipTo(hour float64) { step(Input{Paused: true, Edits: []Edit{{SkipTo: &hour}}}) }

// Populate makes an [Edit.Populate].
func (step Editor) Populate(at physics.Vec) {
	step(Input{Paused: true, Edits: []Edit{{Populate: &at}}})
}

// Join brings a character in, and returns their ID.
func (step Editor) Join(arrival Arrival) entity.ID {
	return step(Input{Paused: true, Joins: []Arrival{arrival}}).Joined[0]
}

// Leave takes a player out.
func (step Editor) Leave(id entity.ID) { step(Input{Paused: true, Leaves: []entity.ID{id}}) }
