objects: |
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: mail, namespace: shop, creationTimestamp: "2024-04-01T00:00:00Z"}
  status:
    printableStatus: Starting
    conditions: [{type: Ready, status: "False"}, {type: Synchronized, status: "False", message: "failed to render launch manifest: Failed to locate network attachment definition shop/vlan7"}]
tests:
- name: a missing network
  fires: {subject: VirtualMachine shop/mail, says: [multus.networkName], alone: true}
- name: paused by its storage
  edit: {Starting: Paused, "failed to render launch manifest: Failed to locate network attachment definition shop/vlan7": "VMI was paused, low-level IO error detected"}
  fires: {subject: VirtualMachine shop/mail, says: [Do not restart]}
- name: paused by its user
  edit: {Starting: Paused, "failed to render launch manifest: Failed to locate network attachment definition shop/vlan7": VMI was paused by user}
  healthy: true
- name: stopped
  edit: {Starting: Stopped}
  healthy: true
