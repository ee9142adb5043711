// Check runs everything that a change must pass: formatting, the build, vet, the linters, the tests,
// and the race detector on the tick. On Linux it first installs the system packages that the tests need.
//
// Run it from anywhere in the module:
//
//	go run ./cmd/check
//
// With -long the tests try more, and those in network namespaces and the race detector on all concurrent code follow.
// With -fuzz 30s it runs each fuzz test for that long instead.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hearthbond/gameplay/testsize"
)

type step struct {
	name string
	run  func() error
}

var usualSteps = []step{
	{"gofmt", checkFormat},
	{"build", build},
	{"vet", func() error { return run("go", "vet", "./...") }},
	{"lint", lint},
	{"tests", test},
	{"races in the tick", testSharedLoops},
}

var longSteps = []step{
	{"networks", testNetworks},
	{"races everywhere", testRaces},
}

func main() {
	fuzzTime := flag.Duration("fuzz", 0, "run each fuzz test for this long, in place of the usual checks")
	long := flag.Bool("long", false, "have the tests try more, and add those in network namespaces and the race detector on all concurrent code")
	flag.Parse()
	if err := check(*long, *fuzzTime); err != nil {
		fmt.Fprintln(os.Stderr, "check:", err)
		os.Exit(1)
	}
	fmt.Println("All checks passed.")
}

// check goes on after a step fails, so that one run shows every failure.
func check(long bool, fuzzTime time.Duration) error {
	if err := errors.Join(enterModule(), installSystemPackages(long)); err != nil {
		return err
	}
	steps := usualSteps
	if long {
		steps = slices.Concat(usualSteps, longSteps)
		if err := os.Setenv(testsize.Variable, "1"); err != nil {
			return err
		}
	}
	if fuzzTime > 0 {
		var err error
		if steps, err = fuzzSteps(fuzzTime); err != nil {
			return err
		}
	}
	var failed []string
	for _, step := range steps {
		fmt.Println("==", step.name)
		start, verdict := time.Now(), "ok"
		if err := step.run(); err != nil {
			failed, verdict = append(failed, step.name), "FAILED: "+err.Error()
		}
		fmt.Printf("== %s: %s (%s)\n", step.name, verdict, time.Since(start).Round(time.Second))
	}
	if len(failed) > 0 {
		return errors.New("failed: " + strings.Join(failed, ", "))
	}
	return nil
}

func enterModule() error {
	goMod, err := output("go", "env", "GOMOD")
	if err != nil {
		return err
	}
	if filepath.Base(goMod) != "go.mod" {
		return errors.New("run this inside the Hearthbond checkout")
	}
	return os.Chdir(filepath.Dir(goMod))
}
