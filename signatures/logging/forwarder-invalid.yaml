version: 1
id: logging.forwarder-invalid
about: The operator refuses a ClusterLogForwarder, for its service account's roles or a faulty input, output, filter or pipeline.
severity: error
each: [ClusterLogForwarder.observability.openshift.io, ClusterLogForwarder.logging.openshift.io]
where: self.spec.managementState != 'Unmanaged' && !self.metadata.deletionTimestamp
with:
  # Pipelines and the summary only follow from the parts. The older API keeps a map of conditions for each sort of part.
  refused: >-
    flat([self.status.conditions.filter(c, c.type.endsWith('Authorized')), self.status.outputConditions, self.status.outputsStatus, self.status.inputConditions, self.status.inputsStatus,
    self.status.filterConditions, self.status.filtersStatus, [self.status.outputs, self.status.inputs, self.status.filters, self.status.pipelines].map(m, m.map(k, m[k])),
    self.status.pipelineConditions, self.status.pipelinesStatus, self.status.conditions]).filter(c, c.reason != 'Unused' &&
    (c.type in ['Validation', 'Error', 'Degraded'] ? c.status == 'True' : c.type.matches('Ready$|Valid|Authorized') && c.status == 'False'))
  said: refused.map(c, c.message).filter(t, t).distinct().join('; ')
  account: self.spec.serviceAccount.name.or(self.spec.serviceAccountName)
  denied: said.extract(r'not authorized to collect \[([^\]]*)').extractAll('application|infrastructure|audit')
when: refused && time(refused.first()).or(self).lasted('3m')
title: ClusterLogForwarder ${self.name} is invalid
summary: "${self} reports ${refused.first().type}=${refused.first().status}${? (${refused.first().reason})}: ${abridge(said, 600)}"
cause: The operator does not roll out a forwarder that fails validation, so logs are not collected as it says.
evidence: refused
explains: object.failing-condition
remedy:
- text: Correct the part that the message names. The operator reverts edits to the collector and its configuration.
  command: oc edit ${self}
- do: verifyLogging
variants:
- name: not-authorized
  when: said.matches('insufficient permissions|not authorized to collect')
  title: The service account of ClusterLogForwarder ${self.name} lacks the permission to collect logs
  cause: It needs the ClusterRole collect-application-logs, collect-infrastructure-logs or collect-audit-logs for each sort of input.
  remedy:
  - text: Bind the role for each sort that is refused, or drop that input. Whoever can edit the forwarder can then send those logs anywhere.
    command: oc adm policy add-cluster-role-to-user ${'collect-' + denied.first().or('<TYPE>') + '-logs'} -z ${account} -n ${self.namespace}
    destructive: true
  - do: verifyLogging
- name: missing-reference
  when: said.matches('(?i)(secret|configmap|service ?account)[^;]*(not found|missing|empty)')
  title: ClusterLogForwarder ${self.name} refers to something that does not exist
  remedy:
  - text: Create the Secret, ConfigMap, key or service account in namespace ${self.namespace}, or correct the reference.
    command: oc edit ${self}
  - do: verifyLogging
