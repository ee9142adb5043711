package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	recordingExtension = ".replay"
	// maxCrashRecordings keeps a server that crashes over and over from filling its disk.
	maxCrashRecordings = 10
)

// CrashesDir returns the folder of crash reports and their recordings.
func (f Folder) CrashesDir() string { return filepath.Join(f.root, "crashes") }

func (f Folder) recordingsDir() string { return filepath.Join(f.root, "recordings") }

func (f Folder) journalsDir() string { return filepath.Join(f.root, "cache", "recording") }

// Journal is a folder in which a process keeps the last minutes of a world, until it closes that.
type Journal struct {
	Dir, World string
	Process    int
}

// NewJournal returns this process's journal of a world, which it must have open.
func (f Folder) NewJournal(world string) Journal {
	return Journal{filepath.Join(f.journalsDir(), fmt.Sprint(os.Getpid(), "-", world)), world, os.Getpid()}
}

// Journals lists the journals that are there: those of running worlds, and those that crashes have left.
func (f Folder) Journals() (journals []Journal) {
	entries, _ := os.ReadDir(f.journalsDir()) // what cannot be listed cannot be recovered
	for _, entry := range entries {
		number, world, _ := strings.Cut(entry.Name(), "-")
		if process, err := strconv.Atoi(number); err == nil && CheckName(world) == nil {
			journals = append(journals, Journal{filepath.Join(f.journalsDir(), entry.Name()), world, process})
		}
	}
	return journals
}

// NewRecordingPath returns a free path for a recording that was asked for.
func (f Folder) NewRecordingPath(world string, now time.Time) string {
	return freeRecordingPath(f.recordingsDir(), world, now)
}

// RecordingCount returns how many recordings that were asked for are there.
func (f Folder) RecordingCount() int { return len(recordingsIn(f.recordingsDir())) }

// NewCrashRecordingPath returns a free path for the recording of a crash. It deletes the
// earliest of those before it, if there are too many.
func (f Folder) NewCrashRecordingPath(world string, now time.Time) string {
	earlier := recordingsIn(f.CrashesDir())
	for _, name := range earlier[:max(len(earlier)+1-maxCrashRecordings, 0)] {
		os.Remove(filepath.Join(f.CrashesDir(), name))
	}
	return freeRecordingPath(f.CrashesDir(), world, now)
}

// recordingsIn returns the names of the recordings in a folder, which sort by their time.
func recordingsIn(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // a folder that is not there holds none
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return slices.DeleteFunc(names, func(name string) bool { return filepath.Ext(name) != recordingExtension })
}

func freeRecordingPath(dir, world string, now time.Time) string {
	stem := filepath.Join(dir, now.Format("2006-01-02-150405")+"-"+world)
	path := stem + recordingExtension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprint(stem, "-", n, recordingExtension)
	}
}
