// Package version names the running build.
package version

import (
	"runtime/debug"
	"strings"

	"hearthbond/game/internal/wire"
)

// String names this build by its tag if it has one, its commit and that commit's date, and the protocol that it speaks.
func String() string {
	build, ok := debug.ReadBuildInfo()
	if !ok {
		build = &debug.BuildInfo{}
	}
	return "Hearthbond " + describeCommit(build) + ", protocol " + wire.Version()
}

func describeCommit(build *debug.BuildInfo) string {
	recorded := map[string]string{}
	for _, setting := range build.Settings {
		recorded[setting.Key] = setting.Value
	}
	commit := recorded["vcs.revision"]
	if commit == "" {
		return "of no recorded commit"
	}
	date, _, _ := strings.Cut(recorded["vcs.time"], "T")
	hash := commit[:min(len(commit), 7)]
	description := hash + " of " + date
	// For a commit with no tag, Go makes up a version from its hash.
	if tag, _, _ := strings.Cut(build.Main.Version, "+"); strings.HasPrefix(tag, "v") && !strings.Contains(tag, hash) {
		description = tag + ", " + description
	}
	if recorded["vcs.modified"] == "true" {
		description += ", modified"
	}
	return description
}
