package guard

import (
	"errors"
	"fmt"
	"image/color"

	"github.com/cudgel/cudgel/ai/internal/enum"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// Look is how soldiers of one brain are drawn. It changes nothing they do.
type Look struct {
	Coat   color.RGBA
	Hat    Hat
	Weapon Weapon
	Size   float64 // 1 is ordinary
}

// The range of a look's Size.
const (
	LeastSize = 0.5
	MostSize  = 2.0
)

// Hat is what a soldier wears on his head.
type Hat uint8

// The hats.
const (
	Helmet Hat = iota
	Tricorn
	Hood
	Plume
	Horns
	Kettle
	Hound // no hat: he is drawn as a dog
)

func (h Hat) String() string { return enum.Name(h, Hats()...) }

// Weapon is what a soldier carries.
type Weapon uint8

// The weapons.
const (
	Club Weapon = iota
	Rifle
	Claws
	Spear
	Axe
	Sword
)

func (w Weapon) String() string { return enum.Name(w, Weapons()...) }

// Hats returns the names of the hats, in order.
func Hats() []string {
	return []string{"helmet", "tricorn", "hood", "plume", "horns", "kettle", "hound"}
}

// Weapons returns the names of the weapons, in order.
func Weapons() []string { return []string{"club", "rifle", "claws", "spear", "axe", "sword"} }

func defaultLook() Look { return Look{Coat: color.RGBA{0xa8, 0x43, 0x4b, 0xff}, Size: 1} }

func (l *Look) set(name, value string) (err error) {
	choose := func(what string, known []string) int {
		i := problem.Find(value, known)
		if i < 0 {
			err = errors.New(problem.Unknown(what, value, known))
		}
		return max(i, 0)
	}
	keys := []string{"coat", "hat", "weapon", "size"}
	i := problem.Find(name, keys)
	if i < 0 {
		return errors.New(problem.Unknown("key", name, keys))
	}
	switch keys[i] {
	case "coat":
		l.Coat, err = yamlread.Color(value)
	case "hat":
		l.Hat = Hat(choose("hat", Hats()))
	case "weapon":
		l.Weapon = Weapon(choose("weapon", Weapons()))
	case "size":
		if l.Size, err = yamlread.Number(value); err == nil {
			err = checkSize(l.Size)
		}
	}
	return err
}

func checkSize(size float64) error {
	if size >= LeastSize && size <= MostSize {
		return nil
	}
	return fmt.Errorf("size: %v is out of range; it lies between %v and %v", size, LeastSize, MostSize)
}

// check holds a look that was set in Go to what a brain file allows.
func (l *Look) check() error {
	switch {
	case int(l.Hat) >= len(Hats()):
		return fmt.Errorf("hat: %d is not one of the hats", l.Hat)
	case int(l.Weapon) >= len(Weapons()):
		return fmt.Errorf("weapon: %d is not one of the weapons", l.Weapon)
	}
	return checkSize(l.Size)
}
