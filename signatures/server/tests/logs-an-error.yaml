objects: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: shelf}
  provisioner: example.com/shelf
  volumeBindingMode: Immediate
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: till, namespace: shop, creationTimestamp: "2024-05-01T11:30:00Z"}
  spec: {storageClassName: shelf}
  status: {phase: Pending}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: stocker-0, namespace: depot, labels: {}, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {containers: [{name: main, env: [{name: PROVISIONER_NAME, value: example.com/shelf}]}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
logs:
- namespace: depot
  pod: stocker-0
  container: main
  text: |
    2024-05-01T11:01:00Z ERROR cannot send usage figures
    2024-05-01T11:20:00Z ERROR cannot send usage figures
    2024-05-01T11:40:00Z ERROR cannot send usage figures
    2024-05-01T11:58:00Z ERROR cannot send usage figures
tests:
- name: an error that names nothing
  fires: {subject: Pod depot/stocker-0, lead: log, says: [usage figures]}
- name: it has ended
  logs:
  - namespace: depot
    pod: stocker-0
    container: main
    text: |
      2024-05-01T11:01:00Z ERROR cannot send usage figures
      2024-05-01T11:02:00Z ERROR cannot send usage figures
      2024-05-01T11:03:00Z ERROR cannot send usage figures
  quiet: true
