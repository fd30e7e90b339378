version: 1
id: cluster.update-stalled
about: An update or install has run for hours, and no operator or node has moved of late.
layer: health
severity: error
priority: -10
each: ClusterVersion
where: self.status.history[0].state == 'Partial' && !self.is('Failing', 'True') && age(self.status.history[0].startedTime) > '4h'
with:
  update: self.status.history[0]
  progress: self.condition('Progressing')
  names: progress.message.extractAll('(?:waiting on|[Cc]luster operators?) ([a-z][a-z0-9-]*(?:, [a-z][a-z0-9-]*)*)').map(n, n.split(', ')).flat()
  moves: "[seen('ClusterOperator').map(o, o.condition('Progressing')), seen('Node').map(n, n.condition('Ready'))].flat()"
when: "!moves.exists(c, time(c) && age(c) < '150m')"
# Without operators or nodes, only its length speaks against the update.
suspected: "!moves"
title: ${if activity().kind == 'update'}The update to${else}The install of${end} ${update.version} has stalled
summary: "It began ${age(update.startedTime)} ago and is still Partial: ${progress.message}"
evidence: [progress, update.startedTime]
messages: [progress]
blames: ["names.map(n, ref('ClusterOperator', n))", "ref('Namespace', 'openshift-cluster-version')"]
collect:
- missing: the operators that the update waits for
  command: oc adm inspect ${flat([names.map(n, 'clusteroperator/' + n), 'ns/openshift-cluster-version'])}
remedy:
- text: See which operators are still on the old version.
  command: oc get clusteroperators
references:
- https://github.com/openshift/cluster-version-operator/blob/6e719331fb5863141397f35b1f47bed42148a6dd/pkg/cvo/status.go
