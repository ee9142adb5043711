package config

import (
	"context"
	"reflect"
	"time"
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

// pollEvery is the time between readings. An edit counts once two in a row
// agree, so that a file is not taken half written.
const pollEvery = 300 * time.Millisecond

// Watch follows edits to the files in dir, from the settings given on. It
// calls changed, on a goroutine of its own, whenever they say something new.
// Once stop has returned there are no more calls.
//
// It reads the files by their paths again and again, because a system's change
// events stay with a folder that has been replaced, and miss network drives.
func (sc *Schema) Watch(dir string, from Settings, changed func(Update)) (stop func()) {
	previous := readFolder(dir)
	last := previous.over(sc, from)
	last.Settings = from
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		var applied folder
		ticker := time.NewTicker(pollEvery)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			now := readFolder(dir)
			if now.equal(previous) && !now.equal(applied) {
				applied = now
				update := now.over(sc, last.Settings)
				if err := sc.saveAccessCopy(dir); err != nil {
					update.Warnings = append(update.Warnings, Problem{Path: accessCopyPath(dir), Cause: err.Error()})
				}
				if !reflect.DeepEqual(update, last) {
					last = update
					changed(update)
				}
			}
			previous = now
		}
	}()
	return func() { cancel(); <-done }
}
