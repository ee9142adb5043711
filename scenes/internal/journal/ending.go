package journal

import (
	"hearthbond/game/input"
	"hearthbond/gameplay/cue"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// EndingTrigger waits for the last bond, and then for its effect to end.
type EndingTrigger struct {
	player local.Player
	shown  bool
	bonded feed.Timestamp
}

// NewEndingTrigger returns a trigger for a player who has just joined. One who
// has every bond already is not shown the ending again.
func NewEndingTrigger(player local.Player) EndingTrigger {
	return EndingTrigger{player: player, shown: player.Query().SagaTold()}
}

// AddCue notes a bond of the player's.
func (t *EndingTrigger) AddCue(c cue.Cue, now float64) {
	if c.Kind == cue.Bond && c.Who == t.player.View.Self.ID {
		t.bonded = feed.TimestampAt(now)
	}
}

// Bonding reports whether the effect of a new bond is still playing.
func (t *EndingTrigger) Bonding(now float64) bool {
	const effectSeconds = 5
	return t.bonded.Fade(now, effectSeconds) > 0
}

// Update opens the ending when it is due.
func (t *EndingTrigger) Update(screens *ui.ScreenStack, now float64) {
	if t.shown || !t.bonded.Set || t.Bonding(now) || !screens.Empty() {
		return
	}
	t.bonded = feed.Timestamp{}
	if t.shown = t.player.Query().SagaTold(); t.shown {
		screens.Push(ending{t.player, now})
	}
}

// ending closes the saga. The world goes on behind it.
type ending struct {
	player local.Player
	began  float64
}

func (e ending) Update(u *ui.Context) {
	fadeIn := min((u.Seconds-e.began)/2, 1)
	u.Dim(0.6 * fadeIn)
	column := u.Bounds().Centred(720, 520)
	u.ColouredBox(column.Inset(-300, -200), ui.SoftShadow, ui.Black.Faded(fadeIn))
	u.Label(column.CutTop(60, 4), u.Catalog.Say("$ui_ending"), ui.Title.Sized(48).Coloured(ui.Gold.Faded(fadeIn)).Aligned(ui.Centre))
	u.Divider(column.CutTop(16, 30), ui.White.Faded(fadeIn))
	row := column.CutTop(150, 26).Inset(90, 0)
	kinds := e.player.Query().Bonds()
	for i, kind := range kinds {
		at := row.Column(i, len(kinds), 10)
		u.Label(at.CutBottom(30, 0), u.Catalog.Name(kind), ui.Heading.Coloured(ui.Magic.Faded(fadeIn)).Aligned(ui.Centre))
		u.ColouredBox(at.Centred(180, 180), ui.SoftShadow, ui.Magic.Faded(0.35*fadeIn))
		u.Creature(at.Inset(14, 10), kind, ui.White.Faded(fadeIn))
	}
	button := column.CutBottom(46, 10).Inset(230, 0)
	u.Paragraph(&column, u.Catalog.Say("$ui_ending_text"), ui.Body.Sized(20).Coloured(ui.Cream.Faded(fadeIn)).Aligned(ui.Centre), 0)
	if fadeIn == 1 && (u.PrimaryButton(button, u.Catalog.Say("$ui_play_on"), true) || u.Triggered(input.Back)) {
		u.Screens.Pop()
	}
}
