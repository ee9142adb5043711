package catalog

import (
	"errors"
	"strings"

	"hearthbond/gameplay/text"
)

// wordedError is a message that has been put into words to serve as an error.
type wordedError struct {
	message text.Message
	words   string
}

func (e *wordedError) Error() string { return e.words }

// Err returns a message as an error, which [Catalog.Explain] can put into another language.
func (c *Catalog) Err(m text.Message) error { return &wordedError{m, c.Words(m)} }

// Explain returns an error's text, with any part that came from [Catalog.Err] in this catalog's language.
func (c *Catalog) Explain(err error) string {
	if worded, ok := errors.AsType[*wordedError](err); ok {
		return strings.Replace(err.Error(), worded.words, c.Words(worded.message), 1)
	}
	return err.Error()
}
