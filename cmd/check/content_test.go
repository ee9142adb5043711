package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hearthbond/gameplay/content/contenttest"
)

func contentIDs() map[string]bool {
	defs, ids := contenttest.Base(), map[string]bool{}
	for _, item := range defs.Items() {
		ids[string(item)] = true
	}
	for _, prefab := range append(defs.Things(), defs.Creatures()...) {
		ids[string(prefab)] = true
	}
	for _, biome := range defs.Biomes() {
		ids[string(biome)] = true
	}
	for _, site := range defs.Sites() {
		ids[string(site)] = true
	}
	return ids
}

// Content is data, so that a pack's definitions work wherever the game's own do.
func TestOnlyTheSpecsRuleSetsNameContent(t *testing.T) {
	packages, err := listPackages()
	if err != nil {
		t.Fatal(err)
	}
	ids, files := contentIDs(), token.NewFileSet()
	for _, p := range packages {
		if within(p.ImportPath, ruleSets...) || strings.HasSuffix(p.ImportPath, "test") {
			continue
		}
		for _, name := range p.GoFiles {
			// A migration says what an old format meant, which no pack can change.
			if within(p.ImportPath, "game/internal/store") && strings.HasPrefix(name, "format") {
				continue
			}
			file, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				literal, ok := node.(*ast.BasicLit)
				if !ok || literal.Kind != token.STRING {
					continue
				}
				written, _ := strconv.Unquote(literal.Value)
				// A sprite's name is a path.
				for part := range strings.SplitSeq(written, "/") {
					// The spec of bonds gives a section of its settings this heading.
					if heading := within(p.ImportPath, "config") && part == "Vegvisir"; ids[part] && !heading {
						t.Errorf("%s names %s; ask for a part of its definition", files.Position(literal.Pos()), part)
					}
				}
			}
		}
	}
}
