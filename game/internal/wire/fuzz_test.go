package wire

import (
	"bytes"
	"context"
	"log/slog"
	"net/netip"
	"reflect"
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/fuzztest"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// memoryFor is more than decoding so many bytes needs: each can stand for a whole record.
func memoryFor(size int) int { return 8<<20 + 2048*size }

// FuzzMessages holds that a message which is accepted can be sent on, and is then the same.
func FuzzMessages(f *testing.F) {
	for _, message := range append(hostMessages(), clientMessages()...) {
		f.Add(Encode(message))
	}
	f.Fuzz(func(t *testing.T, encoded []byte) {
		size := len(encoded)
		if size > 0 && encoded[0]&deflated != 0 {
			body, _ := inflate(encoded[1:])
			size = max(size, len(body))
		}
		fuzztest.LimitMemory(t, memoryFor(size))
		for _, decode := range []func([]byte) (Message, error){DecodeFromClient, DecodeFromHost} {
			message, err := decode(encoded)
			if err != nil {
				continue
			}
			switch m := message.(type) {
			case Login:
				m.Meets(Challenge{}, entity.Identity{})
			case Ground:
				m.Unpack()
			case Manifest:
				_ = m.CheckLimits()
			}
			sent := Encode(message)
			if again, err := decode(sent); err != nil || !bytes.Equal(Encode(again), sent) {
				t.Errorf("%+v came back as %+v, %v", message, again, err)
			}
		}
	})
}

// FuzzIntents holds that a world can take whatever CheckIntent lets through, and still save.
func FuzzIntents(f *testing.F) {
	for _, message := range clientMessages() {
		f.Add(Encode(message))
	}
	for _, asked := range []intent.Intent{
		intent.MoveStack{From: intent.Slot{Index: 1}, To: intent.Slot{InContainer: true, Index: 2}, Count: 3},
		intent.Sort{Container: true, Order: []entity.Item{"Wood", "Hammer"}}, intent.Drop{From: intent.Slot{Index: 1}, Count: 1},
		intent.Build{Piece: "wood_wall", At: physics.V(103, 98), Yaw: 1}, intent.Pin{At: physics.V(1, 2), Text: "here"},
	} {
		f.Add(Encode(Request{asked}))
	}
	quiet := slog.New(slog.DiscardHandler)
	f.Fuzz(func(t *testing.T, encoded []byte) {
		message, _ := DecodeFromClient(encoded)
		request, ok := message.(Request)
		if !ok || !CheckIntent(request.Intent).Empty() {
			return
		}
		w := world.New(contenttest.Base(), worldsave.Spec{Flat: true}, rules.Defaults(), quiet)
		editor := world.Editor(w.Step)
		me := editor.Join(world.Arrival{Name: "Astrid", Admin: true})
		chest := must(editor.Place(world.Placement{Prefab: "piece_chest_wood", At: physics.V(101, 100), By: me}))
		must(editor.Place(world.Placement{Prefab: "Lox", At: physics.V(97, 100), By: me}))
		for _, asked := range []intent.Intent{
			intent.Console{Line: "devcommands"}, intent.Console{Line: "goto 100 100"}, intent.Console{Line: "give Hammer"},
			intent.Console{Line: "give Wood 20"}, intent.Use{Target: chest}, request.Intent, request.Intent,
		} {
			w.Step(world.Input{Now: 1, Intents: []intent.Request{{Player: me, Intent: asked}}})
		}
		if _, faults := world.Load(contenttest.Base(), w.Flush(), rules.Defaults(), quiet); faults != nil {
			t.Errorf("after %+v the save is faulty: %v", request.Intent, faults)
		}
	})
}

// FuzzDatagrams holds that a snapshot or an input which is accepted can be sent on, and is then the same.
func FuzzDatagrams(f *testing.F) {
	f.Add(new(sampleSnapshot()).Append(nil))
	f.Add((&Input{First: 1, Moves: []intent.Move{{X: 1}, {X: 1}, {Y: -1}}}).Append(nil))
	f.Fuzz(func(t *testing.T, datagram []byte) {
		fuzztest.LimitMemory(t, memoryFor(len(datagram)))
		var snapshot, again Snapshot
		if snapshot.Decode(datagram) == nil {
			if err := again.Decode(snapshot.Append(nil)); err != nil || !reflect.DeepEqual(again, snapshot) {
				t.Errorf("%+v came back as %+v, %v", snapshot, again, err)
			}
		}
		var input, echo Input
		if input.Decode(datagram) == nil {
			if err := echo.Decode(input.Append(nil)); err != nil || !reflect.DeepEqual(echo, input) || len(input.Moves) > MaxMoves {
				t.Errorf("%+v came back as %+v, %v", input, echo, err)
			}
		}
	})
}

// FuzzStream holds that a stream ends with a reason in plain words, and lets no packet past its limit.
func FuzzStream(f *testing.F) {
	f.Add(appendFrame(appendFrame(nil, frameMessage, Encode(Hello{})), framePing, nil))
	f.Add(appendFrame(appendFrame(nil, frameDatagram, []byte{1}), frameClose, []byte("\x05text")))
	f.Add([]byte{0, 0xff, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, stream []byte) {
		fuzztest.LimitMemory(t, memoryFor(len(stream)))
		c := newLinkedConn(toHost, toClient)
		reason, _ := c.readFrames(bytes.NewReader(stream))
		if !reason.IsSet() || !text.Plain(reason.Detail, text.MaxChat) {
			t.Errorf("the stream ended with %+v", reason)
		}
		packets, _ := c.Receive()
		for _, packet := range packets {
			if len(packet.Bytes) > maxClientMessage {
				t.Errorf("a packet of %d bytes got through", len(packet.Bytes))
			}
		}
	})
}

// FuzzPackTransfer holds that a pack is taken only under its own hash, and can then be cached and read again.
func FuzzPackTransfer(f *testing.F) {
	f.Add(EncodePack(contenttest.ArtPack(f, `name = "Test"`, map[string][]byte{"icon/X.png": {1, 2}})))
	f.Fuzz(func(t *testing.T, encoded []byte) {
		fuzztest.LimitMemory(t, memoryFor(len(encoded)))
		if _, err := DecodePack(encoded, content.Hash{}); err == nil {
			t.Error("it was taken under another hash")
		}
		var announced content.Pack // a host can announce the hash of whatever it sends
		_ = fromHost.Unmarshal(encoded, &announced)
		pack, err := DecodePack(encoded, announced.Hash())
		if err != nil {
			return
		}
		if again, err := DecodePack(EncodePack(pack), announced.Hash()); err != nil || !reflect.DeepEqual(again, pack) {
			t.Errorf("%+v came back as %+v, %v", pack, again, err)
		}
	})
}

// FuzzAdvert holds that the answer to a search is safe to show.
func FuzzAdvert(f *testing.F) {
	f.Add(appendCBOR([]byte(answerMark), Advert{Version: Version(), Name: "Longhouse", World: "Midgard", Players: 2, Limit: 10}))
	f.Fuzz(func(t *testing.T, packet []byte) {
		fuzztest.LimitMemory(t, memoryFor(len(packet)))
		advert, ok := readAdvert(packet)
		if !ok {
			return
		}
		again, ok := readAdvert(appendCBOR([]byte(answerMark), advert))
		if !ok || again != advert || !text.Plain(advert.Version+advert.Name+advert.World, 3*maxAdvertText) {
			t.Errorf("%+v came back as %+v", advert, again)
		}
	})
}

// FuzzAddress holds that what a player types gives either a reason or addresses, each of which means itself.
func FuzzAddress(f *testing.F) {
	for _, typed := range []string{"", " example.org ", "192.0.2.1:2457", "[2001:db8::1]:1", "2001:db8::1", "[fe80::1%eth0]", ":0", "udp://a:1/", "::ffff:192.0.2.1"} {
		f.Add(typed)
	}
	lookup := func(context.Context, string, string) ([]netip.Addr, error) {
		return []netip.Addr{netip.MustParseAddr("192.0.2.7")}, nil
	}
	f.Fuzz(func(t *testing.T, typed string) {
		remotes, reason := resolve(t.Context(), lookup, typed)
		if reason.IsSet() == (len(remotes) > 0) {
			t.Fatalf("%q gave %v and %+v", typed, remotes, reason)
		}
		for _, remote := range remotes {
			if again, _ := resolve(t.Context(), lookup, remote.String()); !slices.Equal(again, []netip.AddrPort{remote}) {
				t.Errorf("%q gave %v, which gives %v", typed, remote, again)
			}
		}
	})
}
