package diagram

import (
	"image"
	"slices"
)

// try makes one move, and takes it back if it is not allowed or costs too much.
func (a *annealer) try(temperature float64) {
	a.undo = a.undo[:0]
	before := a.shapeCost()
	it := a.items[a.dice.IntN(len(a.items))]
	if a.move(it) && a.shapeCost()-before+a.linksChange() <= temperature*a.dice.ExpFloat64() {
		for _, i := range a.touched {
			a.links[i].cost = a.links[i].tried
		}
		return
	}
	for _, p := range slices.Backward(a.undo) {
		p.slot = p.was
	}
}

// move turns a box, or moves an item, which may change places with a sibling. It
// reports whether all items are still clear of their siblings.
func (a *annealer) move(it *item) bool {
	from := it.slot
	if it == a.root {
		a.turn(it)
		return true
	}
	if it.open() && a.dice.IntN(2) == 0 {
		a.turn(it)
	} else {
		a.moveTo(it, a.somewhere(it))
	}
	if other := it.collision(); other != nil {
		a.moveTo(other, from.Min)
		if other.collision() != nil || it.collision() != nil {
			return false
		}
	}
	for box := it.parent; box != nil; box = box.parent {
		var slot image.Rectangle
		for _, child := range box.children {
			slot = slot.Union(child.slot)
		}
		a.put(box, slot)
		if box != a.root && box.collision() != nil {
			return false
		}
	}
	return true
}

// somewhere picks a slot beside the item, a sibling, or an item that it is linked to.
func (a *annealer) somewhere(it *item) image.Point {
	near, links := it, a.linksOf[it.index]
	switch pick := a.dice.IntN(4); {
	case pick == 0:
		near = it.parent.children[a.dice.IntN(len(it.parent.children))]
	case pick > 1 && links != nil:
		near = a.links[links[a.dice.IntN(len(links))]].other(it)
	}
	corner := near.slot.Min.Sub(it.slot.Size())
	choices := near.slot.Size().Add(it.slot.Size())
	return corner.Add(image.Pt(a.dice.IntN(choices.X+1), a.dice.IntN(choices.Y+1)))
}

func (it *item) collision() *item {
	for _, other := range it.parent.children {
		if other != it && other.slot.Overlaps(it.slot) {
			return other
		}
	}
	return nil
}

func (a *annealer) put(it *item, slot image.Rectangle) {
	if slot != it.slot {
		a.undo = append(a.undo, placed{it, it.slot})
		it.slot = slot
	}
}

// transform changes the slots of an item and of all that is in it.
func (a *annealer) transform(it *item, change func(image.Point) image.Point) {
	a.put(it, image.Rectangle{change(it.slot.Min), change(it.slot.Max)}.Canon())
	for _, child := range it.children {
		a.transform(child, change)
	}
}

func (a *annealer) moveTo(it *item, corner image.Point) {
	a.transform(it, corner.Sub(it.slot.Min).Add)
}

// turn mirrors a box in one of three ways. The last makes its rows into columns.
func (a *annealer) turn(box *item) {
	low, high, way := box.slot.Min, box.slot.Max, a.dice.IntN(3)
	a.transform(box, func(p image.Point) image.Point {
		return [...]image.Point{{low.X + high.X - p.X, p.Y}, {p.X, low.Y + high.Y - p.Y}, {low.X + p.Y - low.Y, low.Y + p.X - low.X}}[way]
	})
}
