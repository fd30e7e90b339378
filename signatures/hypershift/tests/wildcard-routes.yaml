objects: |
  {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: {name: blue, namespace: hosted}, spec: {platform: {kubevirt: {baseDomainPassthrough: true}}},
    status: {conditions: [{type: ClusterVersionSucceeding, status: "False", message: Cluster operator console is not available, lastTransitionTime: "2024-05-01T09:00:00Z"}]}}
  ---
  {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: passthrough, namespace: hosted-blue}, spec: {wildcardPolicy: Subdomain},
    status: {ingress: [{routerName: default, conditions: [{type: Admitted, status: "False", reason: RouteNotAdmitted, message: wildcard routes are not allowed, lastTransitionTime: "2024-05-01T09:00:00Z"}]}]}}
tests:
- {name: refused, fires: {subject: HostedCluster hosted/blue, alone: true}}
- {name: admitted, edit: {'Admitted, status: "False"': 'Admitted, status: "True"'}, quiet: true}
