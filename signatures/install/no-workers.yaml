version: 1
id: install.no-workers
about: An install is overdue, and no worker node has joined.
layer: health
severity: error
priority: 20
each: ClusterVersion
where: activity().kind == 'install' && !activity().early && activity().waitsFor == 'the first worker node to join'
with:
  stranded: seen('Pod').filter(p, p.status.phase == 'Pending' && p.placement().obstacle == 'no-workers')
  waiting: >-
    seen('ClusterOperator').filter(o, o.name in ['ingress', 'authentication', 'console', 'monitoring', 'image-registry', 'network'] && !o.is('Available', 'True'))
when: stranded || waiting.exists(o, o.name == 'ingress')
suspected: "!stranded && !listed('Node')"
title: The install cannot finish, because no worker node has joined
summary: ${activity().text} ${?${plural(size(stranded), 'pod')} cannot be scheduled.} ${?Not available are ${waiting.map(o, o.name)}.}
cause: The router, the registry and monitoring run on workers, and the console and login need the router. A toleration is not the fix.
evidence: ["self.condition('Progressing')", "stranded[0].condition('PodScheduled')"]
blames:
- awaitedMachines(stranded[0].spec.nodeSelector)
- seen('CertificateSigningRequest.certificates.k8s.io').filter(c, !c.status.conditions)
- ref('ClusterOperator', 'machine-api')
affects: [stranded, waiting]
collect: ["list('Machine.machine.openshift.io', 'openshift-machine-api')"]
remedy:
- text: See whether the workers' machines were created. If you provide them yourself, boot them and approve their certificate requests.
  command: oc get machines.machine.openshift.io,csr -n openshift-machine-api
