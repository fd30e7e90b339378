files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/bootstrap/containers/machine-config-server-0b.log: |
    I0501 11:30:00.000000       1 api.go:56] Launching server on :22623
    I0501 11:31:00.000000       1 api.go:97] Pool worker requested by 10.0.0.7:5000
tests:
- name: only a worker asked
  fires: {subject: Host bootstrap, says: ["22623"]}
- name: a control-plane machine asked
  edit: {Pool worker: Pool master}
  quiet: true
