version: 1
id: install.under-way
about: Platform pods and operators wait for an install that is still within its usual time.
severity: warning
priority: -100
tags: [under-way]
investigates: true
each: "*"
where: activity().early && (!self.namespace || self.namespace.matches('^(openshift|kube)-|^default$'))
with:
  # What an install causes in passing. A refused pull, a failed Machine or a crash for a reason of its own stands by itself.
  passing: >-
    ['class.no-node-fits', 'class.missing-reference', 'class.sandbox-failure', 'class.connection-failed', 'class.api-not-served', 'class.api-unavailable',
    'class.webhook-unreachable', 'class.etcd-unavailable', 'workload.unschedulable', 'workload.pod-stuck-creating', 'workload.pod-not-ready',
    'workload.deployment-unavailable', 'workload.replicas-missing', 'workload.pods-refused', 'workload.installer-failing', 'workload.guard-not-ready',
    'workload.service-without-pods', 'workload.restarting-often', 'workload.budget-allows-nothing', 'api.service-unavailable', 'dns.pods-unavailable',
    'object.operator-resource-degraded', 'object.failing-condition', 'ingress.controller-degraded', 'auth.route-unreachable', 'auth.well-known-not-served',
    'olm.csv-not-installed', 'olm.catalog-reported-unhealthy', 'monitoring.operand-unavailable', 'network.connectivity-check-failing']
  waits: >-
    self.troubles() && self.troubles().all(t, t.cause in passing ||
    t.cause == 'node.not-ready' && t.root.condition('Ready').message.matches('NetworkPluginNotReady') && age(t.root) < '15m')
  version: ref('ClusterVersion', 'version')
  doing: activity()
  unranged: complaintsAbout('unable to find annotation openshift.io/sa.scc').first()
when: waits
subject: version
title: The install is under way${?, and waits for ${doing.waitsFor}}
summary: >-
  ${doing.text}
  ${if unranged}Namespaces have no SCC uid-range until the kube-controller-manager runs, so their pods, and the serving certificates of others, must wait.${end}
cause: >-
  An install brings up the network, the control plane, the workers and the other operators in turn, which takes up to 45 minutes. Until then pods are
  pending and Secrets are missing as a matter of course; --all lists what waits.
evidence: ["version.condition('Progressing')", "version.status.history[0].startedTime", unranged]
variants:
- name: given-up
  when: installHosts
  severity: error
  title: The install did not finish${?, and waits for ${doing.waitsFor}}
  cause: The installer gathered this bundle because it had stopped waiting. The pending pods and operators follow from the stage that is not through.
explains: ['class.*', 'workload.*', 'api.*', 'dns.*', 'object.*', 'ingress.*', 'auth.*', 'olm.*', 'monitoring.*', 'network.*', node.not-ready]
affects: [self]
remedy:
- text: Change nothing yet, and follow the install. If it has not moved in 20 minutes, collect again.
  command: openshift-install wait-for install-complete
- text: Check that the workers' machines are up, and that no certificate request of theirs waits for approval.
  command: oc get machines.machine.openshift.io,csr -n openshift-machine-api
  if: doing.waitsFor.contains('worker')
