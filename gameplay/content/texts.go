package content

import (
	"errors"
	"slices"

	"hearthbond/gameplay/content/internal/schema"
	"hearthbond/gameplay/text/catalog"
)

// texts gathers the packs' English text tables.
type texts struct {
	files []catalog.File
	roots map[string]*schema.Node // by file
	// keys are sorted by build.
	keys []string
}

func (t *texts) add(file File, root *schema.Node) {
	if t.roots == nil {
		t.roots = map[string]*schema.Node{}
	}
	t.files, t.roots[root.File()] = append(t.files, catalog.File{Name: root.File(), Data: file.Data}), root
	for _, entry := range root.Children {
		t.keys = append(t.keys, entry.Name)
	}
}

func (t *texts) has(key string) bool {
	_, found := slices.BinarySearch(t.keys, key)
	return found
}

func (t *texts) build(d *schema.Decoder) *catalog.Catalog {
	slices.Sort(t.keys)
	english, err := catalog.New(t.files)
	t.report(d, err)
	return english
}

// report passes on each of the faults that an error joins, with the line of its key.
func (t *texts) report(d *schema.Decoder, err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			t.report(d, each)
		}
	} else if fault, ok := errors.AsType[*catalog.Error](err); ok {
		d.Report(schema.Layers{t.roots[fault.File]}.At(fault.Key).Fault("%s", fault.Problem))
	} else if err != nil {
		d.Report(schema.FaultError{Problem: err.Error()})
	}
}
