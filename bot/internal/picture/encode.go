package picture

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"sync"

	"puzzletutor/puzzles"
)

// PNG draws one picture.
func PNG(picture puzzles.Picture) ([]byte, error) {
	c := newCanvas(picture.Width, picture.Height)
	if err := c.paint(picture); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err := encoder.Encode(&file, c.Paletted)
	return file.Bytes(), err
}

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &compressors{}}

// compressors spares each picture the megabyte that a new one takes.
type compressors struct{ idle sync.Pool }

func (c *compressors) Put(buffer *png.EncoderBuffer) { c.idle.Put(buffer) }

func (c *compressors) Get() *png.EncoderBuffer {
	buffer, _ := c.idle.Get().(*png.EncoderBuffer)
	return buffer
}

// Frame times, in hundredths of a second.
const (
	moveDelay = 45
	restDelay = 200 // on the first and the last frame
)

// GIF animates at least one picture, all of the same size.
func GIF(frames []puzzles.Picture) ([]byte, error) {
	c := newCanvas(frames[0].Width, frames[0].Height)
	var (
		animation gif.GIF
		before    []uint8
	)
	for _, frame := range frames {
		if err := c.paint(frame); err != nil {
			return nil, err
		}
		animation.Image = append(animation.Image, c.copyOf(c.changedSince(before)))
		animation.Delay = append(animation.Delay, moveDelay)
		before = append(before[:0], c.Pix...)
	}
	animation.Delay[0], animation.Delay[len(frames)-1] = restDelay, restDelay
	// The palette only ever grew, so its last state serves every frame.
	animation.Config = image.Config{ColorModel: c.Palette, Width: c.Rect.Dx(), Height: c.Rect.Dy()}
	for _, frame := range animation.Image {
		frame.Palette = c.Palette
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &animation)
	return file.Bytes(), err
}

// changedSince returns a rectangle, never empty, around the pixels that differ.
func (c *canvas) changedSince(before []uint8) image.Rectangle {
	if before == nil {
		return c.Rect
	}
	var changed image.Rectangle
	for y := range c.Rect.Dy() {
		old, now := before[y*c.Stride:][:c.Stride], c.Pix[y*c.Stride:][:c.Stride]
		if bytes.Equal(old, now) {
			continue
		}
		left, right := 0, len(now)-1
		for old[left] == now[left] {
			left++
		}
		for old[right] == now[right] {
			right--
		}
		changed = changed.Union(image.Rect(left, y, right+1, y+1))
	}
	if changed.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return changed
}

func (c *canvas) copyOf(area image.Rectangle) *image.Paletted {
	part := image.NewPaletted(area, nil)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(part.Pix[part.PixOffset(area.Min.X, y):][:area.Dx()], c.Pix[c.PixOffset(area.Min.X, y):])
	}
	return part
}
