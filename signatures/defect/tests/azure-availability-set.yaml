objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.1}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: Azure}}
  ---
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: worker-1, namespace: openshift-machine-api, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {providerSpec: {value: {location: westus, zone: ""}}}
  status: {phase: Failed, providerStatus: {conditions: [{message: not created}]}, errorMessage: "failed to create availability set: changing property platformFaultDomainCount is not allowed"}
tests:
- name: names the fix
  fires: {subject: Machine openshift-machine-api/worker-1, severity: error, says: [fixed in 4.18.16]}
- name: another trouble
  edit: {"failed to create availability set: changing property platformFaultDomainCount is not allowed": "quota exceeded"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.18.1": "version: 4.18.16"}
  quiet: true
