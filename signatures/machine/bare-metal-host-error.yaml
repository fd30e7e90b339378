version: 1
id: machine.bare-metal-host-error
about: A BareMetalHost cannot be registered, inspected, provisioned or powered.
layer: health
severity: error
priority: 20
each: BareMetalHost.metal3.io
where: self.status.errorMessage && self.status.operationalStatus != 'detached'
with:
  machine: "self.spec.consumerRef.kind == 'Machine' ? ref('Machine', self.spec.consumerRef.namespace, self.spec.consumerRef.name) : null"
  serving: self.status.provisioning.state in ['provisioned', 'externally provisioned', 'unmanaged']
group: ${template(self.status.errorMessage)}
title: "BareMetalHost ${self.name} has a ${self.status.errorType.or('fault')}"
summary: >-
  ${members.map(h, h.name)}, in state ${self.status.provisioning.state} with BMC ${self.spec.bmc.address.or('unset')}: ${abridge(self.status.errorMessage, 560)}
cause: >-
  ${if self.status.errorType.matches('registration|power')}Ironic cannot reach or log in to the host's BMC: check its address, credentials and
  certificate.${else}The host did not boot the provisioning image, or the agent on it failed: check its console, boot interface and
  rootDeviceHints.${end}
evidence: [self.status.errorMessage, self.status.errorType]
variants:
- name: in-service
  when: serving
  severity: warning
messages: [self.status.errorMessage]
affects: ["serving ? null : [machine, machine ? null : seen('Machine', self.namespace).filter(m, m.status.phase == 'Provisioning')]"]
explains: [machine.not-joined]
remedy:
- text: Correct what the message names. The operator retries by itself.
  command: oc edit ${self}
