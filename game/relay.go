package game

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"hearthbond/config/atomicfile"
	"hearthbond/game/internal/relay"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
)

// The bounds on a token's length. One that is short could be guessed from an overheard packet.
const minToken, maxToken = 20, 128

// Relay runs a relay until ctx ends. Its token is in the data folder, and is made if it is missing.
func (a App) Relay(ctx context.Context, address string, bytesPerSecond int) error {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	token, err := relayToken(folder.RelayToken())
	if err != nil {
		return err
	}
	socket, err := wire.OpenPort(wire.WithPort(address, relay.DefaultPort))
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(a.Log, nil))
	log.Info("listening; a host needs this machine's address as Relay, and the token as RelayToken", "token_file", folder.RelayToken(), "address", socket.LocalAddr())
	relay.Serve(ctx, socket, relay.Options{Token: token, BytesPerSecond: bytesPerSecond, Log: log})
	return nil
}

func relayToken(path string) (string, error) {
	token, err := readSecret("token", path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		token = rand.Text()
		return token, atomicfile.Write(path, []byte(token+"\n"))
	case err == nil && (len(token) < minToken || len(token) > maxToken):
		return "", fmt.Errorf("the token in %s must have %d to %d characters; delete the file to have one made", path, minToken, maxToken)
	}
	return token, err
}
