version: 1
id: acm.cluster-unavailable
about: A managed cluster is not imported, accepted or joined, has stopped renewing its lease, or has a wrong clock.
layer: health
severity: error
each: ManagedCluster.cluster.open-cluster-management.io
where: "!self.metadata.deletionTimestamp"
with:
  cluster: self.name
  up: self.is('ManagedClusterConditionAvailable', 'True')
  joined: self.is('ManagedClusterJoined', 'True')
  imported: self.status.conditions.filter(c, c.type.matches('Import|ExternalManagedKubeconfig') && c.status == 'False').first()
  skewed: self.status.conditions.filter(c, c.type == 'ManagedClusterConditionClockSynced' && c.status == 'False').first()
  failed: (imported.reason + imported.message).matches('(?i)fail|error|invalid')
  worst: "[failed && !up ? imported : null, skewed, joined ? null : imported, self.condition('ManagedClusterConditionAvailable'), self.condition('HubAcceptedManagedCluster')].flat().first()"
  installing: seen('ClusterDeployment.hive.openshift.io', self.name).exists(d, !d.spec.installed) && age(self) < '2h'
  requests: seen('CertificateSigningRequest').filter(r, r.metadata.labels['open-cluster-management.io/cluster-name'] == self.name && !r.metadata.labels['open-cluster-management.io/addon-name'])
  unapproved: requests.filter(r, !r.status.conditions).first()
  logged: seen(self.loggedAbout()).first()
  agent: seen('Klusterlet.operator.open-cluster-management.io').filter(k, k.spec.clusterName == self.name)
when: "self.status && (!up || skewed) && !acmAsleep && !installing && time(worst).or(self).lasted(joined || failed ? '10m' : '30m')"
since: worst
title: Managed cluster ${self.name} has stopped reporting to the hub
summary: "${self}${? reports ${worst.type}=${worst.status} (${worst.reason})}${?: ${abridge(worst.message, 420)}}${? The hub logs: ${abridge(logged.gist, 260)}}"
cause: Its agent does not renew its lease. The cluster is down, or the klusterlet cannot reach or trust the hub; only the managed cluster can tell which.
evidence: [worst, logged]
messages: [worst, logged]
blames: [agent, "joined ? [] : self.servedBy()", "seen('Deployment', 'open-cluster-management-hub').filter(d, d.name.contains('registration'))"]
collect: {if: '!agent && !failed && !skewed && self.spec.hubAcceptsClient', missing: the klusterlet of the managed cluster, command: oc adm inspect klusterlets ns/open-cluster-management-agent}
remedy:
- {text: 'On the managed cluster, read HubConnectionDegraded and the log of the agent.', command: oc describe klusterlet klusterlet}
- do: verifyManaged
variants:
- name: not-accepted
  when: "!self.spec.hubAcceptsClient"
  title: The hub does not accept managed cluster ${self.name}
  cause: spec.hubAcceptsClient is false, so its agent gets no rights on the hub.
  remedy:
  - {text: 'If the cluster is yours, accept it. That gives it access to its namespace on the hub.', command: 'oc patch ${self} --type merge -p ''{"spec":{"hubAcceptsClient":true}}''', destructive: true}
  - do: verifyManaged
- name: import-fails
  when: failed && !up
  title: Managed cluster ${self.name} cannot be imported
  cause: The hub cannot install the klusterlet with the server address and credentials that it was given.
  remedy: [{text: 'Create the Secret auto-import-secret in ${self.name} anew, with a valid kubeconfig, or token and server.'}, {do: verifyManaged}]
- name: clock
  when: skewed
  title: The clock of managed cluster ${self.name} is out of sync with the hub's
  cause: Its lease then looks stale, and the cluster turns Unknown though it runs.
  remedy: [{text: Make the nodes of both clusters use a working time source.}, {do: verifyManaged}]
- name: unapproved
  when: unapproved
  title: Managed cluster ${self.name} waits for its certificate request to be approved
  cause: Its agent has no client certificate until ${unapproved} is approved.
  remedy: [{text: 'Check who asked, then approve it, which admits that agent to the hub.', command: 'oc adm certificate approve ${unapproved.name}', destructive: true}, {do: verifyManaged}]
- name: never-joined
  when: "!joined"
  title: Managed cluster ${self.name} has never joined the hub
  cause: The klusterlet was not installed there, cannot start, or cannot reach or trust the hub's API.
  remedy: [{text: 'On the managed cluster, read the klusterlet.', command: oc describe klusterlet klusterlet}, {do: importAgain}, {do: verifyManaged}]
- name: api-down
  when: self.is('ManagedClusterConditionAvailable', 'False')
  title: The API server of managed cluster ${self.name} is unhealthy
  cause: Its agent reaches the hub, and reports that its own API server fails its health check.
  remedy: [{text: Collect a must-gather of that cluster.}, {do: verifyManaged}]
