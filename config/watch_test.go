package config

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"

	"hearthbond/config/atomicfile"
)

func price(coins string) []byte { return []byte("[Server]\nHaldorPrice = " + coins + "\n") }

// The clock in this test is synctest's, so its waits take no time.
func TestEditsApplyOnceSettledAndBadOnesKeepTheLastGoodValues(t *testing.T) {
	dir := t.TempDir()
	path := pathOf(dir, portalFile)
	synctest.Test(t, func(t *testing.T) {
		updates, events := make(chan Update, 8), make(chan fsnotify.Event)
		defer close(events)
		f := follower{dir: dir, last: Update{Settings: Defaults()}, changed: func(u Update) { updates <- u }}
		go f.follow(events, nil, []string{"townportal.toml"})
		after := func(wait time.Duration, err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
			events <- fsnotify.Event{Name: path}
			<-time.After(wait)
			synctest.Wait()
		}
		expect := func(coins int, fault string) {
			t.Helper()
			if len(updates) != 1 {
				t.Fatalf("got %d updates, want one", len(updates))
			}
			u := <-updates
			if u.Settings.Rules.Portal.HaldorPrice != coins || (u.Err == nil) != (fault == "") || u.Err != nil && !strings.Contains(u.Err.Error(), fault) {
				t.Fatalf("got the price %d and the fault %v, want %d and %q", u.Settings.Rules.Portal.HaldorPrice, u.Err, coins, fault)
			}
		}

		after(settleTime/2, os.WriteFile(path, price("4"), 0o600))
		after(settleTime/2, os.WriteFile(path, price("40"), 0o600))
		after(time.Second, os.WriteFile(path, price("400"), 0o600))
		expect(400, "")

		after(time.Second, os.WriteFile(path, nil, 0o600))
		after(time.Second, os.Remove(path))
		after(time.Second, os.WriteFile(path, price("1\nSearchRadius = far"), 0o600))
		expect(400, "townportal.toml:3: Server.SearchRadius")

		after(time.Second, os.WriteFile(path, []byte("[Server]\n"), 0o600))
		expect(250, "")
	})
}

func TestWatchSeesAFileWrittenInPlaceAndAFileReplaced(t *testing.T) {
	dir := t.TempDir()
	prices := make(chan int, 8)
	stop, err := Watch(dir, Defaults(), func(u Update) { prices <- u.Settings.Rules.Portal.HaldorPrice })
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	for want, edit := range []func() error{
		func() error { return os.WriteFile(pathOf(dir, portalFile), price("0"), 0o600) },
		func() error { return atomicfile.Write(pathOf(dir, portalFile), price("1")) },
		func() error { return os.WriteFile(pathOf(dir, portalFile), price("2"), 0o600) },
	} {
		if err := edit(); err != nil {
			t.Fatal(err)
		}
		select {
		case got := <-prices:
			if got != want {
				t.Fatalf("got the price %d, want %d", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("edit %d was never seen", want)
		}
	}
}
