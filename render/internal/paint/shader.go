package paint

import (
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

// Flush draws the mesh and empties it.
func (m *Mesh) Flush(dst *ebiten.Image, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	if len(m.indices) > 0 {
		dst.DrawTrianglesShader32(m.vertices, m.indices, shader, options)
	}
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}
