objects: |
  {apiVersion: v1, kind: Service, metadata: {name: db, namespace: app, annotations: {metallb.io/ip-allocated-from-pool: edge}}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{ip: 192.0.2.8}]}}}
  ---
  {apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: edge, namespace: metallb-system}, spec: {addresses: [192.0.2.0/24]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1}, status: {addresses: [{type: InternalIP, address: 192.0.2.8}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2}}
tests:
- {name: a node's address, fires: {subject: Service app/db, says: [n1]}}
- {name: a free address, edit: {"ip: 192.0.2.8": "ip: 192.0.2.9"}, quiet: true}
- name: a secondary interface
  edit: {"ip: 192.0.2.8": "ip: 192.0.2.9"}
  add: |
    {apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: {name: ad, namespace: metallb-system}, spec: {interfaces: [eno2]}}
    ---
    {apiVersion: operator.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {defaultNetwork: {ovnKubernetesConfig: {mtu: 1400}}}}
    ---
    {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {desired: {version: 4.16.1}}}
  fires: {subject: Service app/db, lead: wiring}
