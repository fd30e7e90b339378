package audit

import (
	"bytes"
	"hash/maphash"

	"winnow/parsers/audit"
)

const (
	filterBits = 1 << 28
	// surelyDistinct is how many IDs the filter holds before one in a hundred runs would take a new ID for a known one.
	surelyDistinct = 3_000_000
	// mostWaiting bounds the bytes of the records whose response is yet to be seen.
	mostWaiting = 8 << 20
)

// once picks one record of each request. Most have a single one with a response, so only the IDs of the others are remembered.
type once struct {
	seed       maphash.Seed
	filter     []uint64 // a Bloom filter
	remembered int
	// waiting holds the records of receipt, by ID, until their response is seen.
	waiting      map[string]waiting
	waitingBytes int
	overflowed   bool
	// read is the last line that was counted of each log, by its first record: a log may be uploaded twice, at two lengths.
	read map[string]int
}

type waiting struct {
	text []byte
	log  *log
	line int
}

func newOnce() *once {
	return &once{seed: maphash.MakeSeed(), waiting: map[string]waiting{}, read: map[string]int{}}
}

// unread drops the events that a copy of the log has given already.
func (o *once) unread(l *log, events []audit.Event) []audit.Event {
	if l.identity == "" {
		l.identity = string(audit.Clip(events[0].ID)) + string(audit.Clip(events[0].Stage)) + events[0].Ended.String()
	}
	read := o.read[l.identity]
	o.read[l.identity] = max(read, l.events+len(events))
	fresh := events[min(len(events), max(0, read-l.events)):]
	l.events += len(events)
	return fresh
}

// counts says whether this record stands for its request.
func (o *once) counts(l *log, e *audit.Event) bool {
	if !e.Answered() {
		l.hasReceipts = true
		if _, known := o.waiting[string(e.ID)]; known {
			return false
		}
		if o.waitingBytes+len(e.Text) > mostWaiting {
			o.overflowed = true
			return false
		}
		o.waiting[string(e.ID)], o.waitingBytes = waiting{bytes.Clone(e.Text), l, e.Line}, o.waitingBytes+len(e.Text)
		return false
	}
	receipt, awaited := o.waiting[string(e.ID)]
	if awaited {
		delete(o.waiting, string(e.ID))
		o.waitingBytes -= len(receipt.text)
	}
	if e.LongRunning() || isAggregated(e) {
		return o.isNew(e.ID)
	}
	// Its receipt may end a log that is read later.
	if !awaited && (l.hasReceipts || e.Line <= 1000) {
		o.isNew(e.ID)
	}
	return true
}

// unanswered visits the requests that were received and got no response in any log.
func (o *once) unanswered(visit func(*log, *audit.Event)) {
	for _, w := range o.waiting {
		if e, ok := audit.Parse(w.text); ok && o.isNew(e.ID) {
			e.Line = w.line
			visit(w.log, &e)
		}
	}
}

func (o *once) isNew(id []byte) (isNew bool) {
	if o.filter == nil {
		o.filter = make([]uint64, filterBits/64)
	}
	hash := maphash.Bytes(o.seed, id)
	for i := range uint64(8) {
		bit := (hash + i*(hash>>32|1)) % filterBits
		isNew = isNew || o.filter[bit/64]&(1<<(bit%64)) == 0
		o.filter[bit/64] |= 1 << (bit % 64)
	}
	if isNew {
		o.remembered++
	}
	return isNew
}

func (o *once) exact() bool { return o.remembered <= surelyDistinct && !o.overflowed }

// isAggregated says that the kube-apiserver passes the request on to a server that logs it again, with the same ID.
func isAggregated(e *audit.Event) bool {
	rest, grouped := bytes.CutPrefix(e.URI, []byte("/apis/"))
	group, _, _ := bytes.Cut(rest, []byte("/"))
	name, ofOpenShift := bytes.CutSuffix(group, []byte(".openshift.io"))
	switch string(name) {
	case "apps", "authorization", "build", "image", "oauth", "project", "quota", "route", "security", "template", "user":
		return grouped && ofOpenShift
	}
	return grouped && string(group) == "metrics.k8s.io"
}
