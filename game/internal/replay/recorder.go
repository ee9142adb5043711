package replay

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/world"
)

const (
	// Kept is the least play that a recorder keeps. It keeps at most twice as much.
	Kept = 10 * clock.Minute
	// maxSegmentBytes cuts that short under a flood, so that two segments and the packs fit in maxFileBytes.
	maxSegmentBytes = 80 << 20

	stepsPerBlock = clock.TickRate
	// maxQueued is how many blocks may wait for the disk before the recording is begun again.
	maxQueued = 600
	// retryEvery spaces out the new beginnings on a disk that keeps failing.
	retryEvery = clock.Minute
)

// Recorder steps a world, and keeps its last minutes in a folder. Another goroutine
// does the encoding and the writing, so Step waits for nothing. A Recorder is the
// world's one caller of Hash, and belongs to one goroutine at a time.
type Recorder struct {
	world    *world.World
	log      *slog.Logger
	redactor redactor
	hasher   hasher

	steps []step // the block that is being filled
	// spare is set if the last of steps changed nothing but the wall clock.
	spare bool
	began clock.Tick // the present segment

	jobs    chan func(*journal)
	stopped chan struct{}
	// unfinished counts the jobs that are queued or under way.
	unfinished sync.WaitGroup
	// broken is set from when something was not written until the recording begins again.
	broken       atomic.Bool
	segmentBytes atomic.Int64
}

// Record starts to record a world in a folder of its own, and drops whatever was recorded there.
// If the folder cannot be written, that is logged, and the world runs unrecorded until it can.
func Record(w *world.World, dir string, log *slog.Logger) *Recorder {
	r := &Recorder{world: w, log: log, jobs: make(chan func(*journal), maxQueued), stopped: make(chan struct{})}
	go r.write(&journal{dir: dir, content: w.Content()})
	r.beginSegment((*journal).restart)
	return r
}

func (r *Recorder) write(j *journal) {
	defer close(r.stopped)
	for job := range r.jobs {
		failed := j.err != nil
		job(j)
		r.segmentBytes.Store(j.segmentBytes)
		if j.err != nil {
			r.broken.Store(true)
		}
		if j.err != nil && !failed {
			r.log.Warn("the game is not being recorded; trying again each minute", "fault", j.err)
		}
		r.unfinished.Done()
	}
}

// Step is [world.World.Step], recorded. If the world panics, the Input that
// it panicked on is on the disk before the panic goes on.
func (r *Recorder) Step(in world.Input) world.Output {
	idle := isIdle(&in)
	if idle && r.spare {
		r.steps = r.steps[:len(r.steps)-1] // so a pause of any length costs one step
	}
	r.steps, r.spare = append(r.steps, step{Input: r.redactor.input(in)}), false
	returned := false
	defer func() {
		if !returned {
			r.queueBlock()
			r.Wait()
		}
	}()
	out := r.world.Step(in)
	returned = true

	if idle || !in.Paused && IsChecked(r.world.Tick()) {
		c := r.check()
		r.spare = idle && len(c.IDs) == 0
	}
	if !r.spare && len(r.steps) >= stepsPerBlock {
		r.endBlock()
	}
	return out
}

// IsChecked reports whether a recorder takes the world's hash at a tick.
func IsChecked(tick clock.Tick) bool { return tick%clock.Second == 0 }

// isIdle reports whether an Input brings only the time, as those of a paused or empty world do.
func isIdle(in *world.Input) bool {
	return in.Paused && in.Now != 0 && in.Rules == nil && len(in.Admins)+len(in.Leaves)+len(in.Joins)+len(in.Edits) == 0
}

// check puts the world's hash with the last step, unless that has it.
func (r *Recorder) check() *check {
	last := &r.steps[len(r.steps)-1]
	if last.Check == nil {
		last.Check = r.hasher.take(r.world)
	}
	return last.Check
}

// endBlock sends the steps so far to the disk, and begins a segment if one is due.
func (r *Recorder) endBlock() {
	switch age := r.world.Tick() - r.began; {
	case r.broken.Load() && age >= retryEvery && len(r.jobs) == 0:
		r.steps = nil
		r.broken.Store(false)
		r.beginSegment((*journal).restart)
	case !r.broken.Load() && (age >= Kept || r.segmentBytes.Load() >= maxSegmentBytes):
		r.check()
		r.queueBlock()
		r.beginSegment((*journal).rotate)
	default:
		r.queueBlock()
	}
}

func (r *Recorder) queueBlock() {
	steps := r.steps
	r.steps, r.spare = make([]step, 0, stepsPerBlock), false
	if len(steps) > 0 {
		r.queue(func(j *journal) { j.append(steps) })
	}
}

func (r *Recorder) beginSegment(begin func(*journal, start)) {
	hash := r.hasher.take(r.world).Hash
	checkpoint := r.world.Checkpoint()
	r.redactor.checkpoint(&checkpoint)
	r.began = r.world.Tick()
	r.segmentBytes.Store(0)
	r.queue(func(j *journal) { begin(j, packStart(checkpoint, hash)) })
}

// queue drops a job that does not fit, and all that follow it until the recording begins again.
func (r *Recorder) queue(job func(*journal)) {
	if !r.broken.Load() && !r.tryQueue(job) {
		r.broken.Store(true)
		r.log.Warn("the disk is too slow to record the game; trying again each minute")
	}
}

func (r *Recorder) tryQueue(job func(*journal)) bool {
	if len(r.jobs) == cap(r.jobs) {
		return false
	}
	r.unfinished.Add(1)
	r.jobs <- job
	return true
}

// Save has all that is kept written to one file. Another goroutine asks name for the
// path, since choosing one may touch the disk, and then calls done with the outcome.
func (r *Recorder) Save(name func() (string, error), done func(error)) {
	if len(r.steps) > 0 {
		r.check()
		r.queueBlock()
	}
	job := func(j *journal) {
		path, err := name()
		if err == nil {
			err = j.export(path)
		}
		done(err)
	}
	if r.broken.Load() {
		job = func(j *journal) { done(errors.Join(errors.New("the last minutes were not recorded"), j.err)) }
	}
	if !r.tryQueue(job) {
		go done(errors.New("the disk is too slow"))
	}
}

// SaveTo is Save with a path that is known. The outcome comes on a channel.
func (r *Recorder) SaveTo(path string) <-chan error {
	outcome := make(chan error, 1)
	r.Save(func() (string, error) { return path, nil }, func(err error) { outcome <- err })
	return outcome
}

// Wait returns once every whole block is written, and every Save is done.
func (r *Recorder) Wait() { r.unfinished.Wait() }

// Close stops recording, and deletes what was kept.
func (r *Recorder) Close() { r.stop((*journal).remove) }

// Abandon stops recording as a crash would, and leaves what was kept for [Recover].
func (r *Recorder) Abandon() { r.stop((*journal).close) }

func (r *Recorder) stop(last func(*journal)) {
	r.Wait()
	r.tryQueue(last)
	close(r.jobs)
	<-r.stopped
}
