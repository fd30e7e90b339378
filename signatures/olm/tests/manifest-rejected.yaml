objects: |
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: kiln.v2.0.0, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {replaces: kiln.v1.0.0}
  status:
    phase: Failed
    reason: InstallComponentFailed
    lastTransitionTime: "2024-05-01T09:00:00Z"
    message: 'install strategy failed: Deployment.apps "kiln" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable'
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: kiln.v1.0.0, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    phase: Replacing
    reason: BeingReplaced
    lastTransitionTime: "2024-05-01T09:00:00Z"
tests:
- name: an immutable selector
  fires: {subject: ClusterServiceVersion ops/kiln.v2.0.0, variant: immutable, says: [oc delete deployment.apps kiln -n ops], alone: true}
- name: caught between two attempts
  objects: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: kiln.v2.0.0, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      phase: Pending
      reason: NeedsReinstall
      lastTransitionTime: "2024-05-01T09:00:00Z"
      message: 'calculated deployment install is bad'
      conditions:
      - {phase: Failed, reason: InstallComponentFailed, lastTransitionTime: "2024-05-01T11:59:30Z", message: 'install strategy failed: Deployment.apps "kiln" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable'}
      - {phase: Failed, reason: InstallCheckFailed, lastTransitionTime: "2024-05-01T11:59:00Z"}
      - {phase: Failed, reason: InstallCheckFailed, lastTransitionTime: "2024-05-01T11:59:30Z"}
  fires: {subject: ClusterServiceVersion ops/kiln.v2.0.0, variant: immutable, says: [field is immutable], alone: true}
- name: an invalid CSV
  objects: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: kiln, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {name: kiln, channel: stable, source: vendor, sourceNamespace: openshift-marketplace}
    status:
      installPlanRef: {name: install-a1}
      conditions:
      - {type: InstallPlanFailed, status: "True", reason: InstallComponentFailed, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'error creating csv kiln.v2.0.0: ClusterServiceVersion.operators.coreos.com "kiln.v2.0.0" is invalid: spec.displayName: Required value'}
    ---
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    metadata: {name: install-a1, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {clusterServiceVersionNames: [kiln.v2.0.0]}
    status:
      phase: Failed
      conditions:
      - {type: Installed, status: "False", reason: InstallComponentFailed, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'error creating csv kiln.v2.0.0: ClusterServiceVersion.operators.coreos.com "kiln.v2.0.0" is invalid: spec.displayName: Required value'}
  fires: {subject: InstallPlan ops/install-a1, says: [displayName], alone: true}
- name: installed
  edit: {'phase: Failed': 'phase: Succeeded'}
  quiet: true
- name: a CRD is never deleted
  edit: {Deployment.apps: CustomResourceDefinition.apiextensions.k8s.io}
  fires: {variant: immutable, says: [Do not delete], omits: [oc delete]}
- name: a claim is never deleted
  edit: {Deployment.apps: PersistentVolumeClaim}
  fires: {variant: immutable, says: [Do not delete], omits: [oc delete]}
- name: the bundle's CSV has no apiVersion
  edit:
    'Deployment.apps "kiln" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable': 'Role.rbac.authorization.k8s.io "kiln" is invalid: metadata.ownerReferences.apiVersion: Invalid value: "": version must not be empty'
  fires: {variant: csv-without-version, says: [OLM generates Role kiln, csv/kiln.v2.0.0]}
