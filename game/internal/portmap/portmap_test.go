package portmap

import (
	"context"
	"net/netip"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var outside = netip.MustParseAddrPort("203.0.113.7:2456")

// fakeRouter grants for as long as it likes, or hangs.
type fakeRouter struct {
	grants           time.Duration
	hangs            atomic.Bool
	asked, withdrawn atomic.Int32
	state            atomic.Pointer[State]
}

func (r *fakeRouter) Forward(ctx context.Context, _ uint16) (netip.AddrPort, time.Duration, error) {
	if r.asked.Add(1); r.hangs.Load() {
		<-ctx.Done()
		return netip.AddrPort{}, 0, ctx.Err()
	}
	return outside, r.grants, nil
}

func (r *fakeRouter) Withdraw(ctx context.Context, _ uint16) error {
	if r.withdrawn.Add(1); r.hangs.Load() {
		<-ctx.Done()
	}
	return nil
}

func (r *fakeRouter) keeper() *Keeper {
	r.state.Store(&State{})
	return NewKeeper(2456, func(context.Context) (Router, error) { return r, nil }, func(s State) { r.state.Store(&s) })
}

func (r *fakeRouter) expectAfter(t *testing.T, wait time.Duration, asked, withdrawn int32, state State) {
	t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	if r.asked.Load() != asked || r.withdrawn.Load() != withdrawn || *r.state.Load() != state {
		t.Fatalf("asked %d times, withdrawn %d, in state %+v; want %d, %d, %+v", r.asked.Load(), r.withdrawn.Load(), r.state.Load(), asked, withdrawn, state)
	}
}

func TestAPortIsAskedForOnlyWhenWantedRenewedAndGivenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		router := &fakeRouter{grants: 10 * time.Minute}
		keeper := router.keeper()
		router.expectAfter(t, time.Hour, 0, 0, State{})
		keeper.Want(true)
		router.expectAfter(t, 11*time.Minute, 3, 0, State{Outside: outside})
		keeper.Want(false)
		router.expectAfter(t, time.Hour, 3, 1, State{})
		keeper.Want(true)
		router.expectAfter(t, 0, 4, 1, State{Outside: outside})
		keeper.Close()
		router.expectAfter(t, 0, 4, 2, State{})
	})
}

func TestARouterThatLiesOrHangsIsNotFloodedOrWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		router := &fakeRouter{grants: 0}
		keeper := router.keeper()
		keeper.Want(true)
		router.expectAfter(t, soonest+time.Second, 2, 0, State{Outside: outside})
		router.hangs.Store(true)
		router.expectAfter(t, time.Minute, 3, 0, State{Failure: context.DeadlineExceeded})
		began := time.Now()
		if keeper.Close(); time.Since(began) > returnTime {
			t.Errorf("closing took %v of the simulated clock", time.Since(began))
		}
	})
}
