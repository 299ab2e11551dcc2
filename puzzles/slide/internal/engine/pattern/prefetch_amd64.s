#include "textflag.h"

#define FETCH(offset) \
	MOVL offset(BX), CX; \
	SHRL $3, CX; \
	PREFETCHT0 (AX)(CX*1)

// func prefetch(words *uint64, entries *[4]uint32)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ words+0(FP), AX
	MOVQ entries+8(FP), BX
	FETCH(0)
	FETCH(4)
	FETCH(8)
	FETCH(12)
	RET
