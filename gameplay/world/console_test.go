package world

import (
	"strings"
	"testing"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/intent"
)

// FuzzConsole types lines at a real world. None may stop it or spoil its save.
func FuzzConsole(f *testing.F) {
	for _, line := range []string{
		"help", "spawn gd_king 3", "spawn Hammer 1000", "spawn portal_wood 1000", "give Copper 999", "goto -1023.9 1023.9\nspawn Lox\ntame\ndie",
		"goto nan 0", "time 23:59", "setkey noportals\nremovekey NOPORTALS", "inspect 1", "inspect -1", "skill x", "townportal_clear", "kick", "\xff",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		s := flatFixture(t)
		p := s.join("Astrid", 100, 100, tome)
		p.DevCommands = true
		for _, line := range strings.SplitN(typed, "\n", 5) {
			console.Complete(contenttest.Base(), line)
			s.do(p, intent.Console{Line: line})
		}
		s.run(creature.ThinkEvery)
		s.commit()
		s.reopened()
	})
}
