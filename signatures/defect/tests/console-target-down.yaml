objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.0}}
files:
  monitoring/prometheus/rules.json: |
    {"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "activeAt": "2024-05-01T10:00:00Z",
      "labels": {"alertname": "TargetDown", "severity": "warning", "namespace": "openshift-console"}}]}]}]}}
tests:
- name: names the fix
  fires: {state: suspected, severity: info, says: [fixed in 4.19.1]}
- name: another trouble
  edit: {"openshift-console": "openshift-dns"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.19.0": "version: 4.19.1"}
  quiet: true
