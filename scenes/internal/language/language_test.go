package language

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
)

func TestTwoPanesWithDifferentContentDoNotRebuildEachOthersCatalog(t *testing.T) {
	own, hosts := contenttest.Base(), contenttest.With(t, "[item.Clover]", `name_Clover = "Clover"`)
	choice := NewChoice(own, new("de"))
	first := choice.Catalog(hosts)
	if choice.Catalog(own) == first || choice.Catalog(hosts) != first {
		t.Error("each content should keep a catalog of its own")
	}
}
