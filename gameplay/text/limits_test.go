package text

import "testing"

func TestPlainText(t *testing.T) {
	for text, want := range map[string]bool{"Ástríðr": true, "Бьёрн": true, "12345678": false, "a\tb": false, "\u202eab": false, "\xff": false} {
		if got := Plain(text, 7); got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
}
