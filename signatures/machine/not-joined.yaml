version: 1
id: machine.not-joined
about: A Machine has long been provisioning, or has an instance that never became a node.
layer: health
severity: error
priority: 10
each: Machine
where: "!self.status.nodeRef && !self.metadata.deletionTimestamp && self.status.phase.or('Provisioning') in ['Provisioning', 'Provisioned']"
with:
  metal: self.spec.providerSpec.value.kind == 'BareMetalMachineProviderSpec' || self.metadata.annotations['metal3.io/BareMetalHost']
  provisioned: self.status.phase == 'Provisioned'
  set: self.owner()
when: "age(self) > (metal ? duration('90m') : duration('25m'))"
group: ${set.name} ${self.status.phase}
since: self
title: >-
  ${if size(members) > 1}${plural(size(members), 'Machine')} are${else}Machine ${self.name} is${end} stuck
  ${if self.status.phase}in ${self.status.phase}${else}without a phase${end}
summary: >-
  ${members.map(m, m.name)}${if set} of ${set.kind} ${set.name}${end}: no node has joined (no nodeRef) after ${age(self)}, in phase
  ${self.status.phase.or('none')}. ${self.warnings().first().message}
cause: >-
  ${if provisioned}The instance exists but did not join. It cannot fetch its Ignition config from port 22623 of the internal API, has no network, or
  its CSR is not approved.${else if metal}No BareMetalHost is available for it, or its host fails to provision.${else}The machine controller is not
  running, or the provider has not finished creating the instance.${end}
evidence: [self.status.phase, "self.warnings().first()"]
messages: ["self.warnings()"]
blames:
- "provisioned ? ref('DaemonSet', 'openshift-machine-config-operator', 'machine-config-server') : ref('Deployment', self.namespace, 'machine-api-controllers')"
affects: [set]
echoes: [self.name]
collect: ["provisioned ? list('CertificateSigningRequest') : null", "list('Pod', self.namespace)"]
remedy:
- text: Look for its certificate request. If there is none, read the instance's console for Ignition or network errors.
  command: oc get csr
  if: provisioned
- text: Read what the machine controller says about it.
  command: oc logs -n ${self.namespace} deployment/machine-api-controllers -c machine-controller | grep ${self.name}
references:
- https://github.com/openshift/machine-api-operator/blob/951196122fe4f1115782da6c14660116905029c4/docs/user/TroubleShooting.md
