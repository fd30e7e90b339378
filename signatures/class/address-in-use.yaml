version: 1
id: class.address-in-use
about: A server cannot listen because another process holds its port.
priority: 56
conclusive: true
recognises:
- 'listen (?:tcp|udp)\d? \S*:(?P<port>\d+): bind: address already in use'
- 'bind\(\) to \S+:(?P<port>\d+) failed \(98|EADDRINUSE\W[^\d]*(?:[\d.]+:)?(?P<node>\d+)'
- '[Aa]ddress already in use'
with:
  port: error.port.or(error.node)
  rivals: >-
    port && self.spec.hostNetwork ? seen(self.node().pods()).filter(p, p != self && p.status.phase == 'Running' && p.spec.containers.exists(c,
    c.ports.exists(o, string(o.hostPort) == port))) : []
when: '!error.passing'
title: ${if port}Port ${port}${else}The port${end} of ${self.workload().name} is already in use
summary: ${trouble.summary} ${if rivals}On the same node, ${rivals[0].namespace}/${rivals[0].name} declares that port.${end}
cause: >-
  ${if self.spec.hostNetwork}The pod shares the network of node ${self.spec.nodeName}, where another pod or a host process holds the
  port.${else}Another container of the pod, or an earlier process, holds the port.${end}
remedy:
- text: Find the holder; stop it, or give one of the two another port.
  command: oc debug node/${self.spec.nodeName} -- chroot /host ss -tulpn
  if: self.spec.hostNetwork
- text: Give each container its own port.
  command: oc edit ${self.workload()}
  if: '!self.spec.hostNetwork'
