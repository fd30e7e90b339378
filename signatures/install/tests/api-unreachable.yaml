files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/control-plane/10.0.0.5/journals/kubelet.log: |
    May 01 11:40:00 host kubenswrapper[1]: Post "https://api-int.demo.example.com:6443/api/v1/nodes": dial tcp 10.0.0.9:6443: i/o timeout
    May 01 11:50:00 host kubenswrapper[1]: Post "https://api-int.demo.example.com:6443/api/v1/nodes": dial tcp 10.0.0.9:6443: i/o timeout
    May 01 11:59:00 host kubenswrapper[1]: Post "https://api-int.demo.example.com:6443/api/v1/nodes": dial tcp 10.0.0.9:6443: i/o timeout
  log-bundle/resources/namespaces.json: |
    {"kind": "List", "items": [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "default"}}]}
tests:
- name: the API server answers only locally
  fires: {subject: Host 10.0.0.5, says: [load balancer]}
- name: it has only just begun
  edit: {"11:40:00": "11:57:00", "11:50:00": "11:58:00"}
  quiet: true
