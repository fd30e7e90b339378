version: 1
id: cluster.static-pod-rollout
about: A control plane operator cannot install or start its static pod on a node.
layer: health
severity: error
priority: 5
each: ClusterOperator
where: self.name in ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'] && self.is('Degraded', 'True')
with:
  degraded: self.condition('Degraded')
  home: "'openshift-' + self.name"
  fault:
    text: degraded
    match:
    - 'Pod "(?P<installer>installer-[^"]+)" on node "(?P<node>[^"]+)"'
    - '(?P<failing>nodes are failing on revision \d+)'
    - 'a static pod kube-apiserver-(?P<node>\S+) was rolled back to revision'
    - 'on node: "(?P<node>[^"]+)" didn.t show up'
    - 'Missing operand on node (?P<node>[\w.-]*\w)'
  node: fault.node.or(self.dependencies().filter(o, o.status.nodeStatuses).first().status.nodeStatuses.filter(s, s.lastFailedRevision > s.currentRevision).first().nodeName)
  pods: seen('Pod', home).filter(p, (p.name == fault.installer || p.owner().kind == 'Node') && p.spec.nodeName == node)
when: fault && (!time(degraded) || age(degraded) > '20m') && !activity().early
group: "${fault.installer || fault.failing ? self.name : node}"
since: degraded
title: The ${self.name} static pod does not start on ${node}
summary: "${members.map(o, o.name)} cannot finish rolling out: ${abridge(degraded.message, 620)}"
cause: The manifest of the new revision was not written there, or the node's kubelet did not start it.
evidence: [fault]
variants:
- name: fallback
  when: degraded.message.matches('fallback to last-known-good revision|was rolled back to revision')
  title: ${self.name} fell back to its last good revision${? on ${node}}
  cause: The new revision did not become ready in time, so the startup monitor restored the old one. The latest change of configuration is not in force.
  remedy:
  - text: Read why the revision failed in status.nodeStatuses, and undo or correct the change that led to it.
    command: oc get kubeapiserver cluster -o yaml
- name: installer
  when: fault.installer || fault.failing
  title: The installer of ${self.name} fails${? on ${node}}
  cause: An installer pod copies each revision to its node. Until it succeeds, the node keeps the old revision and the other nodes wait.
messages: [degraded]
blames: [pods, "node ? ref('Node', node) : null"]
explains: [cluster.operator-degraded]
collect: ["list('Pod', home)"]
remedy:
- text: Read the log and events of the newest installer pod.
  command: oc get pods -n ${home} -l app=installer -o wide
- text: Read what the kubelet says about the static pod.
  command: oc adm node-logs ${node} -u kubelet --grep ${self.name}
  if: node
references:
- https://github.com/openshift/library-go/blob/93ac9206ae34e602d6acf346826e3e99c22b1787/pkg/operator/staticpod/controller/guard/guard_controller.go
