package movement

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// OnFoot returns what a player can do who carries so many ores and bars.
func OnFoot(metal int, maxStamina float64) entity.Ability {
	can := entity.Ability{Radius: content.PlayerRadius, Walk: content.WalkSpeed, Run: content.RunSpeed, MaxStamina: maxStamina}
	return Laden(can, metal)
}

// Hastened returns an ability with its pace multiplied by a factor.
func Hastened(can entity.Ability, factor float64) entity.Ability {
	can.Walk, can.Run = can.Walk*factor, can.Run*factor
	return can
}

// Laden slows an ability by the ores and bars in the player's own pack.
func Laden(can entity.Ability, metal int) entity.Ability {
	if metal > content.MostToWalk {
		can.Walk = content.CrawlSpeed
	}
	if metal > content.MostToRun {
		can.Run = can.Walk
	}
	return can
}
