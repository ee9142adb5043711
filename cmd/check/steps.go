package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

const linterVersion = "2.15.0"

func checkFormat() error {
	root, err := output("go", "env", "GOROOT")
	if err != nil {
		return err
	}
	untidy, err := output(filepath.Join(root, "bin", "gofmt"), "-l", ".")
	if err == nil && untidy != "" {
		err = fmt.Errorf("run gofmt -w on:\n%s", untidy)
	}
	return err
}

func build() error { return run("go", "build", "./...") }

func lint() error {
	if version, _ := output("golangci-lint", "version", "--short"); strings.TrimPrefix(version, "v") == linterVersion {
		return run("golangci-lint", "run", "./...")
	}
	return run("go", "run", "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v"+linterVersion, "run", "./...")
}

// test runs more packages at once than there are cores, since some mostly wait. Vet has had its own step.
func test() error {
	return onScreen("go", "test", "-vet=off", "-p", strconv.Itoa(runtime.NumCPU()+2), "-timeout", "30m", "./...").Run()
}

// testNetworks prints each network's result, or why it could not be made. The cases mostly wait, so all run at once.
func testNetworks() error {
	if !mayMakeNetworks() {
		fmt.Println("Not run: joining through routers and a relay is tested in network namespaces, which take root on Linux.")
		return nil
	}
	return run("go", "test", "./cmd/hearthbond", "-v", "-parallel", "16", "-run", "^TestNetworks", "-networks")
}

// testRaces leaves out, with -short, the tests that only drive another process or play for long.
func testRaces() error {
	packages, err := listPackages()
	if err != nil {
		return err
	}
	args := []string{"-short"}
	for _, p := range packages {
		concurrent, err := p.startsGoroutines()
		if err != nil {
			return err
		}
		if concurrent {
			args = append(args, p.ImportPath)
		}
	}
	return detectRaces(args...)
}

// testSharedLoops runs the tests in which a tick is shared among cores.
func testSharedLoops() error {
	return detectRaces("-run", "OnOneCore|OnTheCores", "./game/internal/replay", "./game/internal/host")
}

func detectRaces(args ...string) error {
	cmd := onScreen("go", append([]string{"test", "-race"}, args...)...)
	cmd.Env = append(cmd.Env, "CGO_ENABLED=1")
	return cmd.Run()
}

// onScreen gives a command a virtual display on Linux, so that window tests run and disturb no desktop.
func onScreen(name string, args ...string) *exec.Cmd {
	if runtime.GOOS != "linux" {
		return command(name, args...)
	}
	return command("xvfb-run", append([]string{"--auto-servernum", "--server-args=-screen 0 1920x1080x24", name}, args...)...)
}

func command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOGC=300") // the tools and the tests are faster for more memory
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd
}

func run(name string, args ...string) error { return command(name, args...).Run() }

func output(name string, args ...string) (string, error) {
	cmd := command(name, args...)
	cmd.Stdout = nil
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", cmd, err)
	}
	return strings.TrimSpace(string(text)), nil
}
