objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {hostNetwork: true, dnsPolicy: ClusterFirst, containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: ledger, namespace: shop}
  spec: {ports: [{port: 80}]}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z FATAL dial tcp: lookup ledger.shop.svc on 192.0.2.1:53: no such host
tests:
- name: on the host's network
  fires: {subject: Pod shop/till-0, says: [hostNetwork with dnsPolicy ClusterFirst], alone: true}
- name: with the fitting policy
  edit: {ClusterFirst: ClusterFirstWithHostNet}
  quiet: true
