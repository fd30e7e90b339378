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
    match: '(?:[Ll]istening (?:on|at)|[Ss]tarted on port|[Rr]unning on http|to listen on)[^\n]{0,40}?[ :](?P<port>\d{2,5})(?:[^\d.]|\.\D|\.?$)'
