files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/control-plane/10.0.0.5/journals/kubelet.log: |
    May 01 11:40:00 host kubenswrapper[1]: x509: certificate has expired or is not yet valid: current time 2024-05-01T11:40:00Z is before 2024-05-01T16:00:00Z
    May 01 11:50:00 host kubenswrapper[1]: x509: certificate has expired or is not yet valid: current time 2024-05-01T11:40:00Z is before 2024-05-01T16:00:00Z
    May 01 11:59:00 host kubenswrapper[1]: x509: certificate has expired or is not yet valid: current time 2024-05-01T11:40:00Z is before 2024-05-01T16:00:00Z
tests:
- name: a clock that is behind
  fires: {subject: Host 10.0.0.5, says: [clock is behind]}
- name: the clock was set since
  edit: {"11:59:00": "11:45:00", "11:50:00": "11:42:00"}
  quiet: true
