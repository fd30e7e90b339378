objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app}], volumes: [{name: data, persistentVolumeClaim: {claimName: prices}}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: refresh, namespace: shop}
  spec: {suspend: true, jobTemplate: {spec: {template: {spec: {volumes: [{name: out, persistentVolumeClaim: {claimName: prices}}]}}}}}
tests:
- name: the job that fills the volume is suspended
  fires: {subject: Pod shop/till-0, lead: wiring, says: [CronJob shop/refresh]}
- name: it runs
  edit: {"suspend: true": "suspend: false"}
  quiet: true
