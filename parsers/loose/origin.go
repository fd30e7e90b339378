package loose

import (
	"bytes"
	"path"
	"regexp"
	"strings"
	"sync"

	"winnow/parsers/logline"
)

// logPaths are where collectors other than oc put logs. A path that names no pod is that of a host's log.
var logPaths = sync.OnceValue(func() []*regexp.Regexp {
	const namespace, pod, container = `(?P<namespace>[a-z0-9-]+)`, `(?P<pod>[a-z0-9.-]+)`, `(?P<container>[a-z0-9-]+)`
	var compiled []*regexp.Regexp
	for _, layout := range []string{
		`pods/` + namespace + `_` + pod + `_` + container + `(?P<previous>_previous)?\.log`,                                 // OpenShift CI
		namespace + `_` + pod + `_[0-9a-f-]{32,36}/` + container + `/\d+\.log`,                                              // /var/log/pods
		pod + `_` + namespace + `_` + container + `-[0-9a-f]{64}\.log`,                                                      // /var/log/containers
		`namespaces/` + namespace + `/core/pods/` + pod + `/` + container + `/logs/(?:current|(?P<previous>previous))\.log`, // Logging
		`noobaa/logs/` + namespace + `/` + pod + `\.log`,
		`ceph_logs/(?:(?P<unit>kernel)|journal)_(?P<host>[^/]+)/[^/]+`,
		`nodes/(?P<host>[^/]+)/(?:journal(?:-previous)?|(?P<unit>audit))`,
	} {
		compiled = append(compiled, regexp.MustCompile(`(?:^|/)`+layout+`$`))
	}
	return compiled
})

// originByPath says whose log a file is, where its path tells.
func originByPath(file string) (logline.Source, bool) {
	file = strings.TrimSuffix(file, ".gz")
	if path.Ext(file) != ".log" && !strings.Contains(file, "journal") && !strings.Contains(file, "kernel") && path.Base(file) != "audit" {
		return logline.Source{}, false
	}
	for _, layout := range logPaths() {
		found := layout.FindStringSubmatch(file)
		if found == nil {
			continue
		}
		group := func(name string) string {
			if i := layout.SubexpIndex(name); i >= 0 {
				return found[i]
			}
			return ""
		}
		return logline.Source{
			Namespace: group("namespace"), Pod: group("pod"), Container: group("container"), Previous: group("previous") != "",
			Journal: group("pod") == "", Host: group("host"), Unit: group("unit"),
		}, true
	}
	return logline.Source{}, false
}

// isContainerLog says that the text, or the command that printed it, shows a log to be some container's.
func isContainerLog(command, text []byte) bool {
	words := " " + string(bytes.Join(bytes.Fields(command), []byte(" "))) + " "
	asked := strings.Contains(words, " logs ") && (strings.Contains(words, "oc ") || strings.Contains(words, "kubectl ") || strings.Contains(words, "crictl "))
	return asked || logline.HasContainerPrefix(text)
}

// isCollectorLog knows the files in which a plug-in's gather logs its own errors.
func isCollectorLog(file string) bool {
	name := path.Base(file)
	return strings.HasPrefix(name, "gather-") && strings.HasSuffix(name, "debug.log")
}
