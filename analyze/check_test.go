package analyze_test

import (
	"strings"
	"testing"

	"winnow/analyze"
	"winnow/signatures"
)

const withLookups = `id: t.a
each: Pod
with:
  said: {text: self.status.message, match: 'held by (?P<holder>\S+)'}
  hits: {logs: {}, match: 'locked by (?P<owner>\S+)', after: 'opening (?P<file>\S+)'}
  latest: hits.or([]).filter(h, h.count > 1).first()
`

func TestAFaultInAnExpressionIsNamedWhereItStands(t *testing.T) {
	for more, want := range map[string]string{
		"when: said.holder && latest.owner && latest.file && hits[0].log.pod && hits.map(h, h.lead)[0].text": "",
		"when: hits.exists(said, said.owner) && self.status.items.exists(hits, hits.anything)":               "",

		"when: self.status.conditions[0].type && self.metadata.clusterName && self.metadata.labels.ap":   "",
		"when: self.status.fieldOfTomorrow && dyn(self.status).phaze && get('Ledger.shop.io', 'a').sepc": "",
		"when: list('CustomResourceDefinition').exists(c, c.spec.version) && self.owner().spec.any":      "",
		"when: \"[self, self.node()].exists(o, o.spec.taints || o.spec.nodeName)\"":                      "",

		"when: self.status.phaze":                                              `7:19: when: no field is called phaze; did you mean "phase"?`,
		"when: self.status.conditions.type":                                    "7:30: when: a list has no field type",
		"when: self.condition('a').raeson":                                     "7:27: when: no field is called raeson",
		"when: self.owner().metadata.lables":                                   "7:29: when: no field is called lables",
		"when: self.host().memory.totl":                                        "7:26: when: no field is called totl",
		"when: list('Node').or([]).map(n, n.spec.taints).flat().first().efect": "7:64: when: no field is called efect",
		"when: having('Node', 'status.addresses.addrses', 'a')":                "7:40: when: no field is called addrses",
		"when: list('Deploymnet.apps')":                                        `7:13: when: unknown kind "Deploymnet.apps"; did you mean "Deployment.apps"?`,

		"when: said.hodler":                            `7:12: when: no capture or field is called hodler; did you mean "holder"?`,
		"when: said['hodler']":                         "7:13: when: no capture or field is called hodler",
		"when: said.count":                             "7:12: when: no capture or field is called count; there are gist, holder,",
		"when: hits.owner":                             "7:12: when: a list has no field owner; take one item, as in .first().owner",
		"when: latest.log.pods":                        `7:18: when: no capture or field is called pods; did you mean "pod"?`,
		"when: >-\n  said &&\n  hits.all(h, h.cuont)":  `9:17: when: no capture or field is called cuont; did you mean "count"?`,
		"when: >-\n  said == 'é' &&\n  'é' == slef":    `9:10: when: unknown name slef; did you mean "self"?`,
		"when: |\n  said &&\n    self.condtiion('a')":  `9:10: when: unknown function condtiion; did you mean "condition"?`,
		"when: >-\n  said &&\n  get('Pdo', 'a')":       `9:7: when: unknown kind "Pdo"`,
		"when: >-\n  said &&\n  self.is('a')":          "9:8: when: wrong number of arguments",
		"when: said.holder.replace('a')":               "7:19: when: wrong number of arguments for replace",
		"when: >-\n  said &&\n  said &&":               "9:10: when: Syntax error",
		"summary: >-\n  Café\n  is ${latest.onwer}.":   "9:15: summary: no capture or field is called onwer",
		"  b: {text: said, match: 'a', where: it.txt}": `7:41: with.b.where: no capture or field is called txt; did you mean "text"?`,
		`  b: {text: said, match: 'it''s \q'}`:         "7:33: with.b.match: error parsing regexp",
		"  b: {text: said, match: 'a (?P<time>.)'}":    "7:33: with.b.match: a capture cannot be called time",
	} {
		signature := new(signatures.Signature)
		if err := signatures.Decode("f", strings.NewReader(withLookups+more), signature); err != nil {
			t.Fatal(err)
		}
		if _, err := analyze.New([]*signatures.Signature{signature}); (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), "f:"+want) {
			t.Errorf("%s\ngot  %v\nwant f:%s", more, err, want)
		}
	}
}
