package store

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/entity"
)

func TestAHostsKeyIsMadeOnceAndOutlivesTheLossOfEitherCopy(t *testing.T) {
	var log strings.Builder
	f := newFolder(t).WithLog(slog.New(slog.NewTextHandler(&log, nil)))
	key, path := must(f.HostKey()), filepath.Join(f.worlds().dir, "host.key")
	for i, spoil := range []func() error{
		func() error { return os.Remove(path + backupSuffix) },
		func() error { return os.Remove(path) },
		func() error { return os.Truncate(path, 9) },
	} {
		check(t, spoil())
		if !key.Equal(must(f.HostKey())) || strings.Count(log.String(), "its backup was opened") != i {
			t.Fatalf("the key changed, or the log is wrong: %s", &log)
		}
	}
	check(t, errors.Join(os.Truncate(path, 9), os.Truncate(path+backupSuffix, 9)))
	_, err := f.HostKey()
	expectErr(t, err, errDamaged)
}

func TestKnownHostsThatMakeNoSenseAreRefusedAndLeftAlone(t *testing.T) {
	entry := fmt.Sprintf("[[Host]]\r\nAddress = 'a:1'\r\nKey = '%v'\r\n", entity.Identity{0xab})
	for text, fault := range map[string]string{
		"\ufeff" + entry:                               "",
		strings.Replace(entry, "ab", "AB", 1):          "",
		strings.Replace(entry, "Address", "Adress", 1): "line 2",
		strings.Replace(entry, "'a:1'", "a:1", 1):      "line 2",
		"[[Host]]\nKey = 'ab'":                         "needs both",
		"\x00\x00\x00":                                 "save it as UTF-8",
		"Format = 2\nRelay = 'x'":                      "newer version",
	} {
		f := newFolder(t)
		check(t, os.WriteFile(f.knownHostsPath(), []byte(text), 0o600))
		if err := f.TrustHost("a:1", entity.Identity{0xab}); (err == nil) != (fault == "") || err != nil && !strings.Contains(err.Error(), fault) {
			t.Errorf("%q gave %v, want %q", text, err, fault)
		}
		expectContents(t, f.knownHostsPath(), []byte(text))
	}
}

func TestAFullDiskKeepsOutOnlyAHostWhoseKeyCannotBeNoted(t *testing.T) {
	f, disk := newFaultyFolder(t)
	check(t, errors.Join(f.TrustHost("a:1", entity.Identity{1}), f.TrustHost("b:1", entity.Identity{2})))
	disk.full = true
	check(t, f.TrustHost("a:1", entity.Identity{1}))
	expectErr(t, f.TrustHost("c:1", entity.Identity{3}), errDiskFull)
}

func TestAHostIsKnownByItsFirstKeyUntilForgotten(t *testing.T) {
	f := newFolder(t)
	for _, address := range []string{"a:1", "b:1", "a:1"} {
		check(t, f.TrustHost(address, entity.Identity{1}))
	}
	expectErr(t, f.TrustHost("B:1", entity.Identity{2}), errHostChanged)
	if got := must(f.RecentHosts()); !slices.Equal(got, []string{"a:1", "b:1"}) {
		t.Errorf("the recent hosts are %v", got)
	}
	check(t, os.Remove(f.knownHostsPath()))
	check(t, f.TrustHost("b:1", entity.Identity{2}))
}

func TestKnownHostsAreReadAsAnEditorSavesThem(t *testing.T) {
	f := newFolder(t)
	check(t, f.TrustHost("a:1", entity.Identity{1}))
	saved := string(must(os.ReadFile(f.knownHostsPath())))
	check(t, os.WriteFile(f.knownHostsPath(), []byte("\ufeff"+strings.ReplaceAll(saved, "\n", "\r\n")), 0o600))
	expectErr(t, f.TrustHost("a:1", entity.Identity{2}), errHostChanged)

	check(t, os.WriteFile(f.knownHostsPath(), []byte("# \xde\xf3r\n"+saved), 0o600))
	if err := f.TrustHost("a:1", entity.Identity{1}); err == nil || !strings.Contains(err.Error(), "known_hosts.toml:1: the file is not Unicode text; save it as UTF-8") {
		t.Errorf("got %v", err)
	}
}
