// Package launch starts and joins worlds, for the screens and for the command line.
package launch

import (
	"context"
	"log/slog"
	"net"
	"slices"
	"strconv"
	"sync"
	"time"

	"hearthbond/config"
	"hearthbond/game/internal/live"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/scenes"
)

// Launcher is a [scenes.Launcher] on one data folder.
type Launcher struct {
	Content *content.Registry
	Folder  store.Folder
	Live    *live.Settings
	Log     *slog.Logger
	Listen  ListenOptions
	// SearchAddress is where Search asks, on the port in server.toml: for a LAN, its broadcast address.
	SearchAddress net.IP

	mu     sync.Mutex
	faults []error
}

// Characters lists the saved characters, the last played first.
func (l *Launcher) Characters() ([]scenes.Character, error) {
	saved, err := l.Folder.Characters()
	slices.SortStableFunc(saved, func(a, b store.CharacterInfo) int { return b.Played.Compare(a.Played) })
	var characters []scenes.Character
	for _, info := range saved {
		characters = append(characters, scenes.Character{Name: info.Name, Looks: info.Looks})
	}
	return characters, err
}

// CreateCharacter saves a new character.
func (l *Launcher) CreateCharacter(character scenes.Character) error {
	file, err := l.Folder.CreateCharacter(character.Name, character.Looks)
	if err != nil {
		return err
	}
	return file.Close()
}

// Worlds lists the saved worlds, the last played first.
func (l *Launcher) Worlds() ([]scenes.World, error) {
	saved, err := l.Folder.Worlds()
	var worlds []scenes.World
	for _, world := range saved {
		worlds = append(worlds, scenes.World{Name: world.Name, Played: world.Saved})
	}
	slices.SortStableFunc(worlds, func(a, b scenes.World) int { return b.Played.Compare(a.Played) })
	return worlds, err
}

// searchTime is how long hosts are given to answer.
const searchTime = 1500 * time.Millisecond

// Search looks for hosts.
func (l *Launcher) Search(ctx context.Context) ([]scenes.Server, error) {
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	var found []wire.Found
	address := net.JoinHostPort(l.SearchAddress.String(), strconv.Itoa(l.Live.Now().Server.Port))
	err := wire.Search(ctx, address, func(soFar []wire.Found) { found = soFar })
	var servers []scenes.Server
	for _, host := range found {
		servers = append(servers, scenes.Server{Name: host.Name + ": " + host.World, Address: host.Address, Players: host.Players, MaxPlayers: host.Limit})
	}
	return servers, err
}

// Recent lists the hosts joined before, the latest first.
func (l *Launcher) Recent() []scenes.Server {
	addresses, err := l.Folder.RecentHosts()
	if err != nil {
		l.reportFault(err)
	}
	var servers []scenes.Server
	for _, address := range addresses {
		servers = append(servers, scenes.Server{Name: address, Address: address})
	}
	return servers
}

// SaveScenario keeps a scenario in the data folder, and returns its path.
func (l *Launcher) SaveScenario(text string) (path string, err error) {
	return l.Folder.SavePlacement(text)
}

// SavedScenarios lists the scenarios in the data folder.
func (l *Launcher) SavedScenarios() ([]string, error) { return l.Folder.Scenarios() }

// ReadScenario returns the text of a scenario in the data folder.
func (l *Launcher) ReadScenario(name string) (string, error) { return l.Folder.ReadScenario(name) }

// Settings returns the settings in force.
func (l *Launcher) Settings() config.Settings { return l.Live.Now() }

// Set saves one setting, and puts it in force.
func (l *Launcher) Set(name, value string) error { return l.Live.Set(name, value) }

// TakeErrors returns what has gone wrong since the last call.
func (l *Launcher) TakeErrors() []error {
	l.mu.Lock()
	defer l.mu.Unlock()
	faults := l.faults
	l.faults = nil
	return append(faults, l.Live.TakeErrors()...)
}

// reportFault tells the player of something that did not stop what they asked for.
func (l *Launcher) reportFault(err error) {
	l.Log.Warn(err.Error())
	l.mu.Lock()
	defer l.mu.Unlock()
	l.faults = append(l.faults, err)
}
