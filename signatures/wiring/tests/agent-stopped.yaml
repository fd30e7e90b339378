objects: |
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T08:00:00Z"}]}
logs:
- unit: kube-proxy
  text: |
    May 01 11:58:00 n1 systemd[1]: Stopped Kubernetes Kube-Proxy Server.
    May 01 11:58:01 n1 systemd[1]: Consumed 7s CPU time.
tests:
- name: the service proxy
  fires: {subject: Node n1, says: [kube-proxy is stopped]}
- name: it was restarted
  edit: {Consumed 7s CPU time: Started Kubernetes Kube-Proxy Server}
  quiet: true
- name: it was retired long ago
  edit: {"11:58:0": "09:58:0"}
  quiet: true
- name: the node was drained first
  edit: {"spec: {}": "spec: {unschedulable: true}"}
  quiet: true
- name: the kubelet of a node that has gone silent
  edit: {Kube-Proxy Server: Kubelet, '"True", lastTransitionTime: "2024-05-01T08:00:00Z"': 'Unknown, lastTransitionTime: "2024-05-01T11:58:40Z"'}
  fires: {subject: Node n1, alone: true, says: [kubelet is stopped]}
- name: a kubelet that has reported for long since
  edit: {Kube-Proxy Server: Kubelet, "11:58:0": "11:50:0"}
  quiet: true
- name: a scheduler that no pod waits for
  edit: {Kube-Proxy Server: Scheduler}
  quiet: true
- name: the host came back under another name
  edit: {"n1 systemd[1]: Consumed 7s CPU time": "localhost systemd[1]: Started Kubernetes Kube-Proxy Server"}
  quiet: true
- name: the whole host was shut down
  edit: {Consumed 7s CPU time: Stopped Kubernetes Kubelet, '"True", lastTransitionTime: "2024-05-01T08:00:00Z"': 'Unknown, lastTransitionTime: "2024-05-01T11:58:40Z"', Kubernetes Kube-Proxy Server: containerd}
  quiet: true
