// Package pictures holds the manual's screenshots and the scenarios that stage
// them. This remakes them all; it needs a display and pngquant:
//
//	xvfb-run -a go generate ./docs/pictures
package pictures

//go:generate sh -c "go run ../../cmd/hearthbond script *.scenario && pngquant --force --ext .png --speed 1 --strip *.png"
