objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status:
    history: [{state: Partial, version: 4.15.3, startedTime: "2024-05-01T01:00:00Z"}, {state: Completed, version: 4.14.9}]
    conditions: [{type: Progressing, status: "True", message: "Working towards 4.15.3: 600 of 860 done (69% complete), waiting on storage"}]
tests:
- name: an operator that has not moved for hours
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: storage}
    status:
      conditions: [{type: Progressing, status: "False", lastTransitionTime: "2024-05-01T02:00:00Z"}]
  fires: {subject: ClusterVersion version, state: active}
- name: eleven hours, and no operator collected
  fires: {subject: ClusterVersion version, state: suspected, says: [waiting on storage], collect: clusteroperator/storage}
- name: an update under way
  edit: {"01:00:00Z": "11:00:00Z"}
  healthy: true
