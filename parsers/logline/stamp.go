package logline

import (
	"bytes"
	"time"
)

type stampKind uint8

const (
	absolute stampKind = iota + 1
	zoneless
	yearless
	sinceBoot
)

const (
	// leapYear stands in for a missing year, so that 29 February survives.
	leapYear = 2000
	// captureSlack is how far a line may postdate the capture time: gathering takes a while and zones differ.
	captureSlack = 48 * time.Hour
)

// Stamp is a time as a log wrote it: absolute, without a zone, without a year, or in seconds since boot.
type Stamp struct {
	seconds int64
	nanos   int32
	kind    stampKind
}

// IsZero reports whether the line had no stamp.
func (s Stamp) IsZero() bool { return s.kind == 0 }

// IsAbsolute reports whether the stamp resolves without a zone, boot time or capture time.
func (s Stamp) IsAbsolute() bool { return s.kind == absolute }

// Minute cuts the stamp down to its minute. An offset from boot keeps its seconds,
// because where its minutes start is not known yet.
func (s Stamp) Minute() Stamp {
	if s.kind != sinceBoot {
		s.seconds -= s.seconds % 60
	}
	s.nanos = 0
	return s
}

// Resolve returns the time in UTC, or zero if it cannot be known.
// A missing year is the latest that does not put the line after the capture.
func (s Stamp) Resolve(src *Source, capturedAt time.Time) time.Time {
	zone, boot := time.UTC, time.Time{}
	if src != nil {
		boot = src.Boot
		if !src.CapturedAt.IsZero() {
			capturedAt = src.CapturedAt
		}
		if src.Zone != nil {
			zone = src.Zone
		}
	}
	wall := time.Unix(s.seconds, int64(s.nanos)).UTC()
	inYear := func(year int) time.Time {
		return time.Date(year, wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), wall.Nanosecond(), zone)
	}
	switch {
	case s.kind == absolute:
		return wall
	case s.kind == zoneless:
		return inYear(wall.Year()).UTC()
	case s.kind == sinceBoot && !boot.IsZero():
		return boot.Add(time.Duration(s.seconds)*time.Second + time.Duration(s.nanos)).UTC()
	case s.kind == yearless && !capturedAt.IsZero():
		latest := capturedAt.Add(captureSlack).In(zone)
		for year := latest.Year(); year >= latest.Year()-8; year-- {
			if t := inYear(year); t.Month() == wall.Month() && !t.After(latest) {
				return t.UTC()
			}
		}
	}
	return time.Time{}
}

// Until is the time from s to a later stamp of the same kind, or else zero.
func (s Stamp) Until(later Stamp) time.Duration {
	if s.kind != later.kind {
		return 0
	}
	gap := time.Duration(later.seconds-s.seconds) * time.Second
	if s.kind == yearless && gap < -captureSlack {
		gap += 366 * 24 * time.Hour // the log runs into a new year
	}
	return max(gap, 0)
}

func isDigit(c byte) bool { return c-'0' < 10 }

// number reads b as decimal digits, or gives -1.
func number(b []byte) int {
	n := 0
	for _, c := range b {
		if !isDigit(c) {
			return -1
		}
		n = n*10 + int(c-'0')
	}
	return n
}

// twoDigits is number for the first two bytes.
func twoDigits(b []byte) int {
	if tens, ones := b[0]-'0', b[1]-'0'; tens < 10 && ones < 10 {
		return int(tens*10 + ones)
	}
	return -1
}

func countDigits(b []byte) int {
	n := 0
	for n < len(b) && isDigit(b[n]) {
		n++
	}
	return n
}

func cutFraction(b []byte) (nanos int32, rest []byte) {
	if len(b) < 2 || b[0] != '.' && b[0] != ',' || !isDigit(b[1]) {
		return 0, b
	}
	end := 1
	for ; end < len(b) && isDigit(b[end]); end++ {
		if end <= 9 {
			nanos = nanos*10 + int32(b[end]-'0')
		}
	}
	for range 10 - end {
		nanos *= 10
	}
	return nanos, b[end:]
}

// cutClock reads "13:39:02.224" on the given day. Like every cut function for stamps, it gives a zero Stamp on failure.
func cutClock(b []byte, kind stampKind, year, month, day int) (Stamp, []byte) {
	if len(b) < 8 || b[2] != ':' || b[5] != ':' || year < 0 || month < 1 || month > 12 || day < 1 || day > 31 {
		return Stamp{}, nil
	}
	hour, minute, second := twoDigits(b), twoDigits(b[3:]), twoDigits(b[6:])
	if uint(hour) > 23 || uint(minute) > 59 || uint(second) > 60 {
		return Stamp{}, nil
	}
	nanos, rest := cutFraction(b[8:])
	return Stamp{time.Date(year, time.Month(month), day, hour, minute, second, 0, time.UTC).Unix(), nanos, kind}, rest
}

// cutISO reads "2024-04-18T13:39:02.2Z", also with slashes, a space for the T, an offset or no zone.
func cutISO(b []byte) (Stamp, []byte) {
	if len(b) < 19 || b[4] != '-' && b[4] != '/' || b[7] != b[4] || b[10] != 'T' && b[10] != ' ' {
		return Stamp{}, nil
	}
	s, rest := cutClock(b[11:], zoneless, number(b[:4]), twoDigits(b[5:]), twoDigits(b[8:]))
	if len(rest) > 0 && rest[0] == 'Z' {
		s.kind = absolute
		return s, rest[1:]
	}
	zone := bytes.TrimPrefix(rest, []byte(" "))
	if len(zone) < 5 || zone[0] != '+' && zone[0] != '-' {
		return s, rest
	}
	end := 5
	if zone[3] == ':' && len(zone) > 5 {
		end = 6
	}
	hours, minutes := number(zone[1:3]), number(zone[end-2:end])
	if uint(hours) > 14 || uint(minutes) > 59 {
		return s, rest
	}
	offset := int64(hours*3600 + minutes*60)
	if zone[0] == '-' {
		offset = -offset
	}
	return Stamp{s.seconds - offset, s.nanos, absolute}, zone[end:]
}

// cutSyslog reads "Apr 18 13:39:02.224359".
func cutSyslog(b []byte) (Stamp, []byte) {
	if len(b) < 15 || b[3] != ' ' || b[6] != ' ' {
		return Stamp{}, nil
	}
	month := bytes.Index([]byte("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec "), b[:4])
	if month < 0 {
		return Stamp{}, nil
	}
	return cutClock(b[7:], yearless, leapYear, month/4+1, number(bytes.TrimPrefix(b[4:6], []byte(" "))))
}

// cutSeconds reads "1713447542.224".
func cutSeconds(b []byte, kind stampKind) (Stamp, []byte) {
	n := countDigits(b)
	if n == 0 || n > 10 {
		return Stamp{}, nil
	}
	nanos, rest := cutFraction(b[n:])
	return Stamp{int64(number(b[:n])), nanos, kind}, rest
}

// cutDmesg reads "[   12.345678] " and, from dmesg -T, "[Thu Apr 18 13:39:02 2024] ".
func cutDmesg(b []byte) (Stamp, []byte) {
	if len(b) < 10 || b[0] != '[' {
		return Stamp{}, nil
	}
	s, rest := cutSeconds(bytes.TrimLeft(b[1:], " "), sinceBoot)
	if end := len(b) - len(rest); len(rest) > 0 && rest[0] == ']' && end > 7 && b[end-7] == '.' {
		return s, bytes.TrimPrefix(rest[1:], []byte(" "))
	}
	s, rest = cutSyslog(b[5:])
	if len(rest) < 6 || rest[5] != ']' || number(rest[1:5]) < 0 {
		return Stamp{}, nil
	}
	wall := time.Unix(s.seconds, 0).UTC().AddDate(number(rest[1:5])-leapYear, 0, 0)
	return Stamp{wall.Unix(), s.nanos, zoneless}, bytes.TrimPrefix(rest[6:], []byte(" "))
}
