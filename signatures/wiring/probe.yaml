version: 1
id: wiring.probe
about: A probe keeps failing because it asks a port that the container does not serve, or speaks another protocol to it.
severity: error
priority: 10
each: Pod
where: >-
  self.status.phase == 'Running' && !self.metadata.deletionTimestamp && self.status.containerStatuses.exists(c, !c.ready || c.restartCount) &&
  self.misprobed()
with:
  fault: self.misprobed().first()
  servers: "[self]"
  heard: seen(listening).map(h, h.port)
  kind: fault.setting.split(' ')[0]
  # A container that ends by itself, or waits for something, fails any probe.
  ailing: >-
    seen(self.logErrors()) || self.status.containerStatuses.exists(c, c.restartCount) && !self.events().exists(e, e.reason == 'Killing')
  container: self.spec.containers.filter(c, c.name == fault.setting.split(' ').last()).first()
  handler: "['httpGet', 'grpc', 'tcpSocket'].filter(h, container[kind + 'Probe'][h]).first()"
  served: "size(container.ports) == 1 ? container.ports[0].containerPort : null"
  speaks: "fault.wants.or(fault.event.message.contains('HTTP response to HTTPS') ? 'HTTP' : 'TCP')"
  fitting: "{'gRPC': 'grpc', 'TCP': 'tcpSocket'}[speaks].or('httpGet')"
  exact: "patchable && handler && (fault.kind == 'probe-port' ? served : fitting != handler || handler == 'httpGet')"
when: "fault.kind == 'probe-protocol' || !(fault.has in heard) && (fault.certain || heard && !ailing)"
group: ${self.workload()} ${fault.setting}
title: >-
  The ${kind} probe of ${self.workload().name} ${if fault.kind == 'probe-port'}asks the wrong port${else}speaks the wrong protocol${end}
summary: >-
  The ${fault.setting} in ${self} ${if fault.kind == 'probe-port'}asks port ${fault.has}, but the pod declares only ${fault.wants}${? and logs that it
  listens on ${heard.distinct()}}${else}speaks ${fault.has} to port ${fault.port}, which answers in ${fault.wants.or('another protocol')}${end}.
  ${abridge(fault.event.message, 260)}
cause: >-
  The probe cannot pass however well the program runs, so ${if kind == 'readiness'}the pod never becomes ready and gets no traffic${else}the kubelet
  keeps killing the container${end}.
evidence: [fault.field, fault.event]
explains: [workload.probe-kills, workload.pod-not-ready, workload.crash-loop, workload.restarting-often]
remedy:
- text: Point the ${kind} probe at port ${served}, which the container serves.
  if: exact && fault.kind == 'probe-port'
  command: >-
    oc patch ${self.workload()} -p
    '{"spec":{"template":{"spec":{"containers":[{"name":"${container.name}","${kind}Probe":{"${handler}":{"port":${served}}}}]}}}}'
- text: Have the ${kind} probe use ${speaks} on port ${fault.port}${if speaks == 'TCP'}, which works with any protocol, or else the handler that fits the program${end}.
  if: exact && fault.kind != 'probe-port'
  command: >-
    oc patch ${self.workload()} -p
    '{"spec":{"template":{"spec":{"containers":[{"name":"${container.name}","${kind}Probe":{${if fitting != handler}"${handler}":null,${end}"${fitting}":{${if
    fitting == 'httpGet'}"scheme":"${speaks}",${end}"port":${fault.port}}}}]}}}}'
- text: >-
    ${if fault.kind == 'probe-port'}Point the probe at the port that the container serves: ${fault.wants}.${else}Give the probe the handler (httpGet and its scheme,
    grpc or tcpSocket) that fits the port.${end}
  if: '!exact'
  command: oc edit ${self.workload()}
