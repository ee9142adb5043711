package menus

import (
	"context"
	"slices"
	"strings"

	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/ui"
)

// joinForm asks whose world to visit.
type joinForm struct {
	deps              Deps
	character         string
	address, password ui.TextField
	recent, found     []scenes.Server
	scroll            ui.Scroll
	status            string
	search            task[[]scenes.Server]
	stopSearch        context.CancelFunc
}

func (d Deps) chooseServer(u *ui.Context, character string) {
	const longestAddress, longestPassword = 2048, 128 // an address may be an invite code
	u.Screens.Push(&joinForm{
		deps:      d,
		character: character,
		address:   ui.TextField{Limit: longestAddress},
		password:  ui.TextField{Limit: longestPassword, Secret: true},
		recent:    d.Launcher.Recent(),
	})
}

func (j *joinForm) Update(u *ui.Context) {
	j.pollSearch(u.Catalog)
	form := u.CentredWindow(u.Catalog.Say("$ui_join_friend"), 680, 560)
	u.DefaultFocus()
	entered := u.TextBox(u.FormRow(&form, u.Catalog.Say("$ui_address")), &j.address, u.Catalog.Say("$ui_address_hint"))
	entered = u.TextBox(u.FormRow(&form, u.Catalog.Say("$ui_password")), &j.password, u.Catalog.Say("$ui_password_hint")) || entered
	buttons := form.CutTop(44, 8)
	if u.Button(buttons.Column(0, 3, 8), u.Catalog.Say("$ui_paste_code")) {
		j.address.Set(u.Clipboard.Paste())
	}
	if u.Button(buttons.Column(1, 3, 8), u.Catalog.Say("$ui_search_lan")) && j.search == nil {
		j.startSearch(u.Catalog)
	}
	address := strings.TrimSpace(j.address.Text())
	if u.PrimaryButton(buttons.Column(2, 3, 8), u.Catalog.Say("$ui_join"), address != "") || entered && !u.In.OnPad() {
		j.connect(u, address)
	}
	status := form.CutTop(42, 4)
	u.Paragraph(&status, j.status, ui.Small.Aligned(ui.Centre), 0)
	j.layoutServers(u, form)
	u.DefaultFooter()
}

func (j *joinForm) layoutServers(u *ui.Context, r ui.Rect) {
	servers := slices.Concat(j.found, j.recent)
	if len(servers) == 0 {
		panel := u.Parchment(r).Inset(30, 40)
		u.Paragraph(&panel, u.Catalog.Say("$ui_join_about"), ui.InkBody.Sized(17).Aligned(ui.Centre), 0)
	}
	u.List(r, &j.scroll, len(servers), 46, func(i int, at ui.Rect) {
		server, detail := servers[i], u.Catalog.Say("$ui_recent")
		if u.Row(at, false).Pressed {
			j.address.Set(server.Address)
			j.connect(u, server.Address)
		}
		if i < len(j.found) {
			detail = u.Catalog.Say("$ui_n_of", text.Number(server.Players), text.Number(server.MaxPlayers))
		}
		at = at.Inset(16, 0)
		u.Label(at.CutRight(70, 8), detail, ui.Small.Aligned(ui.Right))
		u.Label(at.CutRight(220, 8), server.Address, ui.Small.Aligned(ui.Right))
		u.Label(at, server.Name, ui.Heading.Sized(18))
	})
}

func (j *joinForm) connect(u *ui.Context, address string) {
	if address == "" {
		j.status = u.Catalog.Say("$ui_address_missing")
		return
	}
	j.deps.launch(u, scenes.SessionOptions{Character: j.character, Address: address, Password: j.password.Text()})
}

func (j *joinForm) startSearch(tr *catalog.Catalog) {
	ctx, stop := context.WithCancel(context.Background())
	j.stopSearch, j.status = stop, tr.Say("$ui_searching")
	j.search = startTask(j.deps, func() ([]scenes.Server, error) {
		defer stop()
		return j.deps.Launcher.Search(ctx)
	})
}

func (j *joinForm) pollSearch(tr *catalog.Catalog) {
	if result, ended := j.search.poll(); ended {
		j.found, j.status = result.value, tr.Say("$ui_search_found", text.Count(len(result.value)))
		if result.err != nil {
			j.status = result.err.Error()
		}
	}
}

// Cancel stops a search that is under way.
func (j *joinForm) Cancel() {
	if j.search != nil {
		j.stopSearch()
	}
}
