package store

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
)

// AdminSocket returns the path of the socket on which a running world takes commands. Its
// name is short whatever the world's is, since systems allow a socket's path about 100 bytes.
func (f Folder) AdminSocket(world string) string {
	sum := sha256.Sum256([]byte(fold(world)))
	return filepath.Join(f.root, "admin", hex.EncodeToString(sum[:4]))
}

// AuditLog returns the path of a world's audit log.
func (f Folder) AuditLog(world string) string {
	return filepath.Join(f.root, "audit", fold(world)+".log")
}

// RelayToken returns the path of the file in which a relay keeps its token.
func (f Folder) RelayToken() string { return filepath.Join(f.root, "relay.token") }
