files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/bootstrap/journals/bootkube.log: |
    May 01 11:50:00 host bootkube.sh[1]: https://etcd-0.demo.example.com:2379 is unhealthy: failed to connect: context deadline exceeded
    May 01 11:59:00 host bootkube.sh[1]: https://etcd-1.demo.example.com:2379 is healthy: successfully committed proposal
tests:
- name: names the member that is down
  fires: {subject: Host bootstrap, says: [etcd-0.demo], omits: [etcd-1.demo]}
- name: the member came up later
  edit: {etcd-1: etcd-0}
  quiet: true
