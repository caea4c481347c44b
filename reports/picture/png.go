package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"
	"sync"

	"starpost/reports/doc"
)

// maxPixels bounds each side of a PNG.
const maxPixels = 8000

// PNG paints a drawing so many pixels wide.
func PNG(d doc.Drawing, width int) ([]byte, error) { return PNGWithin(d, width, math.MaxInt) }

// PNGWithin is PNG for a file of at most some bytes. It compresses
// harder if it must, and returns nil if even that is not enough.
func PNGWithin(d doc.Drawing, width, most int) ([]byte, error) {
	scale := float64(width) / d.Width
	height := math.Round(d.Height * scale)
	if fits := width >= 1 && width <= maxPixels && height >= 1 && height <= maxPixels; !fits {
		return nil, fmt.Errorf("a picture has 1 to %d pixels a side, not %d by %v", maxPixels, width, height)
	}
	c := &canvas{palette: newPalette(d), image: blankImage(image.Rect(0, 0, width, int(height))), scale: scale}
	defer images.Put(c.image)
	defer c.putAway()
	for _, shape := range d.Shapes {
		c.shape(shape)
	}
	for _, colour := range c.colours {
		c.image.Palette = append(c.image.Palette, colour)
	}
	file := bytes.NewBuffer(make([]byte, 0, len(c.image.Pix)/7))
	for _, encoder := range encoders {
		file.Reset()
		if err := encoder.Encode(file, c.image); err != nil {
			return nil, fmt.Errorf("encoding the PNG: %w", err)
		}
		if file.Len() <= most {
			return file.Bytes(), nil
		}
	}
	return nil, nil
}

// images lets one turn's maps share their megabytes of pixels.
var images = sync.Pool{New: func() any { return new(image.Paletted) }}

func blankImage(bounds image.Rectangle) *image.Paletted {
	m := images.Get().(*image.Paletted)
	m.Rect, m.Stride, m.Palette = bounds, bounds.Dx(), m.Palette[:0]
	size := m.Stride * bounds.Dy()
	m.Pix = slices.Grow(m.Pix[:0], size)[:size]
	clear(m.Pix)
	return m
}

// encoders are in order of effort. The second takes four times as long, for an eighth off the size.
var encoders = []png.Encoder{
	{CompressionLevel: png.BestSpeed, BufferPool: new(compressors)},
	{CompressionLevel: png.DefaultCompression, BufferPool: new(compressors)},
}

// compressors keeps the encoder's megabyte of tables from one picture to the next.
type compressors struct{ pool sync.Pool }

func (c *compressors) Get() *png.EncoderBuffer {
	b, _ := c.pool.Get().(*png.EncoderBuffer)
	return b
}

func (c *compressors) Put(b *png.EncoderBuffer) { c.pool.Put(b) }
