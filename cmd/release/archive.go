package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// bundle is the contents of one archive. They unpack into a folder of its name.
type bundle struct {
	name   string
	zipped bool // or else a gzipped tar
	dated  time.Time
	files  []file
}

type file struct {
	name       string // with slashes
	content    []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// pack returns the archive's file name and its bytes.
func (b bundle) pack() (name string, content []byte, err error) {
	suffix, write := ".tar.gz", b.writeTar
	if b.zipped {
		suffix, write = ".zip", b.writeZip
	}
	var packed bytes.Buffer
	err = write(&packed)
	return b.name + suffix, packed.Bytes(), err
}

func (b bundle) writeTar(to io.Writer) error {
	squeezed := gzip.NewWriter(to)
	archive := tar.NewWriter(squeezed)
	for _, f := range b.files {
		header := tar.Header{Name: path.Join(b.name, f.name), Size: int64(len(f.content)), Mode: int64(f.mode()), ModTime: b.dated}
		if err := archive.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := archive.Write(f.content); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), squeezed.Close())
}

func (b bundle) writeZip(to io.Writer) error {
	archive := zip.NewWriter(to)
	for _, f := range b.files {
		header := zip.FileHeader{Name: path.Join(b.name, f.name), Method: zip.Deflate, Modified: b.dated}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.content); err != nil {
			return err
		}
	}
	return archive.Close()
}
