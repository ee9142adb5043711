//go:build !windows

package crash

import (
	"fmt"
	"os"
)

// ShowMessage prints the message.
func ShowMessage(message string) { fmt.Fprintf(os.Stderr, "%s\n", message) }
