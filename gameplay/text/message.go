// Package text holds what players are told, as keys with typed arguments, and
// the limits on what they may write. Only whoever shows a [Message] to a player
// turns it into words, with package catalog.
package text

import (
	"slices"
	"strings"
	"time"

	"hearthbond/gameplay/entity"
)

// Key names an entry in the text tables, as in "$msg_noteleport".
type Key string

// Kind says which fields of a [Message] count, and how it is put into words.
type Kind uint8

// The kinds of message. Each is made by the function of its name.
const (
	KindSay      Kind = iota // Key, with Args for its blanks
	KindVerbatim             // Text
	KindNumber               // Number
	KindCount                // Number
	KindDuration             // Number, in seconds
	KindName                 // Text, an item or prefab
	KindAbout                // Text, an item or prefab
	KindList                 // Args
)

// Message is something to tell a player, in no language yet. Its arguments are
// messages too, so any of them can stand alone or fill a blank.
type Message struct {
	Key    Key       `cbor:"1,keyasint,omitempty"`
	Args   []Message `cbor:"2,keyasint,omitempty"`
	Kind   Kind      `cbor:"3,keyasint,omitempty"`
	Text   string    `cbor:"4,keyasint,omitempty"`
	Number float64   `cbor:"5,keyasint,omitempty"`
}

// Say is an entry of the text tables, with arguments for its blanks {0}, {1} and so on.
func Say(key Key, args ...Message) Message { return Message{Key: key, Args: args} }

// Verbatim is text that is shown as it is and never read as a key or a blank:
// a player's own words, an address, or the system's account of an error.
func Verbatim(words string) Message { return Message{Kind: KindVerbatim, Text: words} }

// Number is a number that has no bearing on the words around it.
func Number[T int | float64](n T) Message { return Message{Kind: KindNumber, Number: float64(n)} }

// Count is a number that chooses the plural form of the entry whose blank it
// fills. Of several, the first one does.
func Count(n int) Message { return Message{Kind: KindCount, Number: float64(n)} }

// Duration is the time left on a timer. It rounds to the nearest second, because
// a client may hear of a timer a moment before it hears the host's clock, and
// must not show it longer than it is. It is zero only once the time is over.
func Duration(left time.Duration) Message {
	seconds := 0.0
	if left > 0 {
		seconds = max(left.Round(time.Second).Seconds(), 1)
	}
	return Message{Kind: KindDuration, Number: seconds}
}

// Name is what players call an item or prefab.
func Name[T entity.Item | entity.Prefab](id T) Message {
	return describe(KindName, "$bond_stone_name", string(id))
}

// About is the description of an item or piece.
func About[T entity.Item | entity.Prefab](id T) Message {
	return describe(KindAbout, "$bond_stone_about", string(id))
}

// describe composes a bond stone's text from its species, since the settings
// decide which stones exist and the tables cannot list them.
func describe(kind Kind, ofStone Key, id string) Message {
	if species, ok := strings.CutPrefix(id, entity.StonePrefix); ok {
		return Say(ofStone, Message{Kind: KindName, Text: species})
	}
	return Message{Kind: kind, Text: id}
}

// Harm is what players call a harm.
func Harm(harm entity.Harm) Message {
	return Say([entity.HarmCount]Key{"$harm_blow", "$harm_cold", "$harm_poison", "$harm_fire"}[min(harm, entity.HarmCount-1)])
}

// Called is an animal's own name, or that of its kind if it has none.
func Called(prefab entity.Prefab, name string) Message {
	if name != "" {
		return Verbatim(name)
	}
	return Name(prefab)
}

// Stack is so many of an item, as in "Wood ×3".
func Stack(stack entity.Stack) Message {
	if stack.Count == 1 {
		return Name(stack.Item)
	}
	return Say("$stack", Name(stack.Item), Count(stack.Count))
}

// List is several things in a row, for a sentence.
func List(entries ...Message) Message { return Message{Kind: KindList, Args: entries} }

// Names is the [List] of the [Name] of each item or prefab.
func Names[T entity.Item | entity.Prefab](ids []T) Message {
	names := make([]Message, len(ids))
	for i, id := range ids {
		names[i] = Name(id)
	}
	return List(names...)
}

// Grouped returns some messages with each repeated one given once, with its count.
func Grouped(messages []Message) (grouped []Message) {
	var counts []int
	for _, m := range messages {
		if i := slices.IndexFunc(grouped, m.equal); i >= 0 {
			counts[i]++
		} else {
			grouped, counts = append(grouped, m), append(counts, 1)
		}
	}
	for i, count := range counts {
		if count > 1 {
			grouped[i] = Say("$alike", grouped[i], Number(count))
		}
	}
	return grouped
}

func (m Message) equal(o Message) bool {
	return m.Kind == o.Kind && m.Key == o.Key && m.Text == o.Text && m.Number == o.Number && slices.EqualFunc(m.Args, o.Args, Message.equal)
}

// Empty reports whether there is nothing to say. A check that returns a Message
// returns an empty one when it has no objection.
func (m Message) Empty() bool { return m.Kind == KindSay && m.Key == "" }

// MaxDepth is how deep a message from another machine may nest, itself included.
const MaxDepth = 8

// Valid reports whether a message is made of known kinds and nests no deeper than [MaxDepth].
func (m Message) Valid() bool { return m.validWithin(MaxDepth) }

func (m Message) validWithin(depth int) bool {
	if depth == 0 || m.Kind > KindList {
		return false
	}
	for _, arg := range m.Args {
		if !arg.validWithin(depth - 1) {
			return false
		}
	}
	return true
}
