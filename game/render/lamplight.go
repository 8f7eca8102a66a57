package render

import (
	_ "embed"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

//go:embed lamplight.kage
var lamplightShader []byte

// How far light shows beyond a pool's rim, in tiles.
const (
	wallSpill = 0.6 // up the face of a wall, and over its top
	softSpill = 0.5 // a faint glow
)

// brightest keeps the brighter of two lights, so that no rim shows where pools overlap.
var brightest = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendOperationRGB: ebiten.BlendOperationMax,
	BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// lamplight draws the scenery once more wherever a lamp shines on it, a chunk at a time.
type lamplight struct {
	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
}

func (v *View) drawLamplight() {
	c, s, l := v.canvas, &v.scenery, &v.night.lamplight
	if l.shader == nil {
		l.shader = paint.MustShader(lamplightShader)
	}
	moon := s.theme.moon
	options := ebiten.DrawTrianglesShaderOptions{Blend: brightest, Uniforms: map[string]any{
		"Relief": float32(max(0.05*c.Scale, 1)), "Floor": lightness(s.theme.floor),
		"Moon": []float32{moon.R, moon.G, moon.B},
	}}
	side := chunkPixels / c.Scale
	each(span(v.Camera.seen(), side), func(x, y int) {
		part := paint.Rect{X: float64(x) * side, Y: float64(y) * side, W: side, H: side}
		l.vertices, l.indices = l.vertices[:0], l.indices[:0]
		for _, p := range v.night.pools.shown {
			if p.bounds().Inset(-wallSpill, -wallSpill).Overlaps(part) {
				v.addPool(p, part)
			}
		}
		corner := image.Pt(int(c.Origin.X)+x*chunkPixels, int(c.Origin.Y)+y*chunkPixels)
		onScreen := image.Rectangle{corner, corner.Add(image.Pt(chunkPixels, chunkPixels))}.Intersect(c.Target().Bounds())
		if len(l.indices) > 0 && !onScreen.Empty() {
			options.Images[0] = s.chunks[image.Pt(x, y)]
			c.Target().SubImage(onScreen).(*ebiten.Image).DrawTrianglesShader32(l.vertices, l.indices, l.shader, &options)
		}
	})
}

// addPool adds the triangles of a pool, for the chunk that shows a part of the map.
func (v *View) addPool(p *pool, part paint.Rect) {
	c, l, color := v.canvas, &v.night.lamplight, v.scenery.theme.lamp
	flame := float32(1 + 0.09*v.flicker(p.Pos))
	vertex := func(at geom.Vec, share float32) {
		pixel, inChunk, way := c.Origin.Add(at.Scale(c.Scale)), at.Sub(part.At(0, 0)).Scale(c.Scale), at.Sub(p.Pos).Scale(1/p.Radius)
		l.vertices = append(l.vertices, ebiten.Vertex{
			DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(inChunk.X), SrcY: float32(inChunk.Y),
			ColorR: color.R, ColorG: color.G, ColorB: color.B, ColorA: share,
			Custom0: float32(way.X), Custom1: float32(way.Y), Custom2: flame,
		})
	}
	center := uint32(len(l.vertices))
	vertex(p.Pos, 1)
	for i, at := range p.rim {
		vertex(at, 1)
		if i > 0 {
			l.indices = append(l.indices, center, center+uint32(i), center+uint32(i)+1)
		}
	}
	near := part.Inset(-wallSpill, -wallSpill)
	p.eachEdge(v.world.Squad.Grid(), func(from, to, out geom.Vec, wall bool) {
		if !near.Clamp(from).Within(from.Dist(to), from) {
			return
		}
		spill, share := out.Scale(softSpill), float32(0.58)
		if wall {
			spill, share = out.Scale(wallSpill), 1
		}
		first := uint32(len(l.vertices))
		vertex(from, share)
		vertex(to, share)
		vertex(to.Add(spill), 0)
		vertex(from.Add(spill), 0)
		l.indices = append(l.indices, first, first+1, first+2, first, first+2, first+3)
	})
}
