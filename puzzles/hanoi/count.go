package hanoi

import (
	"context"
	"math/big"

	"puzzletutor/puzzles"
)

const maxCountedDisks = 1000

// A Count is what is known about carrying a tower from the first peg to the last.
type Count struct {
	Disks, Pegs int
	Rule        Rule
	// Moves is the length of the best solution known, or nil if none was worked out.
	Moves *big.Int
	// Proved reports that no solution is shorter than Moves.
	Proved bool
	// Split is the number of small disks that the Frame–Stewart method parks
	// first. It is 0 on three pegs, for one disk, and for the other rules.
	Split int
	// Positions is the number of legal arrangements.
	Positions *big.Int
}

// Count counts the moves for a tower of 1 to 1,000 disks on 3 to 6 pegs.
//
// Three pegs have closed forms. On more, the classic rule has the Frame–Stewart
// method, which is proved shortest on four. Whatever that leaves open is
// searched if the tower is small enough to play, which can fail as [Puzzle.Solve] does.
func (z *Puzzle) Count(ctx context.Context, disks, pegs int, rule Rule) (Count, error) {
	if err := checkVariant(pegs, rule); err != nil {
		return Count{}, err
	}
	if disks < 1 || disks > maxCountedDisks {
		return Count{}, refuse(puzzles.Say("hanoi.count.range").Int("max", maxCountedDisks).Count(disks))
	}
	count := Count{Disks: disks, Pegs: pegs, Rule: rule, Positions: bigPower(pegs, disks)}
	switch {
	case pegs == minPegs:
		count.Moves, count.Proved = threePegCount(disks, rule), true
	case rule == Classic:
		count.Moves, count.Split = frameStewart(disks, pegs)
		count.Proved = pegs == 4
	}
	if count.Proved || disks > mostDisks(pegs) {
		return count, nil
	}
	advice, err := z.Advise(ctx, Position{disks: uint8(disks), pegs: uint8(pegs), rule: rule})
	if err != nil {
		return Count{}, err
	}
	count.Moves, count.Proved = big.NewInt(int64(advice.Distance)), true
	return count, nil
}

func bigPower(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func threePegCount(disks int, rule Rule) *big.Int {
	one := big.NewInt(1)
	switch rule {
	case Classic:
		return new(big.Int).Sub(bigPower(2, disks), one)
	case Adjacent:
		return new(big.Int).Sub(bigPower(3, disks), one)
	}
	// T(n) = 2T(n−1) + 2T(n−2) + 3 gives the closed form's value without its √3.
	before, moves := big.NewInt(0), big.NewInt(2)
	for range disks - 1 {
		before.Add(before, moves).Lsh(before, 1).Add(before, big.NewInt(3))
		before, moves = moves, before
	}
	return moves
}

// frameStewart returns the moves of the method on four or more pegs: park the
// split smallest disks, move the rest with one peg fewer, and fetch the parked ones.
func frameStewart(disks, pegs int) (moves *big.Int, split int) {
	all, fewer := frameStewartRow(disks, pegs), frameStewartRow(disks, pegs-1)
	if disks == 1 {
		return all[1], 0
	}
	total := new(big.Int)
	for split = 1; split < disks-1; split++ {
		if total.Lsh(all[split], 1).Add(total, fewer[disks-split]).Cmp(all[disks]) == 0 {
			break
		}
	}
	return all[disks], split
}

// frameStewartRow lists the method's moves for every tower up to that height.
// Each further disk adds a power of two, and 2^t is added C(t+pegs−3, t) times.
func frameStewartRow(disks, pegs int) []*big.Int {
	row := []*big.Int{new(big.Int)}
	for t, times := 0, 1; len(row) <= disks; t++ {
		added := bigPower(2, t)
		for range times {
			row = append(row, new(big.Int).Add(row[len(row)-1], added))
		}
		times = times * (t + pegs - 2) / (t + 1)
	}
	return row
}
