files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/control-plane/10.0.0.5/journals/kubelet.log: |
    May 01 11:40:00 host kubenswrapper[1]: dial tcp: lookup api-int.demo.example.com on 10.0.0.2:53: no such host
    May 01 11:50:00 host kubenswrapper[1]: dial tcp: lookup api-int.demo.example.com on 10.0.0.2:53: no such host
    May 01 11:59:00 host kubenswrapper[1]: dial tcp: lookup api-int.demo.example.com on 10.0.0.2:53: no such host
tests:
- name: the kubelet finds no record
  fires: {subject: Host 10.0.0.5, state: active, says: [api-int.demo.example.com]}
- name: another name
  edit: {api-int: metrics}
  quiet: true
