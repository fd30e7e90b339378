version: 1
about: What the signatures of nodes and operators share.
with:
  controlPlaneNodes: seen('Node').filter(n, ['master', 'control-plane'].exists(r, n.metadata.labels['node-role.kubernetes.io/' + r] != null))
  cordonedControlPlane: controlPlaneNodes.filter(n, n.spec.unschedulable)
  # These operators count their pods, on every node or on those of the control plane, without naming the node that is missing.
  shortOfDaemons: >-
    seen('ClusterOperator').filter(o, o.status.conditions.exists(c,
    c.message.matches('(?i)daemon ?set|DNS pods|node-resolver pods|waiting for .* to deploy node pods|MachineConfigPool|RequiredPools|untolerated taint|had taint|Waiting for [0-9/]+ Profiles')))
  shortOfReplicas: >-
    seen('ClusterOperator').filter(o, o.status.conditions.exists(c,
    c.message.matches('requested instances are unavailable|NodeInstaller|members are available|not fault tolerant|GuardController|available replica')))
  # A node to run a test from.
  readyNode: seen('Node').filter(n, n.is('Ready', 'True')).first().name.or('<NODE>')
