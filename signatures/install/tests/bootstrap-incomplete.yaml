files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/bootstrap/journals/bootkube.log: |
    May 01 11:30:00 host systemd[1]: Started Bootstrap a Kubernetes cluster.
    May 01 11:40:00 host bootkube.sh[1]: Pod Status:openshift-kube-apiserver/kube-apiserver DoesNotExist
    May 01 11:59:00 host bootkube.sh[1]: Waiting
tests:
- name: names the awaited pod
  fires: {subject: Host bootstrap, says: [kube-apiserver (DoesNotExist)]}
- name: it completed
  edit: {Waiting: bootkube.service complete}
  quiet: true
- name: it has only just begun
  edit: {"11:30:00": "11:55:00"}
  quiet: true
