package slide

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/typed"
	"puzzletutor/puzzles/slide/internal/grid"
)

// ReadMoves reads tile numbers and directions, as in "14 15", "R2D3", "↑←" or
// "12 up". A direction is the way that the tile moves. A tile further along the
// blank's row or column pushes those between, in one turn. Directions that are
// legal only as moves of the blank are refused with that reading on offer.
func (b Board) ReadMoves(text string) ([]puzzles.Turn, error) {
	items, err := scanMoves(text)
	if err != nil {
		return nil, err
	}
	turns, err := b.play(items)
	if joined, spelled := joinPairs(items); joined != nil {
		joinedTurns, joinedErr := b.play(joined)
		switch {
		case !spelled && len(joined) == 1 && err == nil && joinedErr == nil:
			return nil, refuse(puzzles.Say("slide.move.unclear").Quote("text", joined[0].text).
				Text("one", spell(joined[:1])).Text("two", spell(items[:1])+", "+spell(items[1:2])))
		case spelled || joinedErr == nil:
			items, turns, err = joined, joinedTurns, joinedErr
		}
	}
	if refusal, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return nil, book.Plain(b.offerBlankReading(items, refusal))
	}
	return turns, err
}

// Play returns the board after moves in any form that [Board.ReadMoves] takes.
func (b Board) Play(moves string) (Board, error) {
	turns, err := b.ReadMoves(moves)
	if err != nil {
		return Board{}, err
	}
	for _, move := range slices.Concat(turns...) {
		b = b.after(tileOf(move))
	}
	return b, nil
}

// An item is one typed move: a tile, a direction with its count, or a tile and its direction.
type item struct {
	text      string
	tile      int // -1 for none
	way       grid.Direction
	count     int  // 0 for no direction
	counted   bool // the count was typed
	spelled   bool // the direction is a word, not a letter or an arrow
	separated bool // a comma or a line break comes before it
	attached  bool // nothing comes between it and the item before
}

func (b Board) play(items []item) ([]puzzles.Turn, error) {
	turns := make([]puzzles.Turn, len(items))
	for i, it := range items {
		cell, err := b.cellOf(it)
		if err != nil {
			return nil, typed.InSequence(err, i, len(items), it.text)
		}
		towardsTile, _ := b.grid.Way(b.grid.Blank(), cell)
		for b.grid.Blank() != cell {
			next, _ := b.grid.Step(b.grid.Blank(), towardsTile)
			turns[i] = append(turns[i], moveOf(b.grid.At(next)))
			b.grid = b.grid.Slide(next)
		}
	}
	return turns, nil
}

// cellOf returns the cell of the furthest tile that an item moves.
func (b Board) cellOf(it item) (int, error) {
	if it.tile < 0 {
		return b.cellBehindBlank(it.way, it.count)
	}
	cell := b.grid.Find(it.tile)
	if it.tile == 0 {
		return 0, refuse(puzzles.Say("slide.move.blank").Ints("tiles", b.movable()...))
	}
	if cell < 0 {
		return 0, b.refuseUnknownTile(it.text)
	}
	way, ok := b.wayOf(it.tile)
	var fault puzzles.Message
	switch {
	case !ok:
		fault = puzzles.Say("slide.move.out-of-line").Int("tile", it.tile).Ints("tiles", b.movable()...)
	case it.count > 0 && way != it.way:
		fault = puzzles.Say("slide.move.wrong-way").Int("tile", it.tile).Part("way", sayWay(way)).Part("typed", sayWay(it.way))
	default:
		return cell, nil
	}
	if asCount := (item{tile: -1, way: it.way, count: it.tile}); it.count > 0 {
		if _, err := b.cellOf(asCount); err == nil {
			fault = puzzles.Lines(fault, puzzles.Say("slide.move.count-last").Text("move", spell([]item{asCount})))
		}
	}
	return 0, refuse(fault)
}

func (b Board) cellBehindBlank(way grid.Direction, count int) (int, error) {
	cell := b.grid.Blank()
	for found := range count {
		next, ok := b.grid.Step(cell, way.Opposite())
		switch {
		case !ok && found == 0:
			return 0, refuse(puzzles.Say("slide.move.edge").Part("way", sayWay(way)))
		case !ok:
			return 0, refuse(puzzles.Say("slide.move.too-many").Count(found).Part("way", sayWay(way)))
		}
		cell = next
	}
	return cell, nil
}

// movable lists the tiles in the blank's row and column, in rising order.
func (b Board) movable() []int {
	tiles := slices.DeleteFunc(b.Tiles(), func(tile int) bool {
		_, ok := b.wayOf(tile)
		return !ok
	})
	slices.Sort(tiles)
	return tiles
}

// offerBlankReading adds an offer to a refusal, if the directions are legal the other way round.
func (b Board) offerBlankReading(items []item, refusal *puzzles.Refusal) *puzzles.Refusal {
	reversed := slices.Clone(items)
	for i, it := range reversed {
		if it.tile < 0 {
			reversed[i].way = it.way.Opposite()
		}
	}
	if _, err := b.play(reversed); err != nil {
		return refusal
	}
	return &puzzles.Refusal{Reason: puzzles.Lines(refusal.Reason, puzzles.Say("slide.move.as-blank")), Moves: spell(reversed)}
}

// spell writes items in the shortest form that ReadMoves can take in only one way.
func spell(items []item) string {
	words, separator := make([]string, len(items)), ""
	for i, it := range items {
		if it.tile >= 0 {
			words[i], separator = strconv.Itoa(it.tile), ","
			continue
		}
		words[i] = "UDLR"[it.way : it.way+1]
		if it.count > 1 {
			words[i] += strconv.Itoa(it.count)
		}
	}
	return strings.Join(words, separator)
}
