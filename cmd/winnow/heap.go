package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// firstCollection is the heap size, in percent of the runtime's 4 MiB, at which garbage is first collected.
	firstCollection = 450
	// A heap may double, as by default, until that leaves more than roomForGarbage bytes, and more than a collection has to scan.
	roomForGarbage = 40 << 20
	leastPace      = 20
)

// paceCollector spares the several collections that a heap needs to grow to the size of an ordinary bundle, and
// keeps a large heap from doubling: most of that is the text of objects, which lives to the end and costs nothing to mark.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(firstCollection)
		repaceAfterCollection(firstCollection)
	}
}

func repaceAfterCollection(pace int) {
	runtime.AddCleanup(new([32]byte), func(pace int) {
		now := []metrics.Sample{{Name: "/gc/gogc:percent"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
		// A batch worker or an open case chooses a pace of its own.
		if metrics.Read(now); now[0].Value.Uint64() == uint64(pace) {
			room := max(roomForGarbage, now[2].Value.Uint64())
			pace = int(min(max(100*room/max(now[1].Value.Uint64(), 1), leastPace), 100))
			debug.SetGCPercent(pace)
			repaceAfterCollection(pace)
		}
	}, pace)
}
