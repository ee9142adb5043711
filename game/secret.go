package game

import (
	"fmt"
	"io"
	"os"
	"strings"

	"hearthbond/gameplay/textfile"
)

// maxSecretFile is in bytes.
const maxSecretFile = 1024

// ReadPasswordFile returns the one line that a file holds.
func ReadPasswordFile(path string) (string, error) { return readSecret("password", path) }

func readSecret(what, path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("cannot read the %s: %w", what, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSecretFile+1))
	if err != nil {
		return "", fmt.Errorf("cannot read the %s: %w", what, err)
	}
	if len(data) > maxSecretFile {
		return "", fmt.Errorf("%s is over %d bytes; it must hold the %s alone", path, maxSecretFile, what)
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return "", err
	}
	// `echo mead > file` on Windows leaves a space before the line's end.
	secret := strings.TrimSpace(text)
	if secret == "" || strings.Contains(secret, "\n") {
		return "", fmt.Errorf("%s must hold the %s alone, on one line", path, what)
	}
	return secret, nil
}
