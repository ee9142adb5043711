package journal

import (
	"hearthbond/game/input"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// EndingTrigger holds the ending that the host has sent, until the effect of the
// last bond is over and no other screen is open.
type EndingTrigger struct {
	player local.Player
	due    text.Message
	bonded feed.Timestamp
}

// NewEndingTrigger returns a trigger for a player who has just joined.
func NewEndingTrigger(player local.Player) EndingTrigger { return EndingTrigger{player: player} }

// Queue has an ending shown, with this text.
func (t *EndingTrigger) Queue(words text.Message) { t.due = words }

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
	if !t.due.Empty() && !t.Bonding(now) && screens.Empty() {
		screens.Push(ending{t.player, t.due, now})
		t.due = text.Message{}
	}
}

// ending closes the saga. The world goes on behind it.
type ending struct {
	player local.Player
	words  text.Message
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
		u.Animal(at.Inset(14, 10), entity.Profile{Prefab: kind}, ui.White.Faded(fadeIn))
	}
	button := column.CutBottom(46, 10).Inset(230, 0)
	u.Paragraph(&column, u.Catalog.Words(e.words), ui.Body.Sized(20).Coloured(ui.Cream.Faded(fadeIn)).Aligned(ui.Centre), 0)
	if fadeIn == 1 && (u.PrimaryButton(button, u.Catalog.Say("$ui_play_on"), true) || u.Triggered(input.Back)) {
		u.Screens.Pop()
	}
}
