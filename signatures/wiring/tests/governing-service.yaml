objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: ring-0, namespace: shop, labels: {app: ring}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ring}]}
  spec: {containers: [{name: app}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}]
    containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ring, namespace: shop}
  spec: {serviceName: ring}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: peers, namespace: shop}
  spec: {clusterIP: None, publishNotReadyAddresses: true, selector: {app: ring}}
logs:
- namespace: shop
  pod: ring-0
  container: app
  text: |
    2024-05-01T11:59:00Z ERROR java.net.UnknownHostException: ring-1.peers.shop.svc.cluster.local
tests:
- name: another serviceName
  fires: {subject: StatefulSet shop/ring, says: [its serviceName is ring], alone: true}
- name: unready members are hidden
  edit: {"serviceName: ring": "serviceName: peers", "publishNotReadyAddresses: true, ": ""}
  fires: {says: [lists only ready pods]}
- name: all lines up
  edit: {"serviceName: ring": "serviceName: peers"}
  quiet: true
