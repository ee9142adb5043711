// Package pictures holds the manual's screenshots and the scenarios that stage
// them. This remakes them all; it needs a display and pngquant:
//
//	xvfb-run -a go generate ./docs/pictures
package pictures

//go:generate sh -c "go run ../../cmd/hearthbond script *.scenario"

// All but the README's picture are cut to 256 colours, which halves their size.
//go:generate find . -name "*.png" ! -name hero.png -exec pngquant --force --ext .png --strip {} +
