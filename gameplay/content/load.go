package content

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"hearthbond/gameplay/content/internal/schema"
	"hearthbond/gameplay/entity"
)

//go:embed base
var embedded embed.FS

const baseName = "base"

// Load reads the game's own content and then some packs, in order. Its error joins
// every fault, each on a line that names the file, the line and the key.
func Load(packs ...*Pack) (*Registry, error) {
	base, err := readBase()
	if err != nil {
		return nil, err
	}
	if len(packs) > MaxPacks {
		return nil, fmt.Errorf("there are %d packs, and the most is %d", len(packs), MaxPacks)
	}
	size := 0
	for _, pack := range packs {
		size += pack.Size()
	}
	if size > MaxTotalBytes {
		return nil, fmt.Errorf("the packs together are larger than %d MiB", MaxTotalBytes>>20)
	}
	r := &Registry{packs: append([]*Pack{base}, packs...), titles: map[*Pack]string{}, edits: map[*Pack][]Edit{}}
	r.baseTranslations, base.Files = translationsOf(base), slices.DeleteFunc(base.Files, File.isTranslation)
	l := newLoader(r)
	sum := sha256.New()
	for _, pack := range r.packs {
		if err := pack.Vet(); err != nil {
			return nil, err
		}
		hash := pack.Hash()
		sum.Write(hash[:])
		l.read(pack)
	}
	r.hash = Hash(sum.Sum(nil))
	l.build()
	if err := l.faults(); err != nil {
		return nil, err
	}
	return r, nil
}

func readBase() (*Pack, error) {
	folder, err := fs.Sub(embedded, baseName)
	if err != nil {
		return nil, err
	}
	return readFiles(baseName, folder)
}

// loader gathers the definitions of all packs, and only then decodes them, so that
// one may name another wherever that is written.
type loader struct {
	*Registry
	decoder  schema.Decoder
	sections []*section
	game     schema.Layers
	texts    texts
	art      *art
	prefabs  []string // of creatures and things, sorted
	// linesRead is the length of the files before the one being read.
	linesRead int
}

func newLoader(r *Registry) *loader {
	l := &loader{Registry: r, sections: []*section{
		newSection("item", &r.items),
		newSection("thing", &r.things),
		newSection("creature", &r.creatures),
		newSection("biome", &r.biomes),
		newSection("site", &r.sites),
		newSection("spawn", &r.spawns),
		newSection("room", &r.rooms),
		newSection("dungeon", &r.dungeons),
		newSection("raid", &r.raids),
		newSection("skill", &r.skills),
		newSection("quest", &r.quests),
		newSection("music", &r.music),
	}}
	l.art = newArt(&l.decoder)
	l.decoder.Known = func(kind string) []string {
		switch kind {
		case "text":
			return l.texts.keys
		case "event":
			return eventNames()
		case "picture":
			return l.art.names
		case "creature or thing":
			return l.prefabs
		}
		return l.section(kind).ids
	}
	return l
}

func (l *loader) section(name string) *section {
	if i := slices.IndexFunc(l.sections, func(s *section) bool { return s.name == name }); i >= 0 {
		return l.sections[i]
	}
	return nil
}

func (l *loader) read(pack *Pack) {
	for _, file := range pack.Files {
		if !isTOML(file.Path) {
			l.art.add(pack, file)
			continue
		}
		if file.isTranslation() {
			continue
		}
		root, err := schema.Parse(pack.Name+"/"+file.Path, file.Data)
		switch fault, faulty := errors.AsType[schema.FaultError](err); {
		case faulty:
			l.decoder.Report(fault)
		case strings.HasPrefix(file.Path, "text/"):
			l.texts.add(file, root)
		default:
			root.EachString(l.art.noteUse)
			for _, node := range root.Children {
				l.readHeading(pack, node, file.Path == ManifestFile)
			}
			l.linesRead += 1 + bytes.Count(file.Data, []byte("\n"))
		}
	}
}

// readHeading takes in one entry from the top of a file.
func (l *loader) readHeading(pack *Pack, node *schema.Node, inManifest bool) {
	switch s := l.section(node.Name); {
	case s != nil && node.IsTable():
		for _, definition := range node.Children {
			l.noteEdit(pack, s.name+"."+definition.Name, definition, s.entries[definition.Name] == nil)
			s.add(&l.decoder, pack, definition, l.linesRead+definition.Line())
		}
	case s != nil:
		l.decoder.Report(node.Fault("write each under a heading of its own, such as [%s.Name]", s.name))
	case node.Name == "picture" && node.IsTable():
		for _, picture := range node.Children {
			l.art.points[picture.Name] = append(l.art.points[picture.Name], picture)
		}
	case node.Name == "game":
		l.noteEdit(pack, node.Name, node, l.game == nil)
		l.game = append(l.game, node)
	case node.Name == "name" && inManifest:
		var title string
		schema.Decode(&l.decoder, schema.Layers{node}, &title)
		l.titles[pack] = title
	default:
		known := []string{"game", "picture"}
		for _, s := range l.sections {
			known = append(known, s.name)
		}
		l.decoder.ReportUnknown(node, "section", node.Name, known)
	}
}

func (l *loader) build() {
	l.Text, l.Art = l.texts.build(&l.decoder), l.art.build()
	for _, s := range l.sections {
		slices.Sort(s.ids)
	}
	l.prefabs = slices.Concat(l.section("creature").ids, l.section("thing").ids)
	slices.Sort(l.prefabs)
	var checks []func()
	later := func(check func(checker), source schema.Layers) {
		if check != nil {
			checks = append(checks, func() { check(checker{Registry: l.Registry, decoder: &l.decoder, source: source}) })
		}
	}
	for _, s := range l.sections {
		for _, e := range s.written {
			if s.inherit(&l.decoder, e) && !e.template() {
				later(s.decode(&l.decoder, e), e.layers)
			} else {
				s.checkPartial(&l.decoder, e.own)
			}
		}
	}
	if schema.Decode(&l.decoder, l.game, &l.Game) {
		later(l.Game.check, l.game)
	}
	l.index()
	for _, check := range checks {
		check()
	}
	l.checkNames()
	l.art.checkUse(l.writtenIDs("item", "thing", "creature"), l.writtenIDs("creature"))
}

// writtenIDs lists the identifiers in some sections, those of templates included.
func (l *loader) writtenIDs(sections ...string) (ids []string) {
	for _, name := range sections {
		for _, e := range l.section(name).written {
			ids = append(ids, e.id)
		}
	}
	return ids
}

// checkNames sees that every item and prefab has a name for players, and an identifier
// that no other has: the console and scenarios take any of them, in any letter case.
func (l *loader) checkNames() {
	taken := map[string]string{strings.ToLower(string(entity.Player)): "the player"}
	var entries []*entry
	for _, name := range [...]string{"item", "thing", "creature"} {
		entries = append(entries, l.section(name).written...)
	}
	slices.SortFunc(entries, func(a, b *entry) int { return cmp.Compare(a.order, b.order) })
	for _, e := range entries {
		folded, at := strings.ToLower(e.id), e.own[0]
		switch {
		case e.template():
		case taken[folded] != "":
			l.decoder.Report(at.Fault("the identifier is taken by %s", taken[folded]))
		case strings.HasPrefix(folded, strings.ToLower(entity.StonePrefix)):
			l.decoder.Report(at.Fault("identifiers that start with %s are kept for bond stones", entity.StonePrefix))
		case !l.texts.has("name_" + e.id):
			l.decoder.Report(at.Fault(`it has no name: add name_%s = "..." to text/en.toml`, e.id))
		}
		taken[folded] = e.id + " in " + at.File()
	}
}

// faults joins the faults, in the order of their files and lines.
func (l *loader) faults() error {
	faults := l.decoder.Faults()
	slices.SortStableFunc(faults, func(a, b schema.FaultError) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	errs := make([]error, len(faults))
	for i, fault := range faults {
		errs[i] = fault
	}
	return errors.Join(errs...)
}
