package replay

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// Player plays a recording, one Input at a time.
type Player struct {
	recording *Recording
	world     *world.World
	hasher    hasher
	// agreed is the last tick whose hash was the recorded one.
	agreed clock.Tick
	checks int

	block int    // the next to be decoded
	steps []step // what is left of the last
}

// Play returns a player at the start of the recording.
func (r *Recording) Play() (p *Player, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = damaged(fmt.Errorf("its start cannot be loaded: %v", fault))
		}
	}()
	s, err := decodeBlock[start](r.start)
	if err != nil {
		return nil, damaged(err)
	}
	p = &Player{recording: r}
	hash, err := p.resume(s.unpack())
	switch {
	case err != nil:
		return nil, damaged(err)
	case hash != s.Hash:
		return nil, errors.New("its start loads as another world than was recorded")
	}
	return p, nil
}

func (p *Player) resume(c worldsave.Checkpoint) (hash uint64, err error) {
	w, err := world.Resume(p.recording.Content, c, slog.New(slog.DiscardHandler))
	if err != nil {
		return 0, err
	}
	p.world, p.agreed = w, w.Tick()
	return p.hasher.take(w).Hash, nil
}

// World returns the world as it is now, to be queried. Rewind replaces it.
func (p *Player) World() *world.World { return p.world }

// Checks counts the hashes that have agreed.
func (p *Player) Checks() int { return p.checks }

// Next returns the Input that Step will apply, or io.EOF at the end.
func (p *Player) Next() (*world.Input, error) {
	for len(p.steps) == 0 {
		if p.block == len(p.recording.blocks) {
			return nil, io.EOF
		}
		steps, err := decodeSteps(p.recording.blocks[p.block])
		if err != nil {
			return nil, err
		}
		p.steps = steps
		p.block++
	}
	return &p.steps[0].Input, nil
}

// Step applies the next Input. It fails with io.EOF at the end, with a *DivergenceError
// if a hash differs, and with a *CrashError if the world panics. It may go on after a divergence.
func (p *Player) Step() (out world.Output, err error) {
	in, err := p.Next()
	if err != nil {
		return out, err
	}
	recorded := p.steps[0].Check
	p.steps = p.steps[1:]
	defer func() {
		if fault := recover(); fault != nil {
			err = &CrashError{p.world.Tick(), fmt.Sprint(fault), debug.Stack()}
		}
	}()
	if out = p.world.Step(*in); recorded == nil {
		return out, nil
	}
	if played := p.hasher.take(p.world); played.Hash != recorded.Hash {
		id := firstDifference(recorded, played)
		return out, &DivergenceError{Agreed: p.agreed, Tick: p.world.Tick(), Entity: id, Prefab: prefabOf(p.world, id)}
	}
	p.agreed = p.world.Tick()
	p.checks++
	return out, nil
}

// firstDifference returns the lowest ID that has changed otherwise in two checks, or zero if only the world as a whole has.
func firstDifference(a, b *check) (first entity.ID) {
	// A hash is kept one higher, so that an entity that has gone differs from one that is not listed.
	difference := map[entity.ID]int{}
	for i, id := range a.IDs {
		difference[id] += int(a.Parts[i]) + 1
	}
	for i, id := range b.IDs {
		difference[id] -= int(b.Parts[i]) + 1
	}
	for id, by := range difference {
		if by != 0 && id != 0 && (first == 0 || id < first) {
			first = id
		}
	}
	return first
}

func prefabOf(w *world.World, id entity.ID) entity.Prefab {
	if thing, ok := w.Thing(id); ok {
		return thing.Prefab
	}
	return w.Profile(id).Prefab
}

// DivergenceError is a hash that is not the recorded one.
type DivergenceError struct {
	// Agreed is the tick of the check before, and Tick that of this one.
	Agreed, Tick clock.Tick
	// Entity is zero if every entity agrees. Prefab is empty if it is not in the replayed world.
	Entity entity.ID
	Prefab entity.Prefab
}

func (e *DivergenceError) Error() string {
	what := fmt.Sprintf("entity %d (%s)", e.Entity, e.Prefab)
	if e.Entity == 0 {
		what = "the world's own state"
	} else if e.Prefab == "" {
		what = fmt.Sprintf("entity %d, which the replay lacks,", e.Entity)
	}
	return fmt.Sprintf("%s differs at tick %d; all agreed at tick %d", what, e.Tick, e.Agreed)
}

// CrashError is a panic in a replayed step.
type CrashError struct {
	Tick  clock.Tick
	Cause string
	Stack []byte
}

func (e *CrashError) Error() string {
	return fmt.Sprintf("the game crashes at tick %d: %s", e.Tick, e.Cause)
}

// Bookmark is a place in a recording that a player can go back to.
type Bookmark struct {
	checkpoint worldsave.Checkpoint
	block      int
	steps      []step
}

// Tick returns the tick at which the bookmark was made.
func (b *Bookmark) Tick() clock.Tick { return b.checkpoint.Header.Tick }

// Bookmark returns the present place.
func (p *Player) Bookmark() *Bookmark { return &Bookmark{p.world.Checkpoint(), p.block, p.steps} }

// Rewind goes to a bookmark, which may be used again.
func (p *Player) Rewind(b *Bookmark) error {
	if _, err := p.resume(b.checkpoint); err != nil {
		return err
	}
	b.checkpoint = p.world.Checkpoint() // the world has taken the last copy over
	p.block, p.steps = b.block, b.steps
	return nil
}
