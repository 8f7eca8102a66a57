package level

import "github.com/cudgel/cudgel/ai/problem"

// A nameList holds each name once, whatever its letter case.
type nameList struct {
	names []string
	seen  map[string]bool
}

func (l *nameList) add(name string) {
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	key := problem.Fold(name)
	if !l.seen[key] {
		l.names, l.seen[key] = append(l.names, name), true
	}
}

// AreaNames returns the names of the areas.
func (l *Level) AreaNames() []string {
	var list nameList
	for _, area := range l.Areas {
		list.add(area.Name)
	}
	return list.names
}

// LootNames returns the names of the loot that has one.
func (l *Level) LootNames() []string {
	var list nameList
	for _, loot := range l.Loot {
		if loot.Name != "" {
			list.add(loot.Name)
		}
	}
	return list.names
}

// SoldierNames returns the names of the soldiers.
func (l *Level) SoldierNames() []string {
	var list nameList
	for i := range l.Soldiers {
		list.add(l.Soldiers[i].Name)
	}
	return list.names
}

// ReserveNames returns the names of the soldiers in reserve.
func (l *Level) ReserveNames() []string {
	var list nameList
	for i := range l.Soldiers {
		if l.Soldiers[i].Reserve {
			list.add(l.Soldiers[i].Name)
		}
	}
	return list.names
}

// LampNames returns the names of the lamps.
func (l *Level) LampNames() []string {
	var list nameList
	for i := range l.Lamps {
		list.add(l.Lamps[i].Name)
	}
	return list.names
}

// SwitchNames returns the names of the switches of one kind.
func (l *Level) SwitchNames(kind SwitchKind) []string {
	var list nameList
	for _, s := range l.Switches {
		if s.Kind == kind {
			list.add(s.Name)
		}
	}
	return list.names
}
