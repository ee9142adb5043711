package scenes

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// founding makes a world.
type founding struct {
	character     string
	taken         []string
	name, seed    kit.Field
	suggestedName string
	suggestedSeed string
	options       []worldOption
	problem       string
}

type worldOption struct {
	key          core.WorldKey
	label, about core.Key
	on           bool
}

func newFounding(character string, others []World) *founding {
	f := &founding{
		character:     character,
		name:          kit.Field{Limit: core.MaxName},
		seed:          kit.Field{Limit: core.MaxName},
		suggestedSeed: strconv.Itoa(rand.N(1_000_000)),
		options: []worldOption{
			{key: core.QuickStart, label: "$ui_quick_start", about: "$ui_quick_start_about"},
			{key: core.BondStones, label: "$ui_bond_stones", about: "$ui_bond_stones_about"},
			{key: core.TeleportAll, label: "$ui_teleport_all", about: "$ui_teleport_all_about"},
			{key: core.NoBossPortals, label: "$ui_no_boss_portals", about: "$ui_no_boss_portals_about"},
			{key: core.NoPortals, label: "$ui_no_portals", about: "$ui_no_portals_about"},
		},
	}
	for _, other := range others {
		f.taken = append(f.taken, other.Name)
	}
	f.suggestedName = suggestName(say("$ui_world_names"), f.taken)
	return f
}

func (f *founding) lay(s *Stage, ui *kit.UI) {
	form := s.window(say("$ui_new_world"), 760, 500)
	note := sheet(ui, form.CutRight(280, 24))
	heading, about := core.Key("$ui_new_world_note"), core.Key("$ui_new_world_about")
	ui.Prefer()
	entered := ui.TextBox(formRow(ui, &form, say("$ui_name")), &f.name, f.suggestedName)
	entered = ui.TextBox(formRow(ui, &form, say("$ui_seed")), &f.seed, f.suggestedSeed) || entered
	for i := range f.options {
		option := &f.options[i]
		if touch := ui.Toggle(form.CutTop(kit.RowHeight, 6), say(option.label), &option.on); touch.Focused || touch.Hovered {
			heading, about = option.label, option.about
		}
	}
	if ui.Chief(form.CutBottom(44, 0), say("$ui_set_sail"), true) || entered && !ui.In.OnPad() {
		f.found(s)
	}
	ui.Paragraph(&note, say(heading), inkHeading, 8)
	ui.Paragraph(&note, say(about), inkBody.Sized(17), 12)
	ui.Paragraph(&note, f.problem, inkBody.In(kit.InkBad), 0)
	usualFooter(ui)
}

func (f *founding) found(s *Stage) {
	voyage := Voyage{
		Character: f.character,
		World:     cmp.Or(strings.TrimSpace(f.name.Text()), f.suggestedName),
		Seed:      seedOf(cmp.Or(strings.TrimSpace(f.seed.Text()), f.suggestedSeed)),
	}
	if isTaken(voyage.World, f.taken) {
		f.problem = say("$ui_world_taken", voyage.World)
		return
	}
	for _, option := range f.options {
		if option.on {
			voyage.Keys = append(voyage.Keys, option.key)
		}
	}
	f.problem = ""
	s.launch(voyage)
}

// seedOf reads a whole number as itself, and makes one of any other words.
func seedOf(words string) int64 {
	if seed, err := strconv.ParseInt(words, 10, 64); err == nil {
		return seed
	}
	hash := fnv.New64a()
	hash.Write([]byte(words))
	return int64(hash.Sum64())
}
