package wire

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/rules"
	"hearthbond/physics"
)

func sampleGround() *core.Ground {
	ground := new(core.Ground)
	for i := range ground {
		ground[i] = core.Cell{Biome: core.Biome(i / 1000), Shore: int8(i%core.ZoneSize - 20)}
	}
	return ground
}

func hostMessages() []Message {
	thing := core.Thing{ID: 7, Prefab: "portal_wood", At: physics.V(1.1, -2.2), Yaw: 0.3, Label: "þing"}
	return []Message{
		Challenge{Nonce: [32]byte{1}, World: core.WorldID{2}}, Welcome{"Midgard"}, Rules(rules.Defaults()),
		PackGround(5, sampleGround()), Zone{5, []core.Thing{thing}}, ZoneLeft{5}, Thing(thing), ThingGone{7},
		Cast{3, []core.Profile{{ID: 9, Prefab: "Boar", Care: core.Care{Hunger: 0.3}}}, []core.ID{4}},
		Self{ID: 1, Pack: [core.PackSlots]core.Stack{3: {Item: "Wood", Count: 5}}}, Journal{Explored: core.Explored{9: 1}},
		Globals{Keys: core.WorldKeys{core.NoPortals}}, Doors{Closed: []core.ID{1}},
		Roster{[]core.Fellow{{ID: 1, Name: "Astrid"}}}, Whereabouts{[]Fix{{X: -900, Y: 3, PingMillis: 40}}},
		Notice{Text: core.Say("$player_joined", "Astrid")}, Cue{Kind: core.CueDeny}, Trace{Found: true},
	}
}

func clientMessages() []Message {
	messages := []Message{
		Hello{Version()}, Login{Name: "Astrid", Proof: []byte{1}, Bonds: []core.Bond{{Kind: "Boar", Seal: []byte{2}}}},
		Request{core.Use{Target: 3, Alt: true, Doomed: []core.ID{4, 5}}},
		Request{core.Build{Piece: "bed", At: physics.V(0.1, 1000.7), Yaw: math.Pi}},
		Request{core.Chat{Line: strings.Repeat("ᚠ", core.MaxChat)}},
	}
	for _, intent := range core.Intents() {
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

func TestGroundAndChartAreCompressedAndComeBackWhole(t *testing.T) {
	terrain := core.Terrain{500: sampleGround()}
	ground, chart := Encode(PackGround(500, terrain[500])), Encode(PackChart(terrain.Chart()))
	if len(ground) > 1000 || len(chart) > 4000 {
		t.Errorf("the ground takes %d bytes and the chart %d", len(ground), len(chart))
	}
	if got := must(DecodeFromHost(ground)).(Ground).Unpack(); *got != *terrain[500] {
		t.Error("the ground changed")
	}
	if got := must(DecodeFromHost(chart)).(Chart).Unpack(); *got != *terrain.Chart() {
		t.Error("the chart changed")
	}
	if PackGround(1, nil).Unpack() != nil {
		t.Error("deep sea became ground")
	}
}

func TestDecodersRefuseWhatWouldHarmTheirReader(t *testing.T) {
	fromClients := map[string][]byte{
		"nothing":         nil,
		"an unknown kind": {deflated - 1, 0xa0},
		"NaN":             Encode(Request{core.Attack{Aim: math.NaN()}}),
		"infinity":        Encode(Request{core.Pin{At: physics.V(math.Inf(1), 0)}}),
		"a long list":     Encode(Request{core.Use{Doomed: make([]core.ID, maxListed+1)}}),
		"compression":     deflate(0, Encode(Hello{})[1:]),
	}
	for name, message := range fromClients {
		if _, err := DecodeFromClient(message); err == nil {
			t.Errorf("a host took %s", name)
		}
	}
	fromHosts := map[string][]byte{
		"a zone off the map": Encode(ZoneLeft{core.ZoneCount}),
		"a giant thing":      Encode(Zone{Things: []core.Thing{{Size: 1e9}}}),
		"a bomb":             Encode(Chart{make([]byte, maxInflated)}),
	}
	for name, message := range fromHosts {
		if _, err := DecodeFromHost(message); err == nil {
			t.Errorf("a client took %s", name)
		}
	}
}

func TestVetNamesWhatIsWrongWithAnIntent(t *testing.T) {
	for _, c := range []struct {
		intent core.Intent
		want   core.Key
	}{
		{core.Chat{Line: strings.Repeat("ø", core.MaxChat)}, ""},
		{core.Chat{Line: strings.Repeat("ø", core.MaxChat+1)}, "$refused_text"},
		{core.Console{Line: "say \x1b[2J"}, "$refused_text"},
		{core.Label{Text: "\xff"}, "$refused_text"},
		{core.Build{Piece: "bed", At: physics.V(1030, 0)}, ""},
		{core.Build{At: physics.V(1e300, 0)}, "$refused_number"},
		{core.Build{At: physics.V(math.NaN(), 0)}, "$refused_number"},
		{core.Attack{Aim: math.NaN()}, "$refused_number"},
		{core.Drop{Count: -1}, "$refused_number"},
		{core.Shift{Count: math.MaxInt}, "$refused_number"},
		{nil, "$refused_number"},
	} {
		if got := Vet(c.intent).Key; got != c.want {
			t.Errorf("%.40v: got %q, want %q", c.intent, got, c.want)
		}
	}
}

func TestEveryFarewellHasItsOwnSentence(t *testing.T) {
	seen := map[string]bool{}
	for reason := Dropped; reason <= BadName+1; reason++ {
		sentence := content.Words(Farewell{Reason: reason}.Text())
		if strings.HasPrefix(sentence, "$") || seen[sentence] {
			t.Errorf("reason %d reads %q", reason, sentence)
		}
		seen[sentence] = true
	}
	if got := content.Words(Farewell{WrongVersion, "7.9"}.Text()); !strings.Contains(got, "7.9") || !strings.Contains(got, Version()) {
		t.Errorf("%q does not name both versions", got)
	}
}

func FuzzMessages(f *testing.F) {
	for _, message := range append(hostMessages(), clientMessages()...) {
		f.Add(Encode(message))
	}
	f.Fuzz(func(t *testing.T, encoded []byte) {
		for _, decode := range []func([]byte) (Message, error){DecodeFromClient, DecodeFromHost} {
			message, err := decode(encoded)
			if err != nil {
				continue
			}
			switch m := message.(type) {
			case Request:
				Vet(m.Intent)
			case Login:
				m.Meets(Challenge{}, core.Identity{})
			case Ground:
				m.Unpack()
			}
			if _, err := decode(Encode(message)); err != nil {
				t.Errorf("%+v cannot be sent on: %v", message, err)
			}
		}
		readAdvert(append([]byte(answerMark), encoded...))
	})
}
