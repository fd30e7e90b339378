version: 1
id: class.sandbox-failure
about: The network plug-in cannot set up a pod's sandbox.
priority: 83
recognises:
- 'failed to create pod network sandbox|error adding container to network "[^"]+"|[Nn]o CNI configuration file in|NetworkPlugin cni failed to set up pod'
with:
  attachment: >-
    error.text.extract(r'(?:network-attachment-definition \(|network-attachment-definitions.k8s.cni.cncf.io "|NetworkAttachmentDefinition\S*
    ")([\w.-]+)')
  exhausted: error.text.extract(r'no IP addresses available[^\n\x27]*|[Cc]ould not allocate IP in range[^\n\x27]*|address pool exhausted|range is full')
  secondary: >-
    error.text.extractAll('error adding container to network "([^"]+)"').filter(n, !(n in ['ovn-kubernetes', 'openshift-sdn',
    'multus-cni-network'])).first()
  ending: >-
    exhausted.or(error.text.extract(r'timed out waiting for (?:OVS|annotations)[^\n\x27]{0,80}|still waiting for
    readinessindicatorfile')).or(error.text.extract(r'(?s)^(.*?)(?:\x27?\s*\x27?: StdinData.*)?$').extract(r'(?s)\S*.{0,160}$'))
  node: self.spec.nodeName.or('<NODE>')
when: self.kind == 'Pod'
group: "${attachment.or(secondary).or(exhausted ? node : template(ending.split(': ').last().replace(self.name, '')))}"
blames:
- >-
  attachment || secondary || exhausted ? null : ['openshift-ovn-kubernetes', 'openshift-sdn', 'openshift-multus'].map(n, seen('Pod', n).filter(p,
  p.spec.nodeName == self.spec.nodeName && p.spec.hostNetwork))
collect:
- "attachment || secondary || exhausted ? null : get('ClusterOperator', 'network').pods()"
title: The pod network cannot be set up on ${self.spec.nodeName.or('a node')}
summary: "${trouble.summary} ${if !trouble.summary.contains(ending.trim())}The CNI error ends: ${ending}${end}"
cause: The network plug-in (CNI) on the node is down, overloaded, or cut off from the API server, so new pods get no interface.
remedy:
- text: Check the node's network pods and their logs.
  command: oc get pods -A -o wide --field-selector spec.nodeName=${node}
variants:
- name: attachment-missing
  when: attachment
  title: NetworkAttachmentDefinition ${attachment} cannot be found
  cause: The pod's networks annotation names an attachment that is not in its namespace, or that it may not use.
  remedy:
  - text: Create it, or correct the annotation.
    command: oc get network-attachment-definitions -A
- name: addresses-exhausted
  when: exhausted
  title: ${if secondary}Network ${secondary}${else}Node ${node}${end} has no free pod address
  cause: Every address of the range is allocated, to running pods or leaked by deleted ones.
  remedy:
  - text: Compare the pods with the size of the range. Release leaked addresses, or widen it.
    command: "oc get pods -A -o wide ${secondary ? '--show-labels' : ['--field-selector', 'spec.nodeName=' + node]}"
- name: secondary-network
  when: secondary
  title: The additional network ${secondary} fails on ${node}
  cause: Its plug-in rejects the configuration, or the host interface or device that it names is missing on this node.
  remedy:
  - text: Compare the attachment with the node's interfaces.
    command: oc get network-attachment-definitions -n ${self.namespace} -o yaml
references:
- https://github.com/cri-o/cri-o/blob/f954a17e505f8931e91004403b5f5eac71ab6085/server/sandbox_network.go
