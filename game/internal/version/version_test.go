package version

import (
	"runtime/debug"
	"testing"
)

func TestABuildIsNamedByItsCommitAndDate(t *testing.T) {
	commit := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.time", Value: "2026-03-04T05:06:07Z"}}
	for want, settings := range map[string][]debug.BuildSetting{
		"0123456 of 2026-03-04":           commit,
		"0123456 of 2026-03-04, modified": append(commit, debug.BuildSetting{Key: "vcs.modified", Value: "true"}),
		"of no recorded commit":           nil,
	} {
		if got := describeCommit(&debug.BuildInfo{Main: debug.Module{Version: "(devel)"}, Settings: settings}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyABuildOfATagIsNamedAsARelease(t *testing.T) {
	commit := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.time", Value: "2026-03-04T05:06:07Z"}}
	for version, want := range map[string]string{
		"v1.2.0":                               "v1.2.0, 0123456 of 2026-03-04",
		"v1.2.1-0.20260304050607-0123456789ab": "0123456 of 2026-03-04",
	} {
		if got := describeCommit(&debug.BuildInfo{Main: debug.Module{Version: version}, Settings: commit}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
