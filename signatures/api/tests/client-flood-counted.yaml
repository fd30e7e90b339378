objects: |
  apiVersion: apiserver.openshift.io/v1
  kind: APIRequestCount
  metadata: {name: secrets.v1, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    requestCount: 420000
    currentHour: {byNode: [{requestCount: 900, byUser: [{username: "system:serviceaccount:shop:poller", requestCount: 800}]}]}
    last24h: [{byNode: [{requestCount: 310000, byUser: [{username: "system:serviceaccount:shop:poller", requestCount: 300000}]}]}]
tests:
- name: names the account
  fires: {subject: ServiceAccount shop/poller, says: ["secrets.v1"], state: active}
- name: it has stopped
  edit: {"requestCount: 800": "requestCount: 8"}
  fires: {state: recovered}
- name: many clients of a large cluster
  edit: {"requestCount: 300000": "requestCount: 30000"}
  quiet: true
- name: reviews
  edit: {"secrets.v1": "subjectaccessreviews.v1.authorization.k8s.io"}
  quiet: true
