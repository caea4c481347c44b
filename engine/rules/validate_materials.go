package rules

import (
	"reflect"
	"slices"
)

func (r *Rules) validateMaterials() error {
	if !r.On(MaterialSystem) && !r.On(SpaceSystem) {
		return nil
	}
	var v verdict
	m := &r.Materials
	v.bounded(reflect.ValueOf(m), "materials")
	v.bounded(reflect.ValueOf(&r.Space), "space")
	if len(v.faults) > 0 || !v.want(r.On(MaterialSystem) && r.On(SpaceSystem), "systems", "materials and space go together: fuel is mined, and settlers follow lanes") {
		return v.err()
	}
	v.want(!r.On(ClaimSystem) && !r.On(AgentSystem), "systems", "claims and agents need planets with regions and people, which those of materials lack")
	m.checkTypes(&v)
	v.want(!slices.ContainsFunc(m.Kinds, func(kind string) bool { _, ok := r.Ships.Cargo[kind]; return !ok }), "ships.cargo", "must list every material")
	v.want(m.Batch >= 1, "materials.batch", "must be at least 1")
	v.want(m.Transfer.Packet >= 1 && m.Transfer.Half > 0 && m.Transfer.Speed > 0, "materials.transfer", "packet, half and speed must be above 0")
	v.want(m.Improve.Step > 0 && m.Improve.Step <= One, "materials.improve.step", "must be above 0, and at most 1")
	v.want(m.Credits.Troops.Count > 0, "materials.credits.troops.count", "must be above 0")
	v.want(r.Space.Wormholes.Damage < One, "space.wormholes.damage", "must be below 1")
	v.want(r.Space.Wormholes.Drain <= One, "space.wormholes.drain", "must be at most 1")
	v.want(r.Space.Wormholes.Drift <= N(10), "space.wormholes.drift", "must be at most 10")
	return v.err()
}

func (m *Materials) checkTypes(v *verdict) {
	weight, sound := 0, true
	for _, planet := range m.Types {
		weight += planet.Weight
		for kind, band := range planet.Yields {
			span, ok := m.Bands[band]
			sound = sound && ok && span.Least <= span.Most && slices.Contains(m.Kinds, kind)
		}
	}
	v.want(sound, "materials.types", "each yield must name one of the kinds and a band whose least is not above its most")
	v.want(weight > 0, "materials.types", "some type needs a weight")
	unknown := func(id string) bool { return m.Types[id] == nil }
	v.want(!unknown(m.Home) && !unknown(m.Core) && !slices.ContainsFunc(m.Neighbours, unknown), "materials", "home, core and neighbours must name types")
}
