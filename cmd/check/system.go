package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// need is something that the tests use on Linux: the Debian package, and a program or file that it brings.
type need struct {
	debian  string
	present func() bool
}

var needs = []need{
	{"xvfb", program("Xvfb")},
	{"xauth", program("xauth")},
	{"xdotool", program("xdotool")},
	{"libgl1", library("libGL.so.1")},
	{"libgl1-mesa-dri", library("dri/swrast_dri.so")},
	{"libasound2-dev", library("libasound.so.2")}, // the library's own package has no one name on Debian and Ubuntu
	{"gcc", program("gcc")},                       // the race detector links with it
	{"libc6-dev", func() bool { return exists("/usr/include/stdlib.h") }},
}

var networkNeeds = []need{
	{"iproute2", program("ip")},
	{"nftables", program("nft")},
	{"miniupnpd-nftables", program("miniupnpd")}, // the program alone, with no service
}

func mayMakeNetworks() bool { return runtime.GOOS == "linux" && os.Geteuid() == 0 }

func program(name string) func() bool {
	return func() bool {
		_, err := exec.LookPath(name)
		return err == nil
	}
}

func library(name string) func() bool {
	return func() bool { return exists("/usr/lib/*/"+name) || exists("/usr/lib*/"+name) }
}

func exists(pattern string) bool {
	matches, _ := filepath.Glob(pattern)
	return len(matches) > 0
}

// needsOf lists no more than a run will use.
func needsOf(long, networks bool) []need {
	if long && networks {
		return slices.Concat(needs, networkNeeds)
	}
	return needs
}

func installSystemPackages(long bool) error {
	var missing []string
	for _, need := range needsOf(long, mayMakeNetworks()) {
		if runtime.GOOS == "linux" && !need.present() {
			missing = append(missing, need.debian)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	fmt.Println("== installing", strings.Join(missing, " "))
	// A stale or partly unreachable index may still do, so only the install decides.
	_ = apt("update")
	if err := apt(append([]string{"install", "-y", "--no-install-recommends"}, missing...)...); err != nil {
		return fmt.Errorf("the tests need system packages that could not be installed (%w).\n"+
			"On Debian or Ubuntu run this, or elsewhere install their equivalents:\n\tsudo apt-get install %s", err, strings.Join(missing, " "))
	}
	return nil
}

func apt(args ...string) error {
	if _, err := exec.LookPath("apt-get"); err != nil {
		return err
	}
	args = slices.Concat([]string{"DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"}, args)
	if os.Geteuid() == 0 {
		return run("env", args...)
	}
	return run("sudo", append([]string{"env"}, args...)...)
}
