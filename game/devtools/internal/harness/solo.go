package harness

import (
	"errors"

	"hearthbond/game/client"
	"hearthbond/game/internal/host"
	"hearthbond/gameplay/intent"
)

// Solo is a host and its only client, stepped together as fast as they go.
type Solo struct {
	*client.Client
	Host  *Host
	Clock Clock
}

// OpenSolo opens a world on a [Clock], and steps it until a character has joined.
func OpenSolo(options host.Options, net bool, character client.CharacterStore) (_ *Solo, err error) {
	s := new(Solo)
	options.Clock = s.Clock.Now
	if s.Host, err = OpenHost(options, net); err != nil {
		return nil, err
	}
	s.Client = client.New(client.Options{Content: options.Content, Dial: s.Host.Dial, Character: character, Clock: s.Clock.Now})
	for s.State() == client.Joining {
		if err := s.Step(intent.Move{}); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return s, nil
}

// Step makes one move and steps the host once. It fails if the client was sent away.
func (s *Solo) Step(move intent.Move) error {
	s.Steer(move)
	s.Flush()
	s.Clock.Tick()
	s.Host.Step()
	s.Host.Flush()
	s.Poll()
	return s.Err()
}

// Close has the client leave, and the host save and stop.
func (s *Solo) Close() error {
	s.Client.Close()
	return s.Host.Close()
}
