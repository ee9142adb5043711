package text

// Error is an error that an ordinary player may meet. A terminal or a log shows
// it as any other, and a screen shows its message, in the player's language.
type Error struct {
	Err     error
	Message Message
}

// WithMessage gives an error a message for players.
func WithMessage(err error, m Message) error { return &Error{err, m} }

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }
