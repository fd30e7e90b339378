package expr

import (
	"slices"
	"time"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
)

var (
	// routine errors appear in the logs of healthy clusters and explain nothing.
	routine = lazy.Regexp(`the object has been modified; please apply|watch of .* (?:ended|closed) with|too old resource version|required revision has been compacted|` +
		`client-side throttling|TLS handshake error from \S+ (?:EOF|.*connection reset)|rejected connection.*EOF|Neither --kubeconfig nor --master|` +
		`Unable to authenticate the request.*(?:invalid bearer token|token has)|unable to write a (?:fallback )?JSON response|would violate PodSecurity|` +
		`because it is being terminated|could not find container|DeleteContainer returned error|context canceled|use of closed network connection|` +
		`error reading preface from client|transport is closing|Could not construct reference to|informer cache is out of date|non-existent watch`)
	// passing errors accompany every API server rollout, and count only while they go on.
	passing = lazy.Regexp(`connection refused|Failed to watch|leader election lost|leaderelection lost|failed to renew lease`)
	// An epilogue says that a program gave up, and the line before it says why.
	epilogue = lazy.Regexp(`(?i)leader ?election lost|failed to renew lease|stopped leading|failed to release lock|error received after stop|^exit status \d+$|exited with (?:code|status)|^npm (?:ERR!|error)|^make(?:\[\d+\])?: \*\*\*`)
	// filler is a stack trace or a usage text.
	filler = lazy.Regexp(`^\s*(?:goroutine \d+ |Traceback \(|File ".*", line |at \S+(?: \(.*\)|\(.*\).*|:\d+)$|at (?:async|new|Object\.)|\.\.\. \d+ (?:more|common)|created by |\[signal |raise \w|throw |\^+$|` +
		`Node\.js v|During handling of the above|The above exception was|--?[a-zA-Z][\w.-]*(?:[ ,=]|$)|[Uu]sage(?::| of )|[\w ]*[Ff]lags:$|[{}\])]+$)|^\s*\S+\.(?:go|s):\d+(?: \+0x.*)?$|^[\w./*()\[\]-]+\((?:0x|\{|\.\.\.|\)).*$`)
	rootException = lazy.Regexp(`^Caused by: `)
)

const (
	maxLastWords = 3
	// An error is part of an ending if it lies this close to the last line, in lines or in time.
	closeInLines = 10
	closeInTime  = 2 * time.Minute
	// burst is how long ago a passing error may last have been logged.
	burst = 5 * time.Minute
)

func explainsNothing(text string) bool {
	return routine().MatchString(text) || filler().MatchString(text)
}

// decisiveLines picks from the end of a log what best explains why its program ended.
func decisiveLines(tail logscan.Tail) []logscan.Sample {
	var lines []logscan.Sample
	for _, hit := range tail.Errors {
		stale := tail.Lines-hit.Line > closeInLines && tail.End.Sub(hit.Time) > closeInTime && !hit.Time.IsZero()
		if !stale && !explainsNothing(hit.Text) {
			lines = append(lines, hit.Sample)
		}
	}
	slices.SortStableFunc(lines, func(a, b logscan.Sample) int { return decisiveness(b) - decisiveness(a) })
	lines = lines[:min(len(lines), maxLastWords)]
	for _, last := range slices.Backward(tail.Last) {
		if explainsNothing(last.Text) || epilogue().MatchString(last.Text) {
			continue
		}
		switch {
		case slices.ContainsFunc(lines, func(l logscan.Sample) bool { return l.Line == last.Line }):
		case len(lines) > 0 && last.Level == logline.Unknown && last.Line > lines[0].Line && lines[0].Level == logline.Error && speaksLast(last, lines[0]):
			lines = slices.Insert(lines, 0, last)
		default:
			lines = append(lines, last)
		}
		break
	}
	return lines
}

// speaksLast says whether a bare line is a parting message of its own rather than the rest of the error before it.
func speaksLast(last, failure logscan.Sample) bool {
	return last.Time.Sub(failure.Time) > time.Second
}

// decisiveness puts a fatal line before the errors around it, which are its prelude or the shutdown.
func decisiveness(line logscan.Sample) int {
	switch {
	case epilogue().MatchString(line.Text):
		return 0
	case rootException().MatchString(line.Text):
		return 3
	case line.Level == logline.Fatal:
		return 2
	}
	return 1
}
