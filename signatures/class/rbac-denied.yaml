version: 1
id: class.rbac-denied
about: The API server refuses a request because the caller lacks a permission.
priority: 76
conclusive: true
recognises:
- 'User "(?P<user>[^"]+)" cannot (?P<verb>\w+) resource "(?P<resource>[^"]+)" in API group "(?P<group>[^"]*)" (?:in the namespace "(?P<namespace>[^"]+)"|at the cluster scope)'
- 'User "(?P<user>[^"]+)" cannot (?P<verb>\w+) (?:all )?(?P<resource>[\w/-]+)(?:\.(?P<group>[\w.-]+)(?P<subresource>/\w+)?)? (?:in (?:project|the namespace) "(?P<namespace>[^"]+)"|at the cluster scope|in the cluster)'
- 'User "(?P<user>[^"]+)" cannot "(?P<verb>\w+)" "(?P<resource>[\w/-]+)(?:\.(?P<group>[\w.-]+)(?P<subresource>/\w+)?)?" with name "[^"]*" in project "(?P<namespace>[^"]*)"'
with:
  account: error.user.extract('^system:serviceaccount:(.+)')
  parts: (error.resource + error.subresource).split('/')
  resource: "parts[0] + (error.group ? '.' + error.group : '') + (parts[1] ? '/' + parts[1] : '')"
  role: "(error.verb + '-' + parts[0]).lowerAscii()"
  # Each of these leads to the credentials or rights of others.
  privileged: >-
    error.verb in ['impersonate', 'escalate', 'bind', 'approve', 'sign'] || error.resource.contains('*') ||
    parts[0] in ['secrets', 'oauthaccesstokens', 'oauthauthorizetokens', 'oauthclients'] ||
    parts[1] in ['exec', 'attach', 'proxy', 'token', 'approval', 'ephemeralcontainers'] ||
    !(error.verb in ['get', 'list', 'watch']) &&
    parts[0].matches('^(cluster)?role(binding)?s$|^securitycontextconstraints$|webhookconfigurations$|^(groups|users|identities|machineconfigs)$')
  shared: account.endsWith(':default')
  grantable: '!privileged && !(shared && !error.namespace)'
when: error.user != 'system:anonymous'
group: ${error.user} ${error.verb} ${resource}
affects: "account ? ref('ServiceAccount', account.split(':')[0], account.split(':')[1]).dependents('Pod').filter(p, p.status.phase == 'Running') : null"
title: ${error.user.split(':').last()} may not ${error.verb} ${resource}
summary: >-
  ${trouble.summary} The API server answers that ${error.user} cannot ${error.verb} ${resource}
  ${if error.namespace}in namespace ${error.namespace}${else}at the cluster scope${end}.
cause: No role that is bound to this identity grants the permission. RBAC was left out at install, or a role or binding was changed or deleted since.
remedy:
- text: Confirm the denial.
  command: "oc auth can-i ${error.verb} ${resource} --as ${error.user} ${error.namespace ? ['-n', error.namespace] : '-A'}"
- text: Decide whether ${error.user} should have this permission. If so, restore the role and binding from the product's own manifests.
- text: Every pod that names no service account runs as default. Give the workload an account of its own, and grant the permission to that.
  if: shared
- text: This permission opens the way to the credentials or rights of others. Have the cluster's administrator grant it, for named objects only.
  if: privileged
- text: If the product has no such manifest, create a role with the missing permission.
  command: oc create clusterrole ${role} --verb ${error.verb} --resource ${resource}
  if: grantable
- text: Bind it. This widens what the caller may do ${if error.namespace}in the namespace${else}in the whole cluster${end}.
  command: >-
    oc create ${error.namespace ? 'rolebinding' : 'clusterrolebinding'} ${role} --clusterrole ${role}
    ${flat([account ? ['--serviceaccount', account] : ['--user', error.user], error.namespace ? ['-n', error.namespace] : null])}
  destructive: true
  if: grantable
