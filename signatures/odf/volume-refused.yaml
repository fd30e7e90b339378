version: 1
id: odf.volume-refused
about: Ceph's CSI driver cannot make or mount a volume, for a stale watcher, a wrong storage class, a blocked client or a missing plugin.
severity: error
each: [Pod, PersistentVolumeClaim]
where: self.status.phase == 'Pending' && !self.metadata.deletionTimestamp && self.warnings()
with:
  refusal:
    text: self.warnings().filter(e, e.reason in ['FailedMount', 'FailedMapVolume', 'FailedAttachVolume', 'ProvisioningFailed'] && age(e) < '30m')
    match:
    - 'rbd image (?P<image>\S+) is still being used'
    - '(?:driver name|does not contain driver) (?P<driver>\S+\.csi\.ceph\.com)'
    - '(?P<pool>pool not found|pool \(?\S+ not found in Ceph|invalid pool layout)'
    - '(?P<cluster>missing configuration for cluster ID|failed to fetch monitor list using clusterID)'
    - '(?P<shared>multi node access modes are only supported on rbd)'
    - '(?P<feature>RBD image feature set mismatch|modprobe.*\b(?:rbd|ceph)\b.*(?:not found|exit status)|Module (?:rbd|ceph) not found)'
    - '(?P<blocked>\(108\) Cannot send after transport endpoint shutdown|ret=-108)'
    - '(?P<denied>rados: ret=-(?:13|1),|map failed: \((?:13|1)\)|mount error 13)'
    - '(?P<network>map failed: \(110\)|mount error 110|rados: ret=-110)'
  claim: "self.kind == 'Pod' ? self.dependencies('PersistentVolumeClaim').first() : self"
  class: claim.spec.storageClassName
  plugins: driverPods(refusal.driver, 'registrar')
  taints: self.node().spec.taints.filter(t, t.effect != 'PreferNoSchedule' && !t.key.matches(r'^node\.(kubernetes|ocs\.openshift)\.io/')).map(t, t.key)
  home: refusal.driver.extract(r'^(.+)\.\w+\.csi\.ceph\.com').or('openshift-storage')
when: refusal && self.lasted('5m') && (!refusal.driver || taints && !seen(plugins).exists(p, p.spec.nodeName == self.spec.nodeName))
since: self
group: ${refusal.match}
title: ${self.name} cannot reach Ceph's monitors or OSDs
summary: "${self}${? (and ${more(members, 'other')})}${? on ${self.spec.nodeName}} has waited ${age(self)} for its Ceph volume: ${abridge(refusal.text, 400)}"
cause: The connection from the CSI driver timed out. Ceph is down, or a firewall, network policy or MTU blocks the way.
evidence: refusal
explains: [workload.pod-stuck-creating, storage.claim-pending, storage.driver-not-registered]
blames: "refusal.network ? seen('CephCluster.ceph.rook.io') : null"
remedy:
- text: If Ceph is healthy, open ports 3300, 6789 and 6800 to 7568 from this node to the storage nodes.
- {do: verifyCephVolume}
variants:
- name: still-mapped
  when: refusal.image
  title: RBD image ${refusal.image} is still mapped on another node
  cause: Ceph still has a watcher on the image, from a node that was lost or did not unmap it. A second writer would corrupt it.
  remedy:
  - text: Find the watcher's address, and so its node.
    command: oc exec -n openshift-storage deploy/rook-ceph-tools -- rbd status ${refusal.image}
  - text: Stop what uses the volume on that node, or restart the node. Block the watcher in Ceph only if that node is powered off.
    destructive: true
  - {do: verifyCephVolume}
- name: plugin-not-tolerating
  when: refusal.driver
  title: Ceph's CSI plugin does not tolerate the taint ${taints.first()} of ${self.spec.nodeName}
  cause: The plugin's DaemonSet has no pod on the tainted node, so no Ceph volume can be mounted there.
  remedy:
  - text: Add a toleration for ${taints} to CSI_PLUGIN_TOLERATIONS. The operator reverts edits to the DaemonSet.
    command: oc edit configmap rook-ceph-operator-config -n ${home}
    if: "!seen('Driver.csi.ceph.io')"
  - text: Add a toleration for ${taints} to spec.nodePlugin.tolerations. The operator reverts edits to the DaemonSet.
    command: oc edit drivers.csi.ceph.io ${refusal.driver} -n ${home}
    if: seen('Driver.csi.ceph.io')
  - {do: verifyCephVolume}
- name: wrong-class
  when: refusal.pool || refusal.cluster
  title: Storage class ${class} names a Ceph ${if refusal.pool}pool${else}clusterID${end} that does not exist
  cause: Its parameters must name an existing pool, and as clusterID the namespace of the CephCluster.
  remedy:
  - text: Create the pool, or make the storage class anew with the right parameters, which cannot be edited.
    command: oc get cephblockpool,cephfilesystem -A
  - {do: verifyCephVolume}
- name: shared-filesystem
  when: refusal.shared
  title: ${self.name} asks RBD for a ReadWriteMany filesystem
  cause: RBD shares only raw block volumes between nodes.
  remedy:
  - text: Make the claim anew with the CephFS storage class, or as ReadWriteOnce, or with volumeMode Block.
  - {do: verifyCephVolume}
- name: kernel
  when: refusal.feature
  title: The kernel of ${self.spec.nodeName.or('the node')} cannot map the Ceph volume
  cause: It lacks the rbd or ceph module, or a feature of the image.
  remedy:
  - text: Install the module or a newer kernel, or use a storage class with fewer imageFeatures.
  - {do: verifyCephVolume}
- name: blocklisted
  when: refusal.blocked
  title: Ceph has blocklisted the client of ${self.spec.nodeName.or(self.name)}
  cause: The node was fenced or evicted after it stopped answering, and the entry still stands.
  remedy:
  - text: Restart the node first, so that it holds no stale writes. Then set its NetworkFence to Unfenced, or remove its address from the OSD blocklist.
    command: oc get networkfences.csiaddons.openshift.io
    destructive: true
  - {do: verifyCephVolume}
- name: denied
  when: refusal.denied
  title: Ceph refuses the CSI driver's key
  cause: The Secret that the storage class names holds an old key, or its Ceph user lacks the capabilities for this pool.
  remedy:
  - text: Compare that Secret with ceph auth get for its user. For an external cluster, export and import its details again.
    command: oc get storageclass ${class.or('<CLASS>')} -o jsonpath='{.parameters}'
  - {do: verifyCephVolume}
references: https://github.com/rook/rook/issues/11372
