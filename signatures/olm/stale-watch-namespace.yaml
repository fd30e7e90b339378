version: 1
id: olm.stale-watch-namespace
about: An operator never becomes ready because WATCH_NAMESPACE lacks a namespace that it reads.
severity: error
each: ClusterServiceVersion
# OLM keeps retrying, so a snapshot can catch the CSV in any of these phases.
where: self.status.phase in ['Failed', 'Installing', 'Pending', 'InstallReady']
with:
  wanted: self.spec.install.spec.deployments.filter(d, d.spec.template.spec.containers.exists(c, c.env.exists(e, e.name == 'WATCH_NAMESPACE'))).first()
  deployment: get('Deployment', self.namespace, wanted.name)
  inCSV: wanted.spec.template.spec.containers.map(c, c.env.filter(e, e.name == 'WATCH_NAMESPACE')).flat().first().valueFrom
  inDeployment: deployment.spec.template.spec.containers.map(c, c.env.filter(e, e.name == 'WATCH_NAMESPACE')).flat().first().valueFrom
  # Only the log proves it: the shipped default of the variable is no fault, and the CSV's message fits any unready pod.
  misses:
    logs: {}
    of: self.pods().filter(p, !p.is('Ready', 'True') && !p.containers().exists(c, c.state.waiting && c.state.waiting.reason != 'CrashLoopBackOff'))
    match: 'unable to (?:get|list): (?P<namespace>[\w.-]+)(?:/(?P<object>\S+))? because of unknown namespace for the cache'
  miss: misses.first()
  older: >-
    list('ClusterServiceVersion', self.namespace).filter(c, c != self && (c.name == self.spec.replaces ||
      c.name.split('.')[0] == self.name.split('.')[0] && versionBefore(c.spec.version, self.spec.version)))
  patched: >-
    older.map(c, c.spec.install.spec.deployments.map(d, d.spec.template.spec.containers.map(c, c.env.filter(e, e.name == 'WATCH_NAMESPACE'))))
    .flat().map(e, e.valueFrom.configMapKeyRef.name).flat().first()
  scopeName: inCSV.configMapKeyRef.name.or(patched).or('namespace-scope')
  scope: get('ConfigMap', self.namespace, scopeName).or(null)
when: wanted && miss
# The log goes back only to the last restart.
since: flat([miss.first, time(source(miss).condition('Ready'))]).sort().first()
title: WATCH_NAMESPACE of ${wanted.name} lacks ${miss.namespace}
summary: >-
  ${self.name} is ${self.status.phase} because ${wanted.name} never becomes ready: it cannot read ${miss.object.or('objects')} in
  ${miss.namespace}, a namespace that is not in its WATCH_NAMESPACE.
cause: >-
  The operator caches only the namespaces in WATCH_NAMESPACE. ${if inCSV.configMapKeyRef}The ConfigMap ${scopeName} is missing or lacks the namespace,
  or the pod is older than the change.${else}It takes them from the targets of its OperatorGroup.${end}
evidence:
- miss
- self.status.message
- inCSV.configMapKeyRef.name.or(inCSV.fieldRef.fieldPath)
- inDeployment.configMapKeyRef.name.or(inDeployment.fieldRef.fieldPath)
- scope.data.namespaces
variants:
- name: not-propagated
  when: inCSV.configMapKeyRef && inDeployment.fieldRef
  title: WATCH_NAMESPACE was not propagated to Deployment ${wanted.name}
  cause: >-
    The CSV takes WATCH_NAMESPACE from the ConfigMap ${scopeName}, but the Deployment still takes it from olm.targetNamespaces. OLM checks
    the rollout before it compares the two and treats a timeout as final, so it never notices the change.
  remedy:
  - text: Delete the Deployment. OLM creates it again from the CSV.
    command: oc delete deployment ${wanted.name} -n ${self.namespace}
    destructive: true
- name: csv-not-patched
  when: inCSV.fieldRef && (patched || scope || seen('NamespaceScope.operator.ibm.com', self.namespace) || miss.object == 'ibm-cpp-config')
  title: WATCH_NAMESPACE was never patched in ${self.name}
  cause: >-
    The CSV still takes WATCH_NAMESPACE from olm.targetNamespaces, not from the ConfigMap ${scopeName}. ${if older}The namespace-scope operator before
    4.1.0 patches only the first CSV of a package, here the leftover ${older.map(c, c.name).join(', ')}.${else}The namespace-scope operator should
    patch it, if it is running and its csvInjector is enabled.${end}
  remedy:
  - if: older
    text: Delete the leftover CSV.
    command: oc delete csv ${older.map(c, c.name)} -n ${self.namespace}
    destructive: true
  - if: "!older"
    text: Check that the namespace-scope operator runs and that spec.csvInjector.enable is true.
    command: oc get namespacescope -n ${self.namespace} -o yaml
  - text: Wait until the CSV takes the variable from a configMapKeyRef.
    command: oc get csv ${self.name} -n ${self.namespace} -o yaml | grep -A4 WATCH_NAMESPACE
  - text: Delete the Deployment. OLM creates it again from the CSV.
    command: oc delete deployment ${wanted.name} -n ${self.namespace}
    destructive: true
remedy:
- text: Add ${miss.namespace} to ${if inCSV.configMapKeyRef}spec.namespaceMembers of the NamespaceScope${else}the targets of the OperatorGroup${end}.
- text: Delete the Deployment. OLM creates it again from the CSV.
  command: oc delete deployment ${wanted.name} -n ${self.namespace}
  destructive: true
affects: [self.pods(), deployment, older]
