package menus

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/render"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/ui"
)

// characterCreator makes a character.
type characterCreator struct {
	deps      Deps
	name      ui.Field
	suggested string // the name if none is typed
	taken     []string
	looks     core.Looks
	problem   string
	then      func(u *ui.Context, character string)
}

func newCharacterCreator(deps Deps, others []scenes.Character, then func(u *ui.Context, character string)) *characterCreator {
	c := &characterCreator{deps: deps, name: ui.Field{Limit: core.MaxName}, then: then}
	for _, other := range others {
		c.taken = append(c.taken, other.Name)
	}
	c.shuffle()
	return c
}

func (c *characterCreator) shuffle() {
	most := render.LooksRange()
	c.looks = core.Looks{Skin: rand.N(most.Skin), Hair: rand.N(most.Hair), Style: rand.N(most.Style), Tunic: rand.N(most.Tunic)}
	c.suggested = suggestName(content.Say("$ui_viking_names"), c.taken)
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

func (c *characterCreator) character() scenes.Character {
	return scenes.Character{Name: cmp.Or(strings.TrimSpace(c.name.Text()), c.suggested), Looks: c.looks}
}

func (c *characterCreator) Update(u *ui.Context) {
	form := u.CentredWindow(content.Say("$ui_new_character"), 760, 500)
	layoutPortrait(u, form.CutRight(280, 24), c.character())
	u.Prefer()
	entered := u.TextBox(u.FormRow(&form, content.Say("$ui_name")), &c.name, c.suggested)
	most := render.LooksRange()
	layoutChoice(u, u.FormRow(&form, content.Say("$ui_looks_style")), &c.looks.Style, most.Style)
	layoutChoice(u, u.FormRow(&form, content.Say("$ui_looks_hair")), &c.looks.Hair, most.Hair)
	layoutChoice(u, u.FormRow(&form, content.Say("$ui_looks_skin")), &c.looks.Skin, most.Skin)
	layoutChoice(u, u.FormRow(&form, content.Say("$ui_looks_tunic")), &c.looks.Tunic, most.Tunic)

	buttons := form.CutBottom(44, 6)
	u.Paragraph(&form, c.problem, ui.Small.In(ui.Bad), 0)
	if u.Button(buttons.CutLeft(150, 8), content.Say("$ui_shuffle")) {
		c.shuffle()
	}
	if u.PrimaryButton(buttons, content.Say("$ui_create"), true) || entered && !u.In.OnPad() {
		c.create(u)
	}
	u.DefaultFooter()
}

func layoutChoice(u *ui.Context, r ui.Rect, choice *uint8, count uint8) {
	turn := u.Stepper(r, content.Say("$ui_n_of", strconv.Itoa(int(*choice)+1), strconv.Itoa(int(count))))
	*choice = uint8((int(*choice) + turn + int(count)) % int(count))
}

func (c *characterCreator) create(u *ui.Context) {
	who := c.character()
	if err := c.deps.Launcher.CreateCharacter(who); err != nil {
		c.problem = err.Error()
		return
	}
	u.Screens.Pop()
	c.then(u, who.Name)
}
