package catalog

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hearthbond/gameplay/text"
)

func file(name, source string) File { return File{name, []byte(source)} }

func build(t *testing.T, lang string, files ...File) *Catalog {
	t.Helper()
	c, err := New(slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !strings.Contains(f.Name, "text/en") }))
	if err != nil {
		t.Fatal(err)
	}
	return c.Translated(lang, files)
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var goats = []File{
	file("text/en.toml", `
herd = { one = "{0} m away: {1} goat", other = "{0} m away: {1} goats" }
days = { one = "{0} day", other = "{0} days" }
name_Goat = "Goat"`),
	file("text/ru/animals.toml", `
herd = { one = "{1} коза", few = "{1} козы", many = "{1} коз", other = "{1} козы в {0} м" }
name_Goat = "Коза"
name_Kid = "Козлёнок"`),
}

func TestTheCountChoosesThePluralForm(t *testing.T) {
	for lang, forms := range map[string]map[int]string{
		"en": {0: "1 m away: 0 goats", 1: "1 m away: 1 goat", 21: "1 m away: 21 goats"},
		"ru": {1: "1 коза", 2: "2 козы", 5: "5 коз", 11: "11 коз", 21: "21 коза", 24: "24 козы"},
	} {
		c := build(t, lang, goats...)
		for n, want := range forms {
			expect(t, c.Say("$herd", text.Number(1), text.Count(n)), want)
		}
	}
}

func TestEnglishStandsInWithItsOwnPlurals(t *testing.T) {
	russian := build(t, "ru-RU", goats...)
	expect(t, russian.Name("Goat"), "Коза")
	expect(t, russian.Say("$days", text.Count(21)), "21 days")
	expect(t, build(t, "is", goats...).Name("Goat"), "Goat")
}

func TestWhatHasNoTextShowsItsIdentifier(t *testing.T) {
	c := build(t, "en", goats...)
	expect(t, c.Name("Kid"), "Kid")
	expect(t, c.Say("$unheard", text.Count(1)), "$unheard")
	if c.Has("name_Kid") || !c.Has("name_Goat") || !c.Has("$days") {
		t.Errorf("Has disagrees with the keys %v", c.Keys())
	}
}

func TestALaterFileOverridesAnEarlierOne(t *testing.T) {
	c := build(t, "en", goats[0], file("goats/text/en.toml", `name_Goat = "Nanny"`), file("goats/text/en/more.toml", `name_Kid = "Kid goat"`))
	expect(t, c.Name("Goat")+", "+c.Name("Kid"), "Nanny, Kid goat")
}

func TestAPlayersTextIsNeverReadAsABlankOrAKey(t *testing.T) {
	c := build(t, "en", file("text/en.toml", `pair = "{0}: {1}"`))
	inner := text.Say("$pair", text.Verbatim("{1}"), text.Verbatim("$pair {0} %s"))
	expect(t, c.Say("$pair", inner, text.Verbatim("$pair")), "{1}: $pair {0} %s: $pair")
}

func TestAnEntryIsNeverRunAsATemplate(t *testing.T) {
	c := build(t, "en", file("text/en.toml", `id = "{{len .}} {{ {0} {7} {x}"`))
	expect(t, c.Say("$id", text.Number(2.5)), "{{len .}} {{ 2.5 {7} {x}")
}

func TestNestedEntriesCannotSwellWithoutBound(t *testing.T) {
	c := build(t, "en", file("text/en.toml", `echo = "`+strings.Repeat("{0}", 1000)+`"`))
	m := text.Verbatim("ᚠ")
	for range text.MaxDepth - 2 {
		m = text.Say("$echo", m)
	}
	if got := c.Words(text.List(m, m)); len(got) > maxLength || len(got) < maxLength-utf8.UTFMax || !utf8.ValidString(got) {
		t.Errorf("got %d bytes, valid: %v", len(got), utf8.ValidString(got))
	}
}

func TestABadFileIsRefusedByFileLineAndKey(t *testing.T) {
	const name = "goats/text/en.toml"
	for _, c := range []struct {
		file File
		want string
	}{
		{file(name, "a = \"A\"\nb = B"), name + ":2: "},
		{file(name, "a = \"A\"\na = \"B\""), name + ":2: a: "},
		{file(name, "a = 3"), name + ": a: give it some text"},
		{file(name, `a = ""`), name + ": a: give it some text"},
		{file(name, `a.one = "A"`), name + `: a: the plural form "other" is missing`},
		{file(name, `a = { onne = "A", other = "B" }`), name + `: a: "onne" is not a plural form`},
		{file(name, `a = "`+strings.Repeat("x", maxLength+1)+`"`), name + ": a: the text is longer"},
		{file(name, "\na = \"\xff\""), name + ":2: the file is not Unicode"},
		{file("text/english.toml", `a = "A"`), "text/english.toml: name it"},
		{file("text/tlh.toml", `a = "A"`), "text/tlh.toml: no plural rule"},
	} {
		_, err := New([]File{c.file})
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	_, err := New([]File{file("text/en.toml", "a = 1\nb = 2"), file("text/ru.toml", "c = 3")})
	first, ok := errors.AsType[*Error](err)
	if !ok || first.Key != "a" || strings.Count(err.Error(), "\n") != 2 {
		t.Errorf("got %v", err)
	}
}

func TestAnEntryWithNoArgumentsAllocatesNothing(t *testing.T) {
	c := build(t, "en", goats...)
	if n := testing.AllocsPerRun(10, func() { c.Say("$days"); c.Name("Goat") }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
