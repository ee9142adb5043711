package menus

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/ui"
)

// join asks whose world to visit.
type join struct {
	deps              Deps
	character         string
	address, password ui.Field
	recent, found     []scenes.Server
	scroll            ui.Scroll
	status            string
	search            chan searched // nil unless a search is under way
	stopSearch        context.CancelFunc
}

type searched struct {
	servers []scenes.Server
	err     error
}

func (d Deps) chooseServer(u *ui.Context, character string) {
	const longestAddress, longestPassword = 260, 128
	u.Screens.Push(&join{
		deps:      d,
		character: character,
		address:   ui.Field{Limit: longestAddress},
		password:  ui.Field{Limit: longestPassword, Secret: true},
		recent:    d.Launcher.Recent(),
	})
}

func (j *join) Update(u *ui.Context) {
	j.collect()
	form := u.CentredWindow(content.Say("$ui_join_friend"), 680, 560)
	u.Prefer()
	entered := u.TextBox(u.FormRow(&form, content.Say("$ui_address")), &j.address, content.Say("$ui_address_hint"))
	entered = u.TextBox(u.FormRow(&form, content.Say("$ui_password")), &j.password, content.Say("$ui_password_hint")) || entered
	buttons := form.CutTop(44, 8)
	if u.Button(buttons.Column(0, 2, 8), content.Say("$ui_search_lan")) && j.search == nil {
		j.startSearch()
	}
	address := strings.TrimSpace(j.address.Text())
	if u.PrimaryButton(buttons.Column(1, 2, 8), content.Say("$ui_join"), address != "") || entered && !u.In.OnPad() {
		j.connect(u, address)
	}
	status := form.CutTop(42, 4)
	u.Paragraph(&status, j.status, ui.Small.At(ui.Centre), 0)
	j.layoutServers(u, form)
	u.DefaultFooter()
}

func (j *join) layoutServers(u *ui.Context, r ui.Rect) {
	servers := slices.Concat(j.found, j.recent)
	if len(servers) == 0 {
		note := u.Parchment(r).Inset(30, 40)
		u.Paragraph(&note, content.Say("$ui_join_about"), ui.InkBody.Sized(17).At(ui.Centre), 0)
	}
	u.List(r, &j.scroll, len(servers), 46, func(i int, at ui.Rect) {
		server, kind := servers[i], content.Say("$ui_recent")
		if u.Row(at, false).Pressed {
			j.address.Set(server.Address)
			j.connect(u, server.Address)
		}
		if i < len(j.found) {
			kind = content.Say("$ui_n_of", strconv.Itoa(server.Players), strconv.Itoa(server.MaxPlayers))
		}
		at = at.Inset(16, 0)
		u.Label(at.CutRight(70, 8), kind, ui.Small.At(ui.Right))
		u.Label(at.CutRight(220, 8), server.Address, ui.Small.At(ui.Right))
		u.Label(at, server.Name, ui.Heading.Sized(18))
	})
}

func (j *join) connect(u *ui.Context, address string) {
	if address == "" {
		j.status = content.Say("$ui_address_missing")
		return
	}
	j.deps.launch(u, scenes.Voyage{Character: j.character, Address: address, Password: j.password.Text()})
}

func (j *join) startSearch() {
	ctx, stop := context.WithCancel(context.Background())
	result := make(chan searched, 1)
	j.search, j.stopSearch, j.status = result, stop, content.Say("$ui_searching")
	j.deps.Background.Go(func() {
		defer stop()
		servers, err := j.deps.Launcher.Search(ctx)
		result <- searched{servers, err}
	})
}

func (j *join) collect() {
	select {
	case result := <-j.search:
		j.search, j.found = nil, result.servers
		j.status = content.Say("$ui_search_found", strconv.Itoa(len(j.found)))
		if result.err != nil {
			j.status = result.err.Error()
		}
	default:
	}
}

// Cancel stops a search that is under way.
func (j *join) Cancel() {
	if j.search != nil {
		j.stopSearch()
	}
}
