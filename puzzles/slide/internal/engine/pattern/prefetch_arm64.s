#include "textflag.h"

#define FETCH(offset) \
	MOVWU offset(R1), R2; \
	ADD R2>>3, R0, R2; \
	PRFM (R2), PLDL1KEEP

// func prefetch(words *uint64, entries *[4]uint32)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVD words+0(FP), R0
	MOVD entries+8(FP), R1
	FETCH(0)
	FETCH(4)
	FETCH(8)
	FETCH(12)
	RET
