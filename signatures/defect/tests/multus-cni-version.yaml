objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.22.3}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Network
  metadata: {name: cluster}
  spec: {networkType: Cilium, clusterNetwork: [{cidr: "10.128.0.0/14"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: cart-1, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: cart
      state: {waiting: {reason: ContainerCreating}}
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: e, namespace: shop}
  type: Warning
  reason: FailedCreatePodSandBox
  involvedObject: {apiVersion: v1, kind: Pod, name: cart-1, namespace: shop}
  lastTimestamp: "2024-05-01T11:58:00Z"
  message: 'error adding pod to CNI network "multus-cni-network": incompatible CNI versions'
tests:
- name: names the fix
  fires: {subject: Pod shop/cart-1, severity: error, says: [fixed in 4.22.6]}
- name: another trouble
  edit: {"incompatible CNI versions": "no addresses left"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.22.3": "version: 4.22.6"}
  quiet: true
