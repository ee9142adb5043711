package assets

import _ "embed"

// The typeface is Vollkorn, under the licence in font/OFL.txt. It covers accented
// Latin, Greek and Cyrillic. Callers must not change the bytes.
var (
	// FontMedium is the TrueType file for running text.
	//
	//go:embed font/Vollkorn-Medium.ttf
	FontMedium []byte
	// FontBold is the TrueType file for headings and labels.
	//
	//go:embed font/Vollkorn-Bold.ttf
	FontBold []byte
)
