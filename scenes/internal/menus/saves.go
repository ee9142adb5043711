package menus

import (
	"strings"

	"hearthbond/gameplay/text"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// saves is what the list of characters and that of worlds share: renaming, deleting and bringing back.
type saves struct {
	deps    Deps
	kind    scenes.SaveKind
	deleted []scenes.DeletedSave
	// reload has the list read its saves again.
	reload func(u *ui.Context)
}

// refresh reads the saves, those that are deleted too.
func (s *saves) refresh(u *ui.Context) {
	s.deleted = s.deps.Launcher.Deleted(s.kind)
	s.reload(u)
}

// finish closes the screen from which a change was made, or says why there was none.
func (s *saves) finish(u *ui.Context, err error) {
	if err != nil {
		dialog.ShowError(u.Screens, err)
		return
	}
	u.Screens.Pop()
	s.refresh(u)
}

// layoutFoot takes a row of buttons off the foot of a list, and reports a press on the one that makes a new save.
func (s *saves) layoutFoot(u *ui.Context, list *ui.Rect, create text.Key) bool {
	row := list.CutBottom(ui.RowHeight, 12)
	if len(s.deleted) > 0 && u.Button(row.CutRight(row.W*0.42, 8), u.Catalog.Say("$ui_deleted", text.Number(len(s.deleted)))) {
		u.Screens.Push(&deletedList{saves: s})
	}
	return u.Button(row, u.Catalog.Say(create))
}

// layoutActions has the buttons that rename and delete a save, on a screen that closes once either is done.
func (s *saves) layoutActions(u *ui.Context, row ui.Rect, name string) {
	u.DefaultFocus()
	if label := u.Catalog.Say("$ui_rename"); u.Button(row.Column(0, 2, 8), label) {
		u.Screens.Push(dialog.NewPrompt(label, name, text.MaxName, func(typed string) {
			s.finish(u, s.deps.Launcher.Rename(s.kind, name, strings.TrimSpace(typed)))
		}))
	}
	if label := u.Catalog.Say("$ui_delete"); u.Button(row.Column(1, 2, 8), label) {
		u.Screens.Push(dialog.NewConfirm(u.Catalog.Say("$ui_delete_question", text.Verbatim(name)), label, func() {
			s.finish(u, s.deps.Launcher.Delete(s.kind, name))
		}))
	}
}

// moreButton takes the button that leads to a save's own screen off its row.
func moreButton(u *ui.Context, row *ui.Rect) bool {
	return u.Button(row.CutRight(120, ui.RowGap), u.Catalog.Say("$ui_manage"))
}

// deletedList brings deleted saves back.
type deletedList struct {
	*saves
	scroll ui.Scroll
}

func (d *deletedList) Update(u *ui.Context) {
	inside := u.CentredWindow(u.Catalog.Say("$ui_bring_back"), 640, 500)
	note, deleted := inside.CutBottom(44, 8), d.deleted
	u.Paragraph(&note, u.Catalog.Say("$ui_deleted_about"), ui.Small.Aligned(ui.Centre), 0)
	u.List(inside, &d.scroll, len(deleted), 48, func(i int, at ui.Rect) {
		if datedRow(u, at, deleted[i].Name, format.Date(u.Catalog, deleted[i].When)) {
			d.finish(u, d.deps.Launcher.Undelete(d.kind, deleted[i]))
		}
	})
	u.DefaultFooter()
}

func datedRow(u *ui.Context, at ui.Rect, name, date string) (pressed bool) {
	pressed, at = u.Row(at, false).Pressed, at.Inset(16, 0)
	u.Label(at.CutRight(ui.Width(date, ui.Small), 8), date, ui.Small.Aligned(ui.Right))
	u.Label(at, name, ui.Heading)
	return pressed
}
