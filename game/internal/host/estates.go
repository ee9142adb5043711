package host

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
)

// maxAbsentListed keeps an answer to about one screen. Those who were seen last are listed.
const maxAbsentListed = 40

func (h *Host) listAbsent() []text.Message {
	absent := slices.DeleteFunc(h.world.Residents(), func(r world.Resident) bool { return r.Online })
	slices.SortStableFunc(absent, func(a, b world.Resident) int { return cmp.Compare(b.Seen, a.Seen) })
	lines := []text.Message{text.Say("$host_absent", text.Number(len(absent)))}
	for _, r := range absent[:min(len(absent), maxAbsentListed)] {
		seen := text.Say("$host_seen_unknown")
		if r.Seen != 0 {
			seen = moment(time.UnixMilli(int64(r.Seen)))
		}
		lines = append(lines, text.Say("$host_absentee", text.Verbatim(r.Name), text.Verbatim(r.Identity.String()[:shortKey]), seen, text.Number(r.Tames), text.Number(r.Pieces)))
	}
	return lines
}

// handOver takes the words "WHO to WHO".
func (h *Host) handOver(args []string) Answer {
	at := 1 + slices.IndexFunc(args[1:len(args)-1], func(word string) bool { return strings.EqualFold(word, "to") })
	if at == 0 {
		return failed(text.Say("$help_handover"))
	}
	residents := h.world.Residents()
	from, why := h.absentee(residents, strings.Join(args[:at], " "))
	if !why.Empty() {
		return failed(why)
	}
	// One who has lost their character may be back under the same name.
	to, why := h.resident(slices.DeleteFunc(residents, func(r world.Resident) bool { return r.ID == from.ID }), strings.Join(args[at+1:], " "))
	if !why.Empty() {
		return failed(why)
	}
	h.input.Edits = append(h.input.Edits, world.Edit{Bequeath: &world.Bequest{From: from.ID, To: to.ID}})
	return done(text.Say("$host_handed_over", text.Verbatim(from.Name), text.Verbatim(to.Name), text.Number(from.Tames), text.Number(from.Pieces)))
}

func (h *Host) releaseEstate(words string) Answer {
	from, why := h.absentee(h.world.Residents(), words)
	if !why.Empty() {
		return failed(why)
	}
	h.input.Edits = append(h.input.Edits, world.Edit{Bequeath: &world.Bequest{From: from.ID}})
	return done(text.Say("$host_released", text.Verbatim(from.Name), text.Number(from.Tames), text.Number(from.Pieces)))
}

// absentee is resident, among those who are not on.
func (h *Host) absentee(residents []world.Resident, words string) (world.Resident, text.Message) {
	found, why := h.resident(slices.DeleteFunc(slices.Clone(residents), func(r world.Resident) bool { return r.Online }), words)
	if why.Key == "$console_no_player" {
		why = text.Say("$host_no_absentee", text.Verbatim(words))
	}
	return found, why
}

// resident returns the one of some residents whom some words name, or why there is not one.
func (h *Host) resident(residents []world.Resident, words string) (world.Resident, text.Message) {
	var keys []entity.Identity
	for _, r := range residents {
		keys = append(keys, r.Identity)
	}
	switch matches := h.identify(words, keys); {
	case len(matches) > 1:
		return world.Resident{}, text.Say("$host_resident_namesakes", text.Verbatim(words))
	case len(matches) == 0 || !slices.Contains(keys, matches[0]):
		return world.Resident{}, text.Say("$console_no_player", text.Verbatim(words))
	default:
		return residents[slices.Index(keys, matches[0])], text.Message{}
	}
}
