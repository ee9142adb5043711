package host

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

// withItem returns content with a pack that adds one item, and takes some chunks to send.
func withItem(t *testing.T, item string, chunks int) *content.Registry {
	noise := make([]byte, (chunks-1)*wire.ChunkSize/2)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	return contenttest.With(t, fmt.Sprintf("#%x\n[item.%s]", noise, item), "name_"+item+` = "Something"`)
}

// reopenWith restarts the host with other content. Those who were on will rejoin.
func (h *testHost) reopenWith(defs *content.Registry) {
	h.Abandon()
	h.options.Content = defs
	h.open()
}

func (h *testHost) dialAs(name string, own *content.Registry) *player {
	return h.startJoin(newCharacter(name), own, h.dial)
}

// stallInDownload has a player get as far as the manifest and a window of chunks, and then stop.
func (h *testHost) stallInDownload(name string) *player {
	p := h.dialAs(name, contenttest.Base())
	h.until(name+" is offered the packs", func() bool { return p.Download().Total > 0 })
	p.stalled = true
	h.wait(wire.MaxChunksInFlight)
	return p
}

func TestAGuestPlaysByTheHostsPacksAndNotTheirOwn(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h *testHost) {
		astrid := h.dialAs("Astrid", withItem(t, "Thyme", 1)).awaitAnswer()
		h.expect(astrid.State() == client.Playing && !astrid.View().Content.IsItem("Thyme"), "she kept her own pack; %v", astrid.Err())

		h.reopenWith(withItem(t, "Clover", 9))
		h.until("she has the new pack", func() bool { return astrid.View().Content.IsItem("Clover") })
		astrid.promote().say("give Clover 3")
		h.expect(astrid.carries("Clover") == 3 && astrid.View().Content.Hash() == h.options.Content.Hash(), "she heard %q", astrid.notices)
	})
}

func TestNothingOfThePacksGoesToThoseWhoAreRefused(t *testing.T) {
	h := newTestHost(t)
	h.options.Settings.Server.Password = "mead"
	h.options.Settings.Server.Bans = []config.Ban{{Who: newCharacter("Loki").Identity()}}
	h.reopenWith(withItem(t, "Clover", 2))
	refused := func(name string, code wire.DisconnectCode) {
		p := h.dialAs(name, contenttest.Base()).awaitAnswer()
		p.expectGone(code)
		h.expect(p.Stats().Received < 100, "%s was sent %d bytes, which is more than a challenge", name, p.Stats().Received)
	}
	refused("Astrid", wire.WrongPassword)
	h.password = "mead"
	refused("Loki", wire.Banned)

	conn := h.dial()
	conn.Send(wire.Encode(wire.Hello{Version: wire.Version()}))
	conn.Send(wire.Encode(wire.ChunkRequest{}))
	h.tick()
	h.expect(conn.DisconnectReason().Code == wire.Malformed, "a request with no login got %v", conn.DisconnectReason())
}

func TestABanOrANewPasswordReachesADownload(t *testing.T) {
	h := newTestHost(t)
	h.reopenWith(withItem(t, "Clover", 9))
	loki, astrid := h.stallInDownload("Loki"), h.stallInDownload("Astrid")
	h.options.Settings.Server.Bans = []config.Ban{{Who: loki.Identity()}}
	h.set("server.Server.Password", `"mead"`)
	h.expect(loki.conn.DisconnectReason().Code == wire.Banned, "his download goes on")
	astrid.stalled = false
	astrid.awaitAnswer().expectGone(wire.WrongPassword)
}

func TestDownloadsShareOneChunkAStep(t *testing.T) {
	const chunks = 12
	h := newTestHost(t)
	h.reopenWith(withItem(t, "Clover", chunks))
	astrid, bjorn := h.dialAs("Astrid", contenttest.Base()), h.dialAs("Bjorn", contenttest.Base())
	h.until("both are downloading", func() bool { return bjorn.Download().Total > 0 })
	for step := 1; step <= chunks; step++ {
		h.tick()
		a, b := astrid.Download().Received/wire.ChunkSize, bjorn.Download().Received/wire.ChunkSize
		h.expect(a+b == step && max(a-b, b-a) <= 1, "after %d steps they have %d and %d chunks", step, a, b)
	}
	h.until("both are in", func() bool { return astrid.State() == client.Playing && bjorn.State() == client.Playing })
}

func TestStalledDownloadsAreFewAndSmallAndKeepNobodyOut(t *testing.T) {
	h := newTestHost(t)
	h.options.Settings.Server.MaxPlayers = 1
	h.reopenWith(withItem(t, "Clover", 20))
	stalled := h.stallInDownload("Astrid")
	h.dialAs("Bjorn", contenttest.Base()).awaitAnswer().expectGone(wire.Full)
	h.guest("Freya")
	h.wait(loginTime + 1)
	packets, reason := stalled.conn.Receive()
	h.expect(len(packets) == wire.MaxChunksInFlight && reason.Code == wire.TooSlow, "%d chunks were held for her, and then %v", len(packets), reason)
}

func TestARequestThatBreaksTheProtocolEndsTheDownload(t *testing.T) {
	h := newTestHost(t)
	h.reopenWith(withItem(t, "Clover", 20))
	var flood []wire.ChunkRequest
	for i := range wire.MaxChunksInFlight + 1 {
		flood = append(flood, wire.ChunkRequest{Chunk: wire.MaxChunksInFlight + i})
	}
	for name, requests := range map[string][]wire.ChunkRequest{
		"again":            {{Chunk: 3}},
		"past the end":     {{Chunk: 20}},
		"no such pack":     {{Pack: 1}},
		"negative":         {{Pack: -1, Chunk: -1}},
		"too many at once": flood,
	} {
		p := h.stallInDownload(name)
		for _, request := range requests {
			p.conn.Send(wire.Encode(request))
		}
		h.tick()
		h.expect(p.conn.DisconnectReason().Code == wire.Malformed, "%s: got %v", name, p.conn.DisconnectReason())
	}
}
