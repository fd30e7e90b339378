objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.16.0}}
  ---
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: cart, namespace: shop}
  imagePullSecrets: [{name: cart-dockercfg-0}, {name: cart-dockercfg-1}, {name: cart-dockercfg-2}, {name: cart-dockercfg-3}, {name: cart-dockercfg-4}, {name: cart-dockercfg-5}, {name: cart-dockercfg-6}, {name: cart-dockercfg-7}, {name: cart-dockercfg-8}, {name: cart-dockercfg-9}, {name: cart-dockercfg-10}]
tests:
- name: names the fix
  fires: {subject: ServiceAccount shop/cart, state: suspected, severity: warning, says: [fixed in 4.16.4]}
- name: another trouble
  edit: {"cart-dockercfg-1": "vendor-"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.16.0": "version: 4.16.4"}
  quiet: true
