// Codegen has msgp write the code that saves and loads a game's state.
//
// msgp works on all the types of one package, so this gives it just those that
// the three parts of a game reach, in whichever package they are.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/tinylib/msgp/gen"
	"github.com/tinylib/msgp/parse"
	"github.com/tinylib/msgp/printer"
	"golang.org/x/tools/imports"
)

// output is the generated file of each package.
const output = "stored_gen.go"

// directives store a struct as its fields in order, which is a fifth of the work
// of storing them by name. One from an older game may lack the last few.
const directives = `
//msgp:maps binkeys
//msgp:limit arrays:1048576 maps:1048576
//msgp:replace rules.Catalog[rules.Design] with:map[string]*rules.Design
//msgp:replace rules.Amounts with:map[string]int
//msgp:vartuple `

func main() {
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for path, code := range files {
		if err := os.WriteFile(path, code, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns each file by its path, given the engine's folder.
func generate(engine string) (map[string][]byte, error) {
	types, err := readTypes(engine)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "codegen")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	types.reach("world", "Public", "Hidden", "Empire")
	files := map[string][]byte{}
	for pkg, folder := range folders {
		code, err := runMsgp(types.source(pkg), scratch)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pkg, err)
		}
		path := filepath.Join(engine, folder, output)
		if files[path], err = imports.Process(path, adapt(code), nil); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func runMsgp(source []byte, scratch string) ([]byte, error) {
	in, out := filepath.Join(scratch, "types.go"), filepath.Join(scratch, output)
	if err := os.WriteFile(in, source, 0o600); err != nil {
		return nil, err
	}
	set, err := parse.File(in, false, nil)
	if err != nil {
		return nil, err
	}
	if err := printer.PrintFile(out, set, gen.Marshal|gen.Unmarshal); err != nil {
		return nil, err
	}
	code, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return format.Source(code)
}

// adapt makes the changes that msgp has no option for.
func adapt(code []byte) []byte {
	for _, change := range [][2]string{
		// Equal games must give equal bytes. Only a map is ranged over with two variables.
		{`(for \w+, \w+ := range) (.+) \{`, `$1 stored.InOrder($2) {`},
		{`msgp\.ReadStringBytes\(`, `stored.ReadString(`},
		// The buffer is the caller's, so nothing need be measured first.
		{`msgp\.Require\(b, z\.Msgsize\(\)\)`, `b`},
	} {
		code = regexp.MustCompile(change[0]).ReplaceAll(code, []byte(change[1]))
	}
	code = regexp.MustCompile(`(?s)\(z \*?(Planet|Region)\) MarshalMsg.*?\n}`).ReplaceAllFunc(code, func(method []byte) []byte {
		return bytes.ReplaceAll(method, []byte("msgp.AppendString("), []byte("stored.AppendWord("))
	})
	return bytes.Replace(code, []byte("import ("), []byte("import (\n\"starpost/engine/internal/stored\""), 1)
}
