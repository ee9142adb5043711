package menus

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/worldkey"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// worldCreator makes a world.
type worldCreator struct {
	deps          Deps
	character     string
	taken         []string
	name, seed    ui.TextField
	suggestedName string
	suggestedSeed string
	difficulty    difficulty.Level
	options       []worldOption
	errText       string
}

type worldOption struct {
	key          worldkey.Key
	label, about text.Key
	on           bool
}

func newWorldCreator(tr *catalog.Catalog, deps Deps, character string, others []scenes.World) *worldCreator {
	c := &worldCreator{
		deps:          deps,
		character:     character,
		name:          ui.TextField{Limit: text.MaxName},
		seed:          ui.TextField{Limit: text.MaxName},
		suggestedSeed: strconv.Itoa(rand.N(1_000_000)),
		options: []worldOption{
			{key: worldkey.QuickStart, label: "$ui_quick_start", about: "$ui_quick_start_about"},
			{key: worldkey.BondStones, label: "$ui_bond_stones", about: "$ui_bond_stones_about"},
			{key: worldkey.TeleportAll, label: "$ui_teleport_all", about: "$ui_teleport_all_about"},
			{key: worldkey.NoBossPortals, label: "$ui_no_boss_portals", about: "$ui_no_boss_portals_about"},
			{key: worldkey.NoPortals, label: "$ui_no_portals", about: "$ui_no_portals_about"},
		},
	}
	for _, other := range others {
		c.taken = append(c.taken, other.Name)
	}
	c.suggestedName = suggestName(tr.Say("$ui_world_names"), c.taken)
	return c
}

func (c *worldCreator) Update(u *ui.Context) {
	form := u.CentredWindow(u.Catalog.Say("$ui_new_world"), 760, 560)
	panel := u.Parchment(form.CutRight(280, 24))
	heading, about := text.Key("$ui_new_world_note"), text.Say("$ui_new_world_about")
	u.DefaultFocus()
	entered := u.TextBox(u.FormRow(&form, u.Catalog.Say("$ui_name")), &c.name, c.suggestedName)
	entered = u.TextBox(u.FormRow(&form, u.Catalog.Say("$ui_seed")), &c.seed, c.suggestedSeed) || entered
	if dialog.StepDifficulty(u, u.FormRow(&form, u.Catalog.Say("$ui_difficulty")), &c.difficulty) {
		heading, about = "$ui_difficulty", dialog.AboutDifficulty(difficulty.All(c.difficulty))
	}
	for i := range c.options {
		option := &c.options[i]
		on, help := &option.on, text.Say(option.about)
		if why := c.implies(option.key); !why.Empty() {
			on, help = new(true), text.Say("$ui_implied", help, why)
		}
		if state := u.Toggle(form.CutTop(ui.RowHeight, 6), u.Catalog.Say(option.label), on); state.Focused || state.Hovered {
			heading, about = option.label, help
		}
	}
	if u.PrimaryButton(form.CutBottom(44, 0), u.Catalog.Say("$ui_set_sail"), true) || entered && !u.In.OnPad() {
		c.create(u)
	}
	u.Paragraph(&panel, u.Catalog.Say(heading), ui.InkHeading, 8)
	u.Paragraph(&panel, u.Catalog.Words(about), ui.InkBody.Sized(17), 12)
	u.Paragraph(&panel, c.errText, ui.InkBody.Coloured(ui.InkBad), 0)
	u.DefaultFooter()
}

// implies says why the world will have what an option gives whether or not that is chosen, or nothing.
func (c *worldCreator) implies(key worldkey.Key) text.Message {
	switch {
	case key != worldkey.BondStones:
	case c.keys().Has(worldkey.QuickStart):
		return text.Say("$ui_implied_by_quick_start")
	case c.deps.Launcher.Settings().Rules.Bond.Stones.Enabled:
		return text.Say("$ui_implied_by_settings")
	}
	return text.Message{}
}

func (c *worldCreator) keys() (keys worldkey.Set) {
	for _, option := range c.options {
		if option.on {
			keys = append(keys, option.key)
		}
	}
	return keys
}

func (c *worldCreator) create(u *ui.Context) {
	options := scenes.SessionOptions{
		Character:  c.character,
		World:      cmp.Or(strings.TrimSpace(c.name.Text()), c.suggestedName),
		Seed:       seedOf(cmp.Or(strings.TrimSpace(c.seed.Text()), c.suggestedSeed)),
		Keys:       c.keys(),
		Difficulty: c.difficulty,
	}
	if isTaken(options.World, c.taken) {
		c.errText = u.Catalog.Say("$ui_world_taken", text.Verbatim(options.World))
		return
	}
	c.errText = ""
	c.deps.launch(u, options)
}

// seedOf reads a whole number as itself, and makes one of any other words.
func seedOf(text string) int64 {
	if seed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return seed
	}
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return int64(hash.Sum64())
}
