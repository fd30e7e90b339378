package machineconfig

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/parsers"
	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

const (
	annotation = "machineconfiguration.openshift.io/"
	// largestConfig is far above what etcd lets an object hold.
	largestConfig = 32 << 20
)

// IsTarget says whether an argument reads as mc/NAME or node/NAME.
func IsTarget(argument string) bool {
	return kindOf(argument) == Kind || kindOf(argument) == graph.Node
}

func kindOf(argument string) graph.GroupKind {
	kind, name, _ := strings.Cut(argument, "/")
	if info, known := browse.KnownKind(kind); known && name != "" && !strings.Contains(name, "/") {
		return info.GroupKind
	}
	return graph.GroupKind{}
}

// Load compares two MachineConfigs, or the configs of one node. What could be compared comes even with an error.
func Load(ctx context.Context, source analyze.Source, targets []string, notes *browse.Notes) ([]Comparison, error) {
	ofNode := len(targets) == 1 && kindOf(targets[0]) == graph.Node
	if !ofNode && (len(targets) != 2 || kindOf(targets[0]) != Kind || kindOf(targets[1]) != Kind) {
		return nil, errors.New("within one bundle, give mc/A mc/B or node/NAME")
	}
	needs := browse.Select("", browse.Target{Kind: "machineconfigs"}, browse.Target{Kind: "machineconfigpools"}, browse.Target{Kind: "nodes"}).Needs()
	_, name, _ := strings.Cut(targets[0], "/")
	disk := onDisk{path: "machine_config_ondisk/" + name + "/mcs-machine-config-content.json"}
	if ofNode {
		needs.Files = &parsers.Files{Read: disk.read}
	}
	c, err := browse.Open(ctx, source, needs, "", notes)
	if err != nil {
		return nil, err
	}
	notes.Problems(c.Graph)
	first, err := browse.FindOne(c.Graph, targets[:1], "")
	if err != nil {
		return nil, err
	}
	if ofNode {
		return compareNode(c.Graph, first, &disk, notes)
	}
	second, err := browse.FindOne(c.Graph, targets[1:], "")
	if err != nil {
		return nil, err
	}
	return []Comparison{{first.Name, second.Name, Compare(first.Body.Field("spec"), second.Body.Field("spec"))}}, nil
}

func compareNode(g *graph.Graph, node *graph.Object, disk *onDisk, notes *browse.Notes) (all []Comparison, _ error) {
	currentName, desiredName := node.Annotation(annotation+"currentConfig"), node.Annotation(annotation+"desiredConfig")
	if currentName == "" || desiredName == "" {
		return nil, fmt.Errorf("node %s does not name a current and a desired MachineConfig", node.Name)
	}
	current, currentErr := browse.FindOne(g, []string{"machineconfigs", currentName}, "")
	desired, desiredErr := browse.FindOne(g, []string{"machineconfigs", desiredName}, "")
	if currentErr == nil && desiredErr == nil {
		all = append(all, Comparison{currentName + " (current)", desiredName + " (desired)", Compare(current.Body.Field("spec"), desired.Body.Field("spec"))})
	}
	// A node that was installed with a config which the cluster never rendered names a missing one. Its pool has the right one.
	wanted := desired
	if desiredErr != nil {
		wanted = poolConfig(g, desiredName)
	}
	switch served := disk.config(g); {
	case served.Exists() && wanted != nil:
		all = append(all, Comparison{served.Get("metadata", "name").Str() + " (on disk, as first served)", wanted.Name, Compare(served.Field("spec"), wanted.Body.Field("spec"))})
	case !served.Exists() && node.Annotation(annotation+"state") == "Degraded":
		notes.Add("the node is degraded, and the config on its disk was not collected or is unreadable; collect with: oc adm must-gather")
	}
	if currentName == desiredName {
		return all, currentErr
	}
	return all, errors.Join(currentErr, desiredErr)
}

// poolConfig is the target of the pool that a config named rendered-POOL-HASH is for, or nil.
func poolConfig(g *graph.Graph, rendered string) *graph.Object {
	name := strings.TrimPrefix(rendered[:max(0, strings.LastIndexByte(rendered, '-'))], "rendered-")
	pool := g.Ref(graph.Key{GroupKind: graph.MachineConfigPool, Name: name})
	if config, presence := g.Lookup(graph.Key{GroupKind: Kind, Name: pool.Body.Get("spec", "configuration", "name").Str()}); presence == graph.Present {
		return config
	}
	return nil
}

// onDisk catches the config that a gather copies from a degraded node.
type onDisk struct {
	path    string
	mutex   sync.Mutex
	configs []manifest.Value
}

func (d *onDisk) read(input string, file archive.File) {
	if !strings.HasSuffix(file.Path, d.path) {
		return
	}
	text, err := io.ReadAll(io.LimitReader(file.Text, largestConfig))
	documents, problems := manifest.Parse(text, manifest.Place{Input: input, File: file.Path, Line: 1})
	if err == nil && len(problems) == 0 && len(documents) == 1 && documents[0].Root.Field("spec").Exists() {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.configs = append(d.configs, documents[0].Root)
	}
}

func (d *onDisk) config(g *graph.Graph) manifest.Value {
	for _, config := range d.configs {
		if parsers.Holds(g, config.Place()) {
			return config
		}
	}
	return manifest.Value{}
}
