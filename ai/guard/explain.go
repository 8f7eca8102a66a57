package guard

import "github.com/cudgel/cudgel/ai/fsm"

// Explain is ExplainAll with one target.
func (q *Squad) Explain(index int, target Target, noises ...Noise) []fsm.Verdict {
	return q.ExplainAll(index, []Target{target}, noises...)
}

// ExplainAll returns a verdict on each rule that leaves a soldier's state, as the
// next step would reach it with these targets and noises.
func (q *Squad) ExplainAll(index int, targets []Target, noises ...Noise) []fsm.Verdict {
	q.mustBeBetweenSteps("explain")
	g := q.Guard(index)
	defer q.clearScene()
	q.setScene(targets, noises)
	g.percept = 0
	g.perceive(g.archetype.Needs(g.Mind.State))
	return g.archetype.Explain(g, &g.Mind, q.dice)
}

// Ask answers any terms about a soldier, as the next step would if his rules had them.
func (q *Squad) Ask(index int, targets []Target, noises []Noise, terms ...string) (answers []fsm.Answer) {
	const everything = ^fsm.Facts(0)
	q.mustBeBetweenSteps("question")
	g := q.Guard(index)
	cast, own := q.cast, g.archetype
	defer func() { q.cast, g.archetype = cast, own }()
	curious := *own
	curious.asks, curious.enoughComrades = everything, q.Len()
	q.asks, q.sociable, g.archetype = everything, true, &curious

	defer q.clearScene()
	q.setScene(targets, noises)
	g.percept = 0
	g.perceive(everything)
	for _, term := range terms {
		answers = append(answers, own.Ask(g, &g.Mind, term))
	}
	return answers
}
