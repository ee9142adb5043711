package window

import "math"

// frameClock gives each frame its moment. A display shows frames at even intervals, but the loop
// wakes for each a little early or late, and by the wall's clock all that moves would tremble.
// The zero frameClock is ready.
type frameClock struct {
	// seconds is the moment of the last frame, wall when that began, and period the usual time between two.
	seconds, wall, period float64
}

// tick returns the moment of a frame that begins at a time on the wall's clock.
func (c *frameClock) tick(wall float64) float64 {
	// The shares of its error that the clock makes good with each frame, in its moment and in its period.
	const correction, learning = 0.1, 0.005
	expected := c.seconds + c.period
	if off := wall - expected; math.Abs(off) < c.period*0.6 {
		c.seconds, c.period = expected+correction*off, c.period+learning*off
	} else { // a frame was missed, or the rate has changed
		c.seconds, c.period = max(wall, c.seconds), wall-c.wall
	}
	c.wall = wall
	return c.seconds
}
