// Release builds the archives of the game for every desktop, with their
// checksums. Run it from the top of a checkout; docs/releasing.md has the rest.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

const checksumFile = "SHA256SUMS"

var allTargets = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}

type commandLine struct {
	Out     string   `default:"dist" placeholder:"DIR" help:"The folder for the archives. The default is dist."`
	Targets []string `arg:"" optional:"" name:"target" enum:"${targets}" help:"Any of ${enum}. The default is all."`
}

func main() {
	var line commandLine
	parsed := kong.Parse(&line, kong.Name("release"), kong.Description("Build the game's archives."),
		kong.Vars{"targets": strings.Join(allTargets, ",")})
	if len(line.Targets) == 0 {
		line.Targets = allTargets
	}
	parsed.FatalIfErrorf(line.run())
}

func (c commandLine) run() error {
	common, err := commonFiles(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("%w; run this from the top of the checkout", err)
	}
	if err := os.MkdirAll(c.Out, 0o755); err != nil {
		return err
	}
	// Nothing is written until all are built: an archive inside the checkout
	// would mark the next build as having uncommitted changes.
	bundles := make([]bundle, len(c.Targets))
	for i, name := range c.Targets {
		fmt.Println("building", name)
		system, processor, _ := strings.Cut(name, "/")
		if bundles[i], err = (target{system, processor}).bundle(common); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return writeArchives(c.Out, bundles)
}

func writeArchives(dir string, bundles []bundle) error {
	var sums strings.Builder
	for _, b := range bundles {
		for _, pack := range b.packers() {
			archive, content, err := pack()
			if err != nil {
				return fmt.Errorf("%s: %w", archive, err)
			}
			path := filepath.Join(dir, archive)
			if err := os.WriteFile(path, content, 0o644); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), archive)
			fmt.Printf("%s: %.1f MB, with a program of %.1f MB\n", path, float64(len(content))/1e6, float64(len(b.files[0].content))/1e6)
		}
	}
	return os.WriteFile(filepath.Join(dir, checksumFile), []byte(sums.String()), 0o644)
}
