version: 1
id: api.client-flood
about: An audit log shows one client sending most of an API server's requests, at a high rate, for a minute or more.
severity: warning
each: AuditLog
with:
  # The server's own calls, a gather and a storage migration are busy by design.
  floods: >-
    self.bursts.filter(b, b.seconds >= 55 && (b.requests >= 15 * b.seconds || b.throttled * 20 >= b.requests) &&
    !b.user.matches('^system:(apiserver$|serviceaccount:openshift-(must-gather[^:]*|kube-storage-version-migrator):)'))
  flood: floods.first()
  account: >-
    flood.user.matches('^system:serviceaccount:[^:]+:[^:]+$') ?
    ref('ServiceAccount', flood.user.extract('^system:serviceaccount:([^:]+)'), flood.user.extract('([^:]+)$')) : null
when: floods
subject: account.or(self)
group: ${flood.user}
since: flood.from
recovered: floods.all(b, age(b.to) > '30m')
title: ${flood.user} floods the API server
summary: >-
  From ${flood.from} to ${flood.to}, ${flood.user} sent ${plural(flood.requests, 'request')},
  ${percent(flood.requests, flood.requests + flood.otherRequests)}% of all that this server answered, mostly "${flood.call}".
  The server refused ${flood.throttled} of them with 429, and ${flood.otherThrottled} of other clients.
cause: >-
  A client that polls in a tight loop, retries without backing off, or fights another controller over an object takes
  the server's capacity and loads etcd.
evidence: flood
variants:
- name: starves-others
  when: flood.otherThrottled >= 20 && flood.otherThrottled * 100 >= flood.otherRequests
  severity: error
  title: ${flood.user} floods the API server, which refuses other clients
remedy:
- text: See what the client asks for, and from where.
  command: winnow audit --user ${flood.user} --by verb,resource,code,agent,ip
- text: Make it watch in place of polling and back off on errors, or stop it until it does.
- text: To contain it meanwhile, give it a small priority level of its own with a FlowSchema.
