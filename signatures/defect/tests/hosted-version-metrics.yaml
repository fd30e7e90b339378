objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.9}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: External, platformStatus: {type: AWS}}
files:
  monitoring/prometheus/rules.json: |
    {"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "activeAt": "2024-05-01T10:00:00Z",
      "labels": {"alertname": "TargetDown", "severity": "warning", "job": "cluster-version-operator"}}]}]}]}}
tests:
- name: names the fix
  fires: {state: suspected, severity: info, says: [fixed in 4.19.17]}
- name: another trouble
  edit: {"cluster-version-operator": "router"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.19.9": "version: 4.19.17"}
  quiet: true
