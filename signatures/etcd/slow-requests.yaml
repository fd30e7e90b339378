version: 1
id: etcd.slow-requests
about: An etcd member keeps taking a second or more over requests, with no sign of a slow disk.
layer: health
severity: warning
eachLine:
  from: etcd
  match:
  - 'apply request took too long","took":"(?P<took>[0-9.m]*[0-9]s)"'
  - 'took too long \((?P<took>[0-9.m]*[0-9]s)\) to execute'
  measure: took
# Healthy installs log short bursts, so the lines must fall in both halves of the window.
where: countWithin(self, '10m') >= 5 && countWithin(self, '30m') - countWithin(self, '10m') >= 5
group: all
title: etcd keeps taking seconds over requests
summary: >-
  ${source(self)} logged "apply request took too long" for ${countWithin(self, '30m')} requests of over a second in the last 30 minutes.
  The worst took ${int(self.max)}s; 100ms is expected.
cause: The member is short of CPU or memory, its disk or its network to the leader is slow, or a client lists very many objects.
evidence: self
remedy:
- text: See how busy the control plane is.
  command: oc adm top nodes -l node-role.kubernetes.io/master
- text: See which keys the slow requests read.
  command: oc logs ${self.log.pod} -n openshift-etcd -c etcd --since 30m
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-etcd-operator/etcdGRPCRequestsSlow.md
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/txn/util.go
