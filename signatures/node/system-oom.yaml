version: 1
id: node.system-oom
about: The kernel of a node keeps killing processes because the whole host is out of memory.
layer: health
severity: warning
priority: 10
each: Node
with:
  kills: self.warnings().filter(e, e.reason == 'SystemOOM' && age(e) < '1h')
  times: kills.map(e, e.count.or(1)).sum()
when: times >= 3
title: Node ${self.name} runs out of memory
summary: "The kubelet of ${self.name} reported SystemOOM ${times} times, last ${age(kills[0])} ago: ${kills[0].message}"
cause: Its pods use more than they request, or too little is reserved for the system, so the kernel acts before the kubelet can evict.
evidence: [kills]
affects: ["self.pods().filter(p, p.containers().exists(c, c.lastState.terminated.exitCode == 137))"]
remedy:
- text: Find the pods without a memory limit, and check the reservation for the system.
  command: oc describe node ${self.name}
