//go:build !windows

package crash

import (
	"fmt"
	"os"
)

func showMessage(message string) { fmt.Fprintf(os.Stderr, "\n%s\n", message) }
