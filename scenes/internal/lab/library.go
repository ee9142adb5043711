package lab

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/text"
	"hearthbond/scenes"
)

// library has the cases that can be opened, the named ones and then the saved, and keeps the edits of each.
type library struct {
	content *content.Registry
	files   scenes.ScenarioFiles
	entries []*entry
	// fault is why the saved cases could not be listed.
	fault error
}

// entry is a named or a saved case.
type entry struct {
	title text.Message
	// file is the name of a saved case.
	file string
	read func() (*placementcase.Case, error)
	// draft is nil until the case has been opened.
	draft *draft
}

func newLibrary(defs *content.Registry, files scenes.ScenarioFiles) *library {
	l := &library{content: defs, files: files}
	for _, preset := range placementcase.Presets() {
		l.entries = append(l.entries, &entry{title: text.Say(preset.Title), read: func() (*placementcase.Case, error) { return preset.Case(defs), nil }})
	}
	return l
}

// refresh adds the cases that have been saved since it was last called.
func (l *library) refresh() {
	var names []string
	names, l.fault = l.files.SavedScenarios()
	for _, name := range names {
		if !slices.ContainsFunc(l.entries, func(e *entry) bool { return e.file == name }) {
			l.entries = append(l.entries, &entry{title: text.Verbatim(name), file: name, read: func() (*placementcase.Case, error) { return l.readFile(name) }})
		}
	}
}

func (l *library) readFile(name string) (*placementcase.Case, error) {
	file, err := l.files.ReadScenario(name)
	if err != nil {
		return nil, err
	}
	return placementcase.Read(l.content, file)
}

// open makes the entry's draft, unless it has one.
func (e *entry) open() error {
	if e.draft != nil {
		return nil
	}
	s, err := e.read()
	if err == nil {
		e.draft = newDraft(s)
	}
	return err
}

func (e *entry) label() text.Message {
	if e.draft != nil && e.draft.edited() {
		return text.Say("$place_lab_edited", e.title)
	}
	return e.title
}
