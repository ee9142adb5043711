package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func TestTheFirstLanguageOnOfferIsChosen(t *testing.T) {
	offered := Languages([]File{{Name: "a/text/ru.toml"}, {Name: "a/text/es/x.toml"}, {Name: "b/text/pt-br.toml"}, {Name: "b/text/ru/y.toml"}, {Name: "b/text/notes.toml"}})
	expect(t, strings.Join(offered, " "), "en es pt-BR ru")
	for preferred, want := range map[string]string{
		"": "en", "C": "en", "ru-RU": "ru", "es-MX": "es", "pt-BR": "pt-BR", "pt-PT": "en",
		"uk-UA": "en", "ca-ES es": "es", "en-GB ru": "en", "!! ru": "ru",
	} {
		expect(t, preferred+": "+Choose(offered, strings.Fields(preferred)...), preferred+": "+want)
	}
}

func TestAVarietyBuildsOnItsLanguage(t *testing.T) {
	files := []File{goats[0], file("text/de-AT.toml", `name_Goat = "Geiß"`), file("text/de.toml", "name_Goat = 'Ziege'\ndays = '{0} Tage'")}
	austrian := build(t, "de-AT", files...)
	expect(t, austrian.Name("Goat")+", "+austrian.Say("$days", text.Count(2)), "Geiß, 2 Tage")
	expect(t, build(t, "de", files...).Name("Goat"), "Ziege")
}

func TestAFaultInATranslationIsNamedAndEnglishStandsIn(t *testing.T) {
	english := build(t, English, goats...)
	for table, want := range map[string]string{
		`days = "Tage"`:                             "days: it must have the blanks",
		`days = "{0} {1} Tage"`:                     "days: it must have the blanks",
		`days = { one = "{1} Tag", other = "{0}" }`: "days: it must have the blanks",
		`days = { one = "ein Tag" }`:                `days: the plural form "other" is missing`,
		`dais = "{0} Tage"`:                         "dais: there is no such key",
	} {
		files := []File{file("text/de.toml", table+"\nname_Goat = 'Ziege'")}
		if err := english.Check(files); err == nil || !strings.HasPrefix(err.Error(), "text/de.toml: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
		german := english.Translated("de", files)
		expect(t, german.Name("Goat")+", "+german.Say("$days", text.Count(2)), "Ziege, 2 days")
	}
	for name, table := range map[string]string{"de": "name_Goat = Ziege", "ru": "\xff", "tlh": "name_Goat = 'x'"} {
		files := []File{file("text/"+name+".toml", table)}
		if english.Check(files) == nil {
			t.Errorf("%q passes", table)
		}
		expect(t, english.Translated(name, files).Say("$days", text.Count(1)), "1 day")
	}
}

func TestALanguageHasItsOwnNameNumbersAndAlphabet(t *testing.T) {
	english := file("text/en.toml", "language_name = 'English'\ndecimal_separator = '.'")
	german := build(t, "de", english, file("text/de.toml", "language_name = 'Deutsch'\ndecimal_separator = ','"))
	expect(t, german.LanguageName()+" "+german.Words(text.Number(2.5)), "Deutsch 2,5")
	expect(t, build(t, "is", english).LanguageName(), "is")
	expect(t, fmt.Sprint(slices.SortedFunc(slices.Values([]string{"Zinn", "Öl", "axt", "Beil"}), german.Compare)), "[axt Beil Öl Zinn]")
}

func TestAnErrorIsExplainedInTheReadersLanguage(t *testing.T) {
	known := fmt.Errorf("cannot join: %w; try again", text.WithMessage(errors.New("goat"), text.Name[entity.Prefab]("Goat")))
	russian := build(t, "ru", goats...)
	expect(t, known.Error()+", "+russian.Explain(known), "cannot join: goat; try again, Коза")
	expect(t, russian.Explain(errors.Join(errors.New("first"), known, errors.New("last"))), "first\nКоза\nlast")
}
