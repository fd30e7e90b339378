version: 1
id: defect.node-status-frequency
about: Kubelets report their status far more often than intended, which loads the control plane.
bug: https://issues.redhat.com/browse/MCO-1094
versions:
- {from: 4.12.51, fixed: 4.12.53}
- {from: 4.13.33, fixed: 4.13.37}
- {from: 4.14.12, fixed: 4.14.16}
exposed: true
remedy:
- text: If the API servers or etcd are short of capacity, set nodeStatusReportFrequency to 5m in a KubeletConfig. The nodes restart.
  destructive: true
