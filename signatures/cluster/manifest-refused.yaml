version: 1
id: cluster.manifest-refused
about: The API server refuses a manifest of the release.
layer: health
severity: error
priority: 10
each: ClusterVersion
where: self.is('Failing', 'True') && self.condition('Failing').message.contains('Could not update')
with:
  failing: self.condition('Failing')
  manifest:
    text: failing
    match: 'Could not update (?P<type>\w+) "(?P<name>[^"]+)"'
  logged:
    logs: {namespace: openshift-cluster-version}
    match: 'error running apply for \w+ "(?P<name>[^"]+)" \(\d+ of \d+\): (?P<error>.*)'
    where: it.name == manifest.name
  line: seen(logged).first()
when: manifest && !activity().early && (!time(failing) || failing.lasted('10m'))
since: failing
title: The release cannot apply ${manifest.type} ${manifest.name}
summary: >-
  Applying ${self.status.desired.version.or('the release')} fails (${failing.reason}): ${clip(failing.message, 300)}
  ${if line}The API server answers:${end} ${abridge(line.error, 400)}
cause: A webhook, a quota or a local change to that object refuses the release's version of it. The manifests after it wait.
evidence: [failing, line]
messages: [line, failing]
explains: [cluster.version-failing]
collect: [logged]
remedy:
- text: Read the API server's answer, and remove what refuses the object.
  command: oc logs -n openshift-cluster-version deployment/cluster-version-operator | grep 'error running apply'
references:
- https://github.com/openshift/cluster-version-operator/blob/6e719331fb5863141397f35b1f47bed42148a6dd/pkg/payload/task.go
