// Package installer knows the log bundles of `openshift-install gather bootstrap`.
package installer

import (
	"path"
	"slices"
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/logline"
)

// Format is one log bundle. The lists in its resources directory are judged by their content.
type Format struct{}

// Route has every file read, since only its content dates the bundle.
func (Format) Route(file string) (bundle.Route, bool) {
	route, ok := bundle.FindRoot(file, routeFromRoot)
	route.Always = true
	return route, ok
}

// Finish names the bundle, and builds its hosts and pods.
func (Format) Finish(part *bundle.Part) {
	if !part.Vacant() {
		part.Name, part.Role = "installer", bundle.Survey
		addHosts(part)
		addPods(part)
	}
	// A single node that bootstrapped in place keeps that phase's bundle inside the later one.
	if outer := part.Outer; outer != nil && outer.Name != "" {
		outer.Run = outer.Input + "/" + outer.Root
		part.Run = outer.Run
	}
}

func routeFromRoot(segments []string) (bundle.Route, bool) {
	rest := segments[1:]
	switch {
	case segments[0] == bootstrap:
		return routeMachine(rest)
	case segments[0] == controlPlane && len(rest) > 1:
		return routeMachine(rest[1:])
	case segments[0] == "rendered-assets":
		return bundle.Route{}, len(rest) > 0 // what the installer meant to create, not what exists
	}
	return bundle.Route{}, segments[0] == "resources" && slices.Equal(rest, []string{"openapi.json.gz"})
}

func routeMachine(rest []string) (bundle.Route, bool) {
	if len(rest) != 2 {
		return bundle.Route{}, false
	}
	name, isLog := strings.CutSuffix(strings.TrimSuffix(rest[1], ".gz"), ".log")
	switch rest[0] {
	case "journals", "unit-status":
		unit := strings.TrimSuffix(name, ".service")
		if unit == "journal" {
			unit = ""
		}
		return bundle.Route{Content: bundle.Log, Log: logline.Source{Journal: true, Unit: unit}}, isLog
	case "containers", "pods":
		if rest[0] == "containers" && path.Ext(name) == ".inspect" {
			return bundle.Route{Content: bundle.Note}, true
		}
		if !isLog {
			return bundle.Route{}, path.Ext(name) == ".inspect"
		}
		// <container>-<id>.log does not name the pod, so the patterns of every pod are tried on it.
		container := name[:max(0, strings.LastIndexByte(name, '-'))]
		return bundle.Route{Content: bundle.Log, Log: logline.Source{Container: container, OfContainer: true}}, true
	}
	return bundle.Route{}, rest[0] == "mcs"
}
