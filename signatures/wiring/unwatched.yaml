version: 1
id: wiring.unwatched
about: A custom resource has no status, and lies outside the target namespaces of the operator that owns its kind.
severity: error
each: ClusterServiceVersion
where: self.metadata.annotations['olm.targetNamespaces'] && self.status.phase == 'Succeeded'
with:
  watched: self.metadata.annotations['olm.targetNamespaces'].split(',')
  resources: self.spec.customresourcedefinitions.owned.map(d, list(d.kind + '.' + d.name.extract(r'\.(.*)')).or([])).flat()
  ignored: >-
    resources.filter(r, r.namespace && !r.status && !r.metadata.finalizers && !(r.namespace in watched) && age(r) > '15m' &&
      seen(r.operatorsOf()).all(c, c == self)).first()
  # Some kinds never get a status.
  tended: resources.filter(r, r.kind == ignored.kind && r.status && r.namespace in watched).first()
when: ignored && !ignored.namespace.startsWith('openshift-')
subject: ignored
title: No operator watches ${ignored.kind} ${ignored.name}
summary: ${ignored} has no status after ${age(ignored)}${?, unlike ${tended}}. The OperatorGroup of ${self}, which owns that kind, targets only ${watched}.
cause: An operator sees only the target namespaces of its OperatorGroup, and says nothing of resources elsewhere.
variants:
- {name: unproven, when: "!tended || !listed('ClusterServiceVersion', ignored.namespace)", lead: wiring}
evidence: ["self.metadata.annotations['olm.targetNamespaces']", ignored]
remedy:
- text: Create the resource in ${watched}, or install the operator for ${ignored.namespace} too.
  command: oc get operatorgroup -n ${self.namespace} -o yaml
