package reports

import (
	"math"

	"starpost/reports/doc"
	"starpost/reports/mail"
	"starpost/reports/maps"
	"starpost/reports/picture"
	"starpost/reports/text"
)

// Body is what a report mail says before its attachments. It holds no key.
type Body struct {
	Text, HTML string
	Map        []byte // a PNG that the HTML shows as cid:map; nil if it shows none
}

// inlineWidths are in pixels. The first is sharp on a phone, and the last legible.
var inlineWidths = []int{780, 520}

// Body writes the briefing as a mail.
func (r *Report) Body() Body { return r.BodyWithin(math.MaxInt) }

// BodyWithin is Body with a smaller map, or none, if it must fit in some bytes.
func (r *Report) BodyWithin(mapBytes int) Body {
	d := r.cover()
	briefing, _ := r.briefing(deskQuotes(r.Empire))
	var body Body
	// A mail without its map is better than none.
	inline := Format{Name: "mail", render: func(r *Report, _ []byte) ([]byte, error) { return r.inlineMap(mapBytes) }}
	if png, err := inline.Render(r); err == nil && png != nil {
		body.Map = png
		briefing.Add(doc.Figure{Caption: "Map of your space"})
	}
	d.Sections = append(d.Sections, briefing)
	if r.teaches() {
		lesson := r.lesson()
		lesson.Blocks = append([]doc.Block{doc.Heading(lesson.Title)}, lesson.Blocks...)
		d.Sections = append(d.Sections, lesson)
	} else if r.playing() {
		d.Sections[0].Under("To give your orders", prose(
			"Reply to this mail with one order on each line, or send back orders.yaml, which has lines ready to use for turn %d. For help, reply with {help: yes}.", r.Turn))
		d.Sections[0].Add(r.pressing())
	}
	body.Text, body.HTML = text.Unwrapped(d), mail.HTML(d, "cid:map")
	return body
}

func (r *Report) inlineMap(most int) ([]byte, error) {
	draw := maps.Near
	if !r.playing() {
		draw = maps.Galaxy
	}
	drawing := draw(r.Empire, r.layer()).Draw()
	for _, width := range inlineWidths {
		if png, err := picture.PNGWithin(drawing, width, most); err != nil || png != nil {
			return png, err
		}
	}
	return nil, nil
}
