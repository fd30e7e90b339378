package anonymize

import (
	"slices"
	"strings"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

var (
	userName       = lazy.Regexp(`\b(?:(?:cn|ou|dc|uid)=|(?:user|username|requester|account)[\\"]*(?:=|: | \\*"))[\\"]*([a-z][a-z0-9._-]*)`)
	fullName       = lazy.Regexp(`\b(?:cn|ou|o)=([a-z]+(?: [a-z]+){1,3})[,"]`)
	namespaceField = lazy.Regexp(`(?m)^ +namespace: ([a-z0-9-]+)$`)
	nameField      = lazy.Regexp(`(?m)^[ -]+(?:serviceaccount|secret|claim)?name: ([a-z0-9.-]+)$`)
	// The group is the repository, without its registry.
	imageName     = lazy.Regexp(`\bimage:? [\\"']*[a-z0-9.:-]+/([a-z0-9._/-]+)`)
	platformImage = lazy.Regexp(`^(?:openshift|ocp|okd|redhat|rhel|ubi|operator-framework|library/)`)
	// everywhere are objects and users that the platform makes in any namespace.
	everywhere = setOf(`app system root admin builder deployer kube-root-ca.crt openshift-service-ca.crt kube-apiserver redacted`)
	roles      = setOf(`operator operators controller manager system service webhook config secret tls db`)
)

// isRole says that a word of a name only tells what sort of thing it is, or which version.
func isRole(word string) bool {
	return roles()[word] || slices.Contains(commonNames, word) || measure().MatchString(word)
}

// chosenNames are those that a customer made up. They are replaced even if their words are ordinary.
type chosenNames map[string]bool

func findChosenNames(g *graph.Graph, texts []string) chosenNames {
	names := chosenNames{}
	for _, object := range g.Objects() {
		if object.GroupKind == graph.Namespace {
			names.addObject(object.Name, "")
		} else {
			names.addObject(object.Namespace, object.Name)
		}
	}
	for _, log := range g.Logs {
		names.addObject(log.Namespace, log.Pod)
	}
	for _, text := range texts {
		names.addFrom(strings.ToLower(text))
	}
	return names
}

func (names chosenNames) add(name string) {
	if isDistinctive(name) && !everywhere()[name] && !topLevels()[name] {
		names[name] = true
	}
}

// addObject also takes the starts of a name, which are those of its owners. A lone word is more likely just a word, unless a text names it.
func (names chosenNames) addObject(namespace, name string) {
	if namespace == "" || isPlatformNamespace(namespace) {
		return
	}
	names.add(strings.ToLower(namespace))
	for name = strings.ToLower(name); strings.ContainsAny(name, "-.") && !everywhere()[name]; name = name[:strings.LastIndexAny(name, "-.")] {
		names.add(name)
	}
}

func (names chosenNames) addFrom(text string) {
	found := slices.Concat(captured(userName(), text), captured(fullName(), text))
	if namespace := namespaceField().FindStringSubmatch(text); namespace != nil && !isPlatformNamespace(namespace[1]) {
		found = slices.Concat(found, captured(nameField(), text), namespace[1:])
	}
	for _, name := range found {
		names.add(name)
	}
	for _, repository := range captured(imageName(), text) {
		if !platformImage().MatchString(repository) {
			names.add(repository)
		}
	}
}

func isPlatformNamespace(name string) bool {
	return name == "openshift" || name == "olm" || strings.HasPrefix(name, "openshift-") || strings.HasPrefix(name, "kube-")
}
