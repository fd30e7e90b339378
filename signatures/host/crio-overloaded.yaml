version: 1
id: host.crio-overloaded
about: CRI-O creates containers more slowly than the kubelet waits.
layer: health
severity: warning
tags: [stall]
eachLine:
  from: [crio, kubelet]
  match:
  - 'error reserving (?:ctr|pod) name .*name is reserved'
  - 'may be retrying requests that are timing out in CRI-O due to system load'
where: countWithin(self, '15m') >= 10
title: CRI-O times out creating containers on ${machine.name}
summary: "${self.log.unit} logged ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 400)}"
cause: The name is reserved by an earlier attempt that is still running. The node is overloaded, or its disk or network plugin is slow.
remedy:
- text: Find the stage at which creation stalls, and check the host's load and disk latency.
  command: journalctl -u crio | grep -i 'current stage\|at stage'
references:
- https://github.com/cri-o/cri-o/blob/f954a17e505f8931e91004403b5f5eac71ab6085/server/utils.go
