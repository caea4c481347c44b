package reports

import (
	"fmt"

	"starpost/reports/doc"
	"starpost/reports/html"
	"starpost/reports/maps"
	"starpost/reports/pdf"
	"starpost/reports/picture"
	"starpost/reports/text"
)

// Format is a form that a report can take.
type Format struct {
	Name, Extension, MediaType string
	render                     func(r *Report, spare []byte) ([]byte, error)
}

// Formats lists every form but the orders template, which needs a key.
var Formats = []Format{
	{"text", "txt", "text/plain", (*Report).text},
	{"pdf", "pdf", "application/pdf", (*Report).pdf},
	{"json", "json", "application/json", func(r *Report, _ []byte) ([]byte, error) { return r.json() }},
	{"html", "html", "text/html", func(r *Report, _ []byte) ([]byte, error) { return r.browser() }},
	{"png", "png", "image/png", func(r *Report, _ []byte) ([]byte, error) { return picture.PNG(r.galaxy(), galaxyPixels) }},
	{"svg", "svg", "image/svg+xml", func(r *Report, _ []byte) ([]byte, error) { return picture.SVG(r.galaxy()), nil }},
}

const galaxyPixels = 1300

// Render makes one format of a report. A fault in it is an error and not a
// panic, so that the other formats and the other players' reports still go out.
func (f Format) Render(r *Report) ([]byte, error) { return f.RenderOver(nil, r) }

// RenderOver is Render, and may use the memory of a file that is no longer wanted.
func (f Format) RenderOver(spare []byte, r *Report) (file []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			file, err = nil, fmt.Errorf("making the %s report: %v", f.Name, cause)
		}
	}()
	return f.render(r, spare)
}

// Set renders any document, such as a rulebook, as text, pdf or html.
func Set(d *doc.Document, format string) ([]byte, error) {
	switch format {
	case "text":
		return text.Render(d), nil
	case "pdf":
		return pdf.Render(d, pdf.A4)
	case "html":
		return html.Render(d), nil
	}
	return nil, fmt.Errorf("there is no format %q here; choose from text, pdf and html", format)
}

func (r *Report) text(spare []byte) ([]byte, error) {
	d := r.Document()
	defer d.Discard()
	return text.RenderOver(spare, d), nil
}

func (r *Report) pdf([]byte) ([]byte, error) {
	d := r.Document()
	defer d.Discard()
	if r.Letter {
		return pdf.Render(d, pdf.Letter)
	}
	return pdf.Render(d, pdf.A4)
}

func (r *Report) galaxy() doc.Drawing { return maps.Galaxy(r.Empire, r.layer()).Draw() }
