//go:build !unix

package offheap

// Without mmap the heap has to do.
func allocate(size int) ([]byte, error) { return make([]byte, size), nil }

func release([]byte) {}
