// Package paint holds the small figures that several puzzles' pictures share.
package paint

import "puzzletutor/puzzles"

// Disc fills a circle centred on x, y.
func Disc(picture *puzzles.Picture, x, y, radius float64, ink puzzles.Ink) {
	picture.Box(x-radius, y-radius, 2*radius, 2*radius, radius, ink)
}

// Tick marks a finished piece. It is about 12 pixels across, centred on x, y.
func Tick(picture *puzzles.Picture, x, y float64) {
	const thickness = 2.5
	picture.Line(x-5, y, x-1, y+5, thickness, puzzles.Dark)
	picture.Line(x-1, y+5, x+6, y-6, thickness, puzzles.Dark)
}

// Fill returns the ink of a numbered piece, from 1. Green is kept for the finished ones.
func Fill(piece int, settled bool) puzzles.Ink {
	switch {
	case settled:
		return puzzles.Done
	case piece == 1:
		return puzzles.Hue(0)
	}
	return puzzles.Hue(piece)
}

// Outline returns the ink and the width of a piece's edge, which is heavy if a hint marks it.
func Outline(marked bool) (ink puzzles.Ink, width float64) {
	if marked {
		return puzzles.Dark, 4.5
	}
	return puzzles.Grey, 1.5
}
