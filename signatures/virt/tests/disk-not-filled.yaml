objects: |
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata: {name: root, namespace: shop, creationTimestamp: "2024-04-01T00:00:00Z"}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", reason: ErrClaimNotValid, message: "no accessMode specified in StorageProfile slow"}]
tests:
- name: an empty profile
  fires: {subject: DataVolume shop/root, variant: empty-profile, says: [storageprofile slow], alone: true}
- name: no-default-class
  edit: {no accessMode specified in StorageProfile slow: 'DataVolume.storage spec is missing accessMode and no storageClass to choose profile'}
  fires: {subject: DataVolume shop/root, variant: no-default-class}
- name: too-small
  edit: {no accessMode specified in StorageProfile slow: 'virtual image size 9 is larger than the reported available storage 8'}
  fires: {subject: DataVolume shop/root, variant: too-small}
- name: untrusted-source
  edit: {no accessMode specified in StorageProfile slow: 'x509: certificate signed by unknown authority'}
  fires: {subject: DataVolume shop/root, variant: untrusted-source}
- name: device-permission
  edit: {no accessMode specified in StorageProfile slow: 'blockdev: cannot open /dev/cdi-block-volume: Permission denied'}
  fires: {subject: DataVolume shop/root, variant: device-permission}
- name: source-in-use
  edit: {no accessMode specified in StorageProfile slow: 'pod shop/a using PersistentVolumeClaim base'}
  fires: {subject: DataVolume shop/root, variant: source-in-use}
- name: source-missing
  edit: {no accessMode specified in StorageProfile slow: 'The source pvc base does not exist'}
  fires: {subject: DataVolume shop/root, variant: source-missing}
- name: refused by the server
  edit: {no accessMode specified in StorageProfile slow: 'expected status code 200, got 401'}
  fires: {subject: DataVolume shop/root, says: [refuses the importer]}
- name: a long import
  edit: {no accessMode specified in StorageProfile slow: '', ErrClaimNotValid: TransferRunning, 'phase: Pending': 'phase: ImportInProgress'}
  healthy: true
