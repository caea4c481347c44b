package rules

// The sizes that a galaxy may have.
const (
	FewestStars = 10
	MostStars   = 5000
)

// Galaxy sets how the map is made.
type Galaxy struct {
	Stars           int // 0 takes StarsPerEmpire for each seat
	StarsPerEmpire  int
	FewestPerEmpire int
	Shape           string
	Age             string
	Density         string
	Specials        string
	Lanes           ByLength[string] // how often each length of lane is laid
	Core            bool             // the central system holds the Core
	CoreSpecial     string           // the special that it has, if any

	Spacing            Num           // light years between neighbouring stars
	Closest            Num           // no two stars are nearer, in spacings
	LaneLengths        ByLength[Num] // the longest of each kind, in spacings
	LaneFrequencies    map[string]Num
	SpecialFrequencies map[string]Num
	Gaian              Num // the chance that a planet is one
	Die                int
	Starts             Starts

	Shapes                                 map[string][][][]int // strokes of [x, y, radius]
	Round                                  []string             // the shapes that look the same however they are turned
	Colours, Sizes, Environments, Terrains Contest
	Regions                                Regions
	Names                                  string   // with commas between
	Syllables                              []string // for when the names run out: the choices for each, with spaces between
}

// ByLength holds a value for each length of lane.
type ByLength[T any] struct{ Short, Medium, Long T }

// Starts sets how homeworlds are placed and made comparable.
type Starts struct {
	Slot        int
	Size        string
	Nearby      int // how many of a home's nearest systems are evened out
	LeastRoom   Num // population that their good worlds hold, at the least
	LeastSuperb Num // and their superb ones
	Tolerance   Num // how far that may differ between starts, as a share
	Sectors     int // a round galaxy with at most this many empires is made of like sectors, one for each
}

// Contest is a table on which every choice rolls a die and adds its bonuses.
type Contest struct {
	Choices []string
	Rows    map[string][]int
}

// Regions sets how planets are divided.
type Regions struct {
	Count           map[string]Span // by planet size
	Size, Resources Span
}

// Span is a range of whole numbers, ends included.
type Span struct{ Least, Most int }

// Within reports whether the span is sound and lies between two numbers.
func (s Span) Within(least, most int) bool {
	return least <= s.Least && s.Least <= s.Most && s.Most <= most
}

// MostRegions is how many regions a planet can have.
const MostRegions = 3
