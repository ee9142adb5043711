package menus

import (
	"strconv"

	"hearthbond/gameplay/text"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// worldList asks which saved world to play.
type worldList struct {
	saves
	character string
	list      []scenes.World
	scroll    ui.Scroll
}

func (d Deps) chooseWorld(u *ui.Context, character string) {
	w := &worldList{character: character}
	w.saves = saves{deps: d, kind: scenes.WorldSave, reload: w.load}
	if w.refresh(u); len(w.list)+len(w.deleted) == 0 {
		u.Screens.Push(newWorldCreator(u.Catalog, d, character, nil))
		return
	}
	u.Screens.Push(w)
}

func (w *worldList) load(u *ui.Context) {
	var err error
	if w.list, err = w.deps.Launcher.Worlds(); err != nil {
		dialog.ShowError(u.Screens, err)
	}
}

func (w *worldList) Update(u *ui.Context) {
	inside := u.CentredWindow(u.Catalog.Say("$ui_worlds"), 760, 500)
	if w.layoutFoot(u, &inside, "$ui_new_world") {
		u.Screens.Push(newWorldCreator(u.Catalog, w.deps, w.character, w.list))
	}
	u.List(inside, &w.scroll, len(w.list), 48, func(i int, at ui.Rect) {
		saved, played := w.list[i], ""
		if !saved.Played.IsZero() {
			played = format.Date(u.Catalog, saved.Played)
		}
		if moreButton(u, &at) {
			u.Screens.Push(newWorldPage(u, &w.saves, saved.Name))
		}
		u.DefaultFocus()
		if datedRow(u, at, saved.Name, played) {
			w.deps.launch(u, scenes.SessionOptions{Character: w.character, World: saved.Name})
		}
	})
	u.DefaultFooter()
}

// worldPage shows one world's seed and backups.
type worldPage struct {
	*saves
	name    string
	backups []scenes.Backup
	scroll  ui.Scroll
	seed    string // once it has been read
	status  string

	reading   task[int64]
	restoring task[scenes.Backup]
}

func newWorldPage(u *ui.Context, list *saves, name string) *worldPage {
	p := &worldPage{saves: list, name: name}
	p.load(u)
	return p
}

func (p *worldPage) load(u *ui.Context) {
	var err error
	if p.backups, err = p.deps.Launcher.Backups(p.name); err != nil {
		dialog.ShowError(u.Screens, err)
	}
	p.reading = startTask(p.deps, func() (int64, error) { return p.deps.Launcher.Seed(p.name) })
}

func (p *worldPage) Update(u *ui.Context) {
	if p.poll(u); p.restoring != nil { // it cannot be left, or the world might be opened meanwhile
		u.Label(u.TitledPanel(u.DimAndCentre(640, 200), p.name), u.Catalog.Say("$ui_restoring"), ui.Body.Aligned(ui.Centre))
		return
	}
	inside := u.CentredWindow(p.name, 640, 580)
	p.layoutActions(u, inside.CutTop(ui.RowHeight, 10), p.name)
	seed := u.FormRow(&inside, u.Catalog.Say("$ui_seed"))
	if u.ButtonIf(seed.CutRight(140, 8), u.Catalog.Say("$ui_copy_seed"), p.seed != "") && p.seed != "" {
		p.copySeed(u)
	}
	u.Label(seed, p.seed, ui.Heading)
	status := inside.CutBottom(44, 6)
	u.Paragraph(&status, p.status, ui.Small.Coloured(ui.Gold).Aligned(ui.Centre), 0)
	heading := text.Key("$ui_backups")
	if len(p.backups) == 0 {
		heading = "$ui_no_backups"
	}
	u.Label(inside.CutTop(26, 4), u.Catalog.Say(heading), ui.Body.Coloured(ui.Muted))
	u.List(inside, &p.scroll, len(p.backups), 36, func(i int, at ui.Rect) {
		if backup := p.backups[i]; u.Button(at, format.Date(u.Catalog, backup.Made)) {
			p.askToRestore(u, backup)
		}
	})
	u.DefaultFooter()
}

func (p *worldPage) poll(u *ui.Context) {
	if read, ended := p.reading.poll(); ended && read.err == nil {
		p.seed = strconv.FormatInt(read.value, 10)
	} else if ended {
		p.status = u.Catalog.Say("$ui_world_unreadable")
	}
	restored, ended := p.restoring.poll()
	if !ended {
		return
	}
	if restored.err != nil {
		dialog.ShowError(u.Screens, restored.err)
	} else {
		p.status = u.Catalog.Say("$ui_restored", text.Verbatim(format.Date(u.Catalog, restored.value.Made)))
	}
	p.load(u)
	p.refresh(u)
}

func (p *worldPage) copySeed(u *ui.Context) {
	if p.deps.Launcher.Copy(p.seed) {
		p.status = u.Catalog.Say("$ui_seed_copied")
	}
}

func (p *worldPage) askToRestore(u *ui.Context, backup scenes.Backup) {
	question := u.Catalog.Say("$ui_restore_backup_question", text.Verbatim(p.name), text.Verbatim(format.Date(u.Catalog, backup.Made)))
	u.Screens.Push(dialog.NewConfirm(question, u.Catalog.Say("$ui_restore_backup"), func() {
		p.restoring = startTask(p.deps, func() (scenes.Backup, error) { return backup, p.deps.Launcher.Restore(p.name, backup) })
	}))
}
