version: 1
id: acm.placement-unbound
about: A Placement selects no cluster, because no cluster set is bound to its namespace.
severity: warning
each: Placement.cluster.open-cluster-management.io
where: self.is('PlacementSatisfied', 'False', ['NoManagedClusterSetBindings', 'NoIntersection'])
when: self.condition('PlacementSatisfied').lasted('10m')
since: self.condition('PlacementSatisfied')
group: ${self.namespace}
title: Placement ${self.name} has no ManagedClusterSetBinding to choose clusters from
summary: "${self} selects no cluster, so what it places is delivered nowhere: ${self.condition('PlacementSatisfied').message}"
cause: A Placement sees only the cluster sets that are bound to its own namespace${?, and this one asks for ${self.spec.clusterSets}}.
evidence: self.condition('PlacementSatisfied')
remedy:
- {text: "Create a ManagedClusterSetBinding for the set in ${self.namespace}. The namespace's policies and applications then reach those clusters.", destructive: true}
- do: verifyManaged
