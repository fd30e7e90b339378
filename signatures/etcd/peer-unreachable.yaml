version: 1
id: etcd.peer-unreachable
about: An etcd member has long been unable to reach a peer.
layer: health
severity: warning
eachLine:
  from: etcd
  match: 'prober detected unhealthy status.*dial tcp (?P<address>\S+:2380): (?:connect: )?(?P<problem>[a-z/ ]+)'
where: countWithin(self, '5m') >= 3 && countWithin(self, '20m') - countWithin(self, '10m') >= 3
group: ${self.address}
title: etcd cannot reach its peer at ${self.address}
summary: "${self.log.pod} has failed to reach ${self.address} for over ten minutes: ${self.problem}."
cause: The peer is down, its address changed, or a firewall blocks port 2380.
evidence: self
remedy:
- text: Check the peer's pod and the address of its node.
  command: oc get pods -n openshift-etcd -l app=etcd -o wide
blames: operators('etcd')
references:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/api/rafthttp/probing_status.go
