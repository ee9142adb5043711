// Package domestication tracks how tame and how obedient one animal is.
//
// Care raises both. A decay task, which ticks every few seconds, wears obedience
// down, and moves domestication up while the animal's trigger holds and down, ever
// faster, while it does not. Reaching 1 sets a latch, which lets the game finish
// the taming when it likes. An animal left with no domestication and an empty
// belly goes feral.
//
// The package knows nothing of the game. A [Component] is a plain value, and
// each call is handed the clock, the rates and the animal in an [Env]:
//
//	if c.Due(now) {
//		c.Advance(domestication.Env{Now: now, Rates: rates, Animal: animal})
//	}
package domestication
