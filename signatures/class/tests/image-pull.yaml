objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger-0, namespace: shop, creationTimestamp: "2024-05-01T11:00:00Z"}
  spec:
    nodeName: worker-1
  status:
    phase: Pending
    containerStatuses:
    - {name: app, image: "registry.example.com/shop/ledger:9", state: {waiting: {reason: ImagePullBackOff}}}
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: ledger-0.1, namespace: shop}
  involvedObject: {apiVersion: v1, kind: Pod, name: ledger-0, namespace: shop}
  type: Warning
  reason: Failed
  lastTimestamp: "2024-05-01T11:58:00Z"
  message: |-
    MESSAGE
tests:
- name: a missing tag
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": reading manifest 9 in registry.example.com/shop/ledger: manifest unknown'
  fires:
    subject: Pod shop/ledger-0
    variant: not-found
    says: [is not in registry.example.com, manifest unknown]
- name: bad credentials
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": unable to retrieve auth token: invalid username/password: unauthorized'
  fires:
    subject: Pod shop/ledger-0
    says: [not authorized, --docker-server registry.example.com, imagePullSecrets]
    omits: [pull-secret.json]
- name: the platform pulls with the cluster's secret
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": unable to retrieve auth token: invalid username/password: unauthorized'
    'namespace: shop': 'namespace: openshift-shop'
  fires:
    says: [--to=- > pull-secret.json, oc registry login --registry registry.example.com]
- name: a name that Docker Hub's library lacks is no matter of credentials
  edit:
    MESSAGE: 'Failed to pull image "ngnix:1": failed to resolve reference "docker.io/library/ngnix:1": pull access denied'
  fires: {variant: not-found, omits: [not authorized]}
- name: the mirror's error counts
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": initializing source docker://registry.example.com/shop/ledger:9: (Mirrors also failed: [depot.example.net:5000/shop/ledger:9: reading manifest 9 in depot.example.net:5000/shop/ledger: manifest unknown]): registry.example.com/shop/ledger:9: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
  fires:
    subject: Pod shop/ledger-0
    variant: not-found
    says: ['is not in mirror depot.example.net:5000', never copied]
- name: DNS during a pull
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 192.0.2.2:53: no such host'
  fires:
    subject: Pod shop/ledger-0
    variant: unreachable
    says: [Image pulls cannot reach registry.example.com, 'shop/ledger:9', DNS on the node]
- name: x509 during a pull
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": pinging container registry registry.example.com:8443: tls: failed to verify certificate: x509: certificate signed by unknown authority'
  fires:
    subject: Pod shop/ledger-0
    variant: untrusted
    says: ['registry.example.com..8443=ca.crt', 'If one is named, add the key']
- name: a rate limit
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": toomanyrequests: You have reached your pull rate limit'
  fires:
    subject: Pod shop/ledger-0
    variant: rate-limit
    says: [rate limit]
- name: policy
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": Source image rejected: A signature was required, but no signature exists'
  fires:
    subject: Pod shop/ledger-0
    variant: signature-policy
    says: [no signature exists]
- name: a short name
  edit:
    MESSAGE: 'Failed to inspect image "ledger:9": short name mode is enforcing, but image name ledger:9 returns ambiguous list'
  fires:
    subject: Pod shop/ledger-0
    variant: short-name
    says: [names no registry]
- name: capitals
  edit:
    MESSAGE: 'Failed to apply default image tag "Shop/Ledger": couldn''t parse image reference "Shop/Ledger": invalid reference format'
  fires:
    subject: Pod shop/ledger-0
    variant: invalid-name
    says: [Shop/Ledger]
- name: another architecture
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": no image found in manifest list for architecture arm64, variant "v8", OS linux'
  fires:
    subject: Pod shop/ledger-0
    variant: architecture
    says: [arm64]
- name: a full node
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": writing blob: write /var/tmp/storage1/1: no space left on device'
  fires:
    subject: Pod shop/ledger-0
    variant: node-storage
    says: [worker-1 is full]
- name: a back-off gives no reason
  edit:
    MESSAGE: 'Back-off pulling image "registry.example.com/shop/ledger:9"'
  quiet: true
- name: two missing images named after their pods stay two causes
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: ant, namespace: shop, creationTimestamp: "2024-05-01T11:00:00Z"}
    status:
      phase: Pending
      containerStatuses:
      - {name: app, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "registry.example.com/ant:1": manifest unknown'}}, image: "registry.example.com/ant:1"}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: bee, namespace: shop, creationTimestamp: "2024-05-01T11:00:00Z"}
    status:
      phase: Pending
      containerStatuses:
      - {name: app, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "registry.example.com/bee:1": manifest unknown'}}, image: "registry.example.com/bee:1"}
  fires: {subject: Pod shop/bee, count: 1, omits: [ant:1]}
- name: a ConfigMap of CAs is in use
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": x509: certificate signed by unknown authority'
  add: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata: {name: cluster}
    spec: {additionalTrustedCA: {name: depot-cas}}
  fires: {variant: untrusted, says: [oc set data configmap/depot-cas], omits: [registry-cas]}
- name: lost layers
  edit:
    MESSAGE: 'Failed to pull image "registry.example.com/shop/ledger:9": layer not known'
  fires: {variant: node-storage, says: [oc adm drain worker-1, crictl rmp -fa, oc adm uncordon worker-1]}
