//go:build !windows

package crash

import (
	"fmt"
	"os"
)

func tell(news string) { fmt.Fprintf(os.Stderr, "\n%s\n", news) }
