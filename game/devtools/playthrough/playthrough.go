// Package playthrough plays the whole saga, from bare hands to the last boss and every bond,
// against a real host on a fast clock. Its players know the map, and beyond that have only
// a client's view, moves and intents.
//
// plan.toml lists the goals, goals.go ties each to a skill, and recover.go pursues
// them through setbacks. The skills each have a file: travel, gather, fight and so on.
// party.go has several players take turns, and pace.go measures what they do.
package playthrough

import (
	"context"
	"errors"
	"fmt"
	"io"

	"hearthbond/gameplay/clock"
)

// MaxParty is the most players in a playthrough.
const MaxParty = 4

// Options say which playthrough is played.
type Options struct {
	// Seed makes the world. An even one turns bond stones on.
	Seed int64
	// From names a data folder. A copy of its latest world is played in place of a new one, under the default settings.
	From string
	// Character names the first player, who may be one of that folder's.
	Character string
	// Party is the number of players, up to MaxParty. Zero is one.
	Party int
	// Net joins the host over QUIC on loopback, in place of a pipe.
	Net bool
	// Long goes on past the saga, to a bond of the last rank.
	Long bool
	// Until names the milestone to stop at. If it is empty, that is the last.
	Until string
	// Out receives a line for each milestone and each setback, and then the pace. It may be nil.
	Out io.Writer
}

// Play plays the playthrough in a temporary data folder, and fails unless it reaches every milestone.
func Play(ctx context.Context, options Options) error {
	_, err := play(ctx, options)
	return err
}

// play also returns the party as it ended, if it began.
func play(ctx context.Context, options Options) (_ *party, err error) {
	s, err := openSession(ctx, options)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	party := newParty(s, options)
	if err := party.playUntil(options.Until); err != nil {
		return party, err
	}
	party.pace.write(party.out, party.now())
	return party, nil
}

func gameTime(t clock.Tick) string {
	minutes := t / clock.Minute
	return fmt.Sprintf("%d:%02d:%02d", minutes/60, minutes%60, t%clock.Minute/clock.Second)
}
