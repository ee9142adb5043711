package store

import (
	"slices"

	"hearthbond/gameplay/world/worldsave"
)

// Checkpoint returns every record, in no order, and all that a save leaves out.
func (s *Store) Checkpoint() worldsave.Checkpoint {
	c := worldsave.Checkpoint{Save: s.allRecords(), Running: worldsave.Running{Rules: s.Rules, Now: s.Now, BossAwake: s.bossAwake}}
	for _, r := range s.allPlayers {
		session := r.p.sessionRecord()
		session.PendingBonds = slices.Clone(session.PendingBonds)
		c.Sessions = append(c.Sessions, session)
	}
	return c
}

func (p *Player) sessionRecord() worldsave.SessionRecord {
	record := worldsave.SessionRecord{Session: p.Session.Session, Online: p.online, PendingBonds: p.PendingBonds, Epoch: p.Epoch}
	if p.Drives != nil {
		record.Drives = p.Drives.ID
	}
	if p.SleepsIn != nil {
		record.SleepsIn = p.SleepsIn.ID()
	}
	return record
}

// RestoreSession gives a player what a Checkpoint holds of them beside their record.
func (s *Store) RestoreSession(p *Player, record worldsave.SessionRecord) {
	s.SetOnline(p, record.Online)
	p.Session.Session, p.PendingBonds, p.Epoch = record.Session, slices.Clone(record.PendingBonds), record.Epoch
	p.SleepsIn = s.things[record.SleepsIn]
	if p.Drives = s.EditCreature(record.Drives); p.Drives != nil {
		p.Drives.Driver = p
	}
}

// RestoreRunning is for a Checkpoint's state, but for the rules, which New takes.
func (s *Store) RestoreRunning(running worldsave.Running) {
	s.Now, s.bossAwake = running.Now, running.BossAwake
}
