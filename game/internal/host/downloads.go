package host

import (
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// packServer holds the host's packs, encoded once for every client that lacks them.
type packServer struct {
	// registry is the hash that a client's own registry must have.
	registry content.Hash
	manifest []byte
	chunks   [][][]byte // the messages of each pack
}

func newPackServer(defs *content.Registry) packServer {
	server, manifest := packServer{registry: defs.Hash()}, wire.Manifest{Base: defs.BaseHash()}
	for _, pack := range defs.Packs() {
		encoded := wire.EncodePack(pack)
		manifest.Packs = append(manifest.Packs, wire.PackInfo{Hash: pack.Hash(), Size: len(encoded)})
		server.chunks = append(server.chunks, wire.EncodeChunks(encoded))
	}
	server.manifest = wire.Encode(manifest)
	return server
}

func (s *packServer) has(r wire.ChunkRequest) bool {
	return r.Pack >= 0 && r.Pack < len(s.chunks) && r.Chunk >= 0 && r.Chunk < len(s.chunks[r.Pack])
}

// download is the state of a connection that has passed the checks of a login,
// and is not yet in the world because it lacks the host's packs.
type download struct {
	who   entity.Identity
	queue []wire.ChunkRequest
	// next is the earliest chunk that may be asked for, so that none is sent twice.
	next     wire.ChunkRequest
	servedAt clock.Tick
}

// offerPacks answers a good login that came with other content. It returns why it will not, or zero.
func (h *Host) offerPacks(s *pendingConn) wire.DisconnectCode {
	downloads := 0
	for _, other := range h.pending {
		if other.download != nil && !other.done {
			downloads++
		}
	}
	switch {
	case s.download != nil:
		return wire.OtherContent
	case downloads >= h.server.MaxPlayers:
		return wire.Full
	}
	h.log.Info("offering the packs", "name", s.login.Name, "from", s.conn.RemoteAddr())
	s.download = &download{who: s.login.Identity, servedAt: h.steps}
	s.login, s.deadline = nil, h.steps+loginTime
	s.conn.Send(h.packs.manifest)
	return 0
}

// enqueue takes a request, and reports whether it keeps to the protocol.
func (d *download) enqueue(r wire.ChunkRequest) bool {
	if len(d.queue) == wire.MaxChunksInFlight || r.Pack < d.next.Pack || r.Pack == d.next.Pack && r.Chunk < d.next.Chunk {
		return false
	}
	d.queue, d.next = append(d.queue, r), wire.ChunkRequest{Pack: r.Pack, Chunk: r.Chunk + 1}
	return true
}

// sendChunk answers one request, of whoever has waited longest. One chunk a step
// is about 1 MB/s for all downloads together, which leaves the tick and most of a
// home's uplink to the players.
func (h *Host) sendChunk() {
	var next *pendingConn
	for _, s := range h.pending {
		if s.download == nil || len(s.download.queue) == 0 {
			continue
		}
		s.deadline = h.steps + loginTime // the wait is the host's
		if next == nil || s.download.servedAt < next.download.servedAt {
			next = s
		}
	}
	if next != nil {
		d := next.download
		next.conn.Send(h.packs.chunks[d.queue[0].Pack][d.queue[0].Chunk])
		d.queue, d.servedAt = slices.Delete(d.queue, 0, 1), h.steps
	}
}
