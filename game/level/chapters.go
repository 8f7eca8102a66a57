package level

import "slices"

// Campaign returns the names of the levels of the story's first chapter, in order.
func Campaign() []string {
	return []string{"yard", "walls", "garden", "harbour", "crypt", "barracks", "ritual", "keep"}
}

// ChapterTwo returns the names of the levels that are won by rewiring, in order.
func ChapterTwo() []string {
	return []string{"gatehouse", "kennel", "banquet", "lanterns", "feud", "garrison", "shrine", "citadel"}
}

// Story returns the names of the levels of both chapters, in order.
func Story() []string { return slices.Concat(Campaign(), ChapterTwo()) }

// Recipe is a well-known machine, as a built-in brain with a level that shows it.
type Recipe struct {
	Level, Brain string
	About        string // in one line
}

// Recipes returns them all, in order.
func Recipes() []Recipe {
	return []Recipe{
		{"maze", "ghost", "Ghosts who hunt and flee, after Pac-Man"},
		{"depot", "trooper", "Shared alert phases, after Metal Gear"},
		{"museum", "doubter", "A suspicion meter, after Thief"},
		{"village", "runaway", "A coward who runs to a comrade or a bell"},
		{"goldmine", "miner", "Needs, errands and messages between minds"},
		{"manor", "warden", "A guard who takes up where he left off"},
		{"crossfire", "gunner", "A feud between comrades, after Doom"},
		{"belfry", "listener", "A guard who rings the bell at the third noise"},
	}
}

// IsRecipe reports whether ref names the level of a recipe.
func IsRecipe(ref string) bool {
	return slices.ContainsFunc(Recipes(), func(r Recipe) bool { return r.Level == ref })
}
