package manager_test

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/scenetest"
	"hearthbond/scenes/internal/ui"
)

const pseudoLanguage = "en-XA"

// pseudo puts an accent on each letter, and doubles letters until the text is 30% longer.
func pseudo(english string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	accented := []rune("áƀçðéḟĝĥíĵķĺṁñóþɋŕšţúṽŵẋýžÁḂÇÐÉḞĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
	var b strings.Builder
	owed := 0.0
	for _, letter := range english {
		owed += 0.3
		if i := strings.IndexRune(plain, letter); i >= 0 {
			for letter = accented[i]; owed >= 1; owed-- {
				b.WriteRune(letter)
			}
		}
		b.WriteRune(letter)
	}
	return b.String()
}

// withPseudoLanguage returns the game's content, and a pack that translates all of it.
func withPseudoLanguage(t *testing.T) *content.Registry {
	t.Helper()
	var table strings.Builder
	english := contenttest.Base().Text
	for _, key := range english.Keys() {
		fmt.Fprintf(&table, "%s = %s\n", key[1:], config.Quote(pseudo(english.Say(key))))
	}
	return contenttest.Translated(t, pseudoLanguage, table.String())
}

// walk opens every screen in a language, and checks each where it has the least room and the usual.
func walk(t *testing.T, own *content.Registry, language string, check func(r *scenetest.Rig)) {
	t.Helper()
	for screen, open := range routes("Åsa") {
		t.Run(screen, func(t *testing.T) {
			r := scenetest.InLanguage(t, own, language)
			fillLists(r, "Åsa")
			for _, creature := range r.World.Content.Creatures() {
				r.World.Journal.Count(content.Killed, creature)
			}
			open(r)
			for _, scale := range []float64{1, 1.5} {
				r.Config.Player.Video.InterfaceScale = scale
				r.Resize(image.Pt(1280, 720))
				if check(r); t.Failed() {
					t.Fatalf("at a scale of %v", scale)
				}
			}
			browse(r, browsing(screen), check)
		})
	}
	t.Run("every goal and runestone", func(t *testing.T) { walkStory(scenetest.InLanguage(t, own, language).Join(), check) })
}

func walkStory(r *scenetest.Rig, check func(r *scenetest.Rig)) {
	r.Config.Player.Video.InterfaceScale = 1.5
	for _, quest := range r.World.Content.Quests() {
		r.World.Journal.Goal = quest.ID
		r.Idle(1)
		check(r)
	}
	for _, key := range r.World.Content.Text.Keys() {
		if strings.HasPrefix(string(key), "$lore_") {
			r.Notify(view.Lore, string(key))
			check(r)
			r.Key("Escape")
		}
	}
}

// browse makes some presses, and checks the screen after each. Once a button has led back
// to what it has shown already, as at the end of a list, the rest of its run is left out.
func browse(r *scenetest.Rig, presses []config.PadButton, check func(r *scenetest.Rig)) {
	var (
		shown     map[string]bool
		exhausted bool
	)
	for i, button := range presses {
		if i == 0 || button != presses[i-1] {
			shown, exhausted = map[string]bool{}, false
		}
		if exhausted || r.Failed() {
			continue
		}
		r.Pad(button)
		state := fmt.Sprint(r.UI.Focused(), shownLines(r))
		if exhausted, shown[state] = shown[state], true; !exhausted {
			check(r)
		}
	}
}

// browsing returns the presses that show every entry of a screen's lists.
func browsing(screen string) []config.PadButton {
	presses := func(times int, buttons ...config.PadButton) []config.PadButton { return slices.Repeat(buttons, times) }
	down := presses(int(config.NumActions), config.PadDown)
	switch strings.TrimRight(screen, "0123456789") {
	case "settings", "workbench", "shop", "skills", "bestiary", "new world":
		return down
	case "recipes":
		return presses(8, append(down, config.PadX)...)
	case "hammer":
		row := slices.Concat(presses(5, config.PadRight), presses(5, config.PadLeft), presses(1, config.PadDown))
		return presses(len(content.Tabs()), append(presses(5, row...), config.PadR1)...)
	}
	return nil
}

func shownLines(r *scenetest.Rig) (lines []string) {
	add := func(c *ui.Canvas) {
		for line := range c.Lines {
			lines = append(lines, line)
		}
	}
	if add(&r.UI.Canvas); r.Scene != nil {
		add(r.Scene.LayoutHUD())
		add(r.Scene.LayoutAlerts())
	}
	return lines
}

var (
	plainWord = regexp.MustCompile(`[A-Za-z]{3,}`)
	// notTranslated is what the routes themselves put on a screen, the names of buttons, and values as their files spell them.
	notTranslated = regexp.MustCompile(`Astrid|Hearthbond|is no setting|player.toml|^Give .* to the stone|^save +say.*|Dpad\w+|(^|\+ )(Name|Bond|Start|Select|Tab|Equal|Minus)$`)
)

// hardCoded reports whether a line has a word that is not in the pseudo-language, and should be.
func hardCoded(r *scenetest.Rig, line string) bool {
	notified := slices.ContainsFunc(r.Notified, func(words string) bool { return strings.Contains(words, line) })
	return !notified && plainWord.MatchString(notTranslated.ReplaceAllString(line, ""))
}

func TestALongPseudoLanguageFitsAndFindsNoTextHardCoded(t *testing.T) {
	walk(t, withPseudoLanguage(t), pseudoLanguage, func(r *scenetest.Rig) {
		audit(r, noText)
		for _, line := range shownLines(r) {
			if hardCoded(r, line) {
				r.Errorf("%q does not come from the player's catalog", line)
			}
		}
	})
}

func TestEveryTranslationFits(t *testing.T) {
	for _, language := range catalog.Languages(contenttest.Base().Translations())[1:] {
		t.Run(language, func(t *testing.T) {
			walk(t, contenttest.Base(), language, func(r *scenetest.Rig) { audit(r, noText) })
		})
	}
}

func TestTheLanguageFollowsTheSystemUntilItIsChosenAndChangesInPlay(t *testing.T) {
	const icelandic = "language_name = 'Íslenska'\nui_play = 'Spila'\nui_paused = 'Hlé'\nmsg_died = 'Þú dóst.'"
	r := scenetest.InLanguage(t, contenttest.Translated(t, "is", icelandic), config.SystemLanguage)
	r.Manager.SetSystemLanguages([]string{"fo-FO", "is-IS", "de"})
	r.Idle(1)
	r.Locate("Spila")

	r.Join().Key("Escape") // the host has no Icelandic
	r.Locate("Hlé")
	r.Click("Settings")
	r.Click("System (Íslenska)")
	if r.Locate("English"); r.Config.Player.Language != "en" {
		t.Errorf("the setting is %q", r.Config.Player.Language)
	}
	r.Key("Escape")
	r.Locate("Paused")

	r.Config.Player.Language = "is"
	r.Key("Escape")
	if r.Notify(view.Feed, "$msg_died"); !r.OnHUD("Þú dóst.") {
		t.Error("the host's message is not in Icelandic")
	}
}

func TestWhyTheHostClosedIsToldInThePlayersLanguage(t *testing.T) {
	r := scenetest.InLanguage(t, contenttest.Translated(t, "is", "msg_died = 'Þú dóst.'"), "is").Join()
	r.ClientState, r.ClientErr = client.Gone, text.WithMessage(errors.New("died"), text.Say("$msg_died"))
	r.Idle(3)
	r.Locate("Þú dóst.")
}
