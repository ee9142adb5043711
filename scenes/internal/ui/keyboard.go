package ui

import (
	"unicode"

	"hearthbond/game/input"
	"hearthbond/gameplay/content"
)

// keyboard is the on-screen keyboard. It is up while it has a field.
type keyboard struct {
	field   *Field
	focus   Focus
	shifted bool
	page    int
}

const keysAcross = 12

var keyPages = [][]rune{
	[]rune("1234567890-_" + "qwertyuiop'/" + "asdfghjkl:!?" + "zxcvbnm,.@[]"),
	[]rune("áàâäåãæçðéèê" + "ëíìîïñóòôöøõ" + "þúùûüýßœąćęł" + "ńśźż#|+=()\"*"),
	[]rune("йцукенгшщзхъ" + "фывапролджэё" + "ячсмитьбюіїє" + "ґў&%$;<>~^{}"),
}

func (u *Context) layKeyboard() {
	k := &u.keyboard
	u.typing = true
	u.Layer()
	u.Dim(0.6)
	panel := u.Bounds().Centred(720, 400)
	u.Box(panel, Panel)
	inside := panel.Inset(30, 30)
	box := inside.CutTop(44, 14)
	u.Box(box, well)
	k.field.edit(u.In)
	u.fieldText(box.Inset(12, 0), k.field, true)
	u.layLetters(inside)
	u.Footer(
		u.Says(input.Confirm, content.Say("$ui_key_type")), u.Says(input.Erase, content.Say("$ui_key_erase")),
		u.Says(input.NextTab, content.Say("$ui_key_shift")), u.Says(input.Finish, content.Say("$ui_done")),
		u.Says(input.Back, content.Say("$ui_back")),
	)
	done := u.layKeyboardTools(inside.CutBottom(50, 0)) || u.Asked(input.Finish)
	if done || u.Asked(input.Back) {
		k.field.entered, k.field = done, nil
	}
}

func (u *Context) layLetters(r Rect) {
	k := &u.keyboard
	for i, letter := range keyPages[k.page] {
		if k.shifted {
			letter = unicode.ToUpper(letter)
		}
		if i == keysAcross {
			u.Prefer()
		}
		row := Rect{r.X, r.Y + float64(i/keysAcross)*56, r.W, 50}
		if u.Button(row.Column(i%keysAcross, keysAcross, 6), string(letter)) {
			k.field.insert(letter)
			k.shifted = false
		}
	}
}

func (u *Context) layKeyboardTools(r Rect) (done bool) {
	k := &u.keyboard
	if u.Button(r.CutLeft(105, 6), content.Say("$ui_key_shift")) || u.Asked(input.NextTab) {
		k.shifted = !k.shifted
	}
	if u.Button(r.CutLeft(105, 6), content.Say("$ui_key_more")) || u.Asked(input.PreviousTab) {
		k.page = (k.page + 1) % len(keyPages)
	}
	if u.Button(r.CutLeft(216, 6), content.Say("$ui_key_space")) {
		k.field.insert(' ')
	}
	if u.Button(r.CutLeft(105, 6), content.Say("$ui_key_erase")) {
		k.field.erase()
	}
	return u.PrimaryButton(r, content.Say("$ui_done"), true)
}
