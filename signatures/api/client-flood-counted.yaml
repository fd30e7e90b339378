version: 1
id: api.client-flood-counted
about: An APIRequestCount shows one client asking one API server for a resource more than 100,000 times in an hour.
severity: warning
each: APIRequestCount
where: self.status.requestCount >= 100000 && !self.name.matches('^(tokenreviews|subjectaccessreviews)\\.')
with:
  # That is 28 a second. Reviews are asked on behalf of others, and the server's own calls grow with the cluster.
  flooders: >-
    flat(self.status.last24h.map(h, h.byNode.map(n, n.byUser.filter(u, u.requestCount >= 100000 && 2 * u.requestCount > n.requestCount &&
    !u.username.matches('^system:(apiserver$|serviceaccount:openshift-kube-storage-version-migrator:)')))))
  ongoing: >-
    flat(self.status.currentHour.byNode.map(n, n.byUser.filter(u, 2 * u.requestCount > n.requestCount && flooders.exists(f, f.username == u.username))))
  client: flooders.first()
  account: >-
    client.username.matches('^system:serviceaccount:[^:]+:[^:]+$') ?
    ref('ServiceAccount', client.username.extract('^system:serviceaccount:([^:]+)'), client.username.extract('([^:]+)$')) : null
when: flooders
subject: account.or(self)
group: ${client.username}
recovered: "!ongoing"
title: ${client.username} floods the API server with requests for ${self.name}
summary: >-
  ${client.username} sent one API server ${plural(client.requestCount, 'request')} for ${self.name} within an hour.
  All clients together sent ${plural(self.status.requestCount, 'request')} for it in the last day.
cause: >-
  A client that polls in a tight loop, retries without backing off, or fights another controller over an object takes
  the server's capacity and loads etcd.
evidence: client.username
remedy:
- text: See which verbs the client uses.
  command: oc get apirequestcount ${self.name} -o yaml
- text: Make it watch in place of polling and back off on errors, or stop it until it does.
- text: To see which objects it asks for and who is refused, collect the audit logs and run `winnow audit`.
  command: oc adm must-gather -- /usr/bin/gather_audit_logs
