package game

import (
	"fmt"

	"hearthbond/config"
	"hearthbond/game/internal/store"
)

// CheckSettings prints each warning, and returns every fault.
func (a App) CheckSettings() error {
	dir, err := a.settingsDir()
	if err == nil {
		_, err = a.loadSettings(dir)
	}
	if err == nil {
		fmt.Fprintf(a.Out, "The settings in %s are good.\n", dir)
	}
	return err
}

// ShowSettings prints each value in force, with the password masked unless it
// is asked for. Files with a fault have no values, so it then prints nothing.
func (a App) ShowSettings(showPassword bool) error {
	show := config.Show
	if showPassword {
		show = config.ShowSecrets
	}
	dir, err := a.settingsDir()
	if err != nil {
		return err
	}
	settings, err := a.loadSettings(dir)
	if err == nil {
		_, err = fmt.Fprint(a.Out, show(settings))
	}
	return err
}

// ImportSettings takes over the settings files of the Town Portal and TameBond mods.
func (a App) ImportSettings(files []string) error {
	dir, err := a.settingsDir()
	if err != nil {
		return err
	}
	names, warnings, err := config.Import(dir, files...)
	a.warn(warnings)
	if err == nil {
		fmt.Fprintf(a.Out, "Imported %d settings into %s.\n", len(names), dir)
	}
	return err
}

// settingsDir returns the folder of the settings, readied as for any start.
// It need not be writable: files that can be read can still be checked.
func (a App) settingsDir() (string, error) {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return "", err
	}
	if err := config.Prepare(folder.ConfigDir()); err != nil {
		fmt.Fprintln(a.Log, "warning:", err)
	}
	return folder.ConfigDir(), nil
}

func (a App) loadSettings(dir string) (config.Settings, error) {
	settings, warnings, err := config.Load(dir)
	a.warn(warnings)
	return settings, err
}

func (a App) warn(warnings []config.Problem) {
	for _, warning := range warnings {
		fmt.Fprintln(a.Log, "warning:", warning)
	}
}
