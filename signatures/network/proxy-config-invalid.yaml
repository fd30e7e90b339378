version: 1
id: network.proxy-config-invalid
about: The network operator refuses the cluster-wide proxy configuration or its trusted CA.
severity: error
priority: 10
each: [ClusterOperator, Network.operator.openshift.io]
where: self.name in ['network', 'cluster']
with:
  fault:
    text: operatorFaults(self)
    match:
    - 'configuration is invalid for proxy ''\w+'' \((?P<why>[^\n]+)'
    - '(?P<why>[Ff]ailed to (?:validate|get|merge)[^\n]*(?:trustedCA|trust ?[Bb]undle)[^\n]*)'
when: fault
subject: get('Proxy', 'cluster').or(self)
title: The cluster-wide proxy configuration is invalid
summary: "The network operator refuses proxy/cluster: ${fault.why}"
cause: >-
  ${if fault.why.matches('trustedCA|[Bb]undle')}spec.trustedCA must name a ConfigMap in openshift-config with PEM certificates under the key
  ca-bundle.crt.${else}A proxy URL or noProxy entry is malformed, or a readiness endpoint cannot be reached through the proxy.${end} Components keep
  the earlier settings.
evidence: fault
remedy:
- text: Correct the setting, or create the ConfigMap that it names. A valid change rolls out to every node, and may reboot each.
  command: oc edit proxy cluster
  destructive: true
affects: operators('network')
echoes: >-
  ref('Proxy', 'cluster').spec.trustedCA.name ? '"' + ref('Proxy', 'cluster').spec.trustedCA.name + '" not found' : null
references:
- https://github.com/openshift/cluster-network-operator/blob/2a6a57fef3ac1c8fde00e85b603e9f73ef29b75c/pkg/controller/proxyconfig/controller.go
