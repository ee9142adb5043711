package content

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"path"
	"slices"
	"strings"

	"hearthbond/assets"
	"hearthbond/gameplay/content/internal/schema"
	"hearthbond/gameplay/spelling"
)

// The limits on pictures. The last two are for all packs together.
const (
	MaxPictureSide   = 1024
	MaxPictures      = 1000
	MaxPicturePixels = 4_000_000
)

// The groups whose pictures are found by a definition's identifier.
const (
	iconGroup     = "icon/"
	creatureGroup = "creature/"
	// WearGroup has gear as it is worn.
	WearGroup = "wear/"
)

// art gathers the packs' pictures, and makes one atlas of them and the game's own.
type art struct {
	decoder *schema.Decoder
	// files has the last pack's picture of each name.
	files map[string]*pictureFile
	// points has each [picture."NAME"] table.
	points        map[string]schema.Layers
	count, pixels int
	// names are those that a definition may use, sorted, and used those that one does.
	names []string
	used  map[string]bool
}

// pictureFile is a PNG file of a pack.
type pictureFile struct {
	pack *Pack
	path string
	// image is nil if the file is faulty.
	image *image.NRGBA
}

// points are places on a picture, in pixels from its top left corner.
type points struct {
	Anchor []float64 `toml:"anchor" range:"-1024 2048"`
	Pivot  []float64 `toml:"pivot" range:"-1024 2048"`
}

func newArt(decoder *schema.Decoder) *art {
	return &art{decoder: decoder, files: map[string]*pictureFile{}, points: map[string]schema.Layers{}, used: map[string]bool{}}
}

func (a *art) report(f *pictureFile, format string, args ...any) {
	a.decoder.Report(schema.FaultError{File: f.pack.Name + "/" + f.path, Problem: fmt.Sprintf(format, args...)})
}

// add takes a picture from a pack. A drawing of cut-out parts is always one pack's.
func (a *art) add(pack *Pack, file File) {
	f := &pictureFile{pack: pack, path: file.Path}
	name := strings.TrimSuffix(strings.TrimPrefix(file.Path, "art/"), path.Ext(file.Path))
	if path.Dir(name)+"/" == creatureGroup {
		name += "/" + bodyPart
	}
	if drawing := path.Dir(name); cutOut(name) {
		for _, part := range jointedParts {
			a.dropEarlier(drawing+"/"+part.name, pack)
		}
		for _, part := range wornParts {
			a.dropEarlier(drawing+"/"+part, pack)
		}
		a.dropEarlier(drawing, pack)
	}
	a.dropEarlier(name, pack)
	if other := a.files[name]; other != nil {
		a.report(f, "%s is the same picture", other.path)
	}
	a.files[name], f.image = f, a.decode(f, file.Data)
}

// dropEarlier forgets the picture of a name, and the points on it, unless they are a pack's own.
func (a *art) dropEarlier(name string, pack *Pack) {
	if f := a.files[name]; f != nil && f.pack != pack {
		delete(a.files, name)
	}
	a.points[name] = slices.DeleteFunc(a.points[name], func(n *schema.Node) bool { return !strings.HasPrefix(n.File(), pack.Name+"/") })
	if len(a.points[name]) == 0 {
		delete(a.points, name)
	}
}

// noteUse takes any value of a pack that could name a picture. One that a later pack
// overrides counts too, so that two sound packs are sound together.
func (a *art) noteUse(value string) {
	if strings.Contains(value, "/") {
		a.used[value] = true
	}
}

// decode reads the pixels only if the header keeps within the limits.
func (a *art) decode(f *pictureFile, data []byte) *image.NRGBA {
	header, err := png.DecodeConfig(bytes.NewReader(data))
	var decoded image.Image
	a.count++
	switch {
	case err != nil:
	case header.Width > MaxPictureSide || header.Height > MaxPictureSide:
		a.report(f, "it is %d by %d pixels, and the most is %d each way", header.Width, header.Height, MaxPictureSide)
		return nil
	case a.count > MaxPictures:
		a.report(f, "the packs hold more than %d pictures", MaxPictures)
		return nil
	case a.pixels+header.Width*header.Height > MaxPicturePixels:
		a.report(f, "with it the packs' pictures have more than %d pixels", MaxPicturePixels)
		return nil
	default:
		a.pixels += header.Width * header.Height
		decoded, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		a.report(f, "it is damaged, or is no PNG picture (%v)", err)
		return nil
	}
	picture := image.NewNRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

// build returns the atlas, and lists the names that definitions may use.
func (a *art) build() *assets.Atlas {
	var (
		pictures []assets.Picture
		redrawn  []string
	)
	written := a.readPoints()
	for _, name := range slices.SortedFunc(maps.Keys(a.files), byDrawingOrder) {
		f := a.files[name]
		// A faulty picture's name is known too, so that its fault is the only one.
		a.names = append(a.names, name)
		if drawing := path.Dir(name); path.Dir(drawing) != "." {
			a.names = append(a.names, drawing)
		}
		if f.image == nil {
			continue
		}
		picture := assets.Picture{Name: name, Image: f.image, Anchor: defaultAnchor(name, f.image)}
		if cutOut(name) {
			redrawn, picture.Image = append(redrawn, path.Dir(name)), assets.Trim(f.image)
		} else if path.Dir(name) != "." {
			redrawn = append(redrawn, name) // one picture takes the place of all the variants
		}
		if picture.Image.Rect.Empty() {
			a.report(f, "nothing is drawn on it")
			continue
		}
		copy(picture.Anchor[:], written[path.Dir(name)].Anchor)
		copy(picture.Anchor[:], written[name].Anchor)
		picture.Pivot = a.pivot(name, written)
		pictures = append(pictures, picture)
	}
	atlas := assets.Base()
	if len(pictures) > 0 {
		if more, err := atlas.Without(redrawn...).With(pictures); err != nil {
			a.decoder.Report(schema.FaultError{Problem: err.Error()})
		} else {
			atlas = more
		}
	}
	a.names = append(a.names, atlas.Names()...)
	slices.Sort(a.names)
	a.names = slices.Compact(a.names)
	return atlas
}

func (a *art) readPoints() map[string]points {
	var known []string
	for name := range a.files {
		known = append(known, name, path.Dir(name))
	}
	slices.Sort(known)
	known = slices.Compact(known)
	written := map[string]points{}
	for _, name := range slices.Sorted(maps.Keys(a.points)) {
		source := a.points[name]
		if _, found := slices.BinarySearch(known, name); !found {
			a.decoder.ReportUnknown(source.Last(), "picture in a pack's art called", name, known)
		}
		var p points
		schema.Decode(a.decoder, source, &p)
		c := checker{decoder: a.decoder, source: source}
		c.require(p.Anchor == nil || len(p.Anchor) == 2, "anchor", "it must be [x, y]")
		c.require(p.Pivot == nil || len(p.Pivot) == 2, "pivot", "it must be [x, y]")
		written[name] = p
	}
	return written
}

// defaultAnchor is where the sprite that a picture replaces has its own, in proportion.
// For a new icon it is the middle, and for anything else the middle of the lower edge.
func defaultAnchor(name string, picture *image.NRGBA) [2]float64 {
	width, height := float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
	old, replaces := assets.Base().Find(name)
	switch {
	case strings.HasPrefix(name, iconGroup):
		return [2]float64{width / 2, height / 2}
	case replaces && !cutOut(name):
		return [2]float64{old.AnchorX * width / float64(old.Rect.Dx()), old.AnchorY * height / float64(old.Rect.Dy())}
	}
	return [2]float64{width / 2, height}
}

// checkUse reports each picture that nothing would draw.
func (a *art) checkUse(ids, creatures []string) {
	for _, id := range ids {
		a.used[iconGroup+id], a.used[WearGroup+id] = true, true
	}
	for _, id := range creatures {
		a.used[creatureGroup+id] = true
	}
	known := slices.Concat(slices.Sorted(maps.Keys(a.used)), assets.Base().Names())
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		f := a.files[name]
		drawing, jointed := creatureDrawing(name)
		own, replaces := assets.Base().Find(name)
		switch {
		case f.image == nil || a.decoder.Full():
		case strings.HasPrefix(name, WearGroup) && !slices.Contains(wornParts, path.Base(name)):
			a.report(f, "gear has no such part; call it art/%sID/PART.png, where PART is one of: %s", WearGroup, strings.Join(wornParts, ", "))
		case cutOut(name) && !a.used[drawing]:
			a.reportUnused(f, drawing, known)
		case jointed && partIndex(name) < 0:
			a.report(f, "a creature has no such part; its parts are: %s", partNames())
		case jointed && a.files[drawing+"/"+bodyPart] == nil:
			a.report(f, "the creature's drawing has no %s.png", bodyPart)
		case a.used[name] || a.used[path.Dir(name)] && !strings.HasPrefix(name, iconGroup):
		case !replaces:
			a.reportUnused(f, name, known)
		case own.Rect.Size() != f.image.Rect.Size():
			// The program has taken that sprite's measures before any pack is loaded.
			a.report(f, "no definition names it, so it must be %d by %d pixels, as the game's own is", own.Rect.Dx(), own.Rect.Dy())
		}
	}
}

func (a *art) reportUnused(f *pictureFile, name string, known []string) {
	hint := "put it in a folder and name it in a look, or call it art/icon/ID.png or art/creature/ID.png"
	if nearest, alike := spelling.Nearest(name, known); alike {
		hint = fmt.Sprintf("did you mean %q? Or else %s", nearest, hint)
	}
	a.report(f, "no definition has the picture %.60q; %s", name, hint)
}

func byDrawingOrder(a, b string) int {
	return cmp.Or(cmp.Compare(path.Dir(a), path.Dir(b)), cmp.Compare(partIndex(a), partIndex(b)), cmp.Compare(a, b))
}
