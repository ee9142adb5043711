package config

import (
	"slices"
	"time"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text/catalog"
)

// The files, without their extension.
const (
	portalFile = "townportal"
	bondFile   = "tamebond"
	serverFile = "server"
	playerFile = "player"
)

var files = []string{portalFile, bondFile, serverFile, playerFile}

// Schema declares every setting. The defaults are those of [Defaults]. It never
// changes, and is safe for concurrent use.
type Schema struct{ table []Setting }

// NewSchema returns the settings of a game with some content. A setting may name
// what that content lacks, as when a pack has gone: it earns a warning, and stays in its file.
func NewSchema(defs *content.Registry) *Schema {
	return &Schema{slices.Concat(portalSettings(), bondSettings(namesIn(defs)), serverSettings(), playerSettings(catalog.Languages(defs.Translations())))}
}

const (
	secondsInYear = 365 * 24 * 60 * 60
	// farthest is more metres than any world is wide.
	farthest = 100_000
)

func portalSettings() []Setting {
	return slices.Concat(
		section(portalFile, "Client", OwnerPlayer,
			declare("Open", keyChord(TownPortal), func(s *Settings) *KeyChord { return &s.Player.Keys[TownPortal] },
				"Opens a town portal. Alt+T and Shift+T are switched to the default. On a pad it is always L2 + R3."),
		),
		section(portalFile, "Server", OwnerHost,
			declare("CooldownSeconds", span(time.Second, 0, secondsInYear, 30), func(s *Settings) *time.Duration { return &s.Rules.Portal.Cooldown },
				"How long the tome rests after opening a door, in real seconds."),
			declare("DurationSeconds", span(time.Second, 0, secondsInYear, 30), func(s *Settings) *time.Duration { return &s.Rules.Portal.Duration },
				"How long a door and its return field stand, in real seconds."),
			declare("MysteriousTomeDropChance", number(0, 1, 0.05), func(s *Settings) *float64 { return &s.Rules.Portal.DropChance },
				"The chance that a loot chest in the Meadows or the Black Forest holds a Mysterious Tome. 0.25 is one in four."),
			declare("HaldorPrice", whole(0, 1_000_000, 10), func(s *Settings) *int { return &s.Rules.Portal.HaldorPrice },
				"What Haldor asks for a Mysterious Tome, in coins."),
			declare("HaldorRequiresElder", onOff(), func(s *Settings) *bool { return &s.Rules.Portal.HaldorRequiresElder },
				"Haldor keeps the tome back until the Elder is dead."),
			declare("SearchRadius", number(0, 32, 0.5), func(s *Settings) *float64 { return &s.Rules.Portal.SearchRadius },
				"The farthest from the caster that a door opens, in metres. A door needs at least 1.8."),
			declare("PortalYawOffset", number(-360, 360, 45), func(s *Settings) *float64 { return &s.Rules.Portal.YawOffset },
				"Degrees by which the frame is turned. 180 shows the caster its back."),
			declare("CasterOnly", onOff(), func(s *Settings) *bool { return &s.Rules.Portal.CasterOnly },
				"Only the caster may use the door and the return field."),
		),
		section(portalFile, "Debug", OwnerHost,
			declare("LogChestPrefabs", onOff(), func(s *Settings) *bool { return &s.Rules.Portal.LogChestPrefabs },
				"Logs each kind of container when it is first seen, to show why one rolls no tome."),
		),
	)
}

func bondSettings(names contentNames) []Setting {
	return slices.Concat(
		section(bondFile, "Species", OwnerHost,
			declare("List", names.speciesList(), func(s *Settings) *[]entity.Prefab { return &s.Rules.Bond.List },
				"The kinds that need a bond to follow their owner through a portal."),
			declare("UnlistedSpecies", either("Blocked", "Free"), func(s *Settings) *bool { return &s.Rules.Bond.UnlistedFree },
				"Whether tames of every other kind stay behind or travel."),
			declare("Young", names.youngPairs(), func(s *Settings) *map[entity.Prefab]entity.Prefab { return &s.Rules.Bond.Young },
				"Which creatures are young, and of what species. The young never count for a bond."),
			declare("YoungTravel", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.YoungTravel },
				"The young travel wherever an adult of their species would."),
		),
		section(bondFile, "Unlock", OwnerHost,
			declare("Radius", number(0, 40, 1), func(s *Settings) *float64 { return &s.Rules.Bond.Radius },
				"How near the stone an animal must be for a bond, in metres."),
		),
		section(bondFile, "Vegvisir", OwnerHost,
			declare("Enabled", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.Vegvisir.Enabled },
				"Players may bond at a Vegvisir."),
			declare("SpawnOnly", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.Vegvisir.SpawnOnly },
				"Only the start temple's Vegvisir bonds."),
			declare("SpawnDistance", number(0, farthest, 5), func(s *Settings) *float64 { return &s.Rules.Bond.Vegvisir.SpawnDistance },
				"A Vegvisir within this many metres of the start is the temple's."),
			declare("Sacrifice", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.Vegvisir.Sacrifice },
				"A bond at a Vegvisir takes the animal."),
		),
		section(bondFile, stoneSection, OwnerHost, names.withStoneLines(
			declare("Enabled", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.Stones.Enabled },
				"Players may build bond stones, and bond at them."),
			declare("Sacrifice", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.Stones.Sacrifice },
				"A bond at a built stone takes the animal."),
			declare("BedDistance", number(0, farthest, 5), func(s *Settings) *float64 { return &s.Rules.Bond.Stones.BedDistance },
				"How near the builder's bed a stone must stand, in metres. 0 lifts the rule."),
			declare("RefundOnRemove", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.Stones.RefundOnRemove },
				"Taking a stone down gives back what was paid for it."),
			declare("CraftingStation", names.station(), func(s *Settings) *entity.Prefab { return &s.Rules.Bond.Stones.CraftingStation },
				"What must stand nearby to build a stone."),
		)...),
		section(bondFile, "Gate", OwnerHost,
			declare("Enabled", onOff(), func(s *Settings) *bool { return &s.Rules.Bond.GateEnabled },
				"Portals ask for bonds. With this off, every tame that follows its owner travels."),
		),
	)
}

func serverSettings() []Setting {
	return slices.Concat(
		section(serverFile, "Server", OwnerHost,
			declare("Name", line(48), func(s *Settings) *string { return &s.Server.Name },
				"What players see in a LAN search."),
			declare("Port", whole(1, 65535, 1), func(s *Settings) *int { return &s.Server.Port },
				"The UDP port to listen on. A change counts from the next time the world is opened to friends."),
			declare("PublicAddress", line(260), func(s *Settings) *string { return &s.Server.PublicAddress },
				"Your router's public address or a name for it, with :PORT if it forwards another. The invite code carries it."),
			declare("MapPort", oneOf([]Consent{Unasked, Given, Refused}, func(c Consent) string { return string(c) }), func(s *Settings) *Consent { return &s.Server.MapPort },
				"Whether to ask your router to forward the port while the world is open. With ask, the menu puts the question, and serve does not do it."),
			declare("Relay", line(260), func(s *Settings) *string { return &s.Server.Relay },
				"The ADDRESS or ADDRESS:PORT of a machine that runs hearthbond relay, by which friends reach you behind any router. The invite code carries it."),
			declare("RelayToken", line(128), func(s *Settings) *string { return &s.Server.RelayToken },
				"That relay's token. Friends do not need it.").asSecret(),
			declare("Password", line(64), func(s *Settings) *string { return &s.Server.Password },
				"What a player must give to join. If it is empty, a host that other machines can reach makes one and saves it here.").asSticky().asSecret(),
			declare("Public", onOff(), func(s *Settings) *bool { return &s.Server.Public },
				"With an empty Password, lets anyone in who can reach the port."),
			declare("MaxPlayers", whole(1, 1024, 1), func(s *Settings) *int { return &s.Server.MaxPlayers },
				"The most players at once."),
			declare("Admins", identities(), func(s *Settings) *[]entity.Identity { return &s.Server.Admins },
				"Who may use the admin commands. The command admin adds a player; the hosting player always may."),
			declare("Bans", bans(), func(s *Settings) *[]Ban { return &s.Server.Bans },
				"Who may not join, each with the address from which new characters may not either. The commands ban and unban change it.").asSticky(),
		),
		section(serverFile, "Backups", OwnerHost,
			declare("Keep", whole(0, 100, 1), func(s *Settings) *int { return &s.Server.Backups },
				"How many of a world's latest backups are kept, besides the hourly, daily and weekly ones. 0 makes none at all."),
			declare("EveryMinutes", span(time.Minute, 1, 10080, 5), func(s *Settings) *time.Duration { return &s.Server.BackupEvery },
				"The minutes between backups."),
		),
		section(serverFile, "Travel", OwnerHost,
			declare("Radius", number(0, 30, 1), func(s *Settings) *float64 { return &s.Rules.Travel.Radius },
				"How near its owner a tame must be to come along through a portal, in metres."),
		),
		section(serverFile, "Animals", OwnerHost,
			declare("Downed", onOff(), func(s *Settings) *bool { return &s.Rules.Downed },
				"A tame at no health falls and can be helped up. With this off it dies."),
		),
	)
}

func playerSettings(offered []string) []Setting {
	var keySettings, padSettings []Setting
	for a := range NumActions {
		if a == TownPortal {
			continue
		}
		keySettings = append(keySettings, declare(a.String(), keyChord(a), func(s *Settings) *KeyChord { return &s.Player.Keys[a] }, actions[a].does))
		if a > MoveRight {
			padSettings = append(padSettings, declare(a.String(), padChord(a), func(s *Settings) *PadChord { return &s.Player.Pad[a] }, actions[a].does))
		}
	}
	volume := number(0, 1, 0.05)
	return slices.Concat(
		section(playerFile, "Text", OwnerPlayer,
			declare("Language", languages(offered), func(s *Settings) *string { return &s.Player.Language },
				"The language of the screens. Each player has their own. All but English are model-made translations."),
		),
		section(playerFile, "Video", OwnerPlayer,
			declare("WindowMode", either("Windowed", "Fullscreen"), func(s *Settings) *bool { return &s.Player.Video.Fullscreen },
				"Whether the game fills the screen."),
			declare("Width", whole(320, 16384, 160), func(s *Settings) *int { return &s.Player.Video.Width },
				"The window's width. The game remembers it when it closes."),
			declare("Height", whole(180, 16384, 90), func(s *Settings) *int { return &s.Player.Video.Height },
				"The window's height. The game remembers it when it closes."),
			declare("InterfaceScale", number(0.75, 1.5, 0.05), func(s *Settings) *float64 { return &s.Player.Video.InterfaceScale },
				"Makes text and panels larger or smaller."),
			declare("LowEffects", autoSwitch(), func(s *Settings) *AutoSwitch { return &s.Player.Video.LowEffects },
				"Draws the world in larger pixels, with no shadows or weather, for a slow machine. With auto, that begins once most frames are slower than 28 a second, and lasts until the game is closed."),
			declare("Brightness", number(0, 1, 0.05), func(s *Settings) *float64 { return &s.Player.Video.Brightness },
				"Makes the world lighter or darker. Half way leaves it as it is drawn."),
			declare("Vsync", onOff(), func(s *Settings) *bool { return &s.Player.Video.Vsync },
				"Waits for the display before each frame, so that the picture never tears."),
			declare("FrameCap", whole(0, 360, 30), func(s *Settings) *int { return &s.Player.Video.FrameCap },
				"The most frames a second, to spare a battery or a fan. 0 is no cap, and any below 15 counts as 15."),
		),
		section(playerFile, "Sound", OwnerPlayer,
			declare("Master", volume, func(s *Settings) *float64 { return &s.Player.Volume.Master }, "The loudness of everything."),
			declare("Effects", volume, func(s *Settings) *float64 { return &s.Player.Volume.Effects }, "The loudness of steps, tools, animals and magic."),
			declare("Ambience", volume, func(s *Settings) *float64 { return &s.Player.Volume.Ambience }, "The loudness of wind and surf."),
			declare("Music", volume, func(s *Settings) *float64 { return &s.Player.Volume.Music }, "The loudness of the music."),
		),
		section(playerFile, "Accessibility", OwnerPlayer,
			declare("ReduceFlashing", onOff(), func(s *Settings) *bool { return &s.Player.ReduceFlashing }, "Softens flashes."),
			declare("ReduceShaking", onOff(), func(s *Settings) *bool { return &s.Player.ReduceShaking }, "Keeps the camera still."),
			declare("Captions", onOff(), func(s *Settings) *bool { return &s.Player.Captions }, "Shows sounds as text."),
			declare("RunMode", either("Hold", "Toggle"), func(s *Settings) *bool { return &s.Player.ToggleRun },
				"Whether you run while the button is held, or from one press to the next."),
			declare("CrouchMode", either("Hold", "Toggle"), func(s *Settings) *bool { return &s.Player.ToggleCrouch },
				"Whether you crouch while the button is held, or from one press to the next."),
			declare("BlockMode", either("Hold", "Toggle"), func(s *Settings) *bool { return &s.Player.ToggleBlock },
				"Whether you block while the button is held, or from one press to the next."),
			declare("AttackMode", either("Hold", "Toggle"), func(s *Settings) *bool { return &s.Player.ToggleAttack },
				"Whether you go on striking, or dragging out a row, while the button is held, or from one press to the next."),
			declare("LongPress", either("Hold", "Twice"), func(s *Settings) *bool { return &s.Player.DoubleTap },
				"Whether you open the wheel, whistle for all and give up by holding the button, or by pressing it twice."),
			declare("AskBeforeSacrifice", onOff(), func(s *Settings) *bool { return &s.Player.AskBeforeSacrifice },
				"Asks once before a bond takes an animal."),
		),
		section(playerFile, "Travel", OwnerPlayer,
			declare("Bring", oneOf(entity.Brings(), entity.Bring.String), func(s *Settings) *entity.Bring { return &s.Player.Bring },
				"Which of your tames come through a portal. All and Named take those that stay too, but none that roams, guards or works. Your mount always counts."),
		),
		section(playerFile, "Keyboard", OwnerPlayer, keySettings...),
		section(playerFile, "Pad", OwnerPlayer, append([]Setting{
			declare("MoveDeadZone", number(0, 0.9, 0.05), func(s *Settings) *float64 { return &s.Player.MoveDeadZone },
				"The share of the left stick's travel that is ignored."),
			declare("AimDeadZone", number(0, 0.9, 0.05), func(s *Settings) *float64 { return &s.Player.AimDeadZone },
				"The share of the right stick's travel that is ignored."),
			declare("Vibration", number(0, 1, 0.1), func(s *Settings) *float64 { return &s.Player.Vibration },
				"How hard the pad shakes at a blow, a bite on the line, or a trip."),
			declare("Layouts", padLayouts(), func(s *Settings) *[]PadLayout { return &s.Player.PadLayouts },
				"What you answered for pads that the game did not know. Empty it to be asked again."),
		}, padSettings...)...),
	)
}
