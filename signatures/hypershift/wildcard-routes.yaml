version: 1
id: hypershift.wildcard-routes
about: A KubeVirt hosted cluster has no ingress, because the management cluster's router admits no wildcard routes.
severity: error
each: HostedCluster.hypershift.openshift.io
where: self.spec.platform.kubevirt.baseDomainPassthrough && !self.metadata.deletionTimestamp
with:
  router: get('IngressController', 'openshift-ingress-operator', 'default').or(null)
  routes: seen('Route', hostedNamespace).filter(r, r.spec.wildcardPolicy == 'Subdomain')
  refused: routes.filter(r, r.status.ingress && r.status.ingress.all(i, i.conditions.exists(c, c.status == 'False' && c.message.matches('(?i)wildcard'))))
  complaint: self.status.conditions.filter(c, c.type.startsWith('ClusterVersion') && c.message.matches('console|ingress') && c.status == 'False').first()
when: refused || !routes && router && router.spec.routeAdmission.wildcardPolicy != 'WildcardsAllowed' && complaint.lasted('30m') && complaint && hostedPools.exists(p, p.status.replicas > 0)
title: The management cluster does not allow the wildcard route of hosted cluster ${self.name}
summary: "${self} passes its *.apps traffic through the default IngressController, whose wildcardPolicy is not WildcardsAllowed.${? It reports: ${abridge(complaint.message, 260)}}"
cause: Without that route the guest's console and ingress checks cannot be reached, and its install never completes.
evidence: [complaint, "refused.map(r, r.status.ingress.first().conditions.first())"]
explains: [hypershift.cluster-unwell, ingress.route-rejected]
affects: [hostedPlane, refused]
remedy:
- text: Allow wildcard routes. The routers roll out, and any project may then claim a wildcard.
  command: oc patch ingresscontroller default -n openshift-ingress-operator --type merge -p '{"spec":{"routeAdmission":{"wildcardPolicy":"WildcardsAllowed"}}}'
  destructive: true
- do: verifyHosted
