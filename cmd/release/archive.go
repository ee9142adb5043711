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
	"slices"
	"time"
)

// bundle is the contents of one archive. They unpack into a folder of its name.
type bundle struct {
	target
	name, version string
	dated         time.Time
	files         []file // the game first
}

func (b bundle) find(name string) file {
	return b.files[slices.IndexFunc(b.files, func(f file) bool { return f.name == name })]
}

// packer returns a file's name and its bytes.
type packer func() (name string, content []byte, err error)

// packers lists the forms in which a bundle is released.
func (b bundle) packers() []packer {
	switch b.system {
	case "linux":
		return []packer{b.pack, b.packDeb}
	case "darwin":
		return []packer{b.asApplication().pack}
	}
	return []packer{b.pack}
}

type file struct {
	name       string // with slashes
	content    []byte
	executable bool
	linkTo     string // if it is a symbolic link, which only a tar may hold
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
	if b.system == "windows" {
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
		if f.linkTo != "" {
			header.Typeflag, header.Linkname, header.Mode = tar.TypeSymlink, f.linkTo, int64(fs.ModePerm)
		}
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
