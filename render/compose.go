package render

import (
	_ "embed"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/render/internal/paint"
)

var (
	//go:embed compose.kage
	composeKage []byte
	//go:embed clear.kage
	clearKage []byte

	composeShader, clearShader = paint.Shader(composeKage), paint.Shader(clearKage)
)

// drawFigures draws what is neither in the ground's cache nor unlit, on a clear picture.
func (r *Renderer) drawFigures(dst *ebiten.Image, proj paint.Projection) *ebiten.Image {
	bounds := dst.Bounds()
	figures := r.figures.sized(bounds.Dx(), bounds.Dy())
	figures.DrawRectShader(bounds.Dx(), bounds.Dy(), clearShader(), &ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy})
	proj.Offset = proj.Offset.Sub(vec(bounds.Min))
	r.list.Floor.Flush(figures, r.list.Atlas, proj)
	r.list.Standing.Flush(figures, r.list.Atlas, proj)
	return figures
}

// compose covers dst with the figures on the ground, multiplied by the light map.
func (r *Renderer) compose(dst, figures, light *ebiten.Image, toLight paint.Projection) {
	origin := vec(dst.Bounds().Min)
	for shown, inCache := range r.ground.Parts {
		corners := paint.Rectangle(shown, inCache)
		for i := range corners {
			v := &corners[i]
			pixel := paint.Target(v).Sub(origin)
			lit := toLight.Pixel(pixel)
			v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(pixel.X), float32(pixel.Y), float32(lit.X), float32(lit.Y)
		}
		r.mesh.Add(&corners)
	}
	r.mesh.Flush(dst, composeShader(), &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{r.ground.Cache(), figures, light}})
}
