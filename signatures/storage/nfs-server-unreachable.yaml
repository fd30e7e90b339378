version: 1
id: storage.nfs-server-unreachable
about: Pods cannot mount their volumes because one NFS server does not answer.
layer: health
severity: error
priority: 35
each: Pod
where: self.status.phase == 'Pending' && self.spec.nodeName && !self.metadata.deletionTimestamp
with:
  failure:
    text: self.warnings().filter(e, e.reason == 'FailedMount' && age(e) < '30m')
    match: '(?s)Mounting arguments:.*? (?P<server>[\w.-]+):(?P<path>/\S*) .*(?P<reason>mount\.nfs4?: (?:Connection timed out|Connection refused|No route to host|Network is unreachable))'
when: failure && self.lasted('5m') && self.containers().all(c, c.state.waiting.reason in ['ContainerCreating', 'PodInitializing'])
group: ${failure.server}
since: self
title: NFS server ${failure.server} cannot be reached
summary: >-
  ${self}${? (and ${more(members, 'pod')})} has been in ContainerCreating for ${age(self)}, because ${self.spec.nodeName} fails to mount
  ${failure.server}:${failure.path} as volume ${failure.text.extract('for volume "([^"]+)"')}: ${failure.reason}.
cause: The server is down, the volume holds an old address, or a firewall blocks port 2049 from the nodes.
explains: workload.pod-stuck-creating
blames: serviceAt(failure.server)
remedy:
- text: Try the server from the node. Once it answers, the kubelet mounts the volume by itself.
  command: oc debug node/${self.spec.nodeName} -- chroot /host nc -zv ${failure.server} 2049
