// Package playthrough plays a whole game, from bare hands to three bonds, against a
// real host on a fast clock. Its player knows the map, and beyond that has only
// a client's view, moves and intents.
//
// plan.toml lists the goals, goals.go ties each to a skill, and recover.go pursues
// them through setbacks. The skills each have a file: travel, gather, fight and so on.
package playthrough

import (
	"context"
	"errors"
	"fmt"
	"io"

	"hearthbond/gameplay/clock"
)

// Options say which playthrough is played.
type Options struct {
	// Seed makes the world. An even one turns bond stones on.
	Seed int64
	// Net joins the host over QUIC on loopback, in place of a pipe.
	Net bool
	// Long goes on past three bonds, to every bond and one of the last rank.
	Long bool
	// Out receives a line for each milestone and each setback. It may be nil.
	Out io.Writer
}

// milestone is a goal, and how long the game had been played when it was
// reached. A night that is slept through adds nothing to that.
type milestone struct {
	title string
	at    clock.Tick
}

// Play plays the playthrough in a temporary data folder, and fails unless it reaches every milestone.
func Play(ctx context.Context, options Options) error {
	_, err := play(ctx, options)
	return err
}

// play also returns the milestones, in the order that they were reached.
func play(ctx context.Context, options Options) (reached []milestone, err error) {
	s, err := openSession(ctx, options)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	p := newPlayer(s, options)
	err = p.playGoals()
	return p.milestones, err
}

// playGoals pursues each goal of the plan in turn.
func (p *player) playGoals() error {
	for _, g := range p.goals {
		if err := p.achieve(g); err != nil {
			return fmt.Errorf("the playthrough ended at %s, short of %q: %w", gameTime(p.now()), g.Title, err)
		}
	}
	return nil
}

// noteMilestones records and prints the goals that have just been reached.
func (p *player) noteMilestones() {
	for _, g := range p.goals {
		if !g.noted && g.reached() {
			g.noted = true
			p.milestones = append(p.milestones, milestone{g.Title, p.now()})
			p.report(g.Title)
		}
	}
}

func (p *player) report(line string) {
	if p.out != nil {
		fmt.Fprintf(p.out, "%s  %s\n", gameTime(p.now()), line)
	}
}

func gameTime(t clock.Tick) string {
	minutes := t / clock.Minute
	return fmt.Sprintf("%d:%02d:%02d", minutes/60, minutes%60, t%clock.Minute/clock.Second)
}
