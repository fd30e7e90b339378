version: 1
about: What the signatures of wiring share.
sources:
  # Every namespace but openshift-*, whose logs are most of a gather and hold such lines by the thousand.
  applications:
    logs: {namespace: '[^o]*|o[^p]*|op[^e]*|ope[^n]*|open[^s]*|opens[^h]*'}
with:
  # Clients often log a call that they can do without as a mere warning, which logErrors passes over.
  failedDials:
    from: applications
    match:
    - 'dial tcp (?P<peer>[\w.-]+:\d+): (?:connect: |i/o timeout)'
    - 'lookup (?P<peer>[\w.-]+)(?: on \S+)?: no such host'
    - '(?:ECONNREFUSED|ETIMEDOUT|ENOTFOUND) (?P<peer>[\w.:-]+)'
    - '(?:UnknownHostException:|UnableToConnect on|DNS resolution failed for) (?P<peer>[\w.:-]+)'
    - 'I/O error on \w+ request for "\w+://(?P<peer>[\w.:-]+)'
    - 'ipv4:(?P<peer>[\d.:]+): (?:Failed to connect|connect)'
    - 'ConnectionPool\(host=.(?P<peer>[\w.-]+)., port=\d+\): Max retries'
    where: (it.time || !it.log.previous) && age(it) < '10m'
  # Of the faults of self, the one that most is known of.
  miswirings: self.miswired(seen(failedDials))
  miswiring: miswirings.filter(f, f.failures && f.certain).first().or(miswirings.filter(f, f.failures).first()).or(miswirings.first())
  sufferers: miswiring.failures.map(h, source(h)).distinct()
  # What the pods that a signature gives as servers say that they listen on.
  listening:
    from: applications
    of: servers
    match:
    - '(?:[Ll]istening (?:on|at)|[Ss]tarted on port|[Rr]unning on http|to listen on)[^\n]{0,40}?[ :](?P<port>\d{2,5})(?:[^\d.]|\.\D|\.?$)'
    - '[^\d.]0\.0\.0\.0:(?P<port>\d{2,5})\b'
  # For a Service: the lines in which a call to it fails, and the pods that wrote them.
  callsLost: >-
    seen(failedDials, self.callers().map(p, p.containers().filter(c, !c.ready).map(c, seen(p.lastWords(c.name)))).flat(), seen('Pod', self.namespace).logErrors())
    .filter(h, h.text.matches('(?i)refused|timed? ?out|no route|no such host|unknown ?host|ENOTFOUND|resolve|not known') && self in servicesIn(h, h.log.namespace))
  callersLost: callsLost.map(h, source(h)).distinct()
  # For a troubled pod: what it says of its trouble, without remarks on what it can do without, and its containers that are not ready.
  podSays: >-
    self.troubles().exists(t, t.signature == 'workload.oom-killed') ? [] :
    seen(self.troubles().map(t, t.messages).flat(), self.containers().filter(c, !c.ready).map(c, seen(self.lastWords(c.name)).take(2)).flat())
    .filter(l, !l.text.matches(r'\b(INFO|DEBUG|WARN|WARNING)\b|(?i:level\W+(info|debug|warn)|optional|using (the )?default|falling back|skipping|ignoring)'))
  downContainers: "[self.spec.initContainers, self.spec.containers].flat().filter(c, self.containers().exists(s, s.name == c.name && !s.ready))"
  platformOwned: self.namespace.matches('^(openshift|kube)(-|$)')
