package engine

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"sync"

	"github.com/fxamacker/cbor/v2"
	"github.com/tinylib/msgp/msgp"

	"starpost/engine/internal/world"
	"starpost/engine/parallel"
	"starpost/engine/rules"
)

// format is the first byte of everything that the engine saves.
const format = 1

// Snapshot is a game as bytes. Equal games give equal bytes. What is loaded from
// a part shares its memory, so a part is never changed or reused.
type Snapshot struct {
	Public, Hidden []byte
	Empires        [][]byte // by ID - 1
}

//go:generate go run ../cmd/internal/codegen

// scratch holds buffers to encode into, so that a part is allocated once, at its size.
var scratch = sync.Pool{New: func() any { return new([]byte) }}

func encode(part msgp.Marshaler) []byte {
	if e, ok := part.(*world.Empire); ok {
		e.CloseMemories()
	}
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	var err error
	if *buffer, err = part.MarshalMsg(append((*buffer)[:0], format)); err != nil {
		panic(err) // the state holds only plain data
	}
	return bytes.Clone(*buffer)
}

// content is what follows the format's byte.
func content(data []byte) ([]byte, error) {
	if len(data) == 0 {
		return nil, errors.New("a part of the game is missing")
	}
	if data[0] != format {
		return nil, fmt.Errorf("the game is stored in format %d, and this Starpost reads format %d: upgrade it", data[0], format)
	}
	return data[1:], nil
}

// storable is a pointer to a type that has generated code.
type storable[T any] interface {
	*T
	msgp.Marshaler
	msgp.Unmarshaler
}

// decode opens a part. Its strings share the data's memory.
func decode[T any, P storable[T]](data []byte) (*T, error) {
	data, err := content(data)
	if err != nil {
		return nil, err
	}
	part := new(T)
	_, err = P(part).UnmarshalMsg(data)
	return part, err
}

func clone[T any, P storable[T]](part P) *T {
	copied, err := decode[T, P](encode(part))
	if err != nil {
		panic(err)
	}
	return copied
}

// Rules are stored once a game and have a thousand fields, so they go by name, with no generated code.
var (
	rulesEncoder, _ = cbor.EncOptions{Sort: cbor.SortBytewiseLexical}.EncMode()
	rulesDecoder, _ = cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid}.DecMode()
)

// Freeze saves the rules that a game is made with.
func Freeze(r *rules.Rules) []byte {
	data, err := rulesEncoder.Marshal(r)
	if err != nil {
		panic(err) // they hold only plain data
	}
	return append([]byte{format}, data...)
}

// Thaw loads what Freeze saved.
func Thaw(data []byte) (*rules.Rules, error) {
	data, err := content(data)
	if err != nil {
		return nil, err
	}
	r := new(rules.Rules)
	return r, rulesDecoder.Unmarshal(data, r)
}

// Save turns the game into bytes. Nothing may be reading it meanwhile.
func (g *Game) Save() Snapshot {
	parts := []msgp.Marshaler{g.w.Hidden, g.w.Public}
	for _, e := range g.w.Empires {
		parts = append(parts, e)
	}
	saved := make([][]byte, len(parts))
	parallel.Must(parts, func(i int, part msgp.Marshaler) { saved[i] = encode(part) })
	return Snapshot{Hidden: saved[0], Public: saved[1], Empires: saved[2:]}
}

// Load opens a whole game under its frozen rules.
func Load(base *rules.Rules, s Snapshot) (*Game, error) {
	w := &world.World{Empires: make([]*world.Empire, len(s.Empires))}
	var commons *Commons
	jobs := []func() error{
		func() (err error) { w.Hidden, err = decode[world.Hidden](s.Hidden); return err },
		func() (err error) { commons, err = LoadCommons(base, s.Public); return err },
	}
	for i, data := range s.Empires {
		jobs = append(jobs, func() (err error) { w.Empires[i], err = decode[world.Empire](data); return err })
	}
	if err := parallel.Do(jobs...); err != nil {
		return nil, err
	}
	w.Public, w.Rules = commons.public, commons.rules
	return &Game{w, base}, nil
}

// LoadCommons opens the public part alone.
func LoadCommons(base *rules.Rules, data []byte) (*Commons, error) {
	public, err := decode[world.Public](data)
	if err != nil {
		return nil, err
	}
	public.IndexStars()
	return &Commons{public, base.With(public.Overrides, public.Turn)}, nil
}

// LoadPosition opens one empire's part.
func (c *Commons) LoadPosition(data []byte) (*Position, error) {
	empire, err := decode[world.Empire](data)
	return &Position{c, empire}, err
}

// Prepare has the decoder learn the types of the rules, which is most of the work of a
// process's first Thaw. A caller can have it done while the database opens.
func Prepare() {
	const emptyMap = 0xa0
	seen := map[reflect.Type]bool{}
	var learn func(t reflect.Type)
	learn = func(t reflect.Type) {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			learn(t.Elem())
		case reflect.Struct:
			if !seen[t] {
				seen[t] = true
				_ = rulesDecoder.Unmarshal([]byte{emptyMap}, reflect.New(t).Interface())
				for i := range t.NumField() {
					learn(t.Field(i).Type)
				}
			}
		}
	}
	learn(reflect.TypeFor[rules.Rules]())
}
