objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: virt-launcher-mail-abcde, namespace: shop, creationTimestamp: "2024-04-01T00:00:00Z"}
  spec: {nodeSelector: {kubevirt.io/schedulable: "true"}}
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 Insufficient devices.kubevirt.io/kvm."}]
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: rack-7, labels: {kubevirt.io/schedulable: 'true'}}
  status: {allocatable: {devices.kubevirt.io/kvm: "0", example.com/gpu: "2"}, conditions: [{type: Ready, status: "True"}]}
tests:
- name: no KVM
  fires: {subject: Pod shop/virt-launcher-mail-abcde, variant: no-kvm, alone: true}
- name: no bridge
  edit: {Insufficient devices.kubevirt.io/kvm: Insufficient bridge.network.kubevirt.io/br1}
  fires: {subject: Pod shop/virt-launcher-mail-abcde, says: [NodeNetworkConfigurationPolicy]}
- name: no handler
  edit: {Insufficient devices.kubevirt.io/kvm: "node(s) didn't match Pod's node affinity/selector", "'true'": "'false'"}
  fires: {subject: Pod shop/virt-launcher-mail-abcde, variant: no-handler}
- name: the devices are only used up
  edit: {Insufficient devices.kubevirt.io/kvm: Insufficient example.com/gpu}
  quiet: true
