package kubeapi

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/get"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// listVersion is the resourceVersion of every list, since none ever changes.
const listVersion = "1"

// listsNamespaces holds for projects too, which are namespaces under another name and are never collected themselves.
func (c *call) listsNamespaces() bool {
	return c.GroupKind == graph.Namespace || c.GroupKind == graph.GroupKind{Group: "project.openshift.io", Kind: "Project"}
}

// allNamespaces adds a bare object for each namespace that only its content shows, so that a client can enter it.
func (a *API) allNamespaces() (all []*graph.Object) {
	for _, name := range browse.Namespaces(a.graph) {
		key := graph.Key{GroupKind: graph.Namespace, Name: name}
		object, _ := a.graph.Lookup(key)
		if object == nil {
			var at manifest.Place
			metadata := manifest.NewMap(at, manifest.Member{Name: "name", Value: manifest.NewScalar(at, name)})
			object = &graph.Object{Key: key, Body: manifest.NewMap(at, manifest.Member{Name: "metadata", Value: metadata})}
		}
		all = append(all, object)
	}
	return all
}

func (c *call) objects() []*graph.Object {
	if c.listsNamespaces() {
		return c.namespaces()
	}
	return browse.List(c.graph, c.KindInfo, c.namespace)
}

// collectedAs is the kind whose coverage counts.
func (c *call) collectedAs() graph.KindInfo {
	if c.listsNamespaces() {
		info, _ := graph.LookupKind("namespaces")
		return info
	}
	return c.KindInfo
}

func (c *call) get() error {
	objects := c.objects()
	if i := slices.IndexFunc(objects, func(o *graph.Object) bool { return o.Name == c.name }); i >= 0 {
		if c.listsNamespaces() && c.graph.Ref(objects[i].Key) != objects[i] {
			c.warn("only the name of namespace " + c.name + " was collected")
		}
		return writeJSON(c.w, c.form().alone(objects[i]))
	}
	if c.graph.Listed(c.collectedAs().GroupKind, c.namespace) {
		return apierrors.NewNotFound(schema.GroupResource{Group: c.Group, Resource: c.Plural}, c.name)
	}
	if c.listsNamespaces() {
		return &browse.MissingError{What: "namespace " + c.name, Collect: graph.InspectNamespace(c.name)}
	}
	_, err := browse.Named(c.graph, c.collectedAs(), c.namespace, c.name)
	return err
}

// checkCoverage fails or warns if the list is not whole.
func (c *call) checkCoverage() error {
	var notes browse.Notes
	why, missing := browse.Coverage(c.graph, c.collectedAs(), c.namespace)
	switch {
	case missing != nil && len(c.objects()) == 0 && !c.isAside():
		return missing
	case missing != nil:
		notes.Add("%v", missing)
	case why != "":
		notes.Partial([]graph.KindInfo{c.collectedAs()}, c.namespace, why)
	}
	notes.Problems(c.graph)
	c.warn(notes...)
	return nil
}

// isAside says that the list is asked for by a client's own code, which accepts any media type, and not by name.
// describe asks so for an object's pods and events, and would print nothing at all after an error.
func (c *call) isAside() bool {
	accept := c.r.Header.Get("Accept")
	return strings.Contains(accept, ", */*") || strings.Contains(accept, "protobuf")
}

// page gives up to limit selected objects from a position in the whole list on, and the next position if there are more.
func (c *call) page(from, limit int) (selected []*graph.Object, next string, err error) {
	filter, err := get.Filter(c.parameter("labelSelector"), c.parameter("fieldSelector"))
	if err != nil {
		return nil, "", err
	}
	objects := c.objects()
	for i := from; i < len(objects); i++ {
		if filter(objects[i]) {
			if len(selected) == limit && limit > 0 {
				return selected, strconv.Itoa(i), nil
			}
			selected = append(selected, objects[i])
		}
	}
	return selected, "", nil
}

// number reads a parameter that cannot be negative.
func (c *call) number(name string, otherwise int) (int, error) {
	text := c.parameter(name)
	if text == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%s: %q is not a number of 0 or more", name, text)
	}
	return n, nil
}

func (c *call) list() error {
	from, badFrom := c.number("continue", 0)
	limit, badLimit := c.number("limit", 0)
	if err := cmp.Or(badFrom, badLimit, c.checkCoverage()); err != nil {
		return err
	}
	objects, next, err := c.page(from, limit)
	if err != nil {
		return err
	}
	f := c.form()
	frame, err := json.Marshal(f.list(metav1.ListMeta{ResourceVersion: listVersion, Continue: next}))
	if err != nil {
		return err
	}
	// The items come last in the frame. They are written one at a time, so that a long list costs little memory.
	w := bufio.NewWriterSize(c.w, 32<<10)
	_, _ = w.Write(bytes.TrimSuffix(frame, []byte("]}")))
	for i, object := range objects {
		if i > 0 {
			_ = w.WriteByte(',')
		}
		if writeJSON(w, f.item(object)) != nil {
			panic(http.ErrAbortHandler) // a list that breaks off must not pass for a whole one
		}
	}
	_, _ = w.WriteString("]}\n")
	_ = w.Flush() // the client is gone
	return nil
}

type watchEvent struct {
	Type   string `json:"type"`
	Object any    `json:"object"`
}

// watch sends the objects, if the client does not have them yet, and then nothing until it leaves.
func (c *call) watch() error {
	seconds, err := c.number("timeoutSeconds", 0)
	if err = cmp.Or(err, c.checkCoverage()); err != nil {
		return err
	}
	objects, _, err := c.page(0, 0)
	if err != nil {
		return err
	}
	since, asList := c.parameter("resourceVersion"), c.flag("sendInitialEvents")
	if since == "" || since == "0" || asList {
		f := c.form()
		for _, object := range objects {
			if writeJSON(c.w, watchEvent{"ADDED", f.alone(object)}) != nil {
				panic(http.ErrAbortHandler)
			}
		}
	}
	if asList {
		_ = writeJSON(c.w, watchEvent{"BOOKMARK", metav1.PartialObjectMetadata{
			TypeMeta:   metav1.TypeMeta{Kind: c.Kind, APIVersion: c.apiVersion()},
			ObjectMeta: metav1.ObjectMeta{ResourceVersion: listVersion, Annotations: map[string]string{metav1.InitialEventsAnnotationKey: "true"}},
		}})
	}
	c.idle(time.Duration(seconds) * time.Second)
	return nil
}

// idle keeps the answer open until the client leaves, or for so long if that is not zero.
func (c *call) idle(most time.Duration) {
	_ = http.NewResponseController(c.w).Flush()
	var timeout <-chan time.Time
	if most > 0 {
		timeout = time.After(most)
	}
	select {
	case <-c.r.Context().Done():
	case <-timeout:
	}
}
