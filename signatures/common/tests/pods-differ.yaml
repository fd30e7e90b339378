objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: cart-n1, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", annotations: {openshift.io/scc: strict}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cart}]}
  spec: {nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:10:00Z"}]
    containerStatuses:
    - {name: web, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, message: 'bus error'}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: mail-n2, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", annotations: {openshift.io/scc: strict}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: mail}]}
  spec: {nodeName: n2}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:10:00Z"}]
    containerStatuses:
    - {name: web, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, message: 'timed out'}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: search-n3, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", annotations: {openshift.io/scc: strict}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: search}]}
  spec: {nodeName: n3}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:10:00Z"}]
    containerStatuses:
    - {name: web, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, message: 'no seat'}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: wiki-n1, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", annotations: {openshift.io/scc: restricted}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: wiki}]}
  spec: {nodeName: n1}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: blog-n2, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", annotations: {openshift.io/scc: restricted}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: blog}]}
  spec: {nodeName: n2}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
tests:
- name: unrelated pods under one SCC
  fires: {subject: SecurityContextConstraints strict, state: suspected, says: ["SCC strict (healthy: restricted)"], alone: true}
- name: a healthy pod has it too
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: chat-n1, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", annotations: {openshift.io/scc: strict}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: chat}]}
    spec: {nodeName: n1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  quiet: true
