package store

// formatVersion is the format that this release writes.
const formatVersion = 2

// formats has every released format, from 1. Opening, restoring and backing up all read through it.
var formats = [formatVersion]format{
	{format1Buckets, newFormat1Audit, fromFormat1},
	{bucketNames[:], func(uint64) audit { return &ledgerAudit{} }, nil},
}

type format struct {
	buckets  [][]byte // their names, by number
	newAudit func(commit uint64) audit
	// migrate returns what takes this format's records, and gives next those of the following format.
	migrate func(next sink) sink
}

// An audit checks the values of one file, which it is given in order.
type audit interface {
	// take returns a record's body, which is empty if that is damaged. The file's own bookkeeping is no record.
	take(at place, value []byte) (body []byte, isRecord bool)
	// verdict counts the damaged records, and tells whether the file has all that it should.
	verdict() (damaged int, complete bool)
}

// A sink takes the records of a file. Their bytes are valid only during the call.
type sink interface {
	put(at place, body []byte) error
	finish() error
}

// migrated returns a sink for records of that version, which reach last in the current format.
func migrated(version int, last sink) sink {
	if version == formatVersion {
		return last
	}
	return formats[version-1].migrate(migrated(version+1, last))
}

// discarded is the sink of a mere check.
type discarded struct{}

func (discarded) put(place, []byte) error { return nil }
func (discarded) finish() error           { return nil }
