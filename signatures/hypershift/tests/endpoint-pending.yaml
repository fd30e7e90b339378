objects: |
  {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: {name: blue, namespace: hosted},
    status: {conditions: [{type: InfrastructureReady, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
  ---
  {apiVersion: v1, kind: Service, metadata: {name: kube-apiserver, namespace: hosted-blue, creationTimestamp: "2024-05-01T10:00:00Z"}, spec: {type: LoadBalancer}, status: {loadBalancer: {}}}
tests:
- {name: no provider, fires: {subject: Service hosted-blue/kube-apiserver, alone: true}}
- {name: it has an address, edit: {"loadBalancer: {}": "loadBalancer: {ingress: [{ip: 192.0.2.8}]}"}, quiet: true}
