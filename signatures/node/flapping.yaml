version: 1
id: node.flapping
about: A node that reads Ready keeps dropping out.
layer: health
severity: warning
priority: 20
each: Node
where: self.is('Ready', 'True') && age(self.condition('Ready')) < '30m'
with:
  drops: self.events().filter(e, e.reason == 'NodeNotReady' && age(e) < '1h')
  # An update reboots a node once, which both the kubelet and the node controller report.
  times: drops.map(e, e.count.or(1)).sum()
  logged:
    from: kubelet
    of: self
    match: PLEG is not healthy
  line: seen(logged).first()
when: times >= 6 && !self.events().exists(e, e.reason == 'Rebooted' && e.count < 3 && age(e) < '1h')
title: Node ${self.name} keeps turning NotReady
summary: "${self} has turned NotReady ${times} times, last ${age(drops[0])} ago. ${?Its kubelet logs: ${line.gist}}"
cause: The kubelet misses its heartbeats or loses the runtime now and then, as when the host is short of memory, CPU or disk bandwidth, or its link drops.
evidence: [drops, line]
collect: [logged]
remedy:
- text: Read the kubelet's journal around those times.
  command: oc adm node-logs ${self.name} -u kubelet
