version: 1
id: acm.delivery-fails
about: An add-on is unavailable on a managed cluster, or a ManifestWork cannot be applied there.
layer: health
severity: error
each: [ManagedClusterAddOn.addon.open-cluster-management.io, ManifestWork.work.open-cluster-management.io]
where: "!self.metadata.deletionTimestamp"
with:
  failing: >-
    self.status.conditions.filter(c, c.type.endsWith('Degraded') ? c.status == 'True' : c.type.matches('(Applied|^Available|^Configured)$') &&
    (c.status == 'False' || c.type == 'Available' && c.status == 'Unknown' && self.kind != 'ManifestWork')).filter(c, !c.reason.matches('(?i)disabled') && c.lasted('15m'))
  worst: (failing.filter(c, c.type != 'Available') + failing).first()
  refused: self.status.resourceStatus.manifests.filter(m, m.conditions.exists(c, c.type == 'Applied' && c.status == 'False')).first()
  why: refused.conditions.filter(c, c.type == 'Applied').first()
  works: "self.kind == 'ManifestWork' ? [] : seen('ManifestWork.work.open-cluster-management.io', self.namespace).filter(w, w.name.startsWith('addon-' + self.name + '-'))"
  agents: "seen('Klusterlet.operator.open-cluster-management.io').exists(k, k.spec.clusterName == self.namespace) ? seen('Deployment', self.status.namespace.or('open-cluster-management-agent-addon')).filter(d, d.name.contains(self.name.extract('^[a-z]+'))) : []"
  joining: acmCluster && !acmCluster.is('ManagedClusterJoined', 'True') && age(acmCluster) < '2h'
when: worst && !acmAsleep && !joining
since: worst
group: ${self.kind} ${self.namespace} ${worst.reason} ${refused.resourceMeta.name}
title: ${self.kind} ${self.name} ${if refused}cannot apply ${refused.resourceMeta.kind} ${refused.resourceMeta.name}${else}reports ${worst.type}=${worst.status}${end} on cluster ${self.namespace}
summary: "${self}${? (and ${more(members, 'other')})} reports ${worst.type}=${worst.status}${? (${worst.reason})}: ${abridge(why.message.or(worst.message), 450)}"
evidence: [why, failing]
messages: [why, failing]
# A work that its own manifest fails is not the cluster's fault, and an add-on is the victim of its work.
blames: ["acmCluster.is('ManagedClusterConditionAvailable', 'True') ? [] : acmCluster", works, agents]
remedy:
- {text: 'Correct the manifest in whatever makes this work, or give the work agent the right or API that it lacks.', if: "self.kind == 'ManifestWork'"}
- {text: "On the managed cluster, read the add-on's pods. Their placement and proxy are set on the hub, in an AddOnDeploymentConfig.", command: oc get pods -n open-cluster-management-agent-addon, if: "self.kind != 'ManifestWork'"}
- do: verifyManaged
