tests:
- name: a lasting failure
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till-0, namespace: shop, labels: {app: till}, creationTimestamp: "2024-04-20T10:00:00Z"}
    spec: {nodeName: node-a, containers: [{name: app}]}
    status: {phase: Running, podIP: 10.8.0.9, conditions: [{type: Ready, status: "True"}]}
  logs:
  - namespace: shop
    pod: till-0
    container: app
    text: |
      2024-05-01T11:40:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:49:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:58:00Z ERROR connection to queue:4222 lost: EOF
  fires: {subject: Pod shop/till-0, lead: log, says: [queue]}
- name: a warning that states a failure
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till-0, namespace: shop, labels: {app: till}, creationTimestamp: "2024-04-20T10:00:00Z"}
    spec: {nodeName: node-a, containers: [{name: app}]}
    status: {phase: Running, podIP: 10.8.0.9, conditions: [{type: Ready, status: "True"}]}
  logs:
  - namespace: shop
    pod: till-0
    container: app
    text: |
      2024-05-01T11:40:00Z WARN failed to send batch
      2024-05-01T11:49:00Z WARN failed to send batch
      2024-05-01T11:58:00Z WARN failed to send batch
  fires: {subject: Pod shop/till-0, lead: log}
- name: a mere warning
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till-0, namespace: shop, labels: {app: till}, creationTimestamp: "2024-04-20T10:00:00Z"}
    spec: {nodeName: node-a, containers: [{name: app}]}
    status: {phase: Running, podIP: 10.8.0.9, conditions: [{type: Ready, status: "True"}]}
  logs:
  - namespace: shop
    pod: till-0
    container: app
    text: |
      2024-05-01T11:40:00Z WARN slow request
      2024-05-01T11:49:00Z WARN slow request
      2024-05-01T11:58:00Z WARN slow request
  quiet: true
- name: it has stopped
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till-0, namespace: shop, labels: {app: till}, creationTimestamp: "2024-04-20T10:00:00Z"}
    spec: {nodeName: node-a, containers: [{name: app}]}
    status: {phase: Running, podIP: 10.8.0.9, conditions: [{type: Ready, status: "True"}]}
  logs:
  - namespace: shop
    pod: till-0
    container: app
    text: |
      2024-05-01T11:10:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:20:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:30:00Z ERROR connection to queue:4222 lost: EOF
  quiet: true
- name: a short burst
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till-0, namespace: shop, labels: {app: till}, creationTimestamp: "2024-04-20T10:00:00Z"}
    spec: {nodeName: node-a, containers: [{name: app}]}
    status: {phase: Running, podIP: 10.8.0.9, conditions: [{type: Ready, status: "True"}]}
  logs:
  - namespace: shop
    pod: till-0
    container: app
    text: |
      2024-05-01T11:56:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:57:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:58:00Z ERROR connection to queue:4222 lost: EOF
  quiet: true
- name: a platform pod
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till-0, namespace: openshift-shop, labels: {app: till}, creationTimestamp: "2024-04-20T10:00:00Z"}
    spec: {nodeName: node-a, containers: [{name: app}]}
    status: {phase: Running, podIP: 10.8.0.9, conditions: [{type: Ready, status: "True"}]}
  logs:
  - namespace: openshift-shop
    pod: till-0
    container: app
    text: |
      2024-05-01T11:40:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:49:00Z ERROR connection to queue:4222 lost: EOF
      2024-05-01T11:58:00Z ERROR connection to queue:4222 lost: EOF
  quiet: true
