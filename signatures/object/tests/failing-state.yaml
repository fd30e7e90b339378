objects: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: kilns.pottery.example.com}
  spec:
    group: pottery.example.com
    names: {kind: Kiln, plural: kilns}
    versions:
    - name: v1
      additionalPrinterColumns:
      - {name: Burner Status, jsonPath: .status.burner.verdict}
      - {name: Glaze, jsonPath: .status.glaze}
  ---
  apiVersion: pottery.example.com/v1
  kind: Kiln
  metadata: {name: big, namespace: shop, creationTimestamp: "2024-04-01T00:00:00Z"}
  status:
    glaze: red
    burner: {verdict: Unhealthy, message: the flame went out}
tests:
- name: a column that the CRD prints as a status
  fires: {subject: Kiln shop/big, severity: warning, says: [status.burner.verdict, the flame went out]}
- name: a bad word in a column that is no status
  edit: {Unhealthy: Lit}
  healthy: true
- name: a usual field, without a column
  edit: {Unhealthy: Lit, "glaze: red": "health: red"}
  fires: {subject: Kiln shop/big, says: [status.health]}
- name: just made
  edit: {"2024-04-01T00:00:00Z": "2024-05-01T11:58:00Z"}
  quiet: true
