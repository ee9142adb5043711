package menus

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/ui"
)

// characterCreator makes a character.
type characterCreator struct {
	deps      Deps
	name      ui.TextField
	suggested string // the name if none is typed
	taken     []string
	looks     entity.Looks
	errText   string
	next      func(u *ui.Context, character string)
}

func newCharacterCreator(u *ui.Context, deps Deps, others []scenes.Character, next func(u *ui.Context, character string)) *characterCreator {
	c := &characterCreator{deps: deps, name: ui.TextField{Limit: text.MaxName}, next: next}
	for _, other := range others {
		c.taken = append(c.taken, other.Name)
	}
	c.shuffle(u)
	return c
}

func (c *characterCreator) shuffle(u *ui.Context) {
	limits := u.Content.Game.Appearance.Choices()
	c.looks = entity.Looks{Skin: rand.N(limits.Skin), Hair: rand.N(limits.Hair), Style: rand.N(limits.Style), Tunic: rand.N(limits.Tunic)}
	c.suggested = suggestName(u.Catalog.Say("$ui_viking_names"), c.taken)
}

// suggestName picks one of some words, numbered if it has to be to be free.
func suggestName(text string, taken []string) string {
	names := strings.Fields(text)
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
	form := u.CentredWindow(u.Catalog.Say("$ui_new_character"), 760, 500)
	layoutPortrait(u, form.CutRight(280, 24), c.character())
	u.DefaultFocus()
	entered := u.TextBox(u.FormRow(&form, u.Catalog.Say("$ui_name")), &c.name, c.suggested)
	limits := u.Content.Game.Appearance.Choices()
	layoutChoice(u, u.FormRow(&form, u.Catalog.Say("$ui_looks_style")), &c.looks.Style, limits.Style)
	layoutChoice(u, u.FormRow(&form, u.Catalog.Say("$ui_looks_hair")), &c.looks.Hair, limits.Hair)
	layoutChoice(u, u.FormRow(&form, u.Catalog.Say("$ui_looks_skin")), &c.looks.Skin, limits.Skin)
	layoutChoice(u, u.FormRow(&form, u.Catalog.Say("$ui_looks_tunic")), &c.looks.Tunic, limits.Tunic)

	buttons := form.CutBottom(44, 6)
	u.Paragraph(&form, c.errText, ui.Small.Coloured(ui.Bad), 0)
	if u.Button(buttons.CutLeft(150, 8), u.Catalog.Say("$ui_shuffle")) {
		c.shuffle(u)
	}
	if u.PrimaryButton(buttons, u.Catalog.Say("$ui_create"), true) || entered && !u.In.OnPad() {
		c.create(u)
	}
	u.DefaultFooter()
}

func layoutChoice(u *ui.Context, r ui.Rect, choice *uint8, count uint8) {
	turn := u.Stepper(r, u.Catalog.Say("$ui_n_of", text.Number(int(*choice)+1), text.Number(int(count))))
	*choice = uint8((int(*choice) + turn + int(count)) % int(count))
}

func (c *characterCreator) create(u *ui.Context) {
	character := c.character()
	if err := c.deps.Launcher.CreateCharacter(character); err != nil {
		c.errText = u.Catalog.Explain(err)
		return
	}
	u.Screens.Pop()
	c.next(u, character.Name)
}
