version: 1
id: wiring.policy
about: A NetworkPolicy keeps pods from the cluster's DNS, or from a Service that they are set up to dial.
severity: error
priority: 10
each: NetworkPolicy
where: self.miswired()
with:
  lookups: miswirings.filter(f, f.kind == 'dns')
  # Scripts that wait for a name seldom say that the lookup failed, but they do name it.
  unresolved: >-
    flat(lookups.map(f, f.clients.take(3).map(p, seen(p.logErrors()) + (p.is('Ready', 'True') && !p.containers().exists(c, c.restartCount >= 2) ? [] :
    flat(p.containers().map(c, seen(p.lastWords(c.name)))))))).filter(h, h.text.matches('(?i)lookup \\S+.*(timeout|no such
    host)|resolv|resolution|UnknownHost|EAI_AGAIN|ENOTFOUND|not known|translate host|bad address') || !source(h).is('Ready', 'True') &&
    h.text.contains('.svc'))
  # A policy drops packets, so a refusal has another cause.
  calls: miswirings.filter(f, f.kind != 'dns' && f.failures.exists(h, !h.text.matches('(?i)refused|no such host')))
  fault: >-
    unresolved ? lookups.filter(f, source(unresolved.first()) in f.clients).first() : calls.first().or(miswirings.filter(f, f.certain ||
    asked(self)).first())
  failures: "unresolved ? unresolved : flat(calls.map(f, f.failures))"
  client: fault.clients.first().workload().name
  target: "fault.kind == 'dns' ? 'the cluster DNS' : 'Service ' + fault.near.name"
when: fault && (failures || asked(self) || !self.namespace.startsWith('openshift-'))
title: NetworkPolicy ${self.name} keeps ${client} from ${target}
summary: >-
  ${self} selects the pods of ${if fault.kind == 'ingress'}${target}, and no policy admits ingress from ${client}${else}${client}, and no policy admits
  egress to ${target}${end}${? on port ${fault.wants}}. ${?It allows port ${fault.has}, which is the Service's; a policy acts on the pod's port.}
  ${?The log shows: ${abridge(failures.first().gist, 300)}}
cause: >-
  Once a policy selects a pod, all traffic in that direction which no policy allows is dropped. ${if fault.kind == 'dns'}These pods can resolve no
  name.${end}
variants:
- name: unused
  when: "!failures"
  lead: wiring
evidence: [fault.field, failures.take(2)]
explains: [workload.crash-loop, workload.pod-not-ready, workload.probe-kills, workload.restarting-often, class.connection-failed, class.dns-failure]
affects:
- failures.map(h, source(h))
- "failures ? fault.clients : null"
remedy:
- text: Allow egress to UDP and TCP port ${fault.wants.or('53')} in namespace ${fault.setting}.
  if: fault.kind == 'dns'
  command: >-
    oc patch ${self} --type json -p
    '[{"op":"add","path":"/spec/egress${if self.spec.egress}/-","value":${else}","value":[${end}{"to":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${fault.setting}"}}}],"ports":[{"protocol":"UDP","port":${fault.wants.or('53')}},{"protocol":"TCP","port":${fault.wants.or('53')}}]}${if
    !self.spec.egress}]${end}}]'
  destructive: true
- text: Add an ${fault.kind} rule for port ${fault.wants} between these pods.
  if: fault.kind != 'dns'
  command: oc edit ${self}
