version: 1
id: wiring.binding
about: A pod is denied by the API, and a role binding names its service account in another namespace.
severity: error
each: Pod
where: self.spec.serviceAccountName != 'default' && (self.is('Ready', 'False') || self.struggle())
with:
  account: self.spec.serviceAccountName
  denial:
    text: "[self.logErrors(), self.containers().filter(c, !c.ready).map(c, seen(self.lastWords(c.name)))]"
    match: 'User "system:serviceaccount:(?P<namespace>[^:"]+):(?P<account>[^"]+)" cannot'
    where: it.namespace == self.namespace && it.account == account
  binding: >-
    seen(having('ClusterRoleBinding', 'subjects.name', account), having('RoleBinding', 'subjects.name', account)).filter(b,
      b.subjects.filter(s, s.name == account).all(s, s.kind == 'ServiceAccount' && s.namespace && s.namespace != self.namespace &&
        !seen('Pod', s.namespace).exists(p, p.spec.serviceAccountName == account) && !get('ServiceAccount', s.namespace, account).or(null))).first()
  named: binding.subjects.filter(s, s.name == account).first()
when: binding && denial
subject: binding
title: ${binding.kind} ${binding.name} names ${account} in the wrong namespace
summary: >-
  The subject of ${binding} is service account ${account} in namespace ${named.namespace}, but ${self.workload().name} runs in ${self.namespace}, and
  logs: ${abridge(denial.gist, 320)}
cause: The manifests were written for another namespace, so the account that the pod uses has none of the role's rights.
evidence: named.namespace
explains: [workload.*, class.rbac-denied, server.keeps-failing]
affects: [self, self.workload()]
remedy:
- text: If the pod should have the rights of ${binding.roleRef.name}, set the subject's namespace to ${self.namespace}.
  command: oc edit ${binding}
  destructive: true
- text: Check that the denials stop.
  command: oc logs ${self} --since 2m
