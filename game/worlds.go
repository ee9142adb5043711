package game

import (
	"fmt"
	"text/tabwriter"
	"time"

	"hearthbond/game/internal/store"
)

// ListWorlds prints a table of the saved worlds.
func (a App) ListWorlds() error {
	defer a.ShowProgress("Reading the worlds")()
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
		save, err := folder.ReadWorld(w.Name)
		seed, note := fmt.Sprint(save.Header.Spec.Seed), ""
		if err != nil {
			seed, note = "?", "\t"+err.Error()
		} else if w.Running {
			note = "\tin use"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%d%s\n", w.Name, seed, w.Saved.Local().Format(time.DateTime), w.Backups, note)
	}
	return table.Flush()
}

// CheckWorld fails unless a world's file is whole and consistent.
func (a App) CheckWorld(name string) error {
	defer a.ShowProgress("Checking the world")()
	installed, err := a.openAndWarn()
	if err != nil {
		return err
	}
	if err := installed.CheckWorld(installed.content, name); err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "The world %s is whole and consistent.\n", name)
	return nil
}

// BackUpWorld makes a backup of a world's last save.
func (a App) BackUpWorld(name string) error {
	defer a.ShowProgress("Backing up the world")()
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

// ListBackups prints a table of a world's backups, the latest first.
func (a App) ListBackups(name string) error {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	backups, err := folder.Backups(name)
	if err != nil {
		return err
	}
	if len(backups) == 0 {
		fmt.Fprintf(a.Out, "The world %s has no backups yet.\n", name)
		return nil
	}
	table := tabwriter.NewWriter(a.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "BACKUP\tMADE\tKIND")
	for _, b := range backups {
		kind := "rolling"
		if b.Manual {
			kind = "manual"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", b.ID, b.Made.Local().Format("Mon "+time.DateTime), kind)
	}
	return table.Flush()
}

// RestoreWorld puts a backup in a world's place, as [store.Folder.RestoreWorld] does.
func (a App) RestoreWorld(name, from string) error {
	defer a.ShowProgress("Restoring the world")()
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	restored, err := folder.RestoreWorld(name, from)
	if err != nil {
		return err
	}
	for _, fault := range restored.Skipped {
		fmt.Fprintln(a.Log, fault)
	}
	fmt.Fprintf(a.Out, "Restored %s from %s\n", name, restored.From)
	if restored.Kept != "" {
		fmt.Fprintf(a.Out, "The file that it replaced is now %s\n", restored.Kept)
	}
	if from == "" {
		fmt.Fprintf(a.Out, "For an earlier backup, see: hearthbond world restore %q --list\n", name)
	}
	return nil
}

// SalvageWorld writes all that is readable of a world to a new file, and lists what is not.
func (a App) SalvageWorld(name string) error {
	defer a.ShowProgress("Salvaging the world")()
	installed, err := a.openAndWarn()
	if err != nil {
		return err
	}
	salvaged, err := installed.SalvageWorld(installed.content, name)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "Salvaged %d records of %s into %s\n", salvaged.Records, name, salvaged.Path)
	for _, loss := range salvaged.Losses {
		fmt.Fprintln(a.Out, " ", loss)
	}
	if len(salvaged.Losses) == 0 {
		fmt.Fprintln(a.Out, "Nothing is lost.")
	}
	fmt.Fprintf(a.Out, "To play on from it: hearthbond world restore %q %q\n", name, salvaged.Path)
	return nil
}
