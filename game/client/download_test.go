package client

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

type memoryCache struct {
	entries map[content.Hash][]byte
	fault   error
}

func (c *memoryCache) Get(hash content.Hash) []byte { return c.entries[hash] }

func (c *memoryCache) Put(hash content.Hash, data []byte) error {
	if c.fault == nil {
		c.entries[hash] = data
	}
	return c.fault
}

// packWith returns a pack that adds one item, and takes some chunks to send.
func packWith(t *testing.T, item string, chunks int) *content.Pack {
	padding := "#" + strings.Repeat(" ", (chunks-1)*wire.ChunkSize) + "\n"
	return contenttest.Pack(t, padding+"[item."+item+"]", "name_"+item+` = "Something"`)
}

func manifestOf(packs ...*content.Pack) wire.Manifest {
	manifest := wire.Manifest{Base: contenttest.Base().BaseHash()}
	for _, pack := range packs {
		manifest.Packs = append(manifest.Packs, wire.PackInfo{Hash: pack.Hash(), Size: len(wire.EncodePack(pack))})
	}
	return manifest
}

// offer answers a login with a manifest.
func (p *mockHost) offer(manifest wire.Manifest) {
	p.send(wire.Challenge{World: worldID})
	p.host.Receive()
	p.send(manifest)
}

// serve answers requests from some packs until there are none. It returns how
// many there were, and the login that followed them, if one did.
func (p *mockHost) serve(packs ...*content.Pack) (requests int, login wire.Login) {
	for packets, _ := p.host.Receive(); len(packets) > 0; packets, _ = p.host.Receive() {
		if len(packets) > wire.MaxChunksInFlight {
			p.t.Fatalf("%d requests came at once", len(packets))
		}
		for _, packet := range packets {
			switch message, _ := wire.DecodeFromClient(packet.Bytes); m := message.(type) {
			case wire.ChunkRequest:
				requests++
				p.host.Send(wire.EncodeChunks(wire.EncodePack(packs[m.Pack]))[m.Chunk])
			case wire.Login:
				login = m
			}
		}
		p.Poll()
	}
	return requests, login
}

func hashWith(t *testing.T, packs ...*content.Pack) content.Hash {
	t.Helper()
	defs, err := content.Load(packs...)
	if err != nil {
		t.Fatal(err)
	}
	return defs.Hash()
}

func TestAPackIsFetchedOnceAndAgainIfItsCopyIsDamaged(t *testing.T) {
	pack, cache := packWith(t, "Clover", 11), &memoryCache{entries: map[content.Hash][]byte{}}
	join := func(want int) {
		t.Helper()
		p := newMockHost(t)
		p.options.Cache = cache
		p.offer(manifestOf(pack))
		if requests, login := p.serve(pack); requests != want || login.Content != hashWith(t, pack) {
			t.Fatalf("it logged in with %v after %d requests, want %d; %v", login.Content, requests, want, p.Err())
		}
		if p.welcome(); !p.View().Content.IsItem("Clover") {
			t.Fatal("the view lacks the pack's item")
		}
	}
	join(11)
	join(0)
	cache.entries[pack.Hash()][1000] ^= 1
	join(11)
	join(0)
	cache.entries[pack.Hash()] = cache.entries[pack.Hash()][:1000]
	join(11)
}

func TestProgressCountsOnlyWhatIsLacking(t *testing.T) {
	own, lacking := packWith(t, "Clover", 2), packWith(t, "Thyme", 3)
	p := newMockHost(t)
	p.options.Content, _ = content.Load(own)
	p.offer(manifestOf(own, lacking))
	encoded := wire.EncodePack(lacking)
	p.send(wire.Chunk{Data: encoded[:wire.ChunkSize]})
	if got, want := p.Download(), (Progress{wire.ChunkSize, len(encoded)}); got != want {
		t.Errorf("the progress is %v, want %v", got, want)
	}
	if p.hangUp(wire.HostClosed); p.Download() != (Progress{}) {
		t.Error("the download outlived its connection")
	}
}

func TestACacheThatCannotBeWrittenKeepsNobodyOut(t *testing.T) {
	pack, p := packWith(t, "Clover", 1), newMockHost(t)
	p.options.Cache = &memoryCache{fault: errors.New("disk full")}
	p.offer(manifestOf(pack))
	p.serve(pack)
	p.welcome()
	if notices := p.TakeNews().Notices; p.State() != Playing || len(notices) != 1 || !strings.Contains(p.content.Text.Words(notices[0].Text), "disk full") {
		t.Errorf("the state is %v, and the player was told %v", p.State(), notices)
	}
}

func TestAManifestIsRefusedBeforeAnythingIsAskedFor(t *testing.T) {
	of := func(count, size int) wire.Manifest {
		return wire.Manifest{Base: contenttest.Base().BaseHash(), Packs: slices.Repeat([]wire.PackInfo{{Size: size}}, count)}
	}
	for _, c := range []struct {
		manifest wire.Manifest
		cause    string
	}{
		{wire.Manifest{Base: content.Hash{1}}, "another build"},
		{of(content.MaxPacks+1, 10), "more than 32"},
		{of(1, 17<<20), "larger than 16 MiB"},
		{of(2, 1<<62), "larger than 16 MiB"},
		{of(1, -1), "empty"},
		{of(5, 16<<20), "larger than 64 MiB"},
	} {
		p := newMockHost(t)
		p.offer(c.manifest)
		if asked, _ := p.host.Receive(); len(asked) > 0 || !strings.Contains(fmt.Sprint(p.Err()), c.cause) {
			t.Errorf("after %d requests it says %v, want %q", len(asked), p.Err(), c.cause)
		}
	}
}

func TestABadPackIsRefusedWithItsCause(t *testing.T) {
	manifest := content.File{Path: content.ManifestFile}
	beside := func(path string, data []byte) *content.Pack {
		return &content.Pack{Name: "bad", Files: []content.File{{Path: path, Data: data}, manifest}}
	}
	crowded := &content.Pack{Name: "bad"}
	for i := range content.MaxPackFiles + 1 {
		crowded.Files = append(crowded.Files, content.File{Path: fmt.Sprintf("%04d.toml", i)})
	}
	for _, c := range []struct {
		pack   *content.Pack
		cause  string
		cached int
	}{
		{beside("../../config/server.toml", nil), "cannot hold a file", 0},
		{beside("/absolute.toml", nil), "cannot hold a file", 0},
		{beside("art/run.exe", nil), "cannot hold a file", 0},
		{beside("big.toml", bytes.Repeat([]byte{' '}, content.MaxTOMLBytes+1)), "MiB of TOML", 0},
		{&content.Pack{Name: "\x1b[2J", Files: []content.File{manifest}}, "plain characters", 0},
		{crowded, "more than 1000 files", 0},
		{beside("a.toml", []byte("[item.Wood]\nstack = -1")), "bad/a.toml:2: item.Wood.stack", 1},
	} {
		p, cache := newMockHost(t), &memoryCache{entries: map[content.Hash][]byte{}}
		p.options.Cache = cache
		p.offer(manifestOf(c.pack))
		p.serve(c.pack)
		if p.DisconnectReason().Code != wire.BadPacks || !strings.Contains(p.Err().Error(), c.cause) || len(cache.entries) != c.cached {
			t.Errorf("with %d cached it says %v, want %q", len(cache.entries), p.Err(), c.cause)
		}
	}
}

func TestAHostMustSendWhatItAnnounced(t *testing.T) {
	announced := packWith(t, "Clover", 2)
	for cause, sent := range map[string]*content.Pack{"its hash": packWith(t, "Sorrel", 2), "the size": packWith(t, "Clover", 3)} {
		p := newMockHost(t)
		p.offer(manifestOf(announced))
		if p.serve(sent); !strings.Contains(fmt.Sprint(p.Err()), cause) {
			t.Errorf("it says %v, want %q", p.Err(), cause)
		}
	}
}

func TestPackMessagesOutOfTurnEndTheSession(t *testing.T) {
	pack := packWith(t, "Clover", 1)
	for name, misbehave := range map[string]func(*mockHost){
		"a chunk unasked":          func(p *mockHost) { p.send(wire.Chunk{Data: []byte{1}}) },
		"a manifest in play":       func(p *mockHost) { p.welcome(); p.send(manifestOf(pack)) },
		"a second manifest":        func(p *mockHost) { p.offer(manifestOf(pack)); p.serve(pack); p.send(manifestOf()) },
		"a welcome in a download":  func(p *mockHost) { p.offer(manifestOf(pack)); p.send(wire.Welcome{}) },
		"a snapshot in a download": func(p *mockHost) { p.offer(manifestOf(pack)); p.snapshot() },
	} {
		p := newMockHost(t)
		if misbehave(p); p.State() != Gone || p.DisconnectReason().Code != wire.Malformed {
			t.Errorf("after %s the state is %v, with %v", name, p.State(), p.Err())
		}
	}
}
