package store

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectErr(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want an error that %v", err, want)
	}
}

func newFolder(t *testing.T) Folder { return must(OpenFolder(t.TempDir())) }

var boarBond = entity.Bond{World: entity.WorldID{1}, Kind: "Boar", Signature: []byte{1, 2}}

// savedAstrid returns the path and identity of a closed character with one bond.
func savedAstrid(t *testing.T, f Folder) (string, entity.Identity) {
	c := must(f.CreateCharacter("Astrid", entity.Looks{Hair: 3}))
	check(t, c.SaveBond(boarBond))
	check(t, c.Close())
	return c.entry.path, c.Identity()
}

func TestNamesAreFileNamesEverywhere(t *testing.T) {
	for _, name := range []string{"Astrid", "Þórr Ødegård", "a.b", "%s {0} $msg", "-x", "Connor", strings.Repeat("ᚠ", text.MaxName)} {
		if err := CheckName(name); err != nil {
			t.Errorf("%q is refused: %v", name, err)
		}
	}
	f := newFolder(t)
	for _, name := range []string{"", " ", "../x", `..\x`, "/x", "..", ".x", "x.", "x ", "a:b", "a\nb", "a\x00", "\xff", "a\u202eb", "CON", "nul.txt", "Com1", strings.Repeat("a", text.MaxName+1)} {
		if _, err := f.CreateCharacter(name, entity.Looks{}); err == nil || !strings.Contains(err.Error(), "cannot be called") {
			t.Errorf("%q gave %v", name, err)
		}
	}
	if made := must(filepath.Glob(filepath.Join(f.Dir(), "*", "*"))); len(made) > 0 {
		t.Errorf("bad names made %v", made)
	}
}

func TestAFolderThatCannotBeMadeIsReportedWithItsRemedy(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	if _, err := OpenFolder(file); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("got %v", err)
	}
}

func TestACharacterComesBackInAnyLetterCase(t *testing.T) {
	f := newFolder(t)
	_, identity := savedAstrid(t, f)
	_, err := f.CreateCharacter("ASTRID", entity.Looks{})
	expectErr(t, err, errExists)

	c := must(f.OpenCharacter("astrid"))
	defer c.Close()
	if c.Name() != "Astrid" || c.Looks().Hair != 3 || !ed25519.Verify(identity[:], []byte("x"), c.Sign([]byte("x"))) {
		t.Errorf("got %q, %v, %v", c.Name(), c.Looks(), c.Identity())
	}
	if !reflect.DeepEqual(c.Bonds(boarBond.World), []entity.Bond{boarBond}) || len(c.Bonds(entity.WorldID{2})) > 0 {
		t.Errorf("its bonds are %v", c.record.Bonds)
	}
}

func TestACharacterInUseIsListedButNeitherOpenedNorDeleted(t *testing.T) {
	f := newFolder(t)
	c := must(f.CreateCharacter("Astrid", entity.Looks{Tunic: 2}))
	_, err := f.OpenCharacter("Astrid")
	expectErr(t, err, errInUse)
	expectErr(t, f.DeleteCharacter("Astrid"), errInUse)
	if list := must(f.Characters()); len(list) != 1 || list[0].Looks.Tunic != 2 || list[0].Played.IsZero() {
		t.Errorf("the list is %v", list)
	}

	check(t, c.Close())
	check(t, f.DeleteCharacter("Astrid"))
	_, err = f.OpenCharacter("Astrid")
	expectErr(t, err, ErrMissing)
	if _, identity := savedAstrid(t, f); identity == c.Identity() {
		t.Error("a namesake has the same identity")
	}
}

func TestADamagedCharacterIsKeptAndItsBackupOpened(t *testing.T) {
	f := newFolder(t)
	path, identity := savedAstrid(t, f)
	cut := must(os.ReadFile(path))[:40]
	check(t, os.WriteFile(path, cut, 0o600))

	c := must(f.OpenCharacter("Astrid"))
	defer c.Close()
	expectErr(t, c.Recovered(), errDamaged)
	if c.Identity() != identity || len(c.Bonds(boarBond.World)) != 1 || !bytes.Equal(must(os.ReadFile(path+".damaged-1")), cut) {
		t.Error("something was lost")
	}
}

func TestADeletedCharacterIsListedAndOpenedFromItsBackup(t *testing.T) {
	f := newFolder(t)
	path, identity := savedAstrid(t, f)
	check(t, os.Remove(path))
	if list := must(f.Characters()); len(list) != 1 || list[0].Looks.Hair != 3 {
		t.Errorf("the list is %v", list)
	}
	_, err := f.CreateCharacter("astrid", entity.Looks{})
	expectErr(t, err, errExists)

	c := must(f.OpenCharacter("astrid"))
	defer c.Close()
	expectErr(t, c.Recovered(), errDeleted)
	if c.Identity() != identity || !bytes.Equal(must(os.ReadFile(path)), must(os.ReadFile(path+backupSuffix))) {
		t.Error("the key changed, or the file is not back")
	}
}

func TestAnotherKeyInACharactersFileOrBackupIsNeverOverwritten(t *testing.T) {
	f := newFolder(t)
	path, _ := savedAstrid(t, f)
	otherPath, _ := savedAstrid(t, newFolder(t))
	ours, theirs := must(os.ReadFile(path)), must(os.ReadFile(otherPath))

	check(t, os.WriteFile(path, theirs, 0o600))
	c := must(f.OpenCharacter("Astrid"))
	defer c.Close()
	expectContents(t, path+backupSuffix+".replaced-1", ours)

	check(t, os.WriteFile(path, ours, 0o600))
	check(t, c.SaveBond(entity.Bond{World: boarBond.World, Kind: "Wolf"}))
	check(t, c.SaveBond(entity.Bond{World: boarBond.World, Kind: "Lox"}))
	expectContents(t, path+".replaced-1", ours)
	if kept := must(filepath.Glob(path + "*.replaced-*")); len(kept) != 2 {
		t.Errorf("kept %v", kept)
	}
}

func TestACharacterThatCannotBeReadIsLeftAlone(t *testing.T) {
	for want, offset := range map[error]int{errDamaged: 50, errNewer: len(characterMagic) + 1} {
		f := newFolder(t)
		path, _ := savedAstrid(t, f)
		contents := must(os.ReadFile(path))
		contents[offset]++
		check(t, errors.Join(os.WriteFile(path, contents, 0o600), os.Remove(path+backupSuffix)))

		_, err := f.OpenCharacter("Astrid")
		expectErr(t, err, want)
		if list := must(f.Characters()); len(list) != 1 {
			t.Errorf("the list is %v", list)
		}
		_, err = f.CreateCharacter("Astrid", entity.Looks{})
		expectErr(t, err, errExists)
		if !bytes.Equal(must(os.ReadFile(path)), contents) {
			t.Error("the file was changed")
		}
	}
}

func TestABondThatCannotBeWrittenHarmsNothing(t *testing.T) {
	f, disk := newFaultyFolder(t)
	path, _ := savedAstrid(t, f)
	before := must(os.ReadFile(path))
	c := must(f.OpenCharacter("Astrid"))
	defer c.Close()
	disk.full = true
	if c.SaveBond(entity.Bond{World: boarBond.World, Kind: "Wolf"}) == nil || len(c.Bonds(boarBond.World)) != 1 || !bytes.Equal(must(os.ReadFile(path)), before) {
		t.Error("the failure was hidden, or the file changed")
	}
}

func TestACharacterWithNoRoomForAnotherBondStillDeepensOne(t *testing.T) {
	c := must(newFolder(t).CreateCharacter("Astrid", entity.Looks{}))
	defer c.Close()
	for i := range maxBondsInWorld - 1 {
		c.record.Bonds = append(c.record.Bonds, entity.Bond{World: boarBond.World, Kind: entity.Prefab(fmt.Sprint("Kind", i))})
	}
	check(t, c.SaveBond(boarBond))
	deeper := boarBond
	deeper.Rank = entity.GiftRank
	check(t, c.SaveBond(deeper))
	if c.SaveBond(entity.Bond{World: boarBond.World, Kind: "Wolf"}) == nil {
		t.Error("one bond too many was saved")
	}
}
