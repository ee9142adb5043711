package content

import (
	"fmt"
	"slices"
	"strings"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

// These bound what a theme costs to make and to keep.
const (
	maxTracks      = 8
	maxTrackBeats  = 1024
	maxThemeNotes  = 64 // different ones
	maxNoteSeconds = 8
)

// Music is a theme, and where it plays. Of two for one place, the later is heard.
type Music struct {
	Definition
	// It plays in these Biomes, in a fight with one of these Foes, and with their heirs.
	Biomes []terrain.BiomeID `toml:"biomes" ref:"biome"`
	Foes   []entity.Prefab   `toml:"foes" ref:"creature"`
	// Fights has it play in a raid, and against a champion who has none of their own.
	Fights bool `toml:"fights"`
	// Home has it play near a player's own bed, by night too.
	Home bool `toml:"home"`
	// Menus has it play there, and in a biome that has none of its own.
	Menus bool `toml:"menus"`

	// Beat is in seconds, as is the Pause after each verse, which keeps a tune from wearing.
	Beat   float64 `toml:"beat" required:"true" range:"0.1 2"`
	Pause  float64 `toml:"pause" range:"0 600"`
	Tracks []Track `toml:"tracks" required:"true"`
}

// Instrument is what plays a track.
type Instrument uint8

// The instruments.
const (
	Lyre Instrument = iota
	Flute
	Fiddle
	Horn
	Choir
	Bells
	Drum
	Anvil
)

// Mood is when a track plays.
type Mood uint8

// The moods.
const (
	InAnyMood Mood = iota
	InCalm
	InDanger
)

// Plays reports whether a track of this mood plays, with or without danger.
func (m Mood) Plays(danger bool) bool { return m == InAnyMood || (m == InDanger) == danger }

// Track is what one instrument plays. A verse is as long as its longest track, and the others repeat.
type Track struct {
	Instrument Instrument `toml:"instrument" required:"true" oneof:"lyre flute fiddle horn choir bells drum anvil"`
	Gain       float64    `toml:"gain" default:"1" range:"0 2"`
	Pan        float64    `toml:"pan" range:"-1 1"`
	When       Mood       `toml:"when" oneof:"always calm danger"`
	// Notes are lines with a word for each beat: a note such as d4 or f#3, "-" to hold it, or "." for none. Bar lines, "|", are skipped.
	Notes []string `toml:"notes" required:"true"`
}

// Note is what begins on one beat. The zero Note is nothing.
type Note struct {
	Instrument Instrument
	// Pitch is a MIDI number, and Beats how long it is held.
	Pitch, Beats int
}

// Score returns what begins on each of a track's beats.
func (t *Track) Score() ([]Note, error) {
	var score []Note
	sounding := -1
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(t.Notes, " "), "|", " ")) {
		var note Note
		switch pitch, ok := pitchOf(word); {
		case ok:
			note, sounding = Note{t.Instrument, pitch, 1}, len(score)
		case word == ".":
			sounding = -1
		case word != "-":
			return nil, fmt.Errorf("%.20q is no note: write one from c1 to b7, such as d4 or f#3, or else - or a full stop", word)
		case sounding < 0:
			return nil, fmt.Errorf("the - on beat %d has no note to hold", len(score)+1)
		default:
			score[sounding].Beats++
		}
		score = append(score, note)
	}
	if len(score) == 0 || len(score) > maxTrackBeats {
		return nil, fmt.Errorf("a track has from 1 to %d beats", maxTrackBeats)
	}
	return score, nil
}

func pitchOf(word string) (pitch int, ok bool) {
	names := []string{"c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"}
	step, octave := slices.Index(names, word[:len(word)-1]), int(word[len(word)-1])-'0'
	return len(names)*(octave+1) + step, step >= 0 && octave >= 1 && octave <= 7
}

// Themes lists all the music, in the order of the files.
func (r *Registry) Themes() []*Music {
	themes := make([]*Music, len(r.music.written))
	for i, id := range r.music.written {
		themes[i] = r.music.byID[id]
	}
	return themes
}

// MenuMusic returns the theme of the menus, or nil.
func (r *Registry) MenuMusic() *Music { return r.lastMusic(func(m *Music) bool { return m.Menus }) }

// HomeMusic returns the theme of a player's home, or nil.
func (r *Registry) HomeMusic() *Music { return r.lastMusic(func(m *Music) bool { return m.Home }) }

// RaidMusic returns the theme of a raid, or nil.
func (r *Registry) RaidMusic() *Music { return r.lastMusic(func(m *Music) bool { return m.Fights }) }

// BiomeMusic returns the theme of a biome, or nil.
func (r *Registry) BiomeMusic(biome *BiomeKind) *Music {
	for _, id := range biome.lineage {
		if music := r.lastMusic(func(m *Music) bool { return slices.Contains(m.Biomes, terrain.BiomeID(id)) }); music != nil {
			return music
		}
	}
	return r.MenuMusic()
}

// FightMusic returns the theme of a fight with a champion, or nil.
func (r *Registry) FightMusic(foe *CreatureKind) *Music {
	for _, id := range foe.lineage {
		if music := r.lastMusic(func(m *Music) bool { return slices.Contains(m.Foes, entity.Prefab(id)) }); music != nil {
			return music
		}
	}
	return r.RaidMusic()
}

func (r *Registry) lastMusic(fits func(*Music) bool) *Music {
	for _, id := range slices.Backward(r.music.written) {
		if music := r.music.byID[id]; fits(music) {
			return music
		}
	}
	return nil
}

func (m *Music) check(c checker) {
	c.require(len(m.Tracks) >= 1 && len(m.Tracks) <= maxTracks, "tracks", "a theme has from 1 to %d tracks", maxTracks)
	notes, longest := map[Note]bool{}, 0
	for i, track := range m.Tracks {
		score, err := track.Score()
		c.require(err == nil, "tracks", "track %d: %v", i+1, err)
		for _, note := range score {
			if note.Beats > 0 {
				notes[note], longest = true, max(longest, note.Beats)
			}
		}
	}
	c.require(len(notes) <= maxThemeNotes, "tracks", "there are %d different notes, by instrument, pitch and length, and the most is %d", len(notes), maxThemeNotes)
	c.require(float64(longest)*m.Beat <= maxNoteSeconds, "tracks", "a note is held for more than %d seconds", maxNoteSeconds)
}
