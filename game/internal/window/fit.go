package window

import "image"

// usualSize is the least at which the game is laid out in full.
var usualSize = image.Pt(1280, 720)

// frameHeight is the room that a title bar and a task bar take, in device-independent pixels.
const frameHeight = 72

// firstSize returns the size of the first window on a monitor: three quarters of it, if that is more than the usual.
func firstSize(monitor image.Point) image.Point {
	width := min(monitor.X, monitor.Y*16/9) * 3 / 4
	width -= width % 16
	if width <= usualSize.X {
		return usualSize
	}
	return image.Pt(width, width*9/16)
}

// fit returns a size cut down to a monitor, and whether a window of that size leaves no room for its frame.
func fit(size, monitor image.Point) (fitted image.Point, maximised bool) {
	if monitor.X < minWidth || monitor.Y < minHeight { // it is not known
		return size, false
	}
	return image.Pt(min(size.X, monitor.X), min(size.Y, monitor.Y)), size.X > monitor.X || size.Y > monitor.Y-frameHeight
}
