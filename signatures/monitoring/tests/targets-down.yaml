objects: |
  apiVersion: winnow/v1
  kind: ScrapeReport
  metadata: {name: prometheus-k8s-0}
  total: 3
  healthy: 2
  down: [{job: kubelet, node: w-2, url: "https://10.0.0.5:10250/metrics", error: context deadline exceeded}]
tests:
- name: a kubelet that does not answer
  fires: {subject: ScrapeReport prometheus-k8s-0, lead: wiring, says: [1 of 3, kubelet on w-2, deadline]}
- name: a target that was not yet scraped
  edit: {"down: [{": "down: []\nother: [{"}
  quiet: true
