package wire

import (
	"context"
	"time"

	"github.com/quic-go/quic-go"

	"hearthbond/gameplay/entity"
)

// attempt is a handshake with a host, or else why there is none.
type attempt struct {
	session *quic.Conn
	// transport is set if the attempt is the only user of its socket.
	transport *quic.Transport
	key       entity.Identity
	failure   DisconnectReason
}

func (a attempt) close() {
	if a.session != nil {
		closeSession(a.session, DisconnectReason{Code: Left})
	}
	if a.transport != nil {
		a.transport.Close()
		a.transport.Conn.Close()
	}
}

// way is one means of reaching a host.
type way func(context.Context) attempt

func eachOf[T any](places []T, try func(context.Context, T) attempt) (ways []way) {
	for _, place := range places {
		ways = append(ways, func(ctx context.Context) attempt { return try(ctx, place) })
	}
	return ways
}

// firstToAnswer tries some ways, each with a head start over the next, and keeps the first
// that ends well. If none does, it returns the one that lasted longest.
func firstToAnswer(ctx context.Context, headStart time.Duration, ways []way) (first attempt) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	attempts := make(chan attempt)
	for i, try := range ways {
		go func() {
			select {
			case <-ctx.Done():
				attempts <- attempt{failure: DisconnectReason{Code: Left}}
			case <-time.After(time.Duration(i) * headStart):
				attempts <- try(ctx)
			}
		}()
	}
	for range ways {
		switch a := <-attempts; {
		case first.session == nil:
			if first = a; a.session != nil {
				cancel()
			}
		case a.session != nil:
			a.close()
		}
	}
	return first
}
