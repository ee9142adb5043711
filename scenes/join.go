package scenes

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hearthbond/scenes/internal/kit"
)

// join asks whose world to visit.
type join struct {
	character         string
	address, password kit.Field
	recent, found     []Server
	scroll            kit.Scroll
	status            string
	search            chan searched // nil unless a search is under way
	stopSearch        context.CancelFunc
}

type searched struct {
	servers []Server
	err     error
}

func chooseServer(s *Stage, character string) {
	const longestAddress, longestPassword = 260, 128
	s.open(&join{
		character: character,
		address:   kit.Field{Limit: longestAddress},
		password:  kit.Field{Limit: longestPassword, Secret: true},
		recent:    s.launcher.Recent(),
	})
}

func (j *join) lay(s *Stage, ui *kit.UI) {
	j.collect()
	form := s.window(say("$ui_join_friend"), 680, 560)
	ui.Prefer()
	entered := ui.TextBox(formRow(ui, &form, say("$ui_address")), &j.address, say("$ui_address_hint"))
	entered = ui.TextBox(formRow(ui, &form, say("$ui_password")), &j.password, say("$ui_password_hint")) || entered
	buttons := form.CutTop(44, 8)
	if ui.Button(buttons.Column(0, 2, 8), say("$ui_search_lan")) && j.search == nil {
		j.startSearch(s)
	}
	address := strings.TrimSpace(j.address.Text())
	if ui.Chief(buttons.Column(1, 2, 8), say("$ui_join"), address != "") || entered && !ui.In.OnPad() {
		j.connect(s, address)
	}
	status := form.CutTop(42, 4)
	ui.Paragraph(&status, j.status, kit.Small.At(kit.Centre), 0)
	j.layServers(s, form)
	usualFooter(ui)
}

func (j *join) layServers(s *Stage, r kit.Rect) {
	ui, servers := &s.ui, slices.Concat(j.found, j.recent)
	if len(servers) == 0 {
		note := sheet(ui, r).Inset(30, 40)
		ui.Paragraph(&note, say("$ui_join_about"), inkBody.Sized(17).At(kit.Centre), 0)
	}
	ui.List(r, &j.scroll, len(servers), 46, func(i int, at kit.Rect) {
		server, kind := servers[i], say("$ui_recent")
		if ui.Row(at, false).Pressed {
			j.address.Set(server.Address)
			j.connect(s, server.Address)
		}
		if i < len(j.found) {
			kind = say("$ui_n_of", strconv.Itoa(server.Players), strconv.Itoa(server.MaxPlayers))
		}
		at = at.Inset(16, 0)
		ui.Label(at.CutRight(70, 8), kind, kit.Small.At(kit.Right))
		ui.Label(at.CutRight(220, 8), server.Address, kit.Small.At(kit.Right))
		ui.Label(at, server.Name, kit.Heading.Sized(18))
	})
}

func (j *join) connect(s *Stage, address string) {
	if address == "" {
		j.status = say("$ui_address_missing")
		return
	}
	s.launch(Voyage{Character: j.character, Address: address, Password: j.password.Text()})
}

func (j *join) startSearch(s *Stage) {
	ctx, stop := context.WithCancel(context.Background())
	result := make(chan searched, 1)
	j.search, j.stopSearch, j.status = result, stop, say("$ui_searching")
	s.errands.Go(func() {
		defer stop()
		servers, err := s.launcher.Search(ctx)
		result <- searched{servers, err}
	})
}

func (j *join) collect() {
	select {
	case result := <-j.search:
		j.search, j.found = nil, result.servers
		j.status = say("$ui_search_found", strconv.Itoa(len(j.found)))
		if result.err != nil {
			j.status = result.err.Error()
		}
	default:
	}
}

func (j *join) abandon(*Stage) {
	if j.search != nil {
		j.stopSearch()
	}
}
