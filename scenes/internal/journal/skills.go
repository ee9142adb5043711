package journal

import (
	"hearthbond/gameplay/almanac"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/ui"
)

// skills is the page of the player's skills and their perks.
type skills struct{ index }

func (s *skills) layout(u *ui.Context, r ui.Rect, journal *view.Journal) {
	u.BackFooter()
	ids := u.Content.Skills()
	s.index.layout(u, r.CutLeft(indexWidth, 18), len(ids), 76, func(i int, row ui.Rect) {
		skill := u.Content.Skill(ids[i])
		u.Icon(row.CutLeft(52, 10), string(skill.Picture), ui.White)
		row = row.Inset(0, 8)
		u.Gauge(row.CutBottom(16, 6), progress(journal, skill), ui.Gold)
		u.Label(row.CutRight(70, 0), u.Catalog.Say("$ui_level", text.Number(journal.Level(skill.ID))), ui.Small.Aligned(ui.Right))
		u.Label(row, u.Catalog.Say(skill.Label), ui.Heading)
	})
	if len(ids) > 0 {
		layoutSkill(u, u.Parchment(r).Inset(8, 4), journal, u.Content.Skill(ids[s.selected]))
	}
}

// progress is how far a player has come from their last perk of a skill to the next, from 0 to 1.
func progress(journal *view.Journal, skill *content.Skill) float64 {
	level, from := journal.Level(skill.ID), 0
	if level >= len(skill.Perks) {
		return 1
	}
	if level > 0 {
		from = skill.Perks[level-1].Points
	}
	return float64(journal.Points(skill)-from) / float64(max(skill.Perks[level].Points-from, 1))
}

func layoutSkill(u *ui.Context, panel ui.Rect, journal *view.Journal, skill *content.Skill) {
	level, points := journal.Level(skill.ID), text.Number(journal.Points(skill))
	state := text.Say("$ui_skill_mastered", points)
	if level < len(skill.Perks) {
		state = text.Say("$ui_skill_points", points, text.Number(skill.Perks[level].Points))
	}
	head := panel.CutTop(36, 2)
	u.Label(head.CutRight(320, 0), u.Catalog.Words(state), ui.InkBody.Coloured(ui.InkSoft).Aligned(ui.Right))
	u.Label(head, u.Catalog.Say(skill.Label), ui.InkHeading.Sized(26))
	u.Paragraph(&panel, u.Catalog.Say("$ui_skill_grows", almanac.Deeds(skill)), ui.InkBody, 4)
	u.Divider(panel.CutTop(20, 8), ui.White)
	height := min(66, panel.H/float64(len(skill.Perks)))
	for i, perk := range skill.Perks {
		row, colour := panel.CutTop(height, 0), ui.InkSoft
		box := row.CutLeft(28, 12).TopLeft(28, 28)
		if u.Box(box, ui.Card); i < level {
			u.Icon(box.Inset(2, 2), "ui/tick", ui.White)
			colour = ui.InkGood
		}
		name := row.CutTop(26, 0)
		u.Label(name.CutRight(140, 0), u.Catalog.Say("$ui_points", text.Number(perk.Points)), ui.InkSmall.Aligned(ui.Right))
		u.Label(name, u.Catalog.Say(perk.Label), ui.InkHeading.Sized(19))
		u.Paragraph(&row, u.Catalog.Words(perk.Describe()), ui.InkBody.Coloured(colour), 0)
	}
}
