package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/core"
)

func TestAHostsKeyIsMadeOnceAndNeverReplaced(t *testing.T) {
	f := newFolder(t)
	if !must(f.HostKey()).Equal(must(f.HostKey())) {
		t.Error("the key changed")
	}
	check(t, os.Truncate(filepath.Join(f.worlds().dir, "host.key"), 9))
	_, err := f.HostKey()
	expectErr(t, err, errDamaged)
}

func TestAHostIsKnownByItsFirstKeyUntilForgotten(t *testing.T) {
	f := newFolder(t)
	for _, address := range []string{"a:1", "b:1", "a:1"} {
		check(t, f.TrustHost(address, core.Identity{1}))
	}
	expectErr(t, f.TrustHost("B:1", core.Identity{2}), errHostChanged)
	if got := must(f.RecentHosts()); !slices.Equal(got, []string{"a:1", "b:1"}) {
		t.Errorf("the recent hosts are %v", got)
	}
	check(t, os.Remove(f.knownHostsPath()))
	check(t, f.TrustHost("b:1", core.Identity{2}))
}

func TestKnownHostsAreReadAsAnEditorSavesThem(t *testing.T) {
	f := newFolder(t)
	check(t, f.TrustHost("a:1", core.Identity{1}))
	saved := string(must(os.ReadFile(f.knownHostsPath())))
	check(t, os.WriteFile(f.knownHostsPath(), []byte("\ufeff"+strings.ReplaceAll(saved, "\n", "\r\n")), 0o600))
	expectErr(t, f.TrustHost("a:1", core.Identity{2}), errHostChanged)

	check(t, os.WriteFile(f.knownHostsPath(), []byte("# \xde\xf3r\n"+saved), 0o600))
	if err := f.TrustHost("a:1", core.Identity{1}); err == nil || !strings.Contains(err.Error(), "known_hosts.toml:1: the file is not Unicode text; save it as UTF-8") {
		t.Errorf("got %v", err)
	}
}
