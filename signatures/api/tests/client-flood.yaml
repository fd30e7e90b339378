objects: |
  apiVersion: winnow/v1
  kind: AuditLog
  metadata: {name: oak-audit.log-0}
  bursts:
  - {user: "system:serviceaccount:shop:poller", agent: poller, call: list pods, requests: 9000, throttled: 0, failed: 0,
     from: "2024-05-01T11:55:00Z", to: "2024-05-01T11:58:00Z", seconds: 180, otherRequests: 1000, otherThrottled: 0}
tests:
- name: names the account and its call
  fires: {subject: ServiceAccount shop/poller, says: ["90%", "list pods"], severity: warning}
- name: others are refused
  edit: {"otherThrottled: 0": "otherThrottled: 200"}
  fires: {severity: error}
- name: a user who is no account
  edit: {"system:serviceaccount:shop:poller": "ada"}
  fires: {says: ["ada sent"]}
- name: the busiest client of a quiet server
  edit: {"requests: 9000": "requests: 1200"}
  quiet: true
- name: a burst of seconds
  edit: {"seconds: 180": "seconds: 12"}
  quiet: true
- name: a gather
  edit: {"shop:poller": "openshift-must-gather-x2v:default"}
  quiet: true
