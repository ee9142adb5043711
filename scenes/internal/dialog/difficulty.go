package dialog

import (
	"fmt"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// Difficulty lets an admin change how hard the world is.
type Difficulty struct {
	inForce, chosen difficulty.Set
	send            func(line string)
}

// NewDifficulty returns a dialog that passes send the console lines for what was changed.
func NewDifficulty(inForce difficulty.Set, send func(line string)) *Difficulty {
	return &Difficulty{inForce, inForce, send}
}

// Update implements [ui.Screen].
func (d *Difficulty) Update(u *ui.Context) {
	form := u.CentredWindow(u.Catalog.Say("$ui_difficulty"), 760, 400)
	panel := u.Parchment(form.CutRight(320, 24))
	name := u.Catalog.Say("$ui_difficulty_mixed")
	if d.even() {
		name = u.Catalog.Words(d.chosen.Damage.Name())
	}
	if turn := u.Stepper(u.FormRow(&form, u.Catalog.Say("$ui_difficulty_all")), name); turn != 0 {
		d.chosen = difficulty.All(turned(d.chosen.Damage, turn))
	}
	StepDifficulty(u, u.FormRow(&form, u.Catalog.Say("$ui_difficulty_damage")), &d.chosen.Damage)
	StepDifficulty(u, u.FormRow(&form, u.Catalog.Say("$ui_difficulty_raids")), &d.chosen.Raids)
	StepDifficulty(u, u.FormRow(&form, u.Catalog.Say("$ui_difficulty_death")), &d.chosen.Death)
	u.Paragraph(&panel, u.Catalog.Words(AboutDifficulty(d.chosen)), ui.InkBody.Sized(17), 0)
	if u.PrimaryButton(form.CutBottom(44, 0), u.Catalog.Say("$ui_apply"), d.chosen != d.inForce) {
		u.Screens.Pop()
		d.apply()
	}
	u.DefaultFooter()
}

func (d *Difficulty) even() bool { return d.chosen == difficulty.All(d.chosen.Damage) }

func (d *Difficulty) apply() {
	if d.even() && d.chosen != d.inForce {
		d.send(fmt.Sprint(console.Difficulty, " ", d.chosen.Damage))
		return
	}
	change := func(respect string, from, to difficulty.Level) {
		if from != to {
			d.send(fmt.Sprint(console.Difficulty, " ", respect, " ", to))
		}
	}
	change("damage", d.inForce.Damage, d.chosen.Damage)
	change("raids", d.inForce.Raids, d.chosen.Raids)
	change("death", d.inForce.Death, d.chosen.Death)
}

// StepDifficulty is a stepper for a level. It reports whether it has the focus.
func StepDifficulty(u *ui.Context, r ui.Rect, level *difficulty.Level) bool {
	*level = turned(*level, u.Stepper(r, u.Catalog.Words(level.Name())))
	return u.Focused() == r
}

func turned(level difficulty.Level, turn int) difficulty.Level {
	levels := difficulty.Levels()
	return levels[(slices.Index(levels, level)+turn+len(levels))%len(levels)]
}

// AboutDifficulty says what a difficulty comes to, a paragraph for each respect.
func AboutDifficulty(set difficulty.Set) text.Message {
	raids, death := text.Say("$ui_about_no_raids"), text.Say("$ui_about_death_grave")
	if every := set.RaidEvery(); every > 0 {
		raids = text.Say("$ui_about_raids", text.Number(int(every/clock.Minute)))
	}
	if set.KeepsPack() {
		death = text.Say("$ui_about_death_keeps")
	} else if weary := set.Weariness(); weary > 0 {
		death = text.Say("$ui_about_death_weary", text.Number(int(weary/clock.Minute)))
	}
	return text.Say("$ui_difficulty_about", text.Say("$ui_about_damage", text.Number(100*set.DamageFactor())), raids, death)
}
