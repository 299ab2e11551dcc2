//go:build !unix

package store

// inheritOwner has nothing to do where files take their rights from their folder.
func inheritOwner(_, _ string) {}
