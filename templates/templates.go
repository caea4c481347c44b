// Package templates owns the wording of events and mail. Players' text is only
// ever data to a template.
package templates

import (
	"embed"
	"strings"
	"sync"
	"text/template"
)

//go:embed events mail
var files embed.FS

// Set is the templates of one folder, parsed when first used.
type Set struct{ parsed func() *template.Template }

// The sets.
var (
	Events = folder("events") // one template for each kind of view.Event
	Mail   = folder("mail")
)

var functions = template.FuncMap{"join": strings.Join}

func folder(name string) Set {
	return Set{sync.OnceValue(func() *template.Template {
		return template.Must(template.New(name).Funcs(functions).ParseFS(files, name+"/*.tmpl"))
	})}
}

// Prepare parses a set, so that another core can do so before it is needed.
func (s Set) Prepare() { s.parsed() }

// Word fills in one template.
func (s Set) Word(name string, data any) (string, error) {
	var b strings.Builder
	err := s.parsed().ExecuteTemplate(&b, name, data)
	return b.String(), err
}
