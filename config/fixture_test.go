package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content/contenttest"
)

var schema = config.NewSchema(contenttest.Base())

// folder returns a settings folder that holds one file.
func folder(t testing.TB, name, text string) string {
	t.Helper()
	dir := t.TempDir()
	write(t, filepath.Join(dir, name), text)
	return dir
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func load(t testing.TB, dir string) (config.Settings, []config.Problem) {
	t.Helper()
	settings, warnings, err := schema.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return settings, warnings
}

// fileWith returns a folder in which one setting has a value, on the file's third line.
func fileWith(t testing.TB, name, value string) string {
	t.Helper()
	parts := strings.Split(name, ".")
	return folder(t, parts[0]+".toml", "# mine\n["+parts[1]+"]\n"+parts[2]+" = "+value+"\n")
}

func valueOf(t testing.TB, settings config.Settings, name string) string {
	t.Helper()
	setting, err := schema.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return setting.Value(settings)
}

func wantAll(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is missing from:\n%s", part, got)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
