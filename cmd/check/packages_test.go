package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestThePackagesThatStartGoroutinesAreFound(t *testing.T) {
	for body, want := range map[string]bool{"go f()": true, "group.Go(f)": true, "f() // go f()": false} {
		p := goPackage{Dir: t.TempDir(), GoFiles: []string{"p.go"}}
		if err := os.WriteFile(filepath.Join(p.Dir, "p.go"), []byte("package p\nfunc f() {\n"+body+"\n}"), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := p.startsGoroutines(); got != want || err != nil {
			t.Errorf("%s: got %v, %v", body, got, err)
		}
	}
}
