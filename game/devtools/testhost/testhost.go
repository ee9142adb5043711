// Package testhost gives real hosts and clients to the tests of packages that
// cannot import those of game/internal.
package testhost

import (
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/config/atomicfile"
	"hearthbond/game/client"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/worldkey"
)

// Flat opens a flat world, which the test steps by hand, and joins it as its hosting player.
func Flat(t testing.TB, character string, settings config.Settings, keys worldkey.Set, now func() time.Time) (*host.Host, *client.Client) {
	t.Helper()
	folder := newFolder(t)
	h, err := host.Open(host.Options{Content: contenttest.Base(), Folder: folder, World: "Flat", Create: &host.Creation{Flat: true, Keys: keys}, Settings: settings, Clock: now})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := h.Close(); err != nil {
			t.Error(err)
		}
	})
	return h, join(t, folder, character, func() *wire.Conn { return h.Connect(true) })
}

// JoinByPipe joins a host in this process, as a new character and an ordinary guest.
func JoinByPipe(t testing.TB, character string, h *host.Host) *client.Client {
	t.Helper()
	return join(t, newFolder(t), character, func() *wire.Conn { return h.Connect(false) })
}

// Join joins the host at an address, as a new character.
func Join(t testing.TB, character, address string) *client.Client {
	t.Helper()
	folder := newFolder(t)
	return join(t, folder, character, func() *wire.Conn { return wire.Dial(address, folder.TrustHost) })
}

func newFolder(t testing.TB) store.Folder {
	t.Helper()
	folder, err := store.OpenFolder(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return folder.WithFS(atomicfile.Volatile())
}

func join(t testing.TB, folder store.Folder, name string, dial func() *wire.Conn) *client.Client {
	t.Helper()
	character, err := folder.CreateCharacter(name, entity.Looks{})
	if err != nil {
		t.Fatal(err)
	}
	c := client.New(client.Options{Content: contenttest.Base(), Dial: dial, Character: character})
	t.Cleanup(func() {
		c.Close()
		character.Close()
	})
	return c
}
