package content

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

//go:embed english/*.toml
var englishFiles embed.FS

// english is the one table of text. Its files list each key without the $.
var english = sync.OnceValue(func() map[string]string {
	table := map[string]string{}
	names, _ := fs.Glob(englishFiles, "english/*.toml") // the pattern is valid
	for _, name := range names {
		source, _ := englishFiles.ReadFile(name) // it was just listed
		if err := toml.Unmarshal(source, &table); err != nil {
			panic(fmt.Sprintf("content: built with a malformed %s: %v", name, err))
		}
	}
	return table
})

// Words returns a text in English, with {0}, {1} and so on filled in. A key
// that the table lacks comes back as it is.
func Words(text text.Message) string {
	pattern, ok := english()[strings.TrimPrefix(string(text.Key), "$")]
	if !ok {
		return string(text.Key)
	}
	if len(text.Args) == 0 {
		return pattern
	}
	blanks := make([]string, 0, 2*len(text.Args))
	for i, arg := range text.Args {
		blanks = append(blanks, "{"+strconv.Itoa(i)+"}", arg)
	}
	return strings.NewReplacer(blanks...).Replace(pattern)
}

// Say is short for Words(text.Say(key, args...)).
func Say(key text.Key, args ...string) string { return Words(text.Say(key, args...)) }

// StonePrefix starts the prefab of every bond stone. The kind follows it.
const StonePrefix = "TameBond_Stone_"

// Name returns what players call an item or prefab.
func Name[T entity.Item | entity.Prefab](id T) string {
	if kind, ok := strings.CutPrefix(string(id), StonePrefix); ok {
		return Say("$bond_stone_name", Name(entity.Prefab(kind)))
	}
	if name, ok := english()["name_"+string(id)]; ok {
		return name
	}
	return string(id)
}

// About returns the description of an item or piece.
func About[T entity.Item | entity.Prefab](id T) string {
	if kind, ok := strings.CutPrefix(string(id), StonePrefix); ok {
		return Say("$bond_stone_about", Name(entity.Prefab(kind)))
	}
	return english()["about_"+string(id)]
}

// Called returns an animal's own name, or that of its kind if it has none.
func Called(prefab entity.Prefab, name string) string {
	if name != "" {
		return name
	}
	return Name(prefab)
}

// List joins words for a sentence.
func List(words []string) string { return strings.Join(words, ", ") }
