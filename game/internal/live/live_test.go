package live

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/gameplay/content/contenttest"
)

const price = "townportal.Server.HaldorPrice"

func open(t *testing.T, portalFile string) *Settings {
	t.Helper()
	dir := t.TempDir()
	save(t, dir, portalFile)
	s := Open(config.NewSchema(contenttest.Base()), dir, slog.New(slog.DiscardHandler))
	t.Cleanup(s.Close)
	return s
}

func save(t *testing.T, dir, portalFile string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, "townportal.toml"), []byte(portalFile), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestSetReachesTheFileAndTheFollowersAtOnce(t *testing.T) {
	s := open(t, "[Server]\nHaldorPrice = 1\n")
	var prices []int
	stop := s.Follow(func(now config.Settings) { prices = append(prices, now.Rules.Portal.HaldorPrice) })
	accepted, refused := s.Set(price, "2"), s.Set(price, "-2")
	stop()
	saved, _, _ := s.schema.Load(s.dir)
	if accepted != nil || refused == nil || saved.Rules.Portal.HaldorPrice != 2 || !slices.Equal(slices.Compact(prices), []int{1, 2}) {
		t.Errorf("Set gave %v and %v; the file holds %d; the follower saw %v", accepted, refused, saved.Rules.Portal.HaldorPrice, prices)
	}
}

func TestFaultsAreKeptUntilMendedOrShown(t *testing.T) {
	s := open(t, "[Server]\nHaldorPrice = dear\n")
	if s.Unread() == nil {
		t.Fatal("the fault at the start was not noticed")
	}
	changes := make(chan int, 8)
	defer s.Follow(func(now config.Settings) { changes <- now.Rules.Portal.HaldorPrice })()
	<-changes
	edit := func(portalFile string) int {
		t.Helper()
		save(t, s.dir, portalFile)
		select {
		case coins := <-changes:
			return coins
		case <-time.After(time.Minute):
			t.Fatal("the edit was never seen")
			return 0
		}
	}

	if coins := edit("[Server]\nHaldorPrice = 3\n"); coins != 3 || s.Unread() != nil {
		t.Fatalf("after mending, the price is %d and the fault %v", coins, s.Unread())
	}
	if coins := edit("[Server]\nHaldorPrice = 3,5\n"); coins != 3 || s.Unread() != nil {
		t.Fatalf("after a bad edit, the price is %d and the fault %v", coins, s.Unread())
	}
	if faults := s.TakeErrors(); len(faults) != 1 || !strings.Contains(faults[0].Error(), "townportal.toml:2") || s.TakeErrors() != nil {
		t.Errorf("got the faults %v, want the bad edit, once", faults)
	}
}

func TestUnreadNamesOnlyTheFaultsThatRemain(t *testing.T) {
	s := open(t, "[Server]\nHaldorPrice = dear\nSearchRadius = far\n")
	s.Close() // the test plays the watcher
	save(t, s.dir, "[Server]\nHaldorPrice = 1\nSearchRadius = far\n")
	settings, _, faults := s.schema.Load(s.dir)
	s.edited(config.Update{Settings: settings, Err: faults})
	if err := s.Unread(); err == nil || strings.Contains(err.Error(), "HaldorPrice") || !strings.Contains(err.Error(), "SearchRadius") {
		t.Errorf("got %v, want the radius alone", err)
	}
}
