package agents

import (
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// succeed gives a mission its result, and takes it off the team's task unless
// it is one that goes on until loyalty can move no further.
func (o *operation) succeed(j *job) {
	switch j.Mission {
	case rules.Diplomacy:
		o.persuade(j)
		return
	case rules.Coup:
		o.Mood(o.planet()).Coups = append(o.Mood(o.planet()).Coups, o.spot.Region)
		o.persuade(j)
	case rules.StartRebellion:
		o.Stir(world.Stir{Planet: o.spot.Planet, By: o.e.ID, State: view.Rebellion, Mission: true, Double: o.doubled})
	case rules.StopRebellion:
		o.Stir(world.Stir{Planet: o.spot.Planet, By: o.e.ID, State: view.Stopped})
	case rules.Sabotage:
		o.sabotage(j)
	case rules.Spy:
		o.spy(j)
	case rules.Assassinate:
		o.assassinate(j)
	case rules.Rescue:
		o.rescue(o.spot, j.hits)
	case rules.Recruit:
		o.gainCharacter()
	case rules.Scavenge:
		o.gain(j.Team[0], false)
	case rules.PitchCamp:
		o.pitchCamp()
	case rules.Subvert:
		o.harry(j.hits, true)
	case rules.Summon:
		o.summon(j)
	case rules.Raid:
		o.raid(j)
	case rules.Steal:
		o.steal(j)
	case rules.Question:
		o.winSecret(o.Empire(j.Mark().Owner))
		o.torture(j)
	}
	for _, a := range j.Team {
		if a.Task.Missions = slices.DeleteFunc(slices.Clone(a.Task.Missions), func(id string) bool { return id == j.Mission }); len(a.Task.Missions) == 0 {
			a.Task = view.Task{}
		}
	}
}

// fail settles what a failure costs. The team tries again next turn.
func (o *operation) fail(j *job) {
	if j.Mission == rules.Question {
		o.torture(j)
	}
	if j.Mission != rules.Assassinate {
		return
	}
	roll, foe := o.roll(), o.Empire(j.Mark().Owner)
	for _, a := range j.Team {
		if roll >= j.Rule().Shot {
			o.Kill(o.e, a, "in a failed assassination")
		} else if roll >= j.Rule().Caught {
			o.Capture(o.e, a, foe)
		}
	}
}

func (o *operation) persuade(j *job) {
	stir := world.Stir{Planet: o.spot.Planet, By: o.e.ID, Why: j.Rule().Name, Steps: j.hits * j.Toward(), Mission: true, Double: o.doubled}
	if j.Mission == rules.Diplomacy && j.Toward() > 0 && j.World.Sways[rules.SwaySentient] > 0 {
		stir.State = view.Rebellion
	}
	o.Stir(stir)
}

// mark finds the character that a job is aimed at, unless something has already happened to them.
func (o *operation) mark(j *job) (*world.Empire, *view.Agent) {
	stranger := j.Mark()
	e := o.Empire(stranger.Owner)
	for _, a := range e.Agents.Characters {
		if a.Name == stranger.Name && !a.Dead {
			return e, a
		}
	}
	return e, nil
}

func (o *operation) assassinate(j *job) {
	if e, victim := o.mark(j); victim != nil {
		o.tell(o.e, view.Event{Kind: "assassinated", Level: view.Good, Who: victim.Name})
		o.Kill(e, victim, "by an assassin's hand")
	}
}

func (o *operation) torture(j *job) {
	if e, victim := o.mark(j); victim != nil && j.Torture && o.roll() > victim.Endurance {
		o.tell(o.e, view.Event{Kind: "prisoner_died", Who: victim.Name})
		o.Kill(e, victim, "under torture")
	}
}

// rescue frees up to so many of the empire's people from a spot.
func (o *operation) rescue(from view.Spot, most int) {
	held := o.e.Agents.Characters.Where(func(a *view.Agent) bool { return a.Captor != 0 && a.Spot == from })
	for _, a := range held[:min(most, len(held))] {
		o.free(a)
	}
}

func (o *operation) gainCharacter() {
	if dead := o.e.Agents.Characters.Where(fallen); len(dead) > 0 && o.sway(rules.SwayCloning) > 0 {
		o.revive(world.Pick(o.lot(), dead))
		return
	}
	o.recruit()
}

func (o *operation) pitchCamp() {
	camp := newAgent(o.Actor(o.e), &o.r.Camp.Character, o.spot)
	camp.Name, camp.Kind = camp.Name+" "+camp.ID, view.CampAgent
	camp.Task = view.Task{Party: camp.ID, Goal: o.spot.Planet, Terrain: o.jobs[0].Here().Terrain, Missions: []string{rules.Diplomacy}}
	o.tell(o.e, view.Event{Kind: "camp_pitched", Level: view.Good})
}

func (o *operation) summon(j *job) {
	if o.Mood(o.planet()).Summoned {
		return
	}
	o.Mood(o.planet()).Summoned = true
	leader := newAgent(o.Actor(o.e), &o.r.Sovereign.Character, o.spot)
	leader.Name, leader.Kind, leader.Home = j.World.Sovereign, view.SovereignAgent, o.spot.Planet
	o.tell(o.e, view.Event{Kind: "sovereign_won", Level: view.Good, Who: leader.Name})
	o.Stir(world.Stir{Planet: o.spot.Planet, By: o.e.ID, Why: leader.Name, Steps: o.r.Sovereign.Steps * j.Toward()})
	o.Do(world.Deed{Kind: world.Pledged, Spot: o.spot, By: o.e.ID})
	o.reinforce(o.planet().Regions[o.spot.Region-1].Size)
}

func (o *operation) steal(j *job) {
	victim := o.Empire(j.World.Holder)
	loot := min(rules.N(rules.Nearest(j.Rule().Yield, j.hits-1)), victim.Stock.Money.Mul(rules.One-j.Rule().Spared))
	victim.Book("theft", view.Stock{Money: -loot})
	o.e.Book("theft", view.Stock{Money: loot})
	o.tell(o.e, view.Event{Kind: "stole", Level: view.Good, Amount: loot})
	o.tell(victim, view.Event{Kind: "robbed", Level: choose(loot >= rules.One, view.Setback, view.Routine), Amount: loot})
}

func (o *operation) spy(j *job) {
	o.Do(world.Deed{Kind: world.Spied, Spot: o.spot, By: o.e.ID})
	if owner, c := o.Colony(o.planet()); o.Agents.Crown == 0 {
		o.tell(o.e, view.Event{Kind: "colony_spied", Level: view.Good, Who: o.Power(owner.ID).Name, Amount: owner.Stock.Money, Count: c.Troops, What: rules.N(len(c.Bases)).String()})
	}
	if j.World.Sways[rules.SwayShipworks] > 0 {
		o.gain(j.Team[0], true)
	}
	if j.World.Sways[rules.SwayArchives] > 0 {
		for _, id := range o.Unlearnt(o.e) {
			o.Reveal(o.e, id)
		}
	}
	if j.hits > j.Needs() {
		o.winSecret(o.opponent())
	}
}

// winSecret takes a secret from a rival. Outside an uprising that is its charts.
func (o *operation) winSecret(from *world.Empire) {
	if o.Do(world.Deed{Kind: world.SecretWon, By: o.e.ID}); o.Agents.Crown != 0 || from == nil {
		return
	}
	learnt := 0
	for _, m := range from.Known {
		if !o.e.HasSeen(m.System) {
			learnt++
			o.e.Remember(m)
		}
	}
	o.tell(o.e, view.Event{Kind: "charts_stolen", Level: view.Good, Who: o.Power(from.ID).Name, Count: learnt})
}
