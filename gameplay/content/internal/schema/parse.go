// Package schema fills Go structs from layers of TOML, and names the file, line
// and key of everything that is wrong with them.
package schema

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"hearthbond/gameplay/textfile"
)

// maxDepth bounds the length of a key, which every node below it repeats.
const maxDepth = 12

// Node is a TOML value that knows where it was written.
type Node struct {
	// Name is the last part of the node's key.
	Name string
	// Children are a table's entries or a list's items, in the order written.
	Children []*Node

	kind   unstable.Kind // unstable.Table for any table, unstable.Array for any list
	text   string
	file   string
	line   int
	parent *Node
	depth  int
	byName map[string]*Node

	unknownReported bool
}

// Child returns a table's entry, or nil.
func (n *Node) Child(name string) *Node { return n.byName[name] }

// IsTable reports whether the node has named entries.
func (n *Node) IsTable() bool { return n.kind == unstable.Table }

// File returns the name of the file that holds the node.
func (n *Node) File() string { return n.file }

// Line returns the line on which the node starts, from 1.
func (n *Node) Line() int { return n.line }

// EachString calls visit with every string value at or below the node.
func (n *Node) EachString(visit func(string)) {
	if n.kind == unstable.String {
		visit(n.text)
	}
	for _, child := range n.Children {
		child.EachString(visit)
	}
}

// key returns the dotted path from the top of the file.
func (n *Node) key() string {
	var parts []string
	for ; n != nil; n = n.parent {
		if n.Name != "" {
			parts = append(parts, n.Name)
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, ".")
}

// Parse reads a file as an editor saves it. The error is a [FaultError].
func Parse(file string, data []byte) (*Node, error) {
	source, err := textfile.Decode(file, data)
	if err != nil {
		return nil, FaultError{Problem: err.Error()}
	}
	p := parser{root: &Node{kind: unstable.Table, file: file, line: 1}}
	for offset, c := range []byte(source) {
		if c == '\n' {
			p.lineEnds = append(p.lineEnds, offset)
		}
	}
	if err := p.read([]byte(source)); err != nil {
		return nil, err
	}
	// The syntax tree gives places and order, but only the decoder refuses a key that is set twice.
	if err := toml.Unmarshal([]byte(source), new(map[string]any)); err != nil {
		fault := FaultError{File: file, Line: 1, Problem: strings.TrimPrefix(err.Error(), "toml: ")}
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			var column int
			fault.Line, column = located.Position()
			// The decoder names only the first byte of what a word processor or a web page has put there.
			if stray := runeAt(source, fault.Line, column); stray > unicode.MaxASCII {
				fault.Problem = fmt.Sprintf("the character %q (%U) cannot stand here; type a plain space, quote or letter in its place", stray, stray)
			}
		}
		return nil, fault
	}
	return p.root, nil
}

// runeAt returns the character at a line and a column of bytes, both from 1, or zero.
func runeAt(source string, line, column int) rune {
	lines := strings.Split(source, "\n")
	if line < 1 || line > len(lines) || column < 1 || column > len(lines[line-1]) {
		return 0
	}
	r, _ := utf8.DecodeRuneInString(lines[line-1][column-1:])
	return r
}

type parser struct {
	root     *Node
	lineEnds []int
	tooDeep  *Node
}

// read builds the tree, as far as the syntax is sound.
func (p *parser) read(source []byte) error {
	var syntax unstable.Parser
	syntax.Reset(source)
	table := p.root
	for p.tooDeep == nil && syntax.NextExpression() {
		switch expression := syntax.Expression(); expression.Kind {
		case unstable.KeyValue:
			p.fill(p.descend(table, expression.Key()), expression.Value())
		case unstable.Table:
			table = p.descend(p.root, expression.Key())
		case unstable.ArrayTable:
			list := p.descend(p.root, expression.Key())
			list.kind = unstable.Array
			header := expression.Key()
			header.Next()
			table = p.add(list, "", header.Node())
		}
	}
	if p.tooDeep != nil {
		return p.tooDeep.Fault("it is nested more than %d deep", maxDepth)
	}
	return nil
}

// descend returns the node at a dotted key, and makes the tables that lead to it.
func (p *parser) descend(from *Node, key unstable.Iterator) *Node {
	for key.Next() {
		if from.kind == unstable.Array && len(from.Children) > 0 {
			from = from.Children[len(from.Children)-1]
		}
		name := string(key.Node().Data)
		next := from.Child(name)
		if next == nil {
			next = p.add(from, name, key.Node())
			if from.byName == nil {
				from.byName = map[string]*Node{}
			}
			from.byName[name] = next
		}
		from = next
	}
	return from
}

func (p *parser) add(parent *Node, name string, at *unstable.Node) *Node {
	n := &Node{Name: name, kind: unstable.Table, file: parent.file, line: parent.line, parent: parent, depth: parent.depth + 1}
	if at.Raw.Length > 0 {
		n.line = 1 + sort.SearchInts(p.lineEnds, int(at.Raw.Offset))
	}
	if n.depth > maxDepth && p.tooDeep == nil {
		p.tooDeep = n
	}
	parent.Children = append(parent.Children, n)
	return n
}

func (p *parser) fill(n *Node, value *unstable.Node) {
	if value.Kind != unstable.InlineTable {
		n.kind, n.text = value.Kind, string(value.Data)
	}
	for children := value.Children(); p.tooDeep == nil && children.Next(); {
		if child := children.Node(); value.Kind == unstable.InlineTable {
			p.fill(p.descend(n, child.Key()), child.Value())
		} else {
			p.fill(p.add(n, "", child), child)
		}
	}
}
