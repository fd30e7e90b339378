// Package logs gives the log of a container, as `oc logs` does, or the journal of a host.
package logs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/get"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// Request holds the arguments and flags of logs.
type Request struct {
	// Target is POD or KIND/NAME. Empty stands for the journals of all hosts, and logs of unknown origin.
	Target string
	// Labels selects pods, in place of a target.
	Labels string
	// Namespace is empty for all.
	Namespace, Container, Unit string
	AllContainers, Previous    bool
	// Tail is negative for all lines.
	Tail int
	// Since counts back from capture time.
	Since                time.Duration
	SinceTime, UntilTime time.Time
	// Level is the least that a line must state.
	Level logline.Level
}

// workloads name their pods after themselves.
var workloads = []string{"Deployment", "DaemonSet", "StatefulSet", "ReplicaSet", "ReplicationController", "DeploymentConfig", "Job", "CronJob"}

// search keeps the logs that may turn out to be the wanted ones.
type search struct {
	Request
	notes   *browse.Notes
	visit   func(Line) error
	kind    graph.KindInfo
	name    string
	objects *browse.Selection
	// choice is the last note on a container, which like pods do not repeat.
	choice string
	// selects is the test of Labels.
	selects func(*graph.Object) bool
	spool   browse.Spool

	mutex sync.Mutex
	// files holds the container logs that have a file, which may be empty.
	files   map[logline.Source]bool
	endings map[*logline.Source]*ending
}

// Read visits the lines in time order.
func Read(ctx context.Context, source analyze.Source, request Request, notes *browse.Notes, visit func(Line) error) error {
	s := &search{Request: request, notes: notes, visit: visit, files: map[logline.Source]bool{}, endings: map[*logline.Source]*ending{}}
	if err := s.readTarget(); err != nil {
		return err
	}
	defer s.spool.Close()
	c, err := browse.Open(ctx, source, analyze.Needs{Want: s.want, Enter: s.enter, Trim: s.trim, Watchers: []analyze.Watcher{s}}, s.Namespace, notes)
	if err = cmp.Or(err, s.spool.Err()); err != nil {
		return err
	}
	g := c.Graph
	defer notes.Problems(g)
	for _, problem := range g.Problems {
		if problem.Unfetched != nil {
			delete(s.files, *problem.Unfetched) // its file is no sign of an empty log
		}
	}
	if s.Since > 0 {
		if s.SinceTime, err = browse.SinceTime(g, s.Since); err != nil {
			return err
		}
	}
	if s.onHost() {
		return s.journals(g)
	}
	return s.containerLogs(g)
}

func (s *search) readTarget() (err error) {
	kindName, name, qualified := strings.Cut(s.Target, "/")
	switch {
	case s.Labels != "" && s.Target != "":
		return errors.New("name a pod or give --selector, not both")
	case s.Labels != "":
		kindName = "pod"
		if s.selects, err = get.Filter(s.Labels, ""); err != nil {
			return err
		}
	case s.Target == "":
		kindName = "host"
	case !qualified:
		kindName, name = "pod", s.Target
	case name == "":
		return fmt.Errorf("%q is not of the form KIND/NAME", s.Target)
	}
	s.kind, _ = browse.KnownKind(kindName)
	s.name = name
	switch {
	case s.onHost() && (s.Container != "" || s.AllContainers || s.Previous || s.Namespace != ""):
		return errors.New("-n, -c, -p and --all-containers need a pod or a workload")
	case s.onHost():
		s.objects = browse.Select("")
	case s.Unit != "":
		return errors.New("--unit needs node/NAME, host/NAME or no argument")
	case s.kind.GroupKind == graph.Pod:
		s.objects = browse.Select(s.Namespace, browse.Target{Kind: "pods"})
	case slices.Contains(workloads, s.kind.Kind):
		targets, _ := browse.ParseTargets([]string{"pods,rs,rc,jobs," + kindName}) // it has no names to be wrong
		s.objects = browse.Select(s.Namespace, targets...)
	default:
		return fmt.Errorf("%s has no logs; name a pod, a workload such as deploy/NAME, node/NAME or host/NAME", kindName)
	}
	return nil
}

func (s *search) onHost() bool {
	return s.kind.GroupKind == graph.Host || s.kind.GroupKind == graph.Node
}

// mayOwn says whether a pod of that name can be the target or one of its pods.
func (s *search) mayOwn(namespace, pod string) bool {
	// The API server cuts a long name short to make room for a generated suffix.
	const keptPrefix = 50
	if s.Namespace != "" && namespace != s.Namespace {
		return false
	}
	if s.kind.GroupKind == graph.Pod {
		return pod == s.name || s.selects != nil
	}
	return strings.HasPrefix(pod, (s.name + "-")[:min(len(s.name)+1, keptPrefix)])
}

func (s *search) enter(branch bundle.Branch) bool {
	if branch.LogsOf == "" {
		return s.objects.Enter(branch)
	}
	return !s.onHost() && s.mayOwn(branch.Namespace, branch.LogsOf)
}

func (s *search) want(route *bundle.Route) bool {
	log := route.Log
	switch {
	case route.Content != bundle.Log:
		return !s.onHost() && s.objects.Want(route) || route.Kind.Kind == "" && route.Resource == ""
	case s.onHost():
		return s.mayHoldJournal(&log)
	case log.Journal || log.Pod != "" && !s.mayOwn(log.Namespace, log.Pod):
		return false
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.files[log] = true
	return true
}

func (s *search) trim(object *graph.Object) (keep bool, omit []manifest.Value) {
	if object.GroupKind == graph.Pod && !s.mayOwn(object.Namespace, object.Name) {
		return false, nil
	}
	return s.objects.Trim(object)
}

// needs allows for formats that tell only after the pass whose log a file is, and whether it is the previous one.
func (s *search) needs(log *logline.Source) bool {
	if s.onHost() {
		return s.mayHoldJournal(log)
	}
	return !log.Journal && (log.Pod == "" || s.mayOwn(log.Namespace, log.Pod)) &&
		(s.Container == "" || log.Container == "" || log.Container == s.Container) && (s.Previous || !log.Previous)
}

// Watch keeps a log that may be needed, or its end.
func (s *search) Watch(log *logline.Source) func([]byte, int) {
	if !s.needs(log) {
		return nil
	}
	if !s.keepsOnlyEnding() {
		return func(block []byte, _ int) { s.spool.Append(log, block) }
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.endings[log] = &ending{request: &s.Request, rings: map[sort]*ring{}}
	return s.endings[log].watch
}
