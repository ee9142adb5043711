package play

import (
	"strings"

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
}

// invite opens the world to friends, if it is not yet, and shows how they join.
func (s *Scene) invite(u *ui.Context) {
	if err := s.session.OpenToFriends(); err != nil {
		dialog.ShowError(u.Screens, err)
		return
	}
	screen := &invitationScreen{scene: s}
	screen.Invitation, s.open = s.session.Invitation()
	u.Screens.Push(screen)
}

func (v *invitationScreen) Update(u *ui.Context) {
	const maxAddresses = 3
	column := u.CentredWindow(u.Catalog.Say("$ui_invite_friends"), 680, 540)
	u.DefaultFooter()
	u.Paragraph(&column, u.Catalog.Say("$ui_invite_about"), ui.Body.Aligned(ui.Centre), 10)
	label := text.Key("$ui_copy_code")
	if v.copied {
		label = "$ui_code_copied"
	}
	if u.PrimaryButton(column.CutTop(48, 14).Inset(140, 0), u.Catalog.Say(label), true) {
		v.Invitation, _ = v.scene.session.Invitation() // an admin may have ended the one that is shown
		err := v.scene.deps.Launcher.Copy(v.Code)
		if v.copied = err == nil; err != nil {
			dialog.ShowError(u.Screens, err)
		}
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
