package content

import (
	"embed"
	"fmt"

	"hearthbond/gameplay/text/catalog"
)

//go:embed base/text
var baseText embed.FS

// English is the game's text, for whoever shows it to a person.
var English = loadEnglish()

func loadEnglish() *catalog.Catalog {
	files, err := catalog.ReadFiles(baseText, "base")
	if err != nil {
		panic(fmt.Sprintf("content: built without its text: %v", err))
	}
	english, err := catalog.New("en", files)
	if err != nil {
		panic(fmt.Sprintf("content: built with malformed text: %v", err))
	}
	return english
}
