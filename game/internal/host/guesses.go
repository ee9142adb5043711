package host

import (
	"maps"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"hearthbond/gameplay/entity"
)

const (
	guessBurst = 10
	guessEvery = 30 * time.Second
	// maxGuessers bounds the limiter's memory.
	maxGuessers = 4096
)

// guesser is whom a wrong password is counted against: a character that the
// world has admitted before, or else the network that the login came from.
// Nobody can so use up the guesses of someone who already plays.
type guesser struct {
	character entity.Identity
	network   netip.Prefix
}

// guessLimiter limits wrong passwords. While it holds maxGuessers networks,
// all others share one allowance, so that owning many addresses gains little.
type guessLimiter struct {
	limiters map[guesser]*rate.Limiter
}

// key returns the entry that a guesser is counted in.
func (g *guessLimiter) key(who guesser) guesser {
	if _, held := g.limiters[who]; !held && who.network.IsValid() && len(g.limiters) >= maxGuessers {
		return guesser{}
	}
	return who
}

func (g *guessLimiter) exhausted(who guesser, now time.Time) bool {
	limiter := g.limiters[g.key(who)]
	return limiter != nil && limiter.TokensAt(now) < 1
}

func (g *guessLimiter) countWrong(who guesser, now time.Time) {
	if g.limiters == nil {
		g.limiters = map[guesser]*rate.Limiter{}
	}
	key := g.key(who)
	if g.limiters[key] == nil {
		g.limiters[key] = rate.NewLimiter(rate.Every(guessEvery), guessBurst)
	}
	g.limiters[key].AllowN(now, 1)
}

// prune forgets those whose allowance is whole again.
func (g *guessLimiter) prune(now time.Time) {
	maps.DeleteFunc(g.limiters, func(_ guesser, limiter *rate.Limiter) bool { return limiter.TokensAt(now) >= guessBurst })
}
