// Package portmap asks the home router to forward a UDP port, by NAT-PMP or UPnP, for as long as that is wanted.
package portmap

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// lease is what is asked for. It bounds how long the port stays open after a crash.
	lease = time.Hour
	// soonest and latest bound the wait for a renewal, whatever a router grants. After a failure the wait is retry.
	soonest, latest, retry = 30 * time.Second, lease / 2, 5 * time.Minute
	// askTime bounds all of one attempt, and returnTime the giving back.
	askTime, returnTime = 15 * time.Second, 2 * time.Second
)

// Router is one that has answered.
type Router interface {
	// Forward asks for a port of this machine to be reached from outside, and returns where, and for how long.
	Forward(ctx context.Context, port uint16) (outside netip.AddrPort, granted time.Duration, err error)
	// Withdraw undoes Forward.
	Withdraw(ctx context.Context, port uint16) error
}

// State is what has come of asking. The zero State is that of not asking.
type State struct {
	Asking bool
	// Outside is valid while the router forwards the port. It need not be a public address.
	Outside netip.AddrPort
	// Failure says why it does not.
	Failure error
}

// Keeper keeps a port forwarded, on a goroutine of its own. Only Close waits for a router.
type Keeper struct {
	port   uint16
	find   func(context.Context) (Router, error)
	report func(State)

	wanted  atomic.Bool
	changed chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup
}

// NewKeeper returns a keeper that sends nothing until it is wanted. It calls report on its goroutine.
func NewKeeper(port uint16, find func(context.Context) (Router, error), report func(State)) *Keeper {
	ctx, stop := context.WithCancel(context.Background())
	k := &Keeper{port: port, find: find, report: report, changed: make(chan struct{}, 1), stop: stop}
	k.running.Go(func() {
		for ctx.Err() == nil {
			if k.wanted.Load() {
				k.hold(ctx)
			} else {
				k.wait(ctx, nil)
			}
		}
	})
	return k
}

// Want has the port asked for, or given back.
func (k *Keeper) Want(wanted bool) {
	if k.wanted.Swap(wanted) != wanted {
		select {
		case k.changed <- struct{}{}:
		default:
		}
	}
}

// Close gives the port back.
func (k *Keeper) Close() {
	k.stop()
	k.running.Wait()
}

// hold asks for the port and renews it until it is no longer wanted, and then gives it back.
func (k *Keeper) hold(ctx context.Context) {
	k.report(State{Asking: true})
	var holder Router
	for k.wanted.Load() && ctx.Err() == nil {
		router, outside, granted, err := k.ask(ctx)
		again := retry
		if err == nil {
			holder, again = router, min(max(granted/2, soonest), latest)
		}
		if ctx.Err() == nil {
			k.report(State{Outside: outside, Failure: err})
		}
		for timer, early := time.After(again), true; early && k.wanted.Load(); {
			early = k.wait(ctx, timer)
		}
	}
	if holder != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), returnTime)
		defer cancel()
		_ = holder.Withdraw(ctx, k.port) // or else the lease runs out
	}
	k.report(State{})
}

// ask looks for the router afresh, since it may have restarted, or this machine have moved.
func (k *Keeper) ask(ctx context.Context) (router Router, outside netip.AddrPort, granted time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, askTime)
	defer cancel()
	if router, err = k.find(ctx); err == nil {
		outside, granted, err = router.Forward(ctx, k.port)
	}
	return router, outside, granted, err
}

// wait reports whether it was ended by a call of Want.
func (k *Keeper) wait(ctx context.Context, timer <-chan time.Time) bool {
	select {
	case <-k.changed:
		return true
	case <-ctx.Done():
	case <-timer:
	}
	return false
}
