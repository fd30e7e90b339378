objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: till, namespace: shop}
  spec: {selector: {app: till}, ports: [{port: 80}]}
  ---
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: till, namespace: shop}
  spec: {to: {kind: Service, name: till}}
  status: {ingress: [{conditions: [{type: Admitted, status: "True"}]}]}
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: inside, namespace: shop}
  spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{from: [{podSelector: {}}]}]}
listed: [NetworkPolicy/shop]
tests:
- name: only the namespace itself is admitted
  fires: {subject: NetworkPolicy shop/inside, says: [Route shop/till]}
- name: the routers are admitted
  edit: {"[{podSelector: {}}]": '[{namespaceSelector: {matchLabels: {policy-group.network.openshift.io/ingress: ""}}}]'}
  quiet: true
- name: every namespace is
  edit: {"[{podSelector: {}}]": "[{namespaceSelector: {}}]"}
  quiet: true
- name: everyone is
  edit: {"{from: [{podSelector: {}}]}": "{}"}
  quiet: true
- name: the selector asks for a label that the routers' namespace lacks
  edit: {"[{podSelector: {}}]": "[{namespaceSelector: {matchLabels: {name: openshift-ingress}}}]"}
  add: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: openshift-ingress, labels: {kubernetes.io/metadata.name: openshift-ingress}}
  fires: {subject: NetworkPolicy shop/inside}
- name: the routers are on the host network, and their namespace is admitted by name
  edit: {"[{podSelector: {}}]": "[{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: openshift-ingress}}}]"}
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: router-default-0, namespace: openshift-ingress}
    spec: {hostNetwork: true}
  fires: {says: [host network]}
