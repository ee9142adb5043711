package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These folders must give the same bits on every processor, so that a client's
// prediction is true to its host.
var roundAlike = []string{"physics", "gameplay"}

// Of the targets that fuse a product into a sum, arm64 does so most eagerly.
func TestNoProductIsFusedIntoASum(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the rules for arm64")
	}
	compile := exec.Command("go", "build", "-gcflags=-S")
	for _, folder := range roundAlike {
		compile.Args = append(compile.Args, "hearthbond/"+folder+"/...")
	}
	compile.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := compile.CombinedOutput()
	if err != nil || !strings.Contains(string(listing), "\tFMULD\t") {
		t.Fatalf("the compiler listed no products: %v\n%.1000s", err, listing)
	}
	var places []string
	for _, match := range regexp.MustCompile(`\(([^()\n]+)\)\tFN?M(?:ADD|SUB)[DS]\t`).FindAllSubmatch(listing, -1) {
		places = append(places, string(match[1]))
	}
	slices.Sort(places)
	for _, place := range slices.Compact(places) {
		t.Errorf("%s adds to a product; write float64(a*b) where the product is made", place)
	}
}

func TestTheRulesUseOnlyExactMath(t *testing.T) {
	inexact := regexp.MustCompile(`^(A?(Sin|Cos|Tan)h?|A(sin|cos|tan)h?|Atan2|Sincos|Cbrt|Hypot|Pow|(Exp|Log|Erf).*|NormFloat64)$`)
	packages, err := listPackages()
	if err != nil {
		t.Fatal(err)
	}
	files := token.NewFileSet()
	for _, p := range packages {
		if !within(p.ImportPath, roundAlike...) {
			continue
		}
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				selector, ok := node.(*ast.SelectorExpr)
				if !ok || !inexact.MatchString(selector.Sel.Name) {
					continue
				}
				if from, ok := selector.X.(*ast.Ident); ok && from.Name == "math" || strings.HasSuffix(selector.Sel.Name, "Float64") {
					t.Errorf("%s uses %s, whose last bit differs between processors; use physics", files.Position(node.Pos()), selector.Sel.Name)
				}
			}
		}
	}
}
