version: 1
id: defect.cephfs-kernel-panic
about: The kernel's CephFS client can panic a node that mounts a CephFS volume.
bug: https://issues.redhat.com/browse/COS-2781
versions:
- {from: 4.12.54, fixed: 4.12.57}
- {from: 4.13.36, fixed: 4.13.42}
- {from: 4.14.14, fixed: 4.14.25}
- {from: 4.15.0, fixed: 4.15.13}
exposed: list('PersistentVolume').exists(v, v.spec.csi.driver.contains('cephfs') || v.spec.cephfs != null)
remedy:
- text: Keep pods that mount CephFS off the nodes that must stay up, and enable kdump to confirm a crash.
