package packs

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"hearthbond/config/atomicfile"
	"hearthbond/gameplay/content"
)

// The bounds of a cache. They hold the packs of several hosts at their largest.
const (
	maxCacheBytes   = 4 * content.MaxTotalBytes
	maxCacheEntries = 8 * content.MaxPacks
)

// Cache is a folder of the packs that hosts have sent. Each is one file that is
// named by its hash, so nothing that a host says becomes a path. Several games
// may share a cache.
type Cache struct {
	dir        string
	maxBytes   int64
	maxEntries int
}

// NewCache returns the cache in a folder, which the first Put makes.
func NewCache(dir string) Cache { return Cache{dir, maxCacheBytes, maxCacheEntries} }

func (c Cache) path(hash content.Hash) string { return filepath.Join(c.dir, hash.String()) }

// Get returns what was put under a hash, or nil if it cannot be read.
func (c Cache) Get(hash content.Hash) []byte {
	if info, err := os.Stat(c.path(hash)); err != nil || !info.Mode().IsRegular() || info.Size() > c.maxBytes {
		return nil
	}
	data, err := os.ReadFile(c.path(hash))
	if err != nil {
		return nil
	}
	_ = os.Chtimes(c.path(hash), time.Time{}, time.Now()) // at worst it is evicted early
	return data
}

// Put stores an entry whole or not at all, after making room for it.
func (c Cache) Put(hash content.Hash, data []byte) error {
	c.evict(c.maxBytes-int64(len(data)), c.maxEntries-1)
	return atomicfile.Write(c.path(hash), data)
}

// evict deletes the files that were used longest ago, a crash's drafts among
// them, until the rest are within some bounds.
func (c Cache) evict(maxBytes int64, maxEntries int) {
	entries, _ := os.ReadDir(c.dir) // what cannot be listed cannot be deleted
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var bytes int64
	for i, file := range files {
		if bytes += file.Size(); bytes > maxBytes || i >= maxEntries {
			_ = os.Remove(filepath.Join(c.dir, file.Name())) // the next Put tries again
		}
	}
}
