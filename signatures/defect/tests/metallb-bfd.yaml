objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.10}}
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: metallb-operator.v4.18.0, namespace: operators}
  status: {phase: Succeeded}
files:
  monitoring/prometheus/rules.json: |
    {"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "activeAt": "2024-05-01T10:00:00Z",
      "labels": {"alertname": "MetalLBBFDSessionDown", "severity": "critical"}}]}]}]}}
tests:
- name: names the fix
  fires: {state: suspected, severity: warning, says: [fixed in 4.18.12]}
- name: another trouble
  edit: {"MetalLBBFDSessionDown": "MetalLBAddressPoolExhausted"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.18.10": "version: 4.18.12"}
  quiet: true
