package store

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"hearthbond/config/atomicfile"
	"hearthbond/gameplay/entity"
)

func TestARenamedCharacterKeepsItsKeyAndLeavesNothingBehind(t *testing.T) {
	f := newFolder(t)
	_, identity := savedAstrid(t, f)
	check(t, must(f.CreateCharacter("Bjorn", entity.Looks{})).Close())
	expectErr(t, f.Rename(CharacterSave, "Astrid", "bjorn"), errExists)
	expectErr(t, f.Rename(CharacterSave, "Nobody", "Cara"), ErrMissing)
	if f.Rename(CharacterSave, "Astrid", "../Cara") == nil {
		t.Error("a path was taken for a name")
	}
	check(t, f.Rename(CharacterSave, "Astrid", "asa"))
	check(t, f.Rename(CharacterSave, "asa", "Asa"))
	c := must(f.OpenCharacter("ASA"))
	defer c.Close()
	if all := must(f.Characters()); len(all) != 2 || c.Name() != "Asa" || c.Identity() != identity || len(c.Bonds(boarBond.World)) != 1 {
		t.Errorf("opened %q among %v", c.Name(), all)
	}
	expectErr(t, f.Rename(CharacterSave, "Asa", "Cara"), errInUse)
	expectErr(t, f.Trash(CharacterSave, "Asa"), errInUse)
}

func TestARenameThatFailsHalfWayIsTakenBack(t *testing.T) {
	f, disk := newFolder(t), atomicfile.OS()
	savedAstrid(t, f)
	disk.Sleep = func(time.Duration) {}
	disk.Rename = func(from, to string) error {
		if strings.HasSuffix(to, backupSuffix) {
			return errors.New("the disk is full")
		}
		return os.Rename(from, to)
	}
	err := f.WithFS(disk).Rename(CharacterSave, "Astrid", "Asa")
	if all := must(f.Characters()); err == nil || len(all) != 1 || all[0].Name != "Astrid" {
		t.Errorf("failed with %v, and left %v", err, all)
	}
}

func TestADeletedSaveComesBackUnlessItsNameIsTaken(t *testing.T) {
	f := newFolder(t)
	_, first := savedAstrid(t, f)
	check(t, f.Trash(CharacterSave, "Astrid"))
	_, second := savedAstrid(t, f)
	expectErr(t, f.Untrash(CharacterSave, f.Trashed(CharacterSave)[0]), errExists)
	check(t, f.Trash(CharacterSave, "Astrid"))
	trashed := f.Trashed(CharacterSave)
	if len(trashed) != 2 || len(f.Trashed(WorldSave)) > 0 || len(must(f.Characters())) > 0 {
		t.Fatalf("the trash has %v", trashed)
	}
	for i, want := range []entity.Identity{second, first} {
		check(t, f.Untrash(CharacterSave, trashed[i]))
		c := must(f.OpenCharacter("Astrid"))
		if check(t, c.Close()); c.Identity() != want {
			t.Errorf("entry %d is another's", i)
		}
		check(t, f.DeleteCharacter("Astrid"))
	}
	if left := f.Trashed(CharacterSave); len(left) > 0 {
		t.Errorf("the trash still has %v", left)
	}
}
