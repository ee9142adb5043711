package bot

import (
	"fmt"
	"log/slog"
	"testing"

	"hearthbond/config"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

const marketName = "market"

var discardLog = slog.New(slog.DiscardHandler)

// market is a saved flat world with an occasion for every errand, and the
// characters of the bots that belong there.
type market struct {
	folder store.Folder
	bots   []marketBot
	// worth is that of all its items, which no errand changes.
	worth float64
}

// marketBot is a bot, and the tames that it began with.
type marketBot struct {
	name  string
	id    entity.ID
	tames map[entity.Prefab]entity.ID
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newMarket(t *testing.T, bots int) *market {
	m := &market{folder: must(store.OpenFolder(t.TempDir()))(t)}
	check(t, config.NewSchema(contenttest.Base()).Set(m.folder.ConfigDir(), config.Defaults(), "townportal.Server.CooldownSeconds", "2"))
	w := world.New(contenttest.Base(), worldsave.Spec{ID: entity.WorldID{1}, Secret: [32]byte{2}, Flat: true}, rules.Defaults(), discardLog)
	must(world.Editor(w.Step).Place(world.Placement{Prefab: "Haldor", At: physics.V(0, 6)}))(t)
	must(world.Editor(w.Step).Place(world.Placement{Prefab: "piece_workbench", At: physics.V(0, -6)}))(t)
	for i := range bots {
		m.bots = append(m.bots, m.addBot(t, w, i+1))
	}
	m.worth = worth(w)
	check(t, must(m.folder.CreateWorld(marketName, w.Flush()))(t).Close())
	return m
}

func (m *market) addBot(t *testing.T, w *world.World, number int) marketBot {
	character := must(openCharacter(m.folder, number))(t)
	defer character.Close()
	g := marketBot{name: character.Name(), tames: map[entity.Prefab]entity.ID{}}
	g.id = world.Editor(w.Step).Join(world.Arrival{Identity: character.Identity(), Name: g.name, Admin: true})
	for _, line := range []string{"devcommands", "give Coins 900", "give Wood 100", "give Amber 20", fmt.Sprint("give ", townportal.Tome)} {
		w.Step(world.Input{Intents: []intent.Request{{Player: g.id, Intent: intent.Console{Line: line}}}})
	}
	for i, kind := range rules.Defaults().Bond.List {
		at := physics.Heading(float64(3*number+i) / 2).Scale(8)
		g.tames[kind] = must(world.Editor(w.Step).Place(world.Placement{Prefab: kind, At: at, By: g.id}))(t)
	}
	world.Editor(w.Step).Leave(g.id)
	return g
}

// saved is a market as its file has it.
type saved struct {
	*world.World
	players map[entity.ID]worldsave.PlayerRecord
}

func (m *market) load(t *testing.T) saved {
	save := must(m.folder.ReadWorld(marketName))(t)
	players := map[entity.ID]worldsave.PlayerRecord{}
	for _, player := range save.Players {
		players[player.ID] = player
	}
	w, dangling := world.Load(contenttest.Base(), save, rules.Defaults(), discardLog)
	if len(dangling) > 0 {
		t.Fatal(dangling)
	}
	return saved{w, players}
}

// worth adds up a market's items at prices by which every purchase and every
// recipe that its bots can afford is an even exchange.
func worth(w *world.World) float64 {
	prices := map[entity.Item]float64{"Coins": 1, "Amber": 0.37, townportal.Tome: 0.011}
	haldor, _ := contenttest.Base().Thing("Haldor")
	for _, ware := range haldor.Trader.Wares {
		prices[ware.Item] = float64(ware.Price) / float64(ware.Count)
	}
	arrows, _ := contenttest.Base().RecipeFor("ArrowWood")
	club, _ := contenttest.Base().RecipeFor("Club")
	prices["Wood"] = prices["ArrowWood"] * float64(arrows.Count) / float64(arrows.Cost[0].Count)
	prices["Club"] = prices["Wood"] * float64(club.Cost[0].Count)
	total := 0.0
	for item, price := range prices {
		total += price * float64(w.Stock(item))
	}
	return total
}

// activities is the set of things that bots have been seen to do.
type activities struct{ traded, crafted, bonded, travelled bool }

var everything = activities{true, true, true, true}

// note adds what a market's state bears witness to.
func (d *activities) note(w saved) {
	d.traded = d.traded || w.Stock("Coins") < 900*len(w.players)
	d.crafted = d.crafted || w.Stock("Wood") < 100*len(w.players)
	for _, player := range w.players {
		d.bonded = d.bonded || len(player.Bonds) > 0
		d.travelled = d.travelled || player.Journal.Times(content.ReturnedToDoor, "") > 0
	}
}
