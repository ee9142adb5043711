// Package live holds the settings in force while the game runs, and keeps them
// in step with their files.
package live

import (
	"log/slog"
	"slices"
	"sync"

	"hearthbond/config"
)

// Settings follows one settings folder. It is safe for concurrent use.
type Settings struct {
	schema *config.Schema
	dir    string
	log    *slog.Logger
	stop   func()

	mu        sync.Mutex
	now       config.Settings
	warned    []config.Problem
	faults    []error
	unread    error
	followers []*func(config.Settings)
}

// mostFaults bounds what is kept for a window, which a dedicated server does not have.
const mostFaults = 8

// Open readies and reads the folder, and follows it until Close. The Settings
// are fit to use even if the files have faults: see Unread.
func Open(schema *config.Schema, dir string, log *slog.Logger) *Settings {
	s := &Settings{schema: schema, dir: dir, log: log}
	if err := s.schema.Prepare(dir); err != nil {
		log.Warn("the settings files could not be brought up to date", "cause", err)
	}
	loaded, warnings, faults := s.schema.Load(dir)
	s.applyUpdate(config.Update{Settings: loaded, Warnings: warnings})
	s.unread = faults
	s.stop = s.schema.Watch(dir, loaded, s.edited)
	return s
}

// Close stops following the files.
func (s *Settings) Close() { s.stop() }

func (s *Settings) edited(update config.Update) {
	s.applyUpdate(update)
	if update.Err == nil {
		s.log.Info("settings reloaded")
	}
}

func (s *Settings) applyUpdate(update config.Update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, warning := range update.Warnings {
		if !slices.Contains(s.warned, warning) {
			s.log.Warn(warning.String())
		}
	}
	s.warned = update.Warnings
	if s.unread != nil {
		s.unread = update.Err
	}
	if update.Err != nil {
		s.log.Error("an edit was refused, and the last good settings stay: " + update.Err.Error())
		s.faults = append(s.faults[max(0, len(s.faults)+1-mostFaults):], update.Err)
	}
	s.publish(update.Settings)
}

func (s *Settings) publish(next config.Settings) {
	s.now = next
	for _, apply := range s.followers {
		(*apply)(next)
	}
}

// Now returns the settings in force.
func (s *Settings) Now() config.Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

// Unread returns the files' faults, from a start that found some until a reading
// finds none. Meanwhile defaults stand in for what the faulty files say.
func (s *Settings) Unread() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unread
}

// Set saves one setting, and puts it in force at once.
func (s *Settings) Set(name, value string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	next, err := s.schema.With(s.now, name, value)
	if err != nil {
		return err
	}
	if err := s.schema.Set(s.dir, s.now, name, value); err != nil {
		return err
	}
	s.publish(next)
	return nil
}

// TakeErrors returns the edits that were refused since the last call.
func (s *Settings) TakeErrors() []error {
	s.mu.Lock()
	defer s.mu.Unlock()
	faults := s.faults
	s.faults = nil
	return faults
}

// Follow calls apply now and after each change, until stop is called. apply
// must not block or call back.
func (s *Settings) Follow(apply func(config.Settings)) (stop func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.followers = append(s.followers, &apply)
	apply(s.now)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.followers = slices.DeleteFunc(s.followers, func(other *func(config.Settings)) bool { return other == &apply })
	}
}
