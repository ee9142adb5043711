package manager_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/physics"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/menus"
	"hearthbond/scenes/internal/scenetest"
	"hearthbond/scenes/internal/ui"
)

// onSofa returns a first player on a pad, in a world, with characters to spare.
func onSofa(t *testing.T) *scenetest.Rig {
	r := scenetest.InPlay(t)
	r.SavedCharacters = []scenes.Character{{Name: "Astrid"}, {Name: "Bjorn"}, {Name: "Cnut"}, {Name: "Dagny"}}
	r.Pad(config.PadL3)
	return r
}

// seatFriend has another pad join with the first character on its list, and returns its rig and its session.
func seatFriend(r *scenetest.Rig) (*scenetest.Rig, *scenetest.Fake) {
	r.Helper()
	friend := r.Friend()
	if friend.Pad(config.PadStart, config.PadA); friend.Scene == nil {
		r.Fatal("the friend did not join")
	}
	return friend, r.Guests[len(r.Guests)-1]
}

func say(r *scenetest.Rig, key text.Key) string { return r.World.Content.Text.Say(key) }

// shows reports whether the HUD or an alert has a text, on one line or several.
func shows(r *scenetest.Rig, text string) bool {
	var lines []string
	for _, layout := range []func() *ui.Canvas{r.Scene.LayoutHUD, r.Scene.LayoutAlerts} {
		for line := range layout().Lines {
			lines = append(lines, line)
		}
	}
	return strings.Contains(strings.Join(lines, " "), text)
}

func walks(moves []intent.Move) bool {
	return slices.ContainsFunc(moves, func(m intent.Move) bool { return m.X != 0 || m.Y != 0 })
}

func TestFourJoinWithCharactersOfTheirOwnAndAFifthDoesNot(t *testing.T) {
	r := onSofa(t)
	for _, want := range []string{"Bjorn", "Cnut", "Dagny"} {
		if _, session := seatFriend(r); session.Name != want {
			t.Errorf("joined as %s, want %s", session.Name, want)
		}
	}
	fifth := r.Friend()
	if fifth.Pad(config.PadStart); fifth.UI != nil {
		t.Error("a fifth player has a pane")
	}
	if err := r.Manager.Close(); err != nil || r.TimesLeft != 1 || slices.ContainsFunc(r.Guests, func(g *scenetest.Fake) bool { return g.TimesLeft != 1 }) {
		t.Errorf("not everyone left once: %v", err)
	}
}

func TestEachPadWorksOnlyItsOwnPlayer(t *testing.T) {
	r := onSofa(t)
	friend, session := seatFriend(r)
	friend.Hold(10, input.Snapshot{Pad: &input.Pad{Left: physics.V(1, 0)}})
	if walks(r.Moves) || !walks(session.Moves) {
		t.Error("the friend's stick should walk the friend alone")
	}
	friend.Pad(config.PadY)
	r.ExpectScreen(nil)
	friend.Locate("Pack")
	session.Moves = nil
	if r.Hold(10, input.Snapshot{Keys: []config.Key{"W"}}); !walks(r.Moves) || walks(session.Moves) {
		t.Error("the keyboard should walk the first player alone")
	}
}

func TestAFriendMakesACharacterWhileTheFirstPlaysOnOrThinksBetterOfIt(t *testing.T) {
	r := onSofa(t)
	r.SavedCharacters = r.SavedCharacters[:1]
	friend := r.Friend()
	if friend.Pad(config.PadA); friend.UI != nil || !shows(r, say(r, "$ui_split_invite")) {
		t.Error("a spare pad should only be told how to join")
	}
	if friend.Pad(config.PadStart, config.PadB); friend.UI != nil {
		t.Error("the pane stayed")
	}
	friend.Pad(config.PadStart)
	if r.Hold(10, input.Snapshot{Pad: &input.Pad{Left: physics.V(1, 0)}}); !walks(r.Moves) {
		t.Error("the first player was held up")
	}
	friend.Spell("Ulf")
	if friend.Choose("Create"); friend.Scene == nil || r.Guests[0].Name != "Ulf" {
		t.Errorf("started %+v", r.Started)
	}
}

func TestTheWorldWaitsOnlyWhileEveryoneIsInTheMenu(t *testing.T) {
	r := onSofa(t)
	friend, session := seatFriend(r)
	if r.Pad(config.PadStart); r.Paused || session.Paused {
		t.Error("one player paused another")
	}
	if friend.Pad(config.PadStart); !r.Paused || !session.Paused {
		t.Error("both are in the menu, and the world goes on")
	}
	if r.Pad(config.PadB); r.Paused || session.Paused {
		t.Error("the world did not resume")
	}
}

func TestAGuestGoesAloneAndTheFirstTakesEveryone(t *testing.T) {
	for name, leave := range map[string]func(friend *scenetest.Rig, session *scenetest.Fake){
		"from the menu": func(friend *scenetest.Rig, _ *scenetest.Fake) {
			friend.Pad(config.PadStart)
			friend.Choose("Save and leave")
		},
		"turned out": func(friend *scenetest.Rig, session *scenetest.Fake) {
			session.ClientState, session.ClientErr = client.Gone, errors.New("kicked")
			friend.Idle(2)
			friend.Locate("kicked")
			friend.Pad(config.PadA)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := onSofa(t)
			r.Guest = true
			friend, session := seatFriend(r)
			if leave(friend, session); friend.UI != nil || session.TimesLeft != 1 || r.TimesLeft != 0 {
				t.Fatalf("the guest left %d times, and the first player %d", session.TimesLeft, r.TimesLeft)
			}
			friend.Pad(config.PadStart, config.PadA)
			r.Pad(config.PadStart)
			r.Choose("Save and leave")
			r.Locate(say(r, "$ui_split_leave"))
			r.Choose("Save and leave")
			r.ExpectScreen(&menus.Title{})
			if friend.UI != nil || r.Guests[1].TimesLeft != 1 || r.TimesLeft != 1 {
				t.Error("someone stayed behind")
			}
		})
	}
}

func TestUnpluggingPausesSoloPlay(t *testing.T) {
	r := onSofa(t)
	r.Unplugged = true
	if r.Idle(3); !r.Paused || !shows(r, say(r, "$ui_pad_lost")) {
		t.Error("the world should wait, and the player be told")
	}
	r.Unplugged = false
	if r.Idle(2); !r.Paused || shows(r, say(r, "$ui_pad_lost")) {
		t.Error("the world should wait for the player, who has their pad again")
	}
	r.Pad(config.PadA)
	r.ExpectScreen(nil)
}

func TestAnUnpluggedGuestKeepsTheirPlaceUntilTheOthersGoOn(t *testing.T) {
	r := onSofa(t)
	friend, session := seatFriend(r)
	friend.Unplugged = true
	if r.Idle(3); !shows(friend, say(r, "$ui_pad_lost")) || shows(r, say(r, "$ui_pad_lost")) || session.TimesLeft != 0 {
		t.Error("the guest alone should be told, and stay")
	}
	r.Pad(config.PadStart)
	if r.Choose(say(r, "$ui_split_remove")); friend.UI != nil || session.TimesLeft != 1 {
		t.Error("the guest stayed")
	}
}

func TestASoundIsHeardOnceAndFromTheNearestPlayer(t *testing.T) {
	r := onSofa(t)
	_, session := seatFriend(r)
	session.World.Motion.Body.At = physics.V(40, 0)
	chop := cue.Cue{Kind: cue.Chop, At: physics.V(38, 1)}
	r.News.Cues = []cue.Cue{chop}
	r.Idle(2)
	session.News.Cues = []cue.Cue{chop}
	r.Idle(2)
	if want := []cue.Cue{{Kind: cue.Chop, At: physics.V(-2, 1)}}; !slices.Equal(r.Heard, want) {
		t.Errorf("heard %v, want %v", r.Heard, want)
	}
}

func TestEveryScreenIsLegibleInAPaneAndShowsItsFocus(t *testing.T) {
	for _, language := range catalog.Languages(contenttest.Base().Translations()) {
		t.Run(language, func(t *testing.T) { walkPanes(t, language) })
	}
}

func walkPanes(t *testing.T, language string) {
	const leastScale = 0.7 // at which running text is 12 pixels high
	for screen, open := range routes("Astrid") {
		t.Run(screen, func(t *testing.T) {
			r := scenetest.InLanguage(t, contenttest.Base(), language)
			fillLists(r, "Astrid")
			r.Pad(config.PadL3)
			if open(r); r.Scene == nil {
				return
			}
			r.Pad(config.PadL3)
			for players := 2; players <= 4; players++ {
				friend := r.Friend()
				if friend.Pad(config.PadStart); friend.UI == nil {
					t.Fatal("the screen did not split")
				}
				if audit(r, noText); r.UI.Scale() < leastScale || r.Scene.LayoutHUD().Scale() < leastScale {
					t.Errorf("the scales are %v and %v", r.UI.Scale(), r.Scene.LayoutHUD().Scale())
				}
				if language == "en" { // the controls lie alike in every language
					expectFocusInSight(r)
				}
				if t.Failed() {
					t.Fatalf("with %d players", players)
				}
			}
		})
	}
}

func expectFocusInSight(r *scenetest.Rig) {
	r.Helper()
	for _, way := range []config.PadButton{config.PadDown, config.PadRight, config.PadUp, config.PadLeft} {
		r.Pad(slices.Repeat([]config.PadButton{way}, 5)...)
		r.Idle(20)
		if focus := r.UI.Focused(); focus.W > 0 && !r.UI.Visible().Contains(focus.Centre()) {
			r.Errorf("the focus at %v is out of sight", focus)
		}
	}
}

func TestOnlyThePadOfWhoeverIsHurtShakes(t *testing.T) {
	r := onSofa(t)
	_, session := seatFriend(r)
	session.World.Self.ID = 2
	hurt := func(who entity.ID) []input.PadVibration {
		hit := []cue.Cue{{Kind: cue.Hit, Who: who, By: 99}}
		r.Vibrations, r.News.Cues, session.News.Cues = nil, hit, hit
		r.Idle(2)
		return r.Vibrations
	}
	if got := hurt(2); len(got) != 1 || got[0].Pad != 1 || got[0].Heavy == 0 {
		t.Errorf("shook %v", got)
	}
	if r.Key("W"); hurt(scenetest.PlayerID) != nil {
		t.Error("a pad shook that had been put down")
	}
	if r.Config.Player.Vibration = 0; hurt(2) != nil {
		t.Error("a pad shook with vibration off")
	}
}
