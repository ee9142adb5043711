package schema

import (
	"bytes"
	"errors"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/gameplay/fuzztest"
	"hearthbond/gameplay/textfile"
)

// FuzzParse holds that a file gives a fault on one of its lines, or the tree that the TOML library gives.
func FuzzParse(f *testing.F) {
	f.Add([]byte("name = 'a'\n[creature.X]\nloot = [{ item = \"Wood\", n = [1, 2.5] }]\ntameable.takes = '1m'"))
	f.Add([]byte("[[a.b]]\nc = true\n[a.b.d]\n'' = 1\n[[a.b]]\n[[a.b.e]]\n[a]\nf = 1979-05-27"))
	f.Add([]byte("a = \u201cb\u201d\r\na.b = [[[[[[[[[[[[[1]]]]]]]]]]]]]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		fuzztest.LimitMemory(t, 256<<20)
		root, err := Parse("pack.toml", data)
		if err != nil {
			lines := 1 + bytes.Count(data, []byte("\n")) + bytes.Count(data, []byte("\r"))
			if fault, ok := errors.AsType[FaultError](err); !ok || fault.Line > lines {
				t.Errorf("%q gave the fault %v", data, err)
			}
			return
		}
		source, _ := textfile.Decode("", data)
		var want map[string]any
		if err := toml.Unmarshal([]byte(source), &want); err != nil || !root.holds(want) {
			t.Errorf("%q does not give %v, %v", data, want, err)
		}
	})
}

// holds compares a node's shape and its strings with a value from the TOML library.
func (n *Node) holds(value any) bool {
	same := len(n.Children) == 0 && !n.IsTable()
	switch value := value.(type) {
	case map[string]any:
		same = n.IsTable() && len(n.Children) == len(value)
		for name, entry := range value {
			same = same && n.Child(name) != nil && n.Child(name).holds(entry)
		}
	case []any:
		same = !n.IsTable() && len(n.Children) == len(value)
		for i, item := range value {
			same = same && n.Children[i].holds(item)
		}
	case string:
		same = same && n.text == value
	}
	return same
}
