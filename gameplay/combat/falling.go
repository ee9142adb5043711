package combat

import "hearthbond/gameplay/clock"

const (
	// FriendRange is how near a friend must stand for a player who falls to be downed first, in metres.
	FriendRange = 30
	// A player who falls dies after dyingTime, or if they are downed after helpTime.
	dyingTime = 2 * clock.Second
	helpTime  = 30 * clock.Second
	// HelpedHealth is the share of their health that one who is helped up has.
	HelpedHealth = 0.4
)

// DiesAt returns when a player who falls now dies, if nobody helps them.
func DiesAt(now clock.Tick, downed bool) clock.Tick {
	if downed {
		return now + helpTime
	}
	return now + dyingTime
}
