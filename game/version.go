package game

import (
	"runtime/debug"
	"strings"

	"hearthbond/game/internal/wire"
)

// Version names this build by its commit and that commit's date, and the protocol that it speaks.
func Version() string {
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
	description := commit[:min(len(commit), 7)] + " of " + date
	if recorded["vcs.modified"] == "true" {
		description += ", modified"
	}
	return description
}
