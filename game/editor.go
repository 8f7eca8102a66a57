package game

import (
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
)

func (l *loader) showBrains(fresh bool) {
	editor, ok := l.host.(Editor)
	if !ok {
		return
	}
	var brains []BrainText
	cast := l.runner.world().Cast
	for _, role := range cast.Roles {
		brains = append(brains, BrainText{role.Name, role.Name, string(role.File.Text)})
	}
	file := cast.Script.File
	if file != nil {
		brains = append(brains, BrainText{replay.TheLevel, replay.TheLevel + l.runner.level().Ref, string(file.Text)})
	}
	editor.ShowBrains(brains, fresh)
}

// EditBrain gives a role the brain in a text, and returns its problems. If any
// is an error, the old brain runs on.
func (g *Game) EditBrain(role, text string) problem.List { return g.loader.editBrain(role, text) }

func (l *loader) editBrain(role, text string) problem.List {
	stage := l.runner.session.Run.Stage
	draft := role + ".draft" // beside the file that it replaces, for what it extends
	if role == replay.TheLevel {
		draft = stage.Level.Script.Ref + ".draft"
	}
	ref := draft
	own := l.runner.session.Run.OriginalBrain(role)
	if own != nil && string(own.Text) == text { // so that undoing an edit brings the medals back
		ref = own.Lineage[0]
	}
	edit, err := replay.NewBrain(role, ref, func(path string) ([]byte, error) {
		if path == draft {
			return []byte(text), nil
		}
		return stage.Files.Read(path)
	})
	if err == nil {
		err = l.runner.session.Edit(edit)
	}
	problems := problem.From(err, problem.Place{File: draft})
	if err == nil {
		cast := l.runner.world().Cast
		problems = slices.Concat(cast.Warnings(), slices.DeleteFunc(cast.Overridden(stage.Level), func(p problem.Problem) bool { return p.File != draft }))
	}
	for i := range problems {
		if problems[i].File == draft {
			problems[i].File = ""
		}
	}
	return problems
}
