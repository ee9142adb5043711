package host

import (
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// The allowance of moves. A client earns a little over one a tick, so that a
// backlog drains and a fast clock is forgiven, and can save up a second's worth
// to catch up after a gap in the network.
const (
	moveCost     = 32
	moveRefill   = moveCost + 1
	moveBurst    = clock.TickRate * moveCost
	movesPerStep = 3
)

// The allowance of intents: 60 a second and 240 at once. Chat and traces, which
// others must read or which are large, come to 2 a second and 8 at once.
const (
	intentCost   = 1
	costlyIntent = 29 // on top of intentCost
	intentRefill = 2
	intentBurst  = 240
)

// inbox holds a player's moves and intents until the world may have them. Both
// allowances count ticks, so a fast clock changes nothing.
type inbox struct {
	// epoch is that of the motion last sent. Moves from any other are void.
	epoch uint16
	// moves are numbered up to received.
	moves    []intent.Move
	received uint32
	intents  []queuedIntent

	moveDebt, intentDebt int
	nextWarning          clock.Tick
}

// queuedIntent is an intent and the number of the last move that was made before it.
type queuedIntent struct {
	intent intent.Intent
	after  uint32
}

func (in *inbox) empty() bool { return len(in.moves)+len(in.intents) == 0 }

// applied returns the number of the last move that the world has had.
func (in *inbox) applied() uint32 { return in.received - uint32(len(in.moves)) }

func (in *inbox) refill() {
	in.moveDebt = max(in.moveDebt-moveRefill, 0)
	in.intentDebt = max(in.intentDebt-intentRefill, 0)
}

// spend spends from the allowance of intents, if there is enough.
func (in *inbox) spend(cost int) bool {
	if in.intentDebt+cost > intentBurst || len(in.intents) >= intentBurst {
		return false
	}
	in.intentDebt += cost
	return true
}

// takeMoves queues the moves that are new. Those that do not fit will come again.
func (in *inbox) takeMoves(input *wire.Input) {
	if input.Epoch != in.epoch {
		return
	}
	if input.First > in.received+1 && len(in.moves) == 0 {
		in.received = input.First - 1 // a trip voided those between
	}
	for i, move := range input.Moves {
		if input.First+uint32(i) == in.received+1 && len(in.moves) < wire.MaxMoves {
			in.moves = append(in.moves, move)
			in.received++
		}
	}
}

func (in *inbox) takeIntent(intent intent.Intent) {
	in.intents = append(in.intents, queuedIntent{intent, in.received})
}

// dropMoves drops the moves that were made before a trip.
func (in *inbox) dropMoves(epoch uint16) { in.epoch, in.moves = epoch, in.moves[:0] }

// release appends this step's share of moves, and the intents that follow them.
// It stops at an intent, since the world applies all moves before any intent.
func (in *inbox) release(player entity.ID, moves []intent.MoveCommand, intents []intent.Request) ([]intent.MoveCommand, []intent.Request) {
	intentDue := func() bool { return len(in.intents) > 0 && in.intents[0].after <= in.applied() }
	for made := 0; made < movesPerStep && len(in.moves) > 0 && in.moveDebt+moveCost <= moveBurst; made++ {
		if made > 0 && intentDue() {
			break
		}
		moves = append(moves, intent.MoveCommand{Player: player, Move: in.moves[0]})
		in.moves = slices.Delete(in.moves, 0, 1)
		in.moveDebt += moveCost
	}
	for intentDue() {
		intents = append(intents, intent.Request{Player: player, Intent: in.intents[0].intent})
		in.intents = slices.Delete(in.intents, 0, 1)
	}
	return moves, intents
}
