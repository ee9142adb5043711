package main

import (
	"slices"
	"strings"
	"testing"
)

const engine = "github.com/hajimehoshi/ebiten"

// within reports whether a package is one of the folders, or lies below one.
func within(path string, folders ...string) bool {
	path = strings.TrimPrefix(path, "hearthbond/")
	return slices.ContainsFunc(folders, func(folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") })
}

var (
	hostSide = []string{"game/internal/host", "gameplay/world", "gameplay/worldgen"}
	ruleSets = []string{"gameplay/domestication", "gameplay/bond", "gameplay/townportal", "gameplay/travel"}
)

// mayImport lists, for each folder, the module's other folders that it may
// import. The first row that holds a package is the one that counts.
var mayImport = []struct {
	folder  string
	imports []string
}{
	{"physics", nil},
	{"gameplay/entity", []string{"gameplay/clock", "physics"}},
	{"gameplay/content", []string{"assets", "gameplay", "physics"}},
	{"gameplay", []string{"physics"}},
	{"config", []string{"gameplay"}},
	{"assets/sound", []string{"gameplay", "physics"}},
	{"assets", nil},
	{"render", []string{"assets", "gameplay", "physics"}},
	{"game/input", []string{"config", "gameplay", "physics"}},
	{"game/internal/relay", []string{"gameplay/entity"}},
	{"game/internal/wire", []string{"game/internal/relay", "gameplay", "physics"}},
	{"game/internal/store", []string{"config/atomicfile", "gameplay", "physics"}},
	{"game/client", []string{"game/internal/wire", "gameplay", "physics"}},
	{"game/internal/replay", []string{"game/internal/version", "game/internal/wire", "config/atomicfile", "gameplay", "physics"}},
	{"game/internal/invite", []string{"game/internal/wire", "gameplay", "physics"}},
	{"game/internal/host", []string{"game/internal/invite", "game/internal/portmap", "game/internal/relay", "game/internal/replay", "game/internal/store", "game/internal/wire", "config", "gameplay", "physics"}},
	{"scenes", []string{"render", "assets", "game/input", "game/client", "config", "gameplay", "physics"}},
	{"game", []string{"scenes", "render", "assets", "config", "gameplay", "physics"}},
	{"cmd/release", []string{"assets"}},
	{"cmd/check", []string{"gameplay/testsize"}},
	{"cmd", []string{"game"}},
}

// forbidden returns the rule that an import breaks, if it breaks one.
func forbidden(from, to string, direct bool) string {
	drawing := from == "hearthbond/game" || within(from, "game/internal/launch", "game/internal/speaker", "game/internal/window", "game/input", "scenes", "render")
	switch {
	case within(to, engine) && !drawing && (direct || !within(from, "cmd/hearthbond")):
		return "only game, its input, scenes and render use Ebitengine"
	case within(from, "scenes", "render", "game/client") && within(to, hostSide...):
		return "screens and clients see only what a client sees"
	case !direct:
		return ""
	case within(from, ruleSets...) && within(to, "os", "net", "io/fs"):
		return "a rule set sees no file and no socket"
	case !strings.HasPrefix(to, "hearthbond/"):
		return ""
	case within(to, "gameplay/text/catalog") && within(from, "gameplay", "game/internal/host", "game/internal/wire") && !within(from, "gameplay/content"):
		return "the rules and the host deal in messages, and never put them into words"
	case within(from, "gameplay") && !within(from, "gameplay/world") && within(to, "gameplay/world"):
		return "the world applies the rule sets, which never see it"
	case within(from, ruleSets...) && slices.ContainsFunc(ruleSets, func(set string) bool { return within(to, set) && !within(from, set) }):
		return "these rule sets do not import one another"
	}
	for _, row := range mayImport {
		if within(from, row.folder) {
			if within(to, row.folder) || within(to, row.imports...) {
				return ""
			}
			return row.folder + " may import only " + strings.Join(row.imports, ", ")
		}
	}
	return "the package is in no known folder"
}

func TestImportsPointDownward(t *testing.T) {
	packages, err := listPackages()
	if err != nil || len(packages) == 0 {
		t.Fatalf("no packages were listed: %v", err)
	}
	for _, p := range packages {
		for _, dep := range p.Deps {
			if rule := forbidden(p.ImportPath, dep, slices.Contains(p.Imports, dep)); rule != "" {
				t.Errorf("%s depends on %s, but %s", p.ImportPath, dep, rule)
				break
			}
		}
	}
}

func TestTheImportRulesCatchWrongTurns(t *testing.T) {
	for _, c := range [][2]string{
		{"game/internal/host", engine + "/v2"},
		{"scenes/internal/ui", "hearthbond/gameplay/world"},
		{"game/client", "hearthbond/gameplay/worldgen"},
		{"gameplay/bond", "hearthbond/gameplay/travel"},
		{"gameplay/combat", "hearthbond/gameplay/world"},
		{"gameplay/world", "hearthbond/config"},
		{"gameplay/entity", "hearthbond/gameplay/content"},
		{"render", "hearthbond/scenes"},
		{"gameplay/interact", "hearthbond/gameplay/text/catalog"},
		{"game/internal/host", "hearthbond/gameplay/text/catalog"},
	} {
		if forbidden("hearthbond/"+c[0], c[1], true) == "" {
			t.Errorf("%s is allowed to import %s", c[0], c[1])
		}
	}
}

func TestTheTopLevelIsFixed(t *testing.T) {
	allowed := strings.Fields("assets cmd config docs game gameplay physics render scenes README.md LICENSE go.mod go.sum")
	tracked, err := output("git", "-C", "../..", "ls-files")
	if err != nil {
		t.Skip("outside a git checkout, the project's files cannot be told from others:", err)
	}
	for path := range strings.Lines(tracked) {
		if path = strings.TrimSpace(path); path[0] != '.' && !within(path, allowed...) {
			t.Errorf("%s is outside the project's fixed folders", path)
		}
	}
}
