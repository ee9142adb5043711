package play

import (
	"hearthbond/game/client"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/scenes"
)

// bringSync keeps the host told of the player's Travel.Bring. The zero value is ready.
type bringSync struct {
	// told is what the host has, or soon will. It is known once the view is live.
	told  entity.Bring
	known bool
}

func (b *bringSync) update(conn scenes.Connection, chosen entity.Bring) {
	if conn.State() != client.Playing {
		b.known = false // what was sent may have been lost with the link
		return
	}
	if !b.known {
		b.told, b.known = conn.View().Self.Bring, true
	}
	if b.told != chosen {
		b.told = chosen
		conn.Do(intent.SetBring{Bring: chosen})
	}
}
