package view

import "hearthbond/gameplay/text"

// Channel says where a notice is shown.
type Channel uint8

// The channels.
const (
	Feed    Channel = iota // a quiet line, such as an item picked up
	Refusal                // why something was not done
	Banner                 // a great moment, shown large
	Chat                   // chat, and who came and went
	Reply                  // the console's answer
	Ending                 // the text of the ending, which has a screen of its own
	Lore                   // what is written on a thing, likewise
)

// Notice is something that the host tells a player.
type Notice struct {
	Channel Channel      `cbor:"1,keyasint,omitempty"`
	Text    text.Message `cbor:"2,keyasint"`
}
