package ui

import (
	"unicode"

	"hearthbond/game/input"
)

// keyboard is the on-screen keyboard. It is up while it has a field.
type keyboard struct {
	field   *TextField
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

func (u *Context) layoutKeyboard() {
	k := &u.keyboard
	u.typing = true
	u.Layer()
	u.Dim(0.6)
	panel := u.Bounds().Centred(720, 400)
	u.Box(panel, Panel)
	inside := panel.Inset(30, 30)
	box := inside.CutTop(44, 14)
	u.Box(box, insetSkin)
	k.field.edit(u.In, u.Clipboard)
	u.fieldText(box.Inset(12, 0), k.field, true)
	u.layoutLetters(inside)
	u.Footer(
		u.CommandHint(input.Confirm, "$ui_key_type"), u.CommandHint(input.Erase, "$ui_key_erase"),
		u.CommandHint(input.NextTab, "$ui_key_shift"), u.CommandHint(input.Finish, "$ui_done"),
		u.CommandHint(input.Back, "$ui_back"),
	)
	done := u.layoutKeyboardTools(inside.CutBottom(50, 0)) || u.Triggered(input.Finish)
	if done || u.Triggered(input.Back) {
		k.field.entered, k.field = done, nil
	}
}

func (u *Context) layoutLetters(r Rect) {
	k := &u.keyboard
	for i, letter := range keyPages[k.page] {
		if k.shifted {
			letter = unicode.ToUpper(letter)
		}
		if i == keysAcross {
			u.DefaultFocus()
		}
		row := Rect{r.X, r.Y + float64(i/keysAcross)*56, r.W, 50}
		if u.Button(row.Column(i%keysAcross, keysAcross, 6), string(letter)) {
			k.field.insert(string(letter))
			k.shifted = false
		}
	}
}

func (u *Context) layoutKeyboardTools(r Rect) (done bool) {
	k := &u.keyboard
	if u.Button(r.CutLeft(105, 6), u.Catalog.Say("$ui_key_shift")) || u.Triggered(input.NextTab) {
		k.shifted = !k.shifted
	}
	if u.Button(r.CutLeft(105, 6), u.Catalog.Say("$ui_key_more")) || u.Triggered(input.PreviousTab) {
		k.page = (k.page + 1) % len(keyPages)
	}
	if u.Button(r.CutLeft(216, 6), u.Catalog.Say("$ui_key_space")) {
		k.field.insert(" ")
	}
	if u.Button(r.CutLeft(105, 6), u.Catalog.Say("$ui_key_erase")) {
		k.field.erase(-1, false)
	}
	return u.PrimaryButton(r, u.Catalog.Say("$ui_done"), true)
}
