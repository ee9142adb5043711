package scenes

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/core"
	"hearthbond/render"
	"hearthbond/scenes/internal/kit"
)

// creator makes a character.
type creator struct {
	name      kit.Field
	suggested string // the name if none is typed
	taken     []string
	looks     core.Looks
	problem   string
	then      func(s *Stage, character string)
}

func newCreator(others []Character, then func(s *Stage, character string)) *creator {
	c := &creator{name: kit.Field{Limit: core.MaxName}, then: then}
	for _, other := range others {
		c.taken = append(c.taken, other.Name)
	}
	c.shuffle()
	return c
}

func (c *creator) shuffle() {
	most := render.LooksRange()
	c.looks = core.Looks{Skin: rand.N(most.Skin), Hair: rand.N(most.Hair), Style: rand.N(most.Style), Tunic: rand.N(most.Tunic)}
	c.suggested = suggestName(say("$ui_viking_names"), c.taken)
}

// suggestName picks one of some words, numbered if it has to be to be free.
func suggestName(words string, taken []string) string {
	names := strings.Fields(words)
	stem := names[rand.N(len(names))]
	name := stem
	for n := 2; isTaken(name, taken); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

func isTaken(name string, taken []string) bool {
	return slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(name, other) })
}

func (c *creator) character() Character {
	return Character{cmp.Or(strings.TrimSpace(c.name.Text()), c.suggested), c.looks}
}

func (c *creator) lay(s *Stage, ui *kit.UI) {
	form := s.window(say("$ui_new_character"), 760, 500)
	layPortrait(s, form.CutRight(280, 24), c.character())
	ui.Prefer()
	entered := ui.TextBox(formRow(ui, &form, say("$ui_name")), &c.name, c.suggested)
	most := render.LooksRange()
	layChoice(ui, formRow(ui, &form, say("$ui_looks_style")), &c.looks.Style, most.Style)
	layChoice(ui, formRow(ui, &form, say("$ui_looks_hair")), &c.looks.Hair, most.Hair)
	layChoice(ui, formRow(ui, &form, say("$ui_looks_skin")), &c.looks.Skin, most.Skin)
	layChoice(ui, formRow(ui, &form, say("$ui_looks_tunic")), &c.looks.Tunic, most.Tunic)

	buttons := form.CutBottom(44, 6)
	ui.Paragraph(&form, c.problem, kit.Small.In(kit.Bad), 0)
	if ui.Button(buttons.CutLeft(150, 8), say("$ui_shuffle")) {
		c.shuffle()
	}
	if ui.Chief(buttons, say("$ui_create"), true) || entered && !ui.In.OnPad() {
		c.create(s)
	}
	usualFooter(ui)
}

func layChoice(ui *kit.UI, r kit.Rect, choice *uint8, count uint8) {
	turn := ui.Stepper(r, say("$ui_n_of", strconv.Itoa(int(*choice)+1), strconv.Itoa(int(count))))
	*choice = uint8((int(*choice) + turn + int(count)) % int(count))
}

func (c *creator) create(s *Stage) {
	who := c.character()
	if err := s.launcher.CreateCharacter(who); err != nil {
		c.problem = err.Error()
		return
	}
	s.back()
	c.then(s, who.Name)
}
