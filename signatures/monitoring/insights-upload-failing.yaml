version: 1
id: monitoring.insights-upload-failing
about: The Insights operator cannot upload its report.
severity: error
each: ClusterOperator
where: self.name == 'insights'
with:
  fault:
    text: operatorFaults(self)
    match: '(?:Unable to report|Reporting was not allowed): (?P<why>[^\n]+)'
  denied: fault.match.matches('not allowed|[Uu]nauthorized|\\b401\\b')
when: fault
title: Insights cannot upload to Red Hat
summary: "${self} is degraded: ${fault.match}"
cause: >-
  ${if denied}The cloud.openshift.com token in the global pull secret is no longer valid.${else}The cluster cannot reach console.redhat.com: it is
  disconnected, or DNS, a firewall or the proxy is in the way.${end} Workloads are not affected.
evidence: fault
remedy:
- text: >-
    ${if denied}Replace the cloud.openshift.com entry of the pull secret.${else}Allow console.redhat.com on port 443. In a disconnected cluster,
    remove the cloud.openshift.com entry of the pull secret.${end}
  command: oc extract secret/pull-secret -n openshift-config --to=- > pull-secret.json
- text: If you changed that file, upload it. Its other entries must stay, since it replaces the pull secret on every node.
  command: oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=pull-secret.json
  destructive: true
messages: fault
blames: operators(['dns', 'network'])
references:
- https://github.com/openshift/insights-operator/blob/8494b69b8075fd1e8eac49db77bcda7588078155/docs/arch.md
