objects: |
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: workers, namespace: openshift-machine-api}
  spec: {maxUnhealthy: 40%}
  status:
    currentHealthy: 1
    expectedMachines: 3
    conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy, message: "Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy"}]
tests:
- name: gives the counts
  fires: {subject: MachineHealthCheck openshift-machine-api/workers, says: [1 of 3, 40%, have in common, all at once], alone: true}
- name: allowed
  edit: {'"False"': '"True"'}
  healthy: true
- name: a check of the control plane
  edit: {"spec: {": "spec: {selector: {matchLabels: {machine.openshift.io/cluster-api-machine-role: master}}, "}
  fires: {says: [Leave maxUnhealthy], omits: [Delete those]}
