package wire

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

func sampleGround() *terrain.Ground {
	ground := new(terrain.Ground)
	for i := range ground {
		ground[i] = terrain.Cell{Biome: terrain.Biome(i / 1000), Shore: int8(i%terrain.ZoneSize - 20)}
	}
	return ground
}

func hostMessages() []Message {
	thing := entity.Thing{ID: 7, Prefab: "portal_wood", At: physics.V(1.1, -2.2), Yaw: 0.3, Label: "þing"}
	return []Message{
		Challenge{Nonce: [32]byte{1}, World: entity.WorldID{2}}, Welcome{"Midgard"}, Rules(rules.Defaults()),
		PackGround(5, sampleGround()), Zone{5, []entity.Thing{thing}}, ZoneLeft{5}, Thing(thing), ThingGone{7},
		ActorChanges{3, []entity.Profile{{ID: 9, Prefab: "Boar", Care: entity.Care{Hunger: 0.3}}}, []entity.ID{4}},
		Self{ID: 1, Pack: [entity.PackSlots]entity.Stack{3: {Item: "Wood", Count: 5, State: entity.ItemState{Quality: 2}}}},
		Journal{Explored: terrain.Explored{9: 1}, Quests: []content.QuestID{"feed"}, Goal: "tame"},
		Globals{Keys: worldkey.Set{worldkey.NoPortals}}, Doors{Closed: []entity.ID{1}},
		Roster{[]view.RosterEntry{{ID: 1, Name: "Astrid"}}}, RosterPositions{[]RosterPosition{{X: -900, Y: 3, PingMillis: 40}}},
		Notice{Text: text.Say("$player_joined", text.Verbatim("Astrid"))}, Cue{Kind: cue.Deny}, Trace{Found: true},
		Manifest{content.Hash{1}, []PackInfo{{content.Hash{2}, 70}}}, Chunk{[]byte{1, 2}},
		Tames{Count: 3, Changed: map[int]view.TameNote{2: {ID: 9, Prefab: "Boar"}}},
	}
}

func clientMessages() []Message {
	messages := []Message{
		Hello{Version()}, Login{Name: "Astrid", Proof: []byte{1}, Bonds: []entity.Bond{{Kind: "Boar", Signature: []byte{2}}}},
		ChunkRequest{Pack: 1, Chunk: 2},
		Request{intent.Use{Target: 3, Alt: true, Sacrifices: []entity.ID{4, 5}}},
		Request{intent.Build{Piece: "bed", At: physics.V(0.1, 1000.7), Yaw: math.Pi}},
		Request{intent.Chat{Line: strings.Repeat("ᚠ", text.MaxChat)}},
	}
	for _, intent := range intent.Kinds() {
		messages = append(messages, Request{intent})
	}
	return messages
}

func TestMessagesSurviveTheWireInTheirOwnDirectionOnly(t *testing.T) {
	check := func(messages []Message, right, wrong func([]byte) (Message, error)) {
		for _, sent := range messages {
			if got, err := right(Encode(sent)); err != nil || !reflect.DeepEqual(got, sent) {
				t.Errorf("%T came back as %+v, %v", sent, got, err)
			}
			if _, err := wrong(Encode(sent)); err == nil {
				t.Errorf("%T was taken from the wrong end", sent)
			}
		}
	}
	check(hostMessages(), DecodeFromHost, DecodeFromClient)
	check(clientMessages(), DecodeFromClient, DecodeFromHost)
}

func TestHelloKeepsItsBytesForEveryVersion(t *testing.T) {
	if got, want := Encode(Hello{"1.1"}), []byte("\x00\xa1\x01\x631.1"); !bytes.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestGroundAndOverviewAreCompressedAndComeBackWhole(t *testing.T) {
	terrain := terrain.Terrain{500: sampleGround()}
	ground, overview := Encode(PackGround(500, terrain[500])), Encode(PackOverview(terrain.Overview()))
	if len(ground) > 1000 || len(overview) > 4000 {
		t.Errorf("the ground takes %d bytes and the overview %d", len(ground), len(overview))
	}
	if got := must(DecodeFromHost(ground)).(Ground).Unpack(); *got != *terrain[500] {
		t.Error("the ground changed")
	}
	if got := must(DecodeFromHost(overview)).(Overview).Unpack(); *got != *terrain.Overview() {
		t.Error("the overview changed")
	}
	if PackGround(1, nil).Unpack() != nil {
		t.Error("deep sea became ground")
	}
}

func TestDecodersRefuseWhatWouldHarmTheirReader(t *testing.T) {
	fromClients := map[string][]byte{
		"nothing":         nil,
		"an unknown kind": {deflated - 1, 0xa0},
		"NaN":             Encode(Request{intent.Attack{Aim: math.NaN()}}),
		"infinity":        Encode(Request{intent.Pin{At: physics.V(math.Inf(1), 0)}}),
		"a long list":     Encode(Request{intent.Use{Sacrifices: make([]entity.ID, maxListed+1)}}),
		"compression":     deflate(0, Encode(Hello{})[1:]),
	}
	for name, message := range fromClients {
		if _, err := DecodeFromClient(message); err == nil {
			t.Errorf("a host took %s", name)
		}
	}
	fromHosts := map[string][]byte{
		"a zone off the map": Encode(ZoneLeft{terrain.ZoneCount}),
		"a giant thing":      Encode(Zone{Things: []entity.Thing{{Size: 1e9}}}),
		"a bomb":             Encode(Overview{make([]byte, maxInflated)}),
	}
	for name, message := range fromHosts {
		if _, err := DecodeFromHost(message); err == nil {
			t.Errorf("a client took %s", name)
		}
	}
}

func TestVetNamesWhatIsWrongWithAnIntent(t *testing.T) {
	for _, c := range []struct {
		intent intent.Intent
		want   text.Key
	}{
		{intent.Chat{Line: strings.Repeat("ø", text.MaxChat)}, ""},
		{intent.Chat{Line: strings.Repeat("ø", text.MaxChat+1)}, "$refused_text"},
		{intent.Console{Line: "say \x1b[2J"}, "$refused_text"},
		{intent.Label{Text: "\xff"}, "$refused_text"},
		{intent.Build{Piece: "bed", At: physics.V(1030, 0)}, ""},
		{intent.Build{At: physics.V(1e300, 0)}, "$refused_number"},
		{intent.Build{At: physics.V(math.NaN(), 0)}, "$refused_number"},
		{intent.Build{Drag: physics.V(math.NaN(), 0)}, "$refused_number"},
		{intent.MovePiece{At: physics.V(math.Inf(1), 0)}, "$refused_number"},
		{intent.MovePiece{Yaw: math.NaN()}, "$refused_number"},
		{intent.Wear{Item: "a\nb"}, "$refused_text"},
		{intent.Attack{Aim: math.NaN()}, "$refused_number"},
		{intent.Drop{Count: -1}, "$refused_number"},
		{intent.MoveStack{Count: math.MaxInt}, "$refused_number"},
		{nil, "$refused_number"},
	} {
		if got := CheckIntent(c.intent).Key; got != c.want {
			t.Errorf("%.40v: got %q, want %q", c.intent, got, c.want)
		}
	}
}

func TestEveryDisconnectReasonHasItsOwnSentence(t *testing.T) {
	seen := map[string]bool{}
	for code := Dropped; code <= BadPacks+1; code++ {
		sentence := contenttest.Base().Text.Words(DisconnectReason{Code: code}.Text())
		if strings.HasPrefix(sentence, "$") || seen[sentence] {
			t.Errorf("reason %d reads %q", code, sentence)
		}
		seen[sentence] = true
	}
	if got := contenttest.Base().Text.Words(DisconnectReason{WrongVersion, "7.9"}.Text()); !strings.Contains(got, "7.9") || !strings.Contains(got, Version()) {
		t.Errorf("%q does not name both versions", got)
	}
}

func TestANoticeIsBoundedInDepthAndSize(t *testing.T) {
	deepest := text.Verbatim("Astrid")
	for range text.MaxDepth - 1 {
		deepest = text.List(deepest)
	}
	if _, err := DecodeFromHost(Encode(Notice{Text: deepest})); err != nil {
		t.Error(err)
	}
	for name, message := range map[string]text.Message{
		"too deep":     text.List(deepest),
		"too long":     text.Verbatim(strings.Repeat("x", maxNotice)),
		"too wide":     text.List(make([]text.Message, maxNotice)...),
		"unknown kind": text.List(text.Message{Kind: 200}),
	} {
		if _, err := DecodeFromHost(Encode(Notice{Text: message})); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
