package catalog

import (
	"errors"
	"strings"

	"hearthbond/gameplay/text"
)

// Explain returns an error as a player is to read it. The message of a [text.Error] takes
// the place of the line that holds it, and the lines of any errors joined to it stay.
func (c *Catalog) Explain(err error) string {
	known, ok := errors.AsType[*text.Error](err)
	if !ok {
		return err.Error()
	}
	before, after, _ := strings.Cut(err.Error(), known.Error())
	before = before[:strings.LastIndexByte(before, '\n')+1]
	if _, rest, more := strings.Cut(after, "\n"); more {
		return before + c.Words(known.Message) + "\n" + rest
	}
	return before + c.Words(known.Message)
}
