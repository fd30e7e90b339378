version: 1
id: wiring.scc-grant
about: No SCC admits a workload's pods, and the namespace grants one to an account that nothing uses.
severity: error
investigates: true
each: [Deployment, StatefulSet, DaemonSet, ReplicaSet, Job, DeploymentConfig]
where: "!platformOwned"
with:
  refusal: self.troubles().map(t, t.messages).flat().filter(l, l.text.contains('unable to validate against any security context constraint')).first()
  account: self.spec.template.spec.serviceAccountName.or('default')
  bindings: seen(seen('RoleBinding', self.namespace), seen('ClusterRoleBinding').filter(b, b.name.startsWith('system:openshift:scc:'))).filter(b, b.roleRef.name.startsWith('system:openshift:scc:'))
  grants: >-
    bindings.map(b, b.subjects.filter(s, s.kind == 'ServiceAccount' && s.namespace.or(b.namespace) == self.namespace)
      .map(s, {'binding': b, 'account': s.name, 'scc': b.roleRef.name.extract('[^:]+$')})).flat()
  idle: grants.filter(g, g.account != 'pipeline' && !seen('Pod', self.namespace).exists(p, p.spec.serviceAccountName == g.account)).first()
when: refusal && idle && !grants.exists(g, g.account == account)
subject: "self.kind == 'ReplicaSet' ? self.owner().or(self) : self"
title: SCC ${idle.scc} is granted to ${idle.account}, but the pods run as ${account}
summary: >-
  ${idle.binding} grants SCC ${idle.scc} to service account ${idle.account}, which no pod uses. ${self} runs as ${account}, and its pods are refused:
  ${abridge(refusal.gist, 280)}
cause: A pod that a controller creates is admitted by the SCCs of its own service account alone.
evidence: [idle.binding.subjects, refusal]
explains: [workload.*, class.scc-denied]
affects: [self, "self.troubles().map(t, t.root)"]
remedy:
- text: If the grant was meant for these pods, set their serviceAccountName to ${idle.account}. That gives them all of its rights.
  destructive: true
