objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec:
    containers: [{name: app, volumeMounts: [{name: conf, mountPath: /etc/till/till.ini, subPath: till.ini}]}]
    volumes: [{name: conf, configMap: {name: till}}]
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: till, namespace: shop}
  data: {till.conf: ""}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z FATAL read /etc/till/till.ini: is a directory
tests:
- name: the subPath is no key
  fires: {subject: Pod shop/till-0, says: [subPath till.ini, only till.conf], alone: true}
- name: the mount hides the file
  edit: {"/till.ini, subPath: till.ini": "", is a directory: no such file or directory}
  fires: {subject: Pod shop/till-0, says: [hides]}
- name: a file is mounted as a directory
  edit: {", subPath: till.ini": ""}
  fires: {subject: Pod shop/till-0, says: [without a subPath]}
- name: the key is there
  edit: {till.conf: till.ini}
  quiet: true
- name: it does without the file, and dies of something else
  edit: {"/till.ini, subPath: till.ini": "", FATAL read: WARN read, is a directory: "no such file or directory, using defaults"}
  quiet: true
