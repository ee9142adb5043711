package game

import (
	"fmt"
	"io"
	"os"
	"strings"

	"hearthbond/gameplay/textfile"
)

// maxPasswordFile is in bytes.
const maxPasswordFile = 1024

// ReadPasswordFile returns the one line that a file holds.
func ReadPasswordFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxPasswordFile+1))
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	if len(data) > maxPasswordFile {
		return "", fmt.Errorf("%s is over %d bytes; it must hold the password alone", path, maxPasswordFile)
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return "", err
	}
	// `echo mead > file` on Windows leaves a space before the line's end.
	password := strings.TrimSpace(text)
	if password == "" || strings.Contains(password, "\n") {
		return "", fmt.Errorf("%s must hold the password alone, on one line", path)
	}
	return password, nil
}
