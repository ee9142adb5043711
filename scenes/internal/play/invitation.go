package play

import (
	"strings"

	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// invitationScreen shows what a friend needs in order to join.
type invitationScreen struct {
	scenes.Invitation
	scene  *Scene
	copied bool
	stale  float64 // when the invitation is to be read again
}

// invite opens the world to friends, if it is not yet, and shows how they join.
func (s *Scene) invite(u *ui.Context) {
	if err := s.session.OpenToFriends(); err != nil {
		dialog.ShowError(u.Screens, err)
		return
	}
	s.open = true
	u.Screens.Push(&invitationScreen{scene: s})
	if s.deps.Settings.Server.MapPort != config.Unasked {
		return
	}
	answer := func(consent config.Consent) {
		if err := s.deps.Launcher.Set("server.Server.MapPort", config.Quote(string(consent))); err != nil {
			dialog.ShowError(u.Screens, err)
		}
	}
	answer(config.Refused) // unless they now say otherwise
	u.Screens.Push(dialog.NewConfirm(u.Catalog.Say("$ui_map_port"), u.Catalog.Say("$ui_map_port_yes"), func() { answer(config.Given) }))
}

// refresh takes up what the router has answered, or a code that an admin has made.
func (v *invitationScreen) refresh(now float64) {
	old := v.Code
	v.Invitation, _ = v.scene.session.Invitation()
	v.copied, v.stale = v.copied && v.Code == old, now+0.5
}

func (v *invitationScreen) Update(u *ui.Context) {
	const maxAddresses = 3
	if u.Seconds >= v.stale {
		v.refresh(u.Seconds)
	}
	column := u.CentredWindow(u.Catalog.Say("$ui_invite_friends"), 680, 540)
	u.DefaultFooter()
	u.Paragraph(&column, u.Catalog.Say("$ui_invite_about"), ui.Body.Aligned(ui.Centre), 10)
	label := text.Key("$ui_copy_code")
	if v.copied {
		label = "$ui_code_copied"
	}
	if u.PrimaryButton(column.CutTop(48, 14).Inset(140, 0), u.Catalog.Say(label), true) {
		v.refresh(u.Seconds)
		v.copied = v.scene.deps.Launcher.Copy(v.Code)
	}
	panel := u.Parchment(column).Inset(12, 6)
	caption, value := ui.InkBody.Aligned(ui.Centre), ui.InkHeading.Coloured(ui.InkGood).Aligned(ui.Centre)
	u.Paragraph(&panel, u.Catalog.Words(v.Reach), caption, 4)
	u.Divider(panel.CutTop(16, 4), ui.White)
	u.Paragraph(&panel, u.Catalog.Say("$ui_friends_join"), caption, 0)
	u.Paragraph(&panel, strings.Join(v.Addresses[:min(len(v.Addresses), maxAddresses)], "\n"), value, 2)
	if v.Password == "" {
		u.Paragraph(&panel, u.Catalog.Say("$ui_friends_no_password"), caption, 0)
		return
	}
	u.Label(panel.CutTop(24, 0), u.Catalog.Say("$ui_friends_password"), caption)
	u.Label(panel.CutTop(28, 0), v.Password, value)
}
