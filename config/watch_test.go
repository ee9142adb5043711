package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"hearthbond/config"
)

func price(coins string) string { return "[Server]\nHaldorPrice = " + coins + "\n" }

// watching runs a test on synctest's clock, so its waits take no time. updates
// returns those that come within a span.
func watching(t *testing.T, dir string, test func(t *testing.T, updates func(time.Duration) []config.Update)) {
	synctest.Test(t, func(t *testing.T) {
		from, _ := load(t, dir)
		changes := make(chan config.Update, 8)
		defer schema.Watch(dir, from, func(u config.Update) { changes <- u })()
		test(t, func(span time.Duration) (updates []config.Update) {
			<-time.After(span)
			synctest.Wait()
			for len(changes) > 0 {
				updates = append(updates, <-changes)
			}
			return updates
		})
	})
}

func wantPrice(t *testing.T, updates []config.Update, coins int, fault string) {
	t.Helper()
	if len(updates) != 1 || updates[0].Settings.Rules.Portal.HaldorPrice != coins || (updates[0].Err == nil) != (fault == "") {
		t.Fatalf("got %d updates, want one with the price %d and the fault %q", len(updates), coins, fault)
	}
	wantAll(t, fmt.Sprint(updates[0].Err), fault)
}

func TestEditsApplyOnceSettledAndBadOnesKeepTheLastGoodValues(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "townportal.toml")
	watching(t, dir, func(t *testing.T, updates func(time.Duration) []config.Update) {
		for _, coins := range []string{"4", "40"} {
			write(t, path, price(coins))
			if len(updates(200*time.Millisecond)) > 0 {
				t.Fatal("a file was read while it was being written")
			}
		}
		write(t, path, price("400"))
		wantPrice(t, updates(time.Second), 400, "")

		write(t, path, "")
		emptied := updates(time.Second)
		must(t, os.Remove(path))
		if len(emptied)+len(updates(time.Second)) > 0 {
			t.Fatal("an empty or missing file changed the settings")
		}
		write(t, path, price("1\nSearchRadius = far"))
		wantPrice(t, updates(time.Second), 400, "townportal.toml:3: Server.SearchRadius")

		write(t, path, "[Server]\n")
		wantPrice(t, updates(time.Second), 250, "")
	})
}

func TestEditsAreSeenAfterTheFolderIsReplaced(t *testing.T) {
	dir := folder(t, "townportal.toml", price("1"))
	watching(t, dir, func(t *testing.T, updates func(time.Duration) []config.Update) {
		for i, replace := range []func(from, to string) error{os.Rename, os.Symlink, os.Symlink} {
			must(t, os.RemoveAll(dir))
			updates(time.Minute)
			if err := replace(folder(t, "townportal.toml", price(fmt.Sprint(10+i))), dir); err != nil && i > 0 {
				t.Skip("this user may not make links:", err)
			}
			wantPrice(t, updates(time.Second), 10+i, "")
			write(t, filepath.Join(dir, "townportal.toml"), price("2"))
			wantPrice(t, updates(time.Second), 2, "")
		}
	})
}

func TestNoDamageToTheServerFileLiftsThePasswordOrABanWhileItIsWatched(t *testing.T) {
	dir := folder(t, "server.toml", guarded)
	path := filepath.Join(dir, "server.toml")
	watching(t, dir, func(t *testing.T, updates func(time.Duration) []config.Update) {
		seen := 0
		after := func(what string) {
			for _, update := range updates(time.Second) {
				seen++
				wantGuarded(t, what, update.Settings)
			}
		}
		for length := range len(guarded) {
			write(t, path, guarded[:length])
			after(fmt.Sprintf("cutting it to %q", guarded[:length]))
		}
		must(t, os.Remove(path))
		after("deleting it")
		must(t, os.Mkdir(path, 0o755))
		after("making it unreadable")
		if seen == 0 {
			t.Error("no edit was seen")
		}
	})
}
