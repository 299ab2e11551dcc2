package store

import "bytes"

// A ledger sums up every record but itself and the format, so that one which has gone, or
// an old version that has come back, shows. Each commit rewrites it, on a page that it writes anyway.
type ledger struct {
	records int64
	sum     int64 // of their checksums
	// overwritten counts the damaged records that were replaced or deleted since the file was last
	// rewritten. Their checksums may have been wrong, so the sum cannot be trusted.
	overwritten int64
}

// replace enters a change of one record. A nil value stands for none.
func (l *ledger) replace(old, value []byte) {
	if old != nil {
		l.records--
	}
	if value != nil {
		l.records++
	}
	l.sum += int64(storedChecksum(value)) - int64(storedChecksum(old))
}

func (l *ledger) add(change ledger) {
	l.records += change.records
	l.sum += change.sum
	l.overwritten += change.overwritten
}

func (l ledger) value() []byte {
	return wrapRecord(ledgerPlace, appendNumbers(nil, l.records, l.sum, l.overwritten))
}

func readLedger(value []byte) (ledger, error) {
	body, err := unwrapRecord(ledgerPlace, value)
	return ledger{numberAt(body, 0), numberAt(body, numberSize), numberAt(body, 2*numberSize)}, err
}

// A ledgerAudit checks a file of the current format.
type ledgerAudit struct {
	stated  []byte
	counted ledger
	damaged int
}

func (a *ledgerAudit) take(at place, value []byte) (body []byte, isRecord bool) {
	switch {
	case at.is(formatPlace):
		return nil, false
	case at.is(ledgerPlace):
		a.stated = bytes.Clone(value)
		return nil, false
	}
	a.counted.replace(nil, value)
	if !isIntact(at, value) {
		a.damaged++
		return nil, true
	}
	return value[checksumSize:], true
}

func (a *ledgerAudit) verdict() (damaged int, complete bool) {
	stated, err := readLedger(a.stated)
	damaged = a.damaged + int(stated.overwritten)
	return damaged, err == nil && stated.records == a.counted.records && (damaged > 0 || stated.sum == a.counted.sum)
}
