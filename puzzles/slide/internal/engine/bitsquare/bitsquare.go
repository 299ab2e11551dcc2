// Package bitsquare transposes squares of 64 by 64 bits, for the table builders.
package bitsquare

// Transpose exchanges bit j of row i with bit i of row j. It exchanges ever smaller off-diagonal
// quarters, two sizes to a pass so that the rows stay in registers.
func Transpose(rows *[64]uint64) {
	for i := range 16 {
		a, c := exchange(rows[i], rows[i+32], 32, 0x00000000ffffffff)
		b, d := exchange(rows[i+16], rows[i+48], 32, 0x00000000ffffffff)
		rows[i], rows[i+16] = exchange(a, b, 16, 0x0000ffff0000ffff)
		rows[i+32], rows[i+48] = exchange(c, d, 16, 0x0000ffff0000ffff)
	}
	for band := range 4 {
		r := (*[16]uint64)(rows[16*band:])
		for i := range 4 {
			a, c := exchange(r[i], r[i+8], 8, 0x00ff00ff00ff00ff)
			b, d := exchange(r[i+4], r[i+12], 8, 0x00ff00ff00ff00ff)
			r[i], r[i+4] = exchange(a, b, 4, 0x0f0f0f0f0f0f0f0f)
			r[i+8], r[i+12] = exchange(c, d, 4, 0x0f0f0f0f0f0f0f0f)
		}
	}
	for band := range 16 {
		r := (*[4]uint64)(rows[4*band:])
		a, c := exchange(r[0], r[2], 2, 0x3333333333333333)
		b, d := exchange(r[1], r[3], 2, 0x3333333333333333)
		r[0], r[1] = exchange(a, b, 1, 0x5555555555555555)
		r[2], r[3] = exchange(c, d, 1, 0x5555555555555555)
	}
}

// exchange swaps the masked bits of lower with those that lie shift bits higher in upper.
func exchange(upper, lower uint64, shift uint, mask uint64) (_, _ uint64) {
	differ := (upper>>shift ^ lower) & mask
	return upper ^ differ<<shift, lower ^ differ
}
