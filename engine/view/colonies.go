package view

// Economy is an empire's colonies and what they work on.
type Economy struct {
	Colonies         []Colony  `json:"colonies"` // oldest first
	Output           Output    `json:"output"`
	Ledger           []Entry   `json:"ledger"`      // every change to the stock last turn
	FoodNeeded       Num       `json:"food_needed"` // to keep everyone adequately fed
	Upkeep           Num       `json:"upkeep"`      // of all buildings, each turn
	Migrants         Num       `json:"migrants"`    // people waiting for a home
	ResearchPoints   Points    `json:"research_points"`
	ProductionPoints Points    `json:"production_points"`
	Research         []Project `json:"research"`
	Production       []Project `json:"production"`
	Technologies     []string  `json:"technologies"` // IDs of those known
	CanResearch      []string  `json:"can_research"` // IDs of those whose prerequisites are known
	CanBuild         []Offer   `json:"can_build"`
	Active           []Active  `json:"active"` // under any economy
}

// Points are what a queue will have this turn, and how many it will use.
type Points struct {
	Available Num `json:"available"`
	Spent     Num `json:"spent"`
}

// Active is an event or a ruling that is still at work.
type Active struct {
	Name    string `json:"name"`
	Place   string `json:"place,omitempty"` // empty for the whole empire or galaxy
	Effects string `json:"effects"`
	Until   int    `json:"until,omitempty"` // the last turn it acts in; 0 for no end
}

// Colony is one of the empire's own colonies.
type Colony struct {
	Planet           PlanetID    `json:"planet"`
	Name             string      `json:"name"`
	Size             string      `json:"size"`
	Environment      string      `json:"environment"`
	Condition        string      `json:"condition"` // terrible, adequate, superb or optimal
	Label            string      `json:"label"`     // how built up it is
	Primary          string      `json:"primary"`
	Secondary        string      `json:"secondary"`
	Population       Num         `json:"population"`
	MaxPopulation    Num         `json:"max_population"`
	NextPopulation   Num         `json:"next_population"`
	PopulationCauses []Influence `json:"population_causes"` // they add up to MaxPopulation
	Health           Num         `json:"health"`
	HealthCauses     []Influence `json:"health_causes"`
	Diet             string      `json:"diet"`
	NextDiet         string      `json:"next_diet"`           // what this turn's food will give
	Hungry           bool        `json:"hungry,omitempty"`    // for want of food it will not grow this turn
	Blockaded        bool        `json:"blockaded,omitempty"` // nothing comes in or goes out
	Meters           Meters      `json:"meters"`
	Output           Output      `json:"output"`
	Buildings        []string    `json:"buildings"`       // IDs
	Idle             []string    `json:"idle,omitempty"`  // IDs of the buildings whose upkeep is unpaid
	Slots            int         `json:"slots,omitempty"` // for buildings, when the game limits them
	Specials         []string    `json:"specials"`        // IDs: the planet's, then the system's
	Defences
}

// Meter is a value that grows towards a maximum.
type Meter struct {
	Current Num         `json:"current"`
	Max     Num         `json:"max"`
	Causes  []Influence `json:"causes,omitempty"` // they add up to Max, before its cap
}

// Meters are a colony's infrastructure.
type Meters struct {
	Farming      Meter `json:"farming"`
	Mining       Meter `json:"mining"`
	Industry     Meter `json:"industry"`
	Science      Meter `json:"science"`
	Trade        Meter `json:"trade"`
	Construction Meter `json:"construction"`
}

// MeterNames are the names of Meters.All; the first five yield resources.
var MeterNames = [...]string{"farming", "mining", "industry", "science", "trade", "construction"}

// All lists the meters in the order of MeterNames.
func (m *Meters) All() [len(MeterNames)]*Meter {
	return [...]*Meter{&m.Farming, &m.Mining, &m.Industry, &m.Science, &m.Trade, &m.Construction}
}

// Output is what is yielded in one turn.
type Output struct {
	Food     Num `json:"food"`
	Minerals Num `json:"minerals"`
	Industry Num `json:"industry"`
	Research Num `json:"research"`
	Money    Num `json:"money"`
}

// Add adds another output to this one.
func (o *Output) Add(more Output) {
	o.Food += more.Food
	o.Minerals += more.Minerals
	o.Industry += more.Industry
	o.Research += more.Research
	o.Money += more.Money
}

// Entry is one line of the ledger.
type Entry struct {
	Reason string `json:"reason"`
	Stock
}

// Project is one item of a queue.
type Project struct {
	ID       string `json:"id,omitempty"` // in the production queue, as P3
	Name     string `json:"name"`
	Ship     bool   `json:"ship,omitempty"`
	At       string `json:"at,omitempty"`
	Count    int    `json:"count,omitempty"`
	Repeat   bool   `json:"repeat,omitempty"`
	Cost     Num    `json:"cost"` // points each turn
	Turns    int    `json:"turns"`
	Done     int    `json:"done"`
	Bank     Num    `json:"bank,omitempty"`     // points towards the next turn of work
	Funding  string `json:"funding"`            // this turn: full, partial or none
	Waiting  string `json:"waiting,omitempty"`  // what it lacks before work can go on
	Finishes int    `json:"finishes,omitempty"` // the turn it ends in at present output; 0 for never

	Delegated bool     `json:"delegated,omitempty"` // a governor queued it
	Settling  []string `json:"settling,omitempty"`  // the planets booked for its colony ships
}

// Offer is something that the production queue would take.
type Offer struct {
	ID    string   `json:"id"` // in the rules' buildings, or among the empire's designs
	Name  string   `json:"name"`
	Ship  bool     `json:"ship"`
	Cost  Num      `json:"cost"`
	Turns int      `json:"turns"`
	At    []string `json:"at,omitempty"` // the colonies that can take a building
}

// Prospect is what a planet would be as the empire's colony.
type Prospect struct {
	Condition     string `json:"condition"`
	MaxPopulation Num    `json:"max_population"`
}
