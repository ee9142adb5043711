package game

import (
	"fmt"

	"hearthbond/config"
)

// CheckSettings prints each warning, and returns every fault.
func (a App) CheckSettings() error {
	installed, err := a.prepareSettings()
	if err == nil {
		_, err = a.loadSettings(installed)
	}
	if err == nil {
		fmt.Fprintf(a.Out, "The settings in %s are good.\n", installed.ConfigDir())
	}
	return err
}

// ShowSettings prints each value in force, with the password masked unless it
// is asked for. Files with a fault have no values, so it then prints nothing.
func (a App) ShowSettings(showPassword bool) error {
	installed, err := a.prepareSettings()
	if err != nil {
		return err
	}
	show := installed.schema.Show
	if showPassword {
		show = installed.schema.ShowSecrets
	}
	settings, err := a.loadSettings(installed)
	if err == nil {
		_, err = fmt.Fprint(a.Out, show(settings))
	}
	return err
}

// ImportSettings takes over the settings files of the Town Portal and TameBond mods.
func (a App) ImportSettings(files []string) error {
	installed, err := a.prepareSettings()
	if err != nil {
		return err
	}
	names, warnings, err := installed.schema.Import(installed.ConfigDir(), files...)
	a.warn(warnings)
	if err == nil {
		fmt.Fprintf(a.Out, "Imported %d settings into %s.\n", len(names), installed.ConfigDir())
	}
	return err
}

// prepareSettings opens the data folder, with its settings readied as for any start.
// It need not be writable: files that can be read can still be checked.
func (a App) prepareSettings() (installation, error) {
	installed, err := a.openAndWarn()
	if err != nil {
		return installation{}, err
	}
	if err := installed.schema.Prepare(installed.ConfigDir()); err != nil {
		fmt.Fprintln(a.Log, "warning:", err)
	}
	return installed, nil
}

func (a App) loadSettings(installed installation) (config.Settings, error) {
	settings, warnings, err := installed.schema.Load(installed.ConfigDir())
	a.warn(warnings)
	return settings, err
}

func (a App) warn(warnings []config.Problem) {
	for _, warning := range warnings {
		fmt.Fprintln(a.Log, "warning:", warning)
	}
}
