objects: |
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: kiln.v1, namespace: kilns, annotations: {olm.targetNamespaces: kilns}}
  spec: {customresourcedefinitions: {owned: [{kind: Kiln, name: kilns.example.com}]}}
  status: {phase: Succeeded}
  ---
  apiVersion: example.com/v1
  kind: Kiln
  metadata: {name: warm, namespace: kilns}
  status: {heat: 900}
  ---
  apiVersion: example.com/v1
  kind: Kiln
  metadata: {name: cold, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
listed: [ClusterServiceVersion/shop]
tests:
- name: outside the targets
  fires: {subject: Kiln shop/cold, says: [targets only kilns]}
- name: among them
  edit: {"targetNamespaces: kilns": 'targetNamespaces: "kilns,shop"'}
  quiet: true
