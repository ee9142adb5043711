package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

var fuzzDeclaration = regexp.MustCompile(`(?m)^func (Fuzz\w*)\(`)

// fuzzSteps returns a step for each fuzz test in the module, since go test runs only one at a time.
func fuzzSteps(each time.Duration) ([]step, error) {
	packages, err := listPackages()
	if err != nil {
		return nil, err
	}
	var steps []step
	for _, p := range packages {
		for _, file := range slices.Concat(p.TestGoFiles, p.XTestGoFiles) {
			source, err := os.ReadFile(filepath.Join(p.Dir, file))
			if err != nil {
				return nil, err
			}
			for _, match := range fuzzDeclaration.FindAllSubmatch(source, -1) {
				steps = append(steps, step{fmt.Sprintf("%s.%s", p.ImportPath, match[1]), func() error {
					return run("go", "test", p.ImportPath, "-run=^$", fmt.Sprintf("-fuzz=^%s$", match[1]), "-fuzztime="+each.String())
				}})
			}
		}
	}
	return steps, nil
}
