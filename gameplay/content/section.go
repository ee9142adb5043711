package content

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"hearthbond/gameplay/content/internal/schema"
)

const (
	// maxDefinitions bounds one section of all the packs together.
	maxDefinitions = 4000
	maxAncestors   = 16
)

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]{0,39}$`)

// identifierRule says the same in words.
const identifierRule = "an identifier is up to 40 letters from A to Z, digits and _, and starts with no digit"

// section gathers the definitions of one kind, such as every [item.NAME], from all packs.
type section struct {
	name    string
	entries map[string]*entry
	written []*entry
	// ids are sorted, and leave out the templates.
	ids []string
	// decode adds one definition to the registry, and returns its check, or nil if it is faulty.
	decode func(*schema.Decoder, *entry) func(checker)
	// checkPartial is for a template, and for a definition whose ancestors are faulty.
	checkPartial func(*schema.Decoder, schema.Layers)
}

// entry is one definition as it is written.
type entry struct {
	id    string
	order int
	// own has a layer from each pack that defines or changes it.
	own  schema.Layers
	pack *Pack // the last of those
	// layers are its ancestors' and then its own.
	layers  schema.Layers
	lineage []string
}

// template reports whether the entry is only there to be inherited from.
func (e *entry) template() bool { return strings.HasPrefix(e.id, "_") }

type definable[Kind any] interface {
	*Kind
	definition() *Definition
	check(checker)
}

func newSection[ID ~string, Kind any, P definable[Kind]](name string, into *table[ID, Kind]) *section {
	return &section{name: name, entries: map[string]*entry{}, checkPartial: schema.CheckPartial[Kind], decode: func(d *schema.Decoder, e *entry) func(checker) {
		kind := new(Kind)
		sound := schema.Decode(d, e.layers, kind)
		definition := P(kind).definition()
		definition.lineage, definition.order = e.lineage, e.order
		into.add(ID(e.id), kind)
		if !sound {
			return nil
		}
		return P(kind).check
	}}
}

// add takes a definition from a pack. One that an earlier pack has is changed by it.
func (s *section) add(d *schema.Decoder, pack *Pack, node *schema.Node, order int) {
	e := s.entries[node.Name]
	switch {
	case !identifier.MatchString(node.Name):
		d.Report(node.Fault(identifierRule))
	case !node.IsTable():
		d.Report(node.Fault("it must be a table, under the heading [%s.%s]", s.name, node.Name))
	case e != nil && e.pack == pack:
		d.Report(node.Fault("this pack defines it in %s too", e.own.Last().File()))
	case e != nil:
		e.own, e.pack = append(e.own, node), pack
	case len(s.written) == maxDefinitions:
		d.Report(schema.FaultError{File: node.File(), Key: s.name, Problem: "the packs hold too many of these"})
	default:
		e = &entry{id: node.Name, order: order, own: schema.Layers{node}, pack: pack}
		s.entries[e.id], s.written = e, append(s.written, e)
		if !e.template() {
			s.ids = append(s.ids, e.id)
		}
	}
}

// inherit gives an entry its layers and lineage, and reports whether its ancestors are sound.
func (s *section) inherit(d *schema.Decoder, heir *entry) bool {
	for e := heir; ; {
		heir.layers, heir.lineage = slices.Concat(e.own, heir.layers), append(heir.lineage, e.id)
		written := e.own.Child("inherits")
		if len(written) == 0 {
			return true
		}
		var name string
		schema.Decode(d, written, &name)
		parent := s.entries[name]
		switch {
		case name == "": // taken away, or reported as no name
			return true
		case parent == nil:
			d.ReportUnknown(written.Last(), s.name, name, slices.Sorted(maps.Keys(s.entries)))
		case parent == heir:
			d.Report(heir.own.At("inherits").Fault("it inherits from itself: %s", strings.Join(append(heir.lineage, name), " → ")))
		case slices.Contains(heir.lineage, name): // the loop's own members report it
		case len(heir.lineage) > maxAncestors:
			d.Report(heir.own.At("inherits").Fault("it has more than %d ancestors", maxAncestors))
		default:
			e = parent
			continue
		}
		return false
	}
}
