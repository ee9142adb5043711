package config

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Update is what the files say after an edit.
type Update struct {
	// Settings are always fit to use: a file that is faulty, empty or missing
	// keeps its last good values.
	Settings Settings
	Warnings []Problem
	// Err holds every fault, one on a line.
	Err error
}

// settleTime is how long the files must lie still before they are read, so
// that a file is not read half written.
const settleTime = 250 * time.Millisecond

// Watch follows edits to the files in dir, from the settings given on. It
// calls changed, on a goroutine of its own, whenever they say something new.
// Once stop has returned there are no more calls.
func Watch(dir string, from Settings, changed func(Update)) (stop func(), err error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch the settings for edits: %w", err)
	}
	// The folder is watched, and not the files, because editors replace them.
	if err := watcher.Add(dir); err != nil {
		watcher.Close()
		return nil, fmt.Errorf("cannot watch %s for edits: %w", dir, err)
	}
	f := follower{dir: dir, last: reload(dir, from), changed: changed}
	f.last.Settings = from
	names := []string{filepath.Base(dir)}
	for _, file := range files {
		names = append(names, file+".toml")
		if target, err := filepath.EvalSymlinks(pathOf(dir, file)); err == nil && watcher.Add(filepath.Dir(target)) == nil {
			names = append(names, filepath.Base(target))
		}
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		f.follow(watcher.Events, watcher.Errors, names)
	}()
	return func() { watcher.Close(); <-done }, nil
}

// follower turns a burst of file events into one update.
type follower struct {
	dir     string
	last    Update
	changed func(Update)
}

// follow reads the files each time events about the given names have settled,
// until events is closed. It begins with one reading, for an edit made before the watch began.
func (f *follower) follow(events <-chan fsnotify.Event, lost <-chan error, names []string) {
	settled := time.NewTimer(settleTime)
	defer settled.Stop()
	for {
		select {
		case event, open := <-events:
			if !open {
				return
			}
			if slices.Contains(names, filepath.Base(event.Name)) {
				settled.Reset(settleTime)
			}
		case err := <-lost:
			if err != nil { // an edit may be among the events that were lost
				settled.Reset(settleTime)
			}
		case <-settled.C:
			if update := reload(f.dir, f.last.Settings); !reflect.DeepEqual(update, f.last) {
				f.last = update
				f.changed(update)
			}
		}
	}
}
