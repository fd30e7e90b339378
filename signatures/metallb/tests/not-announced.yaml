objects: |
  {apiVersion: v1, kind: Service, metadata: {name: db, namespace: app, creationTimestamp: "2024-05-01T10:00:00Z", annotations: {metallb.io/ip-allocated-from-pool: edge}},
    spec: {type: LoadBalancer, selector: {app: db}, externalTrafficPolicy: Cluster}, status: {loadBalancer: {ingress: [{ip: 192.0.2.8}]}}}
  ---
  {apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: edge, namespace: lb}}
  ---
  {apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: {name: ad, namespace: lb}, spec: {ipAddressPools: [edge], nodeSelectors: [{matchLabels: {rack: a}}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {zone: z, rack: a}}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: speaker-a, namespace: lb}, spec: {nodeName: n1, containers: [{name: speaker}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: app, labels: {app: db}}, spec: {nodeName: n2}, status: {conditions: [{type: Ready, status: "True"}]}}
tests:
- {name: wired, quiet: true}
- {name: another pool, edit: {"[edge]": "[core]"}, fires: {subject: Service app/db, says: [No advertisement, core]}}
- {name: no peer, edit: {L2Adv: BGPAdv}, fires: {subject: Service app/db, variant: no-peer}}
- {name: no node, edit: {"z, rack: a": "z, rack: b"}, fires: {subject: Service app/db, variant: selector}}
- {name: excluded, edit: {"zone: z": "node.kubernetes.io/exclude-from-external-load-balancers: ''"}, fires: {subject: Service app/db, variant: excluded}}
- {name: pods elsewhere, edit: {"Policy: Cluster": "Policy: Local"}, fires: {subject: Service app/db, variant: local-traffic}}
- name: names another peer
  edit: {L2Adv: BGPAdv, "[edge],": "[edge], peers: [spine],"}
  add: "{apiVersion: metallb.io/v1beta2, kind: BGPPeer, metadata: {name: tor, namespace: lb}}"
  fires: {subject: Service app/db, variant: no-peer, says: [spine, tor]}
- name: no such interface
  edit: {"[edge],": "[edge], interfaces: [eno9],"}
  add: |
    {apiVersion: v1, kind: Event, metadata: {name: e, namespace: app}, type: Warning, reason: announceFailed, lastTimestamp: "2024-05-01T11:58:00Z",
      involvedObject: {apiVersion: v1, kind: Service, name: db, namespace: app}, message: the interfaces specified by LB IP doesn't exist in assigned node}
    ---
    {apiVersion: v1, kind: Event, metadata: {name: f, namespace: app}, type: Normal, reason: nodeAssigned, lastTimestamp: "2024-05-01T11:58:01Z",
      involvedObject: {apiVersion: v1, kind: Service, name: db, namespace: app}}
  fires: {subject: Service app/db, variant: interface, says: [eno9]}
