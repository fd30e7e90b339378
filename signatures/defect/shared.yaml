version: 1
about: What the signatures of known defects share. Their versions are those of the named risks in github.com/openshift/cincinnati-graph-data.
with:
  clusterInfrastructure: get('Infrastructure.config.openshift.io', 'cluster').status
  clusterPlatform: clusterInfrastructure.platformStatus.type.or(clusterInfrastructure.platform)
  clusterIsHosted: clusterInfrastructure.controlPlaneTopology == 'External'
  clusterIsARO: clusterPlatform == 'Azure' && get('ClusterOperator', 'aro') != null
  clusterNetworks: get('Network.config.openshift.io', 'cluster').spec
  clusterIPsec: get('Network.operator.openshift.io', 'cluster').spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig
  clusterHasIPsec: clusterIPsec != null && !(clusterIPsec.mode in ['Disabled', 'External'])
  clusterBornAs: get('ClusterVersion', 'version').status.history.last().version
  clusterCSVs: list('ClusterServiceVersion').map(c, c.name)
  # Of a candidate Pod. None of these searches a log, so a defect costs nothing outside its versions.
  podIsDown: "!self.is('Ready', 'True') && self.status.phase in ['Pending', 'Running'] && !self.metadata.deletionTimestamp"
  podCrashing: self.containers().filter(c, !c.ready && (c.state.waiting.reason == 'CrashLoopBackOff' || c.restartCount >= 4)).first()
  podLastWords: "podCrashing ? flat([podCrashing.lastState.terminated.message, seen(self.lastWords(podCrashing.name))]) : []"
  podRefused: self.containers().filter(c, c.state.waiting.reason in ['CreateContainerError', 'RunContainerError']).first()
  podComplaints: flat([self.containers().map(c, c.state.waiting.message), seen(self.warnings()).filter(e, age(e) < '30m')])
  # Of a candidate Machine or Node.
  machineNeverJoined: self.status.phase == 'Provisioned' && !self.status.nodeRef && !self.metadata.deletionTimestamp && age(self) > '30m'
  nodeConfigFault: >-
    self.metadata.annotations['machineconfiguration.openshift.io/state'] == 'Degraded' ?
    self.metadata.annotations['machineconfiguration.openshift.io/reason'] : null
