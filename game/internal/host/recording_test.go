package host

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"hearthbond/game/internal/replay"
	"hearthbond/gameplay/clock"
)

func (h *testHost) files(pattern string) []string {
	return must(filepath.Glob(filepath.Join(h.folder.Dir(), pattern)))
}

func TestAnyPlayerMayReportAProblemButOnlyAnAdminCanFillTheDisk(t *testing.T) {
	h := newTestHost(t)
	guest, admin := h.guest("Bjorn"), h.admin("Astrid")
	guest.say("record")
	written := h.files("recordings/*")
	h.expect(len(written) == 1, "got the files %v", written)
	guest.expectTold(filepath.Base(written[0]))
	h.expect(!guest.wasTold(h.folder.Dir()), "a guest was told the host's folder")
	h.expect(must(must(replay.Open(written[0])).Ticks()) > 0, "no time passes in the recording")

	for n := range maxGuestRecordings - 1 {
		must(0, os.WriteFile(fmt.Sprint(written[0], n, ".replay"), nil, 0o600))
	}
	guest.say("record")
	guest.expectTold("too many")
	admin.say("record")
	h.expect(len(h.files("recordings/*")) == maxGuestRecordings+1, "the admin was told %q", admin.notices)
}

func TestAWorldThatKeepsCrashingKeepsTenRecordingsAndOneThatClosesNone(t *testing.T) {
	h := newTestHost(t)
	must(0, h.Close())
	h.expect(len(h.files("cache/recording/*"))+len(h.files("crashes/*")) == 0, "a clean stop left a recording")
	for crashes := range 13 {
		h.open()
		h.expect(len(h.files("crashes/*")) == min(crashes, 10), "after %d crashes there are %v", crashes, h.files("crashes/*"))
		h.wait(clock.Second)
		h.Abandon()
	}
}
