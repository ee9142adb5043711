package creature

// Command is what a whistle tells a tame.
type Command uint8

// The commands.
const (
	NoCommand Command = iota
	Stay
	Follow
)

// Whistle returns what a whistle tells the tames that hear it, of which some
// follow already: to follow, or to stay if they all do.
func Whistle(hearers, following int) Command {
	switch {
	case hearers == 0:
		return NoCommand
	case following < hearers:
		return Follow
	}
	return Stay
}
