package script

import (
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"

	"hearthbond/game/client"
	"hearthbond/game/devtools/bot"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
)

// maxJoinTicks is far more ticks than a join takes, with the largest packs.
const maxJoinTicks = 3 * clock.Minute

// player is a character of the file, and the [bot.Client] that its bot plays through.
type player struct {
	scenario  *scenario
	name      string
	character *store.Character
	guest     bool
	bot       *bot.Bot

	// client is nil while the player is away.
	client *client.Client
	// move is what the client steers on the next tick.
	move intent.Move
	// news is what they were told since their last action began.
	news client.News
	// cueTicks begins with the tick at which each cue of the news came.
	cueTicks []clock.Tick
	// disconnectErr is why the host last sent them away, if it did.
	disconnectErr error
}

func (p *player) View() *view.View  { return p.client.View() }
func (p *player) Rules() *rules.Set { return p.client.Rules() }

func (p *player) Step(move intent.Move) error {
	p.move = move
	p.scenario.advance()
	p.scenario.poll()
	return p.errIfAway()
}

func (p *player) Do(intent intent.Intent) error {
	p.client.Do(intent)
	p.scenario.settle()
	return p.errIfAway()
}

// errAway ends an action whose player is not in the world.
var errAway = errors.New("is not in the world")

func (p *player) errIfAway() error {
	switch {
	case p.client != nil:
		return nil
	case p.disconnectErr != nil:
		return fmt.Errorf("%s %w: %w", p.name, errAway, p.disconnectErr)
	}
	return fmt.Errorf("%s %w", p.name, errAway)
}

func (p *player) poll() {
	p.client.Poll()
	news := p.client.TakeNews()
	p.news.Notices = append(p.news.Notices, news.Notices...)
	p.cueTicks = p.cueTicks[:len(p.news.Cues)]
	for _, cue := range news.Cues {
		p.news.Cues, p.cueTicks = append(p.news.Cues, cue), append(p.cueTicks, p.View().Tick)
	}
	if news.Trace != nil {
		p.news.Trace = news.Trace
	}
	if p.client.State() == client.Gone {
		p.disconnectErr = p.client.Err()
		p.news.Notices = append(p.news.Notices, view.Notice{Channel: view.Refusal, Text: p.client.DisconnectReason().Text()})
		p.disconnect()
	}
}

func (p *player) disconnect() {
	p.client.Close()
	p.client = nil
}

// connected yields the players who have a client.
func (s *scenario) connected() iter.Seq[*player] {
	return func(yield func(*player) bool) {
		for _, p := range s.players {
			if p.client != nil && !yield(p) {
				return
			}
		}
	}
}

// known returns the character of a name, who may be away.
func (s *scenario) known(name string) (*player, error) {
	names := make([]string, len(s.players))
	for i, p := range s.players {
		if p.name == name {
			return p, nil
		}
		names[i] = p.name
	}
	return nil, fmt.Errorf("nobody named %q has joined%s", name, suggest(name, names))
}

func (s *scenario) online(name string) (*player, error) {
	p, err := s.known(name)
	if err != nil {
		return nil, err
	}
	return p, p.errIfAway()
}

func parseJoin(w *words) statement {
	name, guest := w.word("NAME"), w.accept("guest")
	return inWorld(func(s *scenario, _ *world.World) error {
		p, err := s.known(name)
		if err != nil {
			if p, err = s.addPlayer(name); err != nil {
				return err
			}
		}
		p.guest = p.guest || guest
		return s.connect(p)
	})
}

// addPlayer opens a character of the data folder. One that has to be made gets
// looks that follow from its name, so that pictures tell players apart and come
// out the same every time.
func (s *scenario) addPlayer(name string) (*player, error) {
	sum := crc32.ChecksumIEEE([]byte(name))
	looks := entity.Looks{Skin: uint8(sum), Hair: uint8(sum >> 8), Style: uint8(sum >> 16), Tunic: uint8(sum >> 24)}
	character, err := harness.Character(s.folder, name, looks)
	if err != nil {
		return nil, err
	}
	p := &player{scenario: s, name: name, character: character}
	p.bot = bot.New(p)
	s.players = append(s.players, p)
	return p, nil
}

// connect joins a player. A host's refusal is no error: it is among their messages.
func (s *scenario) connect(p *player) error {
	if p.client != nil {
		p.disconnect()
	}
	s.host.Appoint(p.character.Identity(), !p.guest)
	p.disconnectErr = nil
	p.client = client.New(client.Options{Content: s.base, Dial: s.host.Dial, Character: p.character, Password: s.settings.Server.Password, Clock: s.clock.Now})
	for left := maxJoinTicks; p.client != nil && p.client.State() != client.Playing; left-- {
		if left == 0 {
			return fmt.Errorf("the host never let %s in", p.name)
		}
		s.advance()
		s.poll()
	}
	if p.client == nil {
		return nil
	}
	s.scope.players[p.name] = p.View().Self.ID
	if s.scope.casters[p.name] == 0 {
		s.scope.casters[p.name] = p.View().Self.ID // their door may be older than the scenario
	}
	if p.guest {
		return nil
	}
	defer func(told client.News) { p.news = told }(p.news)
	return p.Do(intent.Console{Line: string(console.DevCommands)})
}

func parseLeave(w *words) statement {
	name := w.word("NAME")
	return func(s *scenario) error {
		p, err := s.online(name)
		if err == nil {
			p.disconnect()
		}
		return err
	}
}

func parseForget(w *words) statement {
	name := w.word("NAME")
	return func(s *scenario) error {
		p, err := s.known(name)
		if err != nil {
			return err
		}
		if p.client != nil {
			return fmt.Errorf("%s must leave first", name)
		}
		s.players = slices.DeleteFunc(s.players, func(other *player) bool { return other == p })
		return errors.Join(p.character.Close(), s.folder.DeleteCharacter(name))
	}
}
