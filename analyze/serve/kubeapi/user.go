package kubeapi

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"slices"

	authorization "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"winnow/analyze/query/browse"
)

// userName is who every client is.
const userName = "winnow"

// aboutTheUser finds the answer to "who am I" and "may I". Some are asked by POST, but none changes anything.
func (a *API) aboutTheUser(method, path string) func(http.ResponseWriter, *http.Request) error {
	fixed := func(text string) func(http.ResponseWriter, *http.Request) error {
		return func(w http.ResponseWriter, _ *http.Request) error { return writeJSON(w, json.RawMessage(text)) }
	}
	switch method + " " + path {
	case "GET apis/user.openshift.io/v1/users/~":
		return fixed(`{"apiVersion": "user.openshift.io/v1", "kind": "User", "metadata": {"name": "` + userName + `"}}`)
	case "POST apis/authentication.k8s.io/v1/selfsubjectreviews":
		return fixed(`{"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview", "status": {"userInfo": {"username": "` + userName + `"}}}`)
	case "POST apis/authorization.k8s.io/v1/selfsubjectaccessreviews":
		return a.reviewAccess
	}
	return nil
}

func (a *API) reviewAccess(w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))
	if err != nil {
		return err
	}
	var review authorization.SelfSubjectAccessReview
	if wrapped, isProtobuf := bytes.CutPrefix(body, []byte("k8s\x00")); isProtobuf {
		var envelope runtime.Unknown
		if err = envelope.Unmarshal(wrapped); err == nil {
			err = review.Unmarshal(envelope.Raw)
		}
	} else {
		err = json.Unmarshal(body, &review)
	}
	if err != nil {
		return err
	}
	review.APIVersion, review.Kind = "authorization.k8s.io/v1", "SelfSubjectAccessReview"
	if asked := review.Spec.ResourceAttributes; asked != nil {
		review.Status.Allowed = slices.Contains(readVerbs, asked.Verb)
		// k9s shows a list that fails as an empty one, but does tell of one that is denied.
		if r, known := a.find(asked.Group, asked.Resource); known && review.Status.Allowed && asked.Subresource == "" {
			c := &call{API: a, resource: r, namespace: asked.Namespace}
			if _, missing := browse.Coverage(a.graph, c.collectedAs(), c.namespace); missing != nil && len(c.objects()) == 0 {
				review.Status.Allowed, review.Status.Reason = false, missing.Error()
			}
		}
	} else if asked := review.Spec.NonResourceAttributes; asked != nil {
		review.Status.Allowed = asked.Verb == "get"
	}
	return writeJSON(w, review)
}
