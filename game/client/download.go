package client

import (
	"errors"
	"slices"
	"strings"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// PackCache keeps the packs that hosts have sent. The client checks whatever it gets from it.
type PackCache interface {
	// Get returns what was put under a hash, or nil.
	Get(content.Hash) []byte
	Put(content.Hash, []byte) error
}

// Progress counts the bytes of the host's packs that the client lacked.
type Progress struct{ Received, Total int }

// Download returns the progress of the download under way, or zero if there is none.
func (c *Client) Download() Progress {
	if c.download == nil {
		return Progress{}
	}
	return c.download.Progress
}

// download fetches the packs of a manifest that are not at hand.
type download struct {
	Progress
	infos []wire.PackInfo
	packs []*content.Pack // nil where one has yet to come
	// wanted are the chunks that have yet to come. The first inFlight have been asked for.
	wanted   []wire.ChunkRequest
	inFlight int
	partial  []byte // of the pack that is arriving
}

// startDownload checks a manifest before anything is asked for.
func (c *Client) startDownload(manifest wire.Manifest) wire.DisconnectReason {
	if manifest.Base != c.options.Content.BaseHash() {
		return wire.DisconnectReason{Code: wire.OtherContent}
	}
	if err := manifest.CheckLimits(); err != nil {
		return badPacks(err)
	}
	d := &download{infos: manifest.Packs, packs: make([]*content.Pack, len(manifest.Packs))}
	for i, info := range manifest.Packs {
		d.packs[i] = c.findPack(info.Hash)
		if d.packs[i] != nil {
			continue
		}
		d.Total += info.Size
		for chunk := 0; chunk*wire.ChunkSize < info.Size; chunk++ {
			d.wanted = append(d.wanted, wire.ChunkRequest{Pack: i, Chunk: chunk})
		}
	}
	c.download = d
	return c.continueDownload()
}

// findPack returns a pack that is loaded or soundly cached, or nil.
func (c *Client) findPack(hash content.Hash) *content.Pack {
	for _, pack := range slices.Concat(c.options.Content.Packs(), c.content.Packs()) {
		if pack.Hash() == hash {
			return pack
		}
	}
	if c.options.Cache == nil {
		return nil
	}
	pack, err := wire.DecodePack(c.options.Cache.Get(hash), hash)
	if err != nil {
		return nil
	}
	return pack
}

func (c *Client) receiveChunk(chunk wire.Chunk) wire.DisconnectReason {
	d := c.download
	index := d.wanted[0].Pack
	info := d.infos[index]
	if len(chunk.Data) != min(wire.ChunkSize, info.Size-len(d.partial)) {
		return badPacks(errors.New("one is not of the size that the host announced"))
	}
	d.wanted, d.inFlight = d.wanted[1:], d.inFlight-1
	d.partial, d.Received = append(d.partial, chunk.Data...), d.Received+len(chunk.Data)
	if len(d.partial) == info.Size {
		pack, err := wire.DecodePack(d.partial, info.Hash)
		if err != nil {
			return badPacks(err)
		}
		c.cachePack(info.Hash, d.partial)
		d.packs[index], d.partial = pack, nil
	}
	return c.continueDownload()
}

func (c *Client) cachePack(hash content.Hash, encoded []byte) {
	if c.options.Cache == nil {
		return
	}
	if err := c.options.Cache.Put(hash, encoded); err != nil {
		c.news.addNotice(view.Notice{Channel: view.Refusal, Text: text.Say("$pack_not_cached", text.Verbatim(err.Error()))})
	}
}

// continueDownload asks for more, or logs in with the host's content once all has come.
func (c *Client) continueDownload() wire.DisconnectReason {
	d := c.download
	for ; d.inFlight < min(len(d.wanted), wire.MaxChunksInFlight); d.inFlight++ {
		c.conn.Send(wire.Encode(d.wanted[d.inFlight]))
	}
	if len(d.wanted) > 0 {
		return wire.DisconnectReason{}
	}
	defs, err := content.Load(d.packs...)
	if err != nil {
		return badPacks(err)
	}
	c.content, c.replica.known.Content, c.download = defs, defs, nil
	c.login()
	return wire.DisconnectReason{}
}

// badPacks gives the first fault, cut to what a host will log.
func badPacks(faults error) wire.DisconnectReason {
	line, _, _ := strings.Cut(faults.Error(), "\n")
	runes := []rune(line)
	return wire.DisconnectReason{Code: wire.BadPacks, Detail: string(runes[:min(len(runes), text.MaxChat)])}
}
