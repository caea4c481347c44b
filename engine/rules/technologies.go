package rules

import "slices"

// Path lists what must still be learnt to know a technology, with each after
// its own prerequisites and the technology itself last.
func (r *Rules) Path(id string, known []string) []string {
	var path []string
	var visit func(id string)
	visit = func(id string) {
		tech := r.Technologies[id]
		if tech == nil || slices.Contains(known, id) || slices.Contains(path, id) {
			return
		}
		for _, before := range tech.Requires {
			visit(before)
		}
		path = append(path, id)
	}
	visit(id)
	return path
}

// Unlocking is what is wanted for a locked thing that no technology unlocks.
const Unlocking = "something to unlock it"

// Key says what it takes to use something that starts locked, given the type of
// the effect that unlocks it.
func (r *Rules) Key(effectType, id string) string {
	for _, tech := range r.Technologies.All() {
		if slices.ContainsFunc(tech.Effects, func(e Effect) bool { return e.Type == effectType && e.What == id && !e.Remove }) {
			return "the technology " + tech.Name
		}
	}
	return Unlocking
}
