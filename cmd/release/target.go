package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// largestProgram is the size, in bytes, past which a release fails.
const largestProgram = 50e6

// target is a GOOS and a GOARCH.
type target struct{ system, processor string }

// program is one executable of a target, and what the linker is told for it.
type program struct{ name, linkerFlags string }

// programs lists the game first. Windows gets it twice: the .exe opens no
// console, and a shell, which would not wait for such a program, finds the .com first.
func (t target) programs() []program {
	if t.system == "windows" {
		return []program{{"hearthbond.exe", "-H=windowsgui"}, {"hearthbond.com", ""}}
	}
	return []program{{"hearthbond", ""}}
}

// bundle builds a target's programs, and gathers all that goes with them.
func (t target) bundle(common []file) (bundle, error) {
	b := bundle{target: t}
	for _, p := range t.programs() {
		content, err := t.compile(p)
		if err != nil {
			return b, err
		}
		b.files = append(b.files, file{name: p.name, content: content, executable: true})
	}
	build, err := buildinfo.Read(bytes.NewReader(b.files[0].content))
	if err != nil {
		return b, err
	}
	licences, err := linkedLicences(build.Deps)
	if err != nil {
		return b, err
	}
	b.files = slices.Concat(b.files, common, licences)
	if t.system == "linux" {
		more, err := linuxFiles()
		if err != nil {
			return b, err
		}
		b.files = append(b.files, more...)
	}
	b.version = strings.Trim(build.Main.Version, "()")
	b.name = strings.Join([]string{"hearthbond", b.version, t.system, t.processor}, "-")
	b.dated = commitTime(build)
	return b, nil
}

func (t target) compile(p program) ([]byte, error) {
	dir, err := os.MkdirTemp("", "hearthbond-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, p.name)
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w "+p.linkerFlags, "-o", path, "./cmd/hearthbond")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	if text, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the build failed: %w\n%s", err, text)
	}
	content, err := os.ReadFile(path)
	if len(content) > largestProgram {
		return nil, fmt.Errorf("%s has grown to %d bytes, past the limit of %.0f", p.name, len(content), largestProgram)
	}
	return content, err
}

// commitTime dates an archive's files, so that one commit always gives the same bytes.
func commitTime(build *buildinfo.BuildInfo) time.Time {
	for _, setting := range build.Settings {
		if dated, err := time.Parse(time.RFC3339, setting.Value); setting.Key == "vcs.time" && err == nil {
			return dated
		}
	}
	return time.Now()
}
