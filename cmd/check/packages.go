package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
)

// goPackage is what go list says about one of the module's packages.
type goPackage struct {
	ImportPath, Dir                    string
	GoFiles, TestGoFiles, XTestGoFiles []string
	// Deps holds everything that it imports, directly or not.
	Imports, Deps []string
}

func listPackages() ([]goPackage, error) {
	text, err := output("go", "list", "-json=ImportPath,Dir,GoFiles,TestGoFiles,XTestGoFiles,Imports,Deps", "hearthbond/...")
	if err != nil {
		return nil, err
	}
	var packages []goPackage
	for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// startsGoroutines reports whether the package has a go statement or calls a method named Go.
func (p goPackage) startsGoroutines() (bool, error) {
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return false, err
		}
		for node := range ast.Preorder(file) {
			_, isGo := node.(*ast.GoStmt)
			if selector, ok := node.(*ast.SelectorExpr); isGo || ok && selector.Sel.Name == "Go" {
				return true, nil
			}
		}
	}
	return false, nil
}
