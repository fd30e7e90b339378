objects: |
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  metadata: {name: kiln, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {namespace: ops, serviceAccount: {name: installer}, source: {catalog: {packageName: kiln}}}
  status:
    conditions:
    - {type: Installed, status: "False", reason: Failed, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'No bundle installed'}
    - {type: Progressing, status: "True", reason: Retrying, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'bundle "kiln.v2.0.0" has a dependency declared via property "olm.package.required" which is currently not supported'}
tests:
- name: from the Progressing condition
  fires: {subject: ClusterExtension kiln, says: [does not resolve dependencies, oc delete clusterextension], alone: true}
- name: the desired state is reached
  edit: {Retrying: Succeeded, '"False"': '"True"'}
  healthy: true
- name: a refused upgrade leaves the installed version
  edit: {'"False", reason: Failed': '"True", reason: Succeeded', "  conditions:": "  install: {bundle: {version: 1.0.0}}\n  conditions:"}
  fires: {says: ['Pin the installed version, 1.0.0'], omits: [oc delete]}
