package main

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"slices"
	"strings"
)

//go:embed macos/Info.plist
var infoPlist []byte

// asApplication moves the program into Hearthbond.app, and leaves a link to it for the Terminal.
func (b bundle) asApplication() bundle {
	const contents = "Hearthbond.app/Contents/"
	program := b.files[0]
	link := file{name: program.name, linkTo: contents + "MacOS/" + program.name}
	program.name = link.linkTo
	numbers, _, _ := strings.Cut(strings.TrimPrefix(b.version, "v"), "-")
	b.files = slices.Concat([]file{
		program, link,
		{name: contents + "Info.plist", content: bytes.Replace(infoPlist, []byte("VERSION"), []byte(numbers), 1)},
		{name: contents + "Resources/hearthbond.icns", content: icnsBlock("icns", icnsBlock("ic08", b.find(iconFile).content))}, // a PNG of 256 by 256
	}, b.files[1:])
	return b
}

func icnsBlock(kind string, body []byte) []byte {
	const header = 8
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(header+len(body))), body...)
}
