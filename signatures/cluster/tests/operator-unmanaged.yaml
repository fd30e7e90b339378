objects: |
  apiVersion: operator.openshift.io/v1
  kind: DNS
  metadata: {name: default}
  spec: {managementState: Unmanaged}
tests:
- name: an advisory
  fires: {subject: DNS default, severity: info, says: [-o yaml > dns.yaml]}
- name: an update waits for it
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      history: [{state: Partial, version: 4.15.3, startedTime: "2024-05-01T01:00:00Z"}, {state: Completed, version: 4.14.9}]
      conditions: [{type: Progressing, status: "True", message: "Working towards 4.15.3: 700 of 860 done (81% complete), waiting on dns"}]
  fires: {severity: error, alone: true}
- name: managed
  edit: {Unmanaged: Managed}
  healthy: true
