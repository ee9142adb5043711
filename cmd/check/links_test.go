package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	markdownLink    = regexp.MustCompile(`\]\(([^)\s:]+)\)`) // with no colon, so not to the web
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor     = regexp.MustCompile(`[^a-z0-9_ -]`)
)

// anchorsOf returns the names by which a page's headings are linked to.
func anchorsOf(page []byte) (anchors []string) {
	for _, heading := range markdownHeading.FindAllStringSubmatch(strings.ToLower(string(page)), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(heading[1], ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	root := os.DirFS("../..")
	pages, err := fs.Glob(root, "docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found %d pages: %v", len(pages), err)
	}
	for _, name := range append(pages, "README.md", "assets/art/README.md") {
		page, err := fs.ReadFile(root, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range markdownLink.FindAllStringSubmatch(string(page), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			if _, err := fs.Stat(root, target); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, link[1])
			} else if linked, _ := fs.ReadFile(root, target); anchor != "" && !slices.Contains(anchorsOf(linked), anchor) {
				t.Errorf("%s links to %s, which has no such heading", name, link[1])
			}
		}
	}
}
