package batch

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"winnow/analyze/batch/store"
	"winnow/analyze/batch/ticket"
	"winnow/analyze/secret"
)

// job is a ticket that needs reading.
type job struct {
	ticket.Ticket
	record   store.Record
	old      store.Files
	bytes    int64
	unusable error
}

// lookups is how many tickets are checked at once. On a network volume, that is all waiting.
const lookups = 8

// plan queues the shard's tickets that are new, changed or not done, largest first so that the workers end together.
func (r *run) plan(tickets *ticket.List) ([]*job, error) {
	stored, err := r.store.List()
	if err != nil {
		return nil, err
	}
	if err := r.forgetGone(tickets, stored); err != nil {
		return nil, cannotWrite(err)
	}
	own := slices.DeleteFunc(slices.Clone(tickets.Tickets), func(t ticket.Ticket) bool { return !r.Shard.Holds(t) })
	jobs := make([]*job, len(own))
	var group errgroup.Group
	for first := range lookups {
		group.Go(func() (err error) {
			for i := first; i < len(own) && err == nil; i += lookups {
				jobs[i], err = r.queueIfDue(own[i], stored[own[i].Key])
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, cannotWrite(err)
	}
	jobs = slices.DeleteFunc(jobs, func(j *job) bool { return j == nil })
	slices.SortStableFunc(jobs, func(a, b *job) int { return cmp.Compare(b.bytes, a.bytes) })
	r.tally.Unchanged = len(own) - len(jobs)
	return jobs, nil
}

// queueIfDue takes the stamp before the ticket is read, so that a file that is still arriving is read again next time.
func (r *run) queueIfDue(t ticket.Ticket, old store.Files) (*job, error) {
	stamp, bytes, unusable := t.Stamp()
	if old.HasRecord && unusable == nil && len(old.Unfinished) == 0 {
		last, err := r.store.Record(t.Key)
		if err == nil && last.Status == store.Done && last.Input == stamp && last.Setup == r.Setup &&
			len(last.Reports) == len(old.Reports) && r.store.Intact(last) {
			return nil, nil
		}
	}
	record := store.Record{Ticket: secret.Text(t.Path), Location: t.Location, Input: stamp, Setup: r.Setup, Selection: r.Selection}
	return &job{t, record, old, bytes, unusable}, r.store.Queue(t.Key, record, old)
}

// forgetGone removes the tickets that have left a folder of this run, or have moved into one. Those of other runs stay.
func (r *run) forgetGone(tickets *ticket.List, stored map[string]store.Files) error {
	// Locations are compared as JSON stores them, with a replacement for each byte that is not UTF-8.
	asStored := func(path string) string { return string([]rune(path)) }
	folders, names := map[string]bool{}, map[string]bool{}
	for _, folder := range tickets.Folders {
		folders[asStored(folder)] = true
	}
	for _, t := range tickets.Tickets {
		names[asStored(filepath.Base(t.Location))] = true
	}
	for key, files := range stored {
		if tickets.Has(key) {
			continue
		}
		record, err := r.store.Record(key)
		if err != nil || !folders[filepath.Dir(record.Location)] && !names[filepath.Base(record.Location)] {
			continue
		}
		// Another shard may have listed the folder later, and found more.
		if _, err := os.Lstat(record.Location); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := r.store.Forget(key, files); err != nil {
			return err
		}
		r.tally.Removed++
	}
	return nil
}
