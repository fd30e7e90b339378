version: 1
id: wiring.role
about: A pod is denied by the API, and the grant meant for it names a missing role, another API group, another account, or too narrow a scope.
severity: error
investigates: true
each: Pod
where: "!platformOwned"
with:
  account: self.spec.serviceAccountName.or('default')
  denial:
    text: podSays
    match: 'User "system:serviceaccount:(?P<namespace>[^:"]+):(?P<account>[^"]+)" cannot (?P<verb>\w+) resource "(?P<resource>[^"]+)" in API group "(?P<api>[^"]*)"(?: in the namespace "(?P<space>[^"]+)")?'
    where: it.namespace == self.namespace && it.account == account
  # A pod that was left with the default account is usually meant to have that of its workload's name.
  holders: "account == 'default' ? [account, self.workload().name] + seen('ServiceAccount', self.namespace).map(a, a.name).filter(n, n.contains(self.workload().name)) : [account]"
  grants: >-
    holders.distinct().map(n, seen(having('ClusterRoleBinding', 'subjects.name', n), having('RoleBinding', 'subjects.name', n))
      .filter(b, b.subjects.exists(s, s.kind == 'ServiceAccount' && s.name == n && s.namespace.or(b.namespace) == self.namespace))
      .map(b, cel.bind(role, b.roleRef.kind == 'Role' ? get('Role', b.namespace, b.roleRef.name) : get('ClusterRole', b.roleRef.name),
        {'binding': b, 'holder': n, 'gone': (role == null).or(false), 'role': role.or(null), 'reaches': !b.namespace || b.namespace == denial.space,
         'rules': role.or(null).rules.filter(r, denial.resource in r.resources && (denial.verb in r.verbs || '*' in r.verbs))}))).flat()
  fitting: grants.filter(g, g.rules.exists(r, denial.api.or('') in r.apiGroups || '*' in r.apiGroups))
  misgrouped: grants.filter(g, g.holder == account && g.reaches && g.rules && !(g in fitting)).first()
  narrow: fitting.filter(g, g.holder == account && !g.reaches).first()
  foreign: fitting.filter(g, g.holder != account && g.reaches).first()
  dangling: grants.filter(g, g.holder == account && g.reaches && g.gone).first()
  grant: misgrouped.or(dangling).or(foreign).or(narrow)
  culprit: "misgrouped ? grant.role : grant == foreign ? self.workload() : grant.binding"
when: denial && grant
subject: culprit
title: The grant of ${grant.binding.roleRef.name} does not let ${self.workload().name} ${denial.verb} ${denial.resource}
summary: >-
  ${if misgrouped}${grant.role} allows ${denial.resource} in apiGroups "${grant.rules.map(r, r.apiGroups).flat().join(', ')}", but they are in
  "${denial.api}"${else if dangling}${grant.binding} names ${grant.binding.roleRef.kind} ${grant.binding.roleRef.name}, which does not exist${else if
  foreign}${grant.binding} is for service account ${grant.holder}, but ${self.workload()} has no serviceAccountName and runs as default${else}${grant.binding}
  holds only in its own namespace, but the request is ${if denial.space}in ${denial.space}${else}at the cluster scope${end}${end}.
  ${self} is denied: ${abridge(denial.gist, 320)}
cause: A right holds only where the binding's subject, scope and role, and the rule's API group, all fit the request. None of them is checked on creation.
evidence: [grant.binding.roleRef, denial]
explains: [workload.*, class.rbac-denied, server.keeps-failing]
affects: [self, self.workload(), self.workload().pods()]
remedy:
- text: >-
    If the pod should have this right, ${if misgrouped}correct the rule's apiGroups${else if dangling}create the role, or bind one that exists${else if
    foreign}set serviceAccountName to ${grant.holder}${else}grant it where the request is made; otherwise confine the program to its namespace${end}.
  command: oc describe ${culprit}
  destructive: true
