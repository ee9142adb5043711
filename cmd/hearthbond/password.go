package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"hearthbond/game"
)

// passwordVariable is read here, and not by kong, so that any flag can stand in for it.
const passwordVariable = "HEARTHBOND_PASSWORD"

// passwordFlags are the ways to give a password. Only the last shows in the list of processes.
type passwordFlags struct {
	PasswordFile string `xor:"password" placeholder:"FILE" help:"A file that holds the password. HEARTHBOND_PASSWORD may hold it instead."`
	AskPassword  bool   `xor:"password" help:"Ask for the password at the terminal."`
	Password     string `xor:"password" placeholder:"WORD" help:"The password itself, which other users of this machine can then see."`
}

// read returns the password, or nothing if none was given. A source that was
// named and yields none is an error, so that it cannot open a host.
func (f passwordFlags) read(ctx context.Context, app game.App) (string, error) {
	switch {
	case f.PasswordFile != "":
		return game.ReadPasswordFile(f.PasswordFile)
	case f.AskPassword:
		return askPassword(ctx, app.Log)
	}
	return cmp.Or(f.Password, os.Getenv(passwordVariable)), nil
}

func askPassword(ctx context.Context, prompt io.Writer) (string, error) {
	input := int(os.Stdin.Fd())
	state, err := term.GetState(input)
	if err != nil {
		return "", fmt.Errorf("--ask-password needs a terminal; use --password-file or %s", passwordVariable)
	}
	fmt.Fprint(prompt, "Password: ")
	defer fmt.Fprintln(prompt)
	var typed []byte
	done := make(chan error, 1)
	// A read cannot be interrupted, so this goroutine may last until the process ends.
	go func() {
		var err error
		typed, err = term.ReadPassword(input)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", errors.Join(errors.New("no password was given"), term.Restore(input, state))
	case err := <-done:
		if err != nil || strings.TrimSpace(string(typed)) == "" {
			return "", errors.Join(errors.New("no password was given"), err)
		}
		return string(typed), nil
	}
}
