package game

import (
	"fmt"
	"text/tabwriter"
	"time"

	"hearthbond/game/store"
)

// ListWorlds prints a table of the saved worlds.
func (a App) ListWorlds() error {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	worlds, err := folder.Worlds()
	if err != nil {
		return err
	}
	if len(worlds) == 0 {
		fmt.Fprintf(a.Out, "There are no worlds in %s yet.\n", folder.Dir())
		return nil
	}
	table := tabwriter.NewWriter(a.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "WORLD\tSEED\tSAVED\tBACKUPS")
	for _, w := range worlds {
		seed, note := fmt.Sprint(w.Seed), ""
		if w.Fault != nil {
			seed, note = "?", "\t"+w.Fault.Error()
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%d%s\n", w.Name, seed, w.Saved.Format(time.DateTime), w.Backups, note)
	}
	return table.Flush()
}

// CheckWorld fails unless a world's file is whole and consistent.
func (a App) CheckWorld(name string) error {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	if err := folder.CheckWorld(name); err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "The world %s is whole and consistent.\n", name)
	return nil
}

// BackUpWorld makes a backup of a world that is not running.
func (a App) BackUpWorld(name string) error {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	path, err := folder.BackUpWorld(name)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "Backed up %s to %s\n", name, path)
	return nil
}

// RestoreWorld puts a world's newest good backup in its place, and keeps the file that it replaces.
func (a App) RestoreWorld(name string) error {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	restored, err := folder.RestoreWorld(name)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "Restored %s from %s\n", name, restored.From)
	if restored.Kept != "" {
		fmt.Fprintf(a.Out, "The file that it replaced is now %s\n", restored.Kept)
	}
	return nil
}
