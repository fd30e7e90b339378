objects: |
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, creationTimestamp: "2024-03-01T09:00:00Z"}}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-1, namespace: shop, creationTimestamp: "2024-03-01T09:00:00Z", ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web}]}
  spec: {template: {spec: {containers: [{name: web, image: web, env: [{name: QUEUE_URL, value: "amqp://queue:5672"}]}]}}}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-2, namespace: shop, creationTimestamp: "2024-05-01T11:09:00Z", ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web}]}
  spec: {template: {spec: {containers: [{name: web, image: web, env: [{name: QUEUE_URL, value: "amqp://qeue:5672"}]}]}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web-2-a, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-2}]}
  spec: {containers: [{name: web, image: web, env: [{name: QUEUE_URL, value: "amqp://qeue:5672"}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:10:00Z"}]
    containerStatuses:
    - {name: web, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, message: 'cannot open qeue:5672'}}}
tests:
- name: the changed value is in the failure
  fires: {subject: Deployment shop/web, says: [QUEUE_URL, "was amqp://queue:5672", web-1], alone: true}
- name: the last revision still works
  edit: {"cannot open qeue:5672": index out of range}
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web-1-a, namespace: shop, creationTimestamp: "2024-03-01T09:00:00Z", ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-1}]}
    spec: {containers: [{name: web, image: web, env: [{name: QUEUE_URL, value: "amqp://queue:5672"}]}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires: {subject: Deployment shop/web, says: [whose pods still work], alone: true}
- name: a changed password is not shown
  edit: {"amqp://qeue": "amqp://app:Zx81kqpw77@qeue"}
  fires: {subject: Deployment shop/web, omits: [Zx81kqpw77]}
- name: nothing ties the failure to the revision
  edit: {"cannot open qeue:5672": index out of range}
  quiet: true
- name: another pod of the new revision works
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web-2-b, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-2}]}
    spec: {containers: [{name: web, image: web, env: [{name: QUEUE_URL, value: "amqp://qeue:5672"}]}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  quiet: true
- name: both revisions are part of the installation
  edit: {"2024-03-01T09:00:00Z": "2024-05-01T11:08:00Z"}
  quiet: true
