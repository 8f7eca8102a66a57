package render

import (
	_ "embed"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

//go:embed lamplight.kage
var lamplightShader []byte

// spill is how far light shows beyond a pool's rim, in tiles: up a wall, or as a faint glow on the ground.
const spill = 0.55

// brightest keeps the brighter of two lights, so that no rim shows where pools overlap.
var brightest = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendOperationRGB: ebiten.BlendOperationMax,
	BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// lamplight is what it takes to paint the chunks of a dark level.
type lamplight struct {
	shader   *ebiten.Shader
	byDay    *ebiten.Image // the chunk that is being painted
	vertices []ebiten.Vertex
	indices  []uint32
}

// paintByNight paints a part of the scenery as by day, darkens it, and shines some lamps on it.
func (s *scenery) paintByNight(c *paint.Canvas, part paint.Rect, w *world.World, pools []*pool) {
	l, chunk, moon := &s.lamplight, c.Target(), s.theme.moon
	if l.shader == nil {
		l.shader, l.byDay = paint.MustShader(lamplightShader), newChunkImage()
	}
	c.Onto(l.byDay)
	s.paint(c, part)
	c.Onto(chunk)

	darken := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	darken.ColorScale.ScaleWithColor(moon)
	chunk.DrawImage(l.byDay, &darken)

	l.vertices, l.indices = l.vertices[:0], l.indices[:0]
	for _, p := range pools {
		l.add(c, w, p)
		paintRim(c, w, p, part)
	}
	chunk.DrawTrianglesShader32(l.vertices, l.indices, l.shader, &ebiten.DrawTrianglesShaderOptions{
		Blend: brightest, Images: [4]*ebiten.Image{l.byDay},
		Uniforms: map[string]any{"Relief": float32(max(0.05*c.Scale, 1)), "Floor": lightness(s.theme.floor), "Moon": []float32{moon.R, moon.G, moon.B}},
	})
}

// add adds the triangles of a pool, and of what spills from it.
func (l *lamplight) add(c *paint.Canvas, w *world.World, p *pool) {
	vertex := func(at geom.Vec, share float32) {
		pixel, way := c.Origin.Add(at.Scale(c.Scale)), at.Sub(p.Pos).Scale(1/p.Radius)
		l.vertices = append(l.vertices, ebiten.Vertex{
			DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(pixel.X), SrcY: float32(pixel.Y),
			ColorR: firelight.R, ColorG: firelight.G, ColorB: firelight.B, ColorA: share,
			Custom0: float32(way.X), Custom1: float32(way.Y),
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
	p.eachEdge(w.Squad.Grid(), func(from, to, out geom.Vec, wall bool) {
		first, share := uint32(len(l.vertices)), float32(0.58)
		if wall {
			share = 1
		}
		vertex(from, share)
		vertex(to, share)
		vertex(to.Add(out.Scale(spill)), 0)
		vertex(from.Add(out.Scale(spill)), 0)
		l.indices = append(l.indices, first, first+1, first+2, first, first+2, first+3)
	})
}

// paintRim draws a fine line where a pool ends and the dark begins.
func paintRim(c *paint.Canvas, w *world.World, p *pool, part paint.Rect) {
	const piece, beyond = 0.1, 0.02 // tiles
	grid, width := w.Squad.Grid(), max(0.022, 1.1/c.Scale)
	part = part.Inset(-2*piece, -2*piece)
	p.eachEdge(grid, func(from, to, out geom.Vec, wall bool) {
		pieces := int(from.Dist(to)/piece) + 1
		along := func(i int) geom.Vec { return from.Lerp(to, float64(i)/float64(pieces)) }
		for i := 0; i < pieces && !wall; i++ {
			outside := along(i).Lerp(along(i+1), 0.5).Add(out.Scale(beyond))
			if part.Contains(outside) && !w.Squad.Light().Falls(grid, outside) {
				c.Path([]geom.Vec{along(i), along(i + 1)}, width, firelight.Shade(0.62).Fade(0.7))
			}
		}
	})
}
