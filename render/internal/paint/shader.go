package paint

import (
	_ "embed"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// Shader returns a function that compiles Kage source on its first call. The
// source is part of the program, so a mistake in it is a panic.
func Shader(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic("paint: built with a malformed shader: " + err.Error())
		}
		return shader
	})
}

// Mesh gathers quadrilaterals for one draw call, and keeps its memory between calls.
type Mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// Add appends a quadrilateral by its corners: top left, top right, bottom left, bottom right.
func (m *Mesh) Add(corners *[4]ebiten.Vertex) {
	n := uint32(len(m.vertices))
	m.vertices = append(m.vertices, corners[:]...)
	m.indices = append(m.indices, n, n+1, n+2, n+1, n+3, n+2)
}

// Empty reports whether there is nothing to draw.
func (m *Mesh) Empty() bool { return len(m.indices) == 0 }

// Flush draws the mesh and empties it.
func (m *Mesh) Flush(dst *ebiten.Image, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	if !m.Empty() {
		dst.DrawTrianglesShader32(m.vertices, m.indices, shader, options)
	}
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}

var (
	//go:embed copy.kage
	copyKage []byte

	copyShader = Shader(copyKage)
)

// Copy is Flush for an opaque copy of src. In software it takes a quarter less than DrawImage.
func (m *Mesh) Copy(dst, src *ebiten.Image) {
	m.Flush(dst, copyShader(), &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{src}})
}

// Rectangle returns the corners that stretch some pixels of a source over some of the picture.
func Rectangle(to, from image.Rectangle) (corners [4]ebiten.Vertex) {
	for i := range corners {
		dst, src := to.Min.Add(image.Pt(i%2*to.Dx(), i/2*to.Dy())), from.Min.Add(image.Pt(i%2*from.Dx(), i/2*from.Dy()))
		corners[i] = ebiten.Vertex{DstX: float32(dst.X), DstY: float32(dst.Y), SrcX: float32(src.X), SrcY: float32(src.Y)}
	}
	return corners
}

// NewTexture returns a picture that shares its texture with no other.
func NewTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}
