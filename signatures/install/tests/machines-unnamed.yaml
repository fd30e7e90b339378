files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/control-plane/10.0.0.5/journals/kubelet.log: |
    May 01 11:40:00 host hyperkube[1]: Unable to register node "localhost.localdomain" with API server: nodes is forbidden
    May 01 11:50:00 host hyperkube[1]: Unable to register node "localhost.localdomain" with API server: nodes is forbidden
    May 01 11:59:00 host hyperkube[1]: Unable to register node "localhost.localdomain" with API server: nodes is forbidden
tests:
- name: the kubelet is localhost
  fires: {subject: Host 10.0.0.5, says: [PTR], alone: true}
- name: a name of its own
  edit: {localhost.localdomain: master-0}
  quiet: true
