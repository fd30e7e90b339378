files:
  monitoring/prometheus/rules.json: |
    {"data": {"groups": [{"rules": [{"alerts": [
      {"labels": {"alertname": "KubePodCrashLooping", "severity": "critical", "namespace": "shop", "pod": "cart-1"},
       "annotations": {"description": "Pod shop/cart-1 is restarting."}, "state": "firing", "activeAt": "2024-05-01T11:00:00Z"}]}]}]}}
tests:
- name: alone it is a warning at most
  fires: {subject: Pod shop/cart-1, severity: warning, says: [is restarting, 60m]}
- name: folds under the object's own finding
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: cart-1, namespace: shop, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      phase: Running
      containerStatuses: [{name: cart, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
      conditions:
      - {type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}
  fires: {subject: Pod shop/cart-1, causedBy: workload.crash-loop}
- name: the object reads healthy
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: cart-1, namespace: shop, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      phase: Running
      conditions:
      - {type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:00:00Z"}
  fires: {subject: Pod shop/cart-1, severity: info}
- name: always firing
  edit: {KubePodCrashLooping: Watchdog}
  healthy: true
- name: advisory
  edit: {KubePodCrashLooping: AlertmanagerReceiversNotConfigured}
  healthy: true
- name: finds the runbook that the alert does not name
  edit: {KubePodCrashLooping: KubePodNotReady}
  fires: {says: [runbooks/blob/master/alerts/cluster-monitoring-operator/KubePodNotReady.md]}
- name: prefers the alert's own runbook
  edit: {KubePodCrashLooping: KubePodNotReady, '"description"': '"runbook_url": "https://shop.example/cart", "description"'}
  fires: {says: ["https://shop.example/cart"], omits: [github.com]}
- name: folds under the operator that answers for it
  edit: {KubePodCrashLooping: CoreDNSErrorsHigh}
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: dns}
    status:
      conditions:
      - {type: Degraded, status: "True", message: The configuration is stale, lastTransitionTime: "2024-05-01T10:30:00Z"}
  fires: {causedBy: cluster.operator-degraded}
