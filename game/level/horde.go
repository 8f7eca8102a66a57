package level

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

const (
	hordeName  = "horde"
	usualHorde = 10_000

	plotSide    = 4 // tiles that each soldier has to himself
	plazaRadius = 3 // plots left empty round the player
)

// HordeRef returns the name of the horde of n soldiers.
func HordeRef(n int) string {
	if n == usualHorde {
		return hordeName
	}
	return fmt.Sprintf("%s-%d", hordeName, n)
}

// HordeSize returns the soldiers in "horde" or "horde-N", and 0 for any other
// name.
func HordeSize(ref string) int {
	if strings.EqualFold(ref, hordeName) {
		return usualHorde
	}
	if n, ok := hordeCount(ref); ok && n > 0 && n <= MaxSoldiers {
		return n
	}
	return 0
}

func hordeCount(ref string) (n int, ok bool) {
	count, isHorde := strings.CutPrefix(strings.ToLower(ref), hordeName+"-")
	n, err := strconv.Atoi(count)
	return n, isHorde && !errors.Is(err, strconv.ErrSyntax)
}

// CheckHorde refuses the name of a horde with too few or too many soldiers.
func CheckHorde(ref string) error {
	if _, ok := hordeCount(path.Base(ref)); ok && HordeSize(path.Base(ref)) == 0 {
		return fmt.Errorf("there is no %.40s: a horde has from 1 to %d soldiers", path.Base(ref), MaxSoldiers)
	}
	return nil
}

// horde lays out a camp of plots round an empty plaza. Each soldier marches
// round his own plot, some of which have a pillar, a pond or a thicket in the
// middle.
func horde(n int) *Level {
	random := rand.NewPCG(1, uint64(n))
	roll := func(sides int) int { return int(random.Uint64() >> 33 % uint64(sides)) }
	const plaza = (2*plazaRadius + 1) * (2*plazaRadius + 1)
	rows := int(math.Sqrt(float64(n+plaza)/1.5)) | 1
	rows = max(rows, 2*plazaRadius+1)
	columns := (n + plaza + rows - 1) / rows

	l := &Level{
		Ref: HordeRef(n), Title: "The Horde", Theme: Keep, Hearts: defaultHearts, Sandbox: true,
		Player: geom.V(float64(columns/2*plotSide+2), float64(rows/2*plotSide+2)),
		Roles:  []Use{{Ref: "legionary"}}, Script: Use{Ref: hordeName},
	}
	middles := make([]nav.Terrain, rows*columns)
	points := make([]geom.Vec, 0, 4*n)
	l.Soldiers = make([]Soldier, 0, n)
	for plot := range middles {
		x, y := plot%columns, plot/columns
		dx, dy := x-columns/2, y-rows/2
		if max(dx, -dx, dy, -dy) <= plazaRadius || len(l.Soldiers) == n {
			continue
		}
		middles[plot] = [16]nav.Terrain{nav.Wall, nav.Wall, nav.Cover, nav.Water}[roll(16)]
		first, turn, half := roll(4), 1+2*roll(2), float64(173+roll(32))/128
		for i := range 4 {
			corner := [...]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}[(first+i*turn)%4]
			points = append(points, geom.V(float64(x*plotSide+2), float64(y*plotSide+2)).Add(corner.Scale(half)))
		}
		id := len(l.Soldiers) + 1
		l.Soldiers = append(l.Soldiers, Soldier{ID: id, Route: guard.Loop(points[len(points)-4:]...)})
	}
	l.Ground = nav.NewGrid(columns*plotSide, rows*plotSide, func(c nav.Cell) nav.Terrain {
		middle := func(v int16) bool { return v%plotSide == 1 || v%plotSide == 2 }
		if middle(c.X) && middle(c.Y) {
			return middles[int(c.Y/plotSide)*columns+int(c.X/plotSide)]
		}
		return nav.Floor
	})
	return l
}
