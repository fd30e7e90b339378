package batch

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"winnow/analyze/batch/store"
	"winnow/analyze/render/terminal"
)

// progress is a bar that is redrawn on a terminal, and a plain line now and then anywhere else.
type progress struct {
	out      io.Writer
	redraws  bool
	stopping chan struct{}
	ticking  sync.WaitGroup

	mutex sync.Mutex
	start time.Time // zero while the run looks for changes
	count
}

// count measures work in bytes as well as tickets, since the largest go first.
type count struct {
	tickets, ticketsDone, troubled int
	work, workDone                 int64
}

// overhead is what a ticket costs however small it is, in bytes that take as long to read.
const overhead = 50 << 10

const clearLine = "\r\x1b[K"

func startProgress(out io.Writer) *progress {
	p := &progress{out: out, redraws: terminal.IsTerminal(out), stopping: make(chan struct{})}
	interval := 10 * time.Second
	if p.redraws {
		interval = 200 * time.Millisecond
	}
	p.ticking.Go(func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				p.draw()
			case <-p.stopping:
				return
			}
		}
	})
	return p
}

func (p *progress) begin(jobs []*job) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.start, p.tickets = time.Now(), len(jobs)
	for _, j := range jobs {
		p.work += j.bytes + overhead
	}
}

func (p *progress) finished(j *job, record store.Record) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.ticketsDone++
	p.workDone += j.bytes + overhead
	if record.Status != store.Done {
		p.troubled++
		p.print("winnow: " + terminal.Safe(fmt.Sprintf("%s: %s: %s", record.Ticket, record.Status, record.Problem)) + "\n")
	}
}

func (p *progress) draw() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	text := "looking for new and changed tickets"
	if p.tickets > 0 {
		text = p.describe(time.Since(p.start))
	}
	if !p.redraws {
		p.print("winnow: " + text + "\n")
		return
	}
	// A line that wraps cannot be redrawn.
	_, width := terminal.Detect(p.out)
	text = p.bar(min(30, width-len(text)-4)) + text
	p.print(text[:min(len(text), width-1)])
}

func (c count) describe(elapsed time.Duration) string {
	text := fmt.Sprintf("%d/%d tickets", c.ticketsDone, c.tickets)
	if c.troubled > 0 {
		text += fmt.Sprintf(" (%d unreadable)", c.troubled)
	}
	if c.ticketsDone == 0 {
		return text
	}
	rate, unit := float64(c.ticketsDone)/elapsed.Seconds(), "s"
	if rate < 1 {
		rate, unit = rate*60, "min"
	}
	left := time.Duration(float64(elapsed) * float64(c.work-c.workDone) / float64(c.workDone))
	return fmt.Sprintf("%s, %.1f/%s, %s left", text, rate, unit, left.Round(time.Second))
}

func (c count) bar(width int) string {
	if c.work == 0 || width <= 0 {
		return ""
	}
	filled := int(int64(width) * c.workDone / c.work)
	return "[" + strings.Repeat("=", filled) + strings.Repeat(" ", width-filled) + "] "
}

func (p *progress) print(text string) {
	if p.redraws {
		text = clearLine + text
	}
	_, _ = io.WriteString(p.out, text) // the run matters more than its progress
}

func (p *progress) stop() {
	close(p.stopping)
	p.ticking.Wait()
	p.print("")
}
