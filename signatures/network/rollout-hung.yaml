version: 1
id: network.rollout-hung
about: A DaemonSet or Deployment of the network operator makes no progress.
layer: health
severity: error
priority: 10
each: ClusterOperator
where: self.name == 'network'
with:
  hung:
    text: operatorFaults(self)
    match: '(?P<type>DaemonSet|Deployment|StatefulSet) "/?(?P<space>[\w-]+)/(?P<name>[\w-]+)" rollout is not making progress[^\n]*'
    all: true
  workloads: hung.map(h, ref(h.type, h.space, h.name))
  crashing: hung.filter(h, h.match.contains('CrashLoopBackOff'))
when: hung
since: hung.first()
title: The rollout of ${hung.map(h, h.name).distinct().take(2)} hangs
summary: "${self} reports RolloutHung: ${(crashing + hung).map(h, h.match).distinct().take(2).join('. ')}"
cause: >-
  ${if crashing}A network pod keeps crashing, and pods on its node get no network.${else}A pod of the rollout cannot become ready, most often because
  its node is not Ready.${end}
evidence: hung.first()
remedy:
- text: Find the pod that is not ready, and check its node and its log.
  command: oc get pods -n ${hung.first().space} -o wide
messages: hung.first()
collect: workloads.first().pods()
blames:
- workloads
- crashing.map(h, ref('Pod', h.space, h.match.extract('pod (\\S+) is in')))
- "crashing ? null : seen('Node').filter(n, !n.is('Ready', 'True'))"
affects: operators('network')
references:
- https://github.com/openshift/cluster-network-operator/blob/2a6a57fef3ac1c8fde00e85b603e9f73ef29b75c/pkg/controller/statusmanager/pod_status.go
