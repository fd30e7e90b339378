version: 1
id: acm.detach-stuck
about: A managed cluster cannot be detached, because its add-ons or works are not cleaned up.
layer: health
severity: error
each: ManagedCluster.cluster.open-cluster-management.io
where: self.metadata.deletionTimestamp
with:
  held: seen(seen('ManagedClusterAddOn.addon.open-cluster-management.io', self.name), seen('ManifestWork.work.open-cluster-management.io', self.name))
  report: self.condition('Deleting')
  offline: "!self.is('ManagedClusterConditionAvailable', 'True')"
when: self.metadata.deletionTimestamp.lasted('20m')
since: self.metadata.deletionTimestamp
title: Managed cluster ${self.name} is stuck detaching
summary: >-
  ${self} has been deleting for ${age(self.metadata.deletionTimestamp)}, held by the finalizer ${self.metadata.finalizers}${?: ${abridge(report.message, 300)}}.${?
  Left are ${held.take(3).map(o, o.kind + ' ' + o.name + ' (' + o.metadata.finalizers.join(', ') + ')')}.}
cause: Add-ons and works go only when their agents have cleaned up on the managed cluster${if offline}, which is offline${end}.
evidence: [report, self.metadata.finalizers]
explains: [object.stuck-deletion, object.namespace-terminating]
affects: [held, "ref('Namespace', self.name)"]
remedy:
- {text: 'Bring the cluster and its agents back, or repair the controller behind the finalizer.', command: 'oc get managedclusteraddons,manifestworks -n ${self.name}'}
- {text: 'If the cluster is gone for good, remove the finalizers of what is left. Anything that they deployed stays behind.', destructive: true}
- {text: Verify that it is gone., command: 'oc get ${self}'}
