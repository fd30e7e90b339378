objects: |
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: kiln-sub, namespace: ops, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {name: kiln}
  status:
    lastUpdated: "2024-05-01T11:00:00Z"
    conditions:
    - type: ResolutionFailed
      status: "True"
      message: 'constraints not satisfiable: subscription kiln-sub exists, clusterserviceversion kiln.v2.0.0 exists and is not referenced by a subscription,
        @existing/ops//kiln.v2.0.0 and vendor/openshift-marketplace/stable/kiln.v2.0.0 provide Firing (kiln.example.com/v1),
        subscription kiln-sub requires vendor/openshift-marketplace/stable/kiln.v2.0.0'
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: kiln.v2.0.0, namespace: ops}
  status: {phase: Succeeded}
logs:
- namespace: openshift-operator-lifecycle-manager
  pod: catalog-operator-1
  container: catalog-operator
  text: >
    2024-05-01T11:40:00Z I0501 11:40:00.000000 1 event.go:282] Event(v1.ObjectReference{Kind:"Namespace", Namespace:"", Name:"ops", UID:"1"}):
    type: 'Warning' reason: 'ResolutionFailed' constraints not satisfiable: subscription kiln-sub requires vendor/openshift-marketplace/stable/kiln.v2.0.0,
    vendor/openshift-marketplace/stable/kiln.v2.0.0 and @existing/ops//kiln.v2.0.0 originate from package kiln,
    clusterserviceversion kiln.v2.0.0 exists and is not referenced by a subscription, subscription kiln-sub exists
tests:
- name: from the condition
  logs: []
  fires: {subject: ClusterServiceVersion ops/kiln.v2.0.0, says: [oc delete csv kiln.v2.0.0 -n ops], alone: true}
- name: an older OLM only logs it
  edit: {"type: ResolutionFailed": "type: Other"}
  fires: {subject: ClusterServiceVersion ops/kiln.v2.0.0, alone: true}
- name: the link is there but the condition stays
  edit: {'lastUpdated: "2024-05-01T11:00:00Z"': "installedCSV: kiln.v2.0.0"}
  fires: {variant: stale, omits: [delete csv]}
- name: a normal upgrade logs the same clause
  edit: {"type: ResolutionFailed": "type: Other", 'lastUpdated: "2024-05-01T11:00:00Z"': "installedCSV: kiln.v2.1.0"}
  healthy: true
- name: another package offers the same API
  logs: []
  edit: {"stable/kiln.v2.0.0": "stable/oven.v1.0.0", "{name: kiln}": "{name: oven}"}
  quiet: true
- name: 'the wording of OLM 0.16, in an event'
  logs: []
  objects: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: kiln, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {name: kiln, channel: stable, source: vendor, sourceNamespace: openshift-marketplace}
    ---
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: kiln.v2.0.0, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      phase: Succeeded
      reason: InstallSucceeded
      lastTransitionTime: "2024-05-01T09:00:00Z"
    ---
    apiVersion: v1
    kind: Event
    metadata: {name: ops.resolutionfailed, namespace: default}
    involvedObject: {apiVersion: v1, kind: Namespace, name: ops}
    type: Warning
    reason: ResolutionFailed
    lastTimestamp: "2024-05-01T11:55:00Z"
    message: 'constraints not satisfiable: kiln is mandatory, @existing/ops//kiln.v2.0.0 is mandatory, kiln requires at least one of vendor/openshift-marketplace/stable/kiln.v2.0.0, pkgunique/kiln permits at most 1 of vendor/openshift-marketplace/stable/kiln.v2.0.0, @existing/ops//kiln.v2.0.0'
  fires: {subject: ClusterServiceVersion ops/kiln.v2.0.0, alone: true}
- name: an upgrade that is stuck on its new CSV
  logs: []
  edit: {'lastUpdated: "2024-05-01T11:00:00Z"': 'installedCSV: kiln.v3.0.0'}
  add: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: kiln.v3.0.0, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      phase: Failed
      reason: InstallCheckFailed
      lastTransitionTime: "2024-05-01T09:00:00Z"
      message: 'install timeout'
  fires: {subject: ClusterServiceVersion ops/kiln.v2.0.0, causedBy: olm.csv-not-installed}
- name: upstream, OLM runs in the namespace olm
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: catalog-operator-1, namespace: olm}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires: {says: [oc delete pod -n olm], omits: [openshift-operator-lifecycle-manager]}
