package terminal

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

// StartProgress tells how much has been read, once a run has lasted long
// enough to raise doubt. A terminal gets one line that is rewritten and then
// cleared; anything else gets a plain line now and then.
func StartProgress(w io.Writer) (fileRead func(bytes int64), stop func()) {
	var files, size atomic.Int64
	interval, format, cleanUp := 15*time.Second, "%s\n", ""
	if IsTerminal(w) {
		interval, format, cleanUp = time.Second, "\r%s\x1b[K", "\r\x1b[K"
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		start, ticker, last := time.Now(), time.NewTicker(interval), ""
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				last = cleanUp
				_, _ = fmt.Fprintf(w, format, fmt.Sprintf("winnow: read %d files, %d MiB in %.0f s", files.Load(), size.Load()>>20, time.Since(start).Seconds()))
			case <-stopping:
				_, _ = io.WriteString(w, last)
				return
			}
		}
	}()
	return func(bytes int64) {
			files.Add(1)
			size.Add(max(bytes, 0))
		}, func() {
			close(stopping)
			<-stopped
		}
}
