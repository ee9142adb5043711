package content_test

import (
	"strings"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

func TestADungeonThatCouldNotBeFinishedIsRefused(t *testing.T) {
	const room = "[dungeon.Barrow]\nplain = ['X']\n[room.X]\ntiles = "
	for pack, want := range map[string]string{
		room + "['...', '...', '...']":                                        "4, 6, 8 or 10 tiles each way",
		room + "['....', '...', '....', '....']":                              "rows must be of one length",
		room + "['.#..', '....', '....', '....']":                             "the two middle tiles of each side",
		room + "['Z...', '....', '....', '....']":                             `has the letter "Z", and the legend has not`,
		room + "['K...', '....', '....', '....']":                             "must have 0 stairs up, 0 stairs down and 0 keys",
		room + "['.P....', 'P.....', '......', '......', '......', '......']": "is cut off from the rest",
		"[dungeon.Barrow]\nkey = ['Crypt']":                                   "must have 0 stairs up, 0 stairs down and 1 keys",
		"[dungeon.Barrow]\nrock = 'woodwall'":                                 "needs size = [2, 2]",
		"[thing.BarrowGate]\nlock.opens_to = 'tame'":                          "must have a lock that opens to a key",
		"[thing.BarrowPillar]\nradius = 1.5":                                  "wider than a tile",
	} {
		if _, err := content.Load(contenttest.Pack(t, pack, "")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n gave %v\n want %s", pack, err, want)
		}
	}
}
