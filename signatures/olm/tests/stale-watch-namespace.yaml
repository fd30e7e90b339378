objects: |
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: kiln.v4.1.0, namespace: ops}
  spec:
    version: 4.1.0
    install: {spec: {deployments: [{name: kiln, spec: {template: {spec: {containers: [{env: [
      {name: WATCH_NAMESPACE, valueFrom: {configMapKeyRef: {name: namespace-scope, key: namespaces}}}]}]}}}}]}}
  status: {phase: Failed, reason: InstallCheckFailed, message: 'install failed: deployment "kiln" exceeded its progress deadline'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: kiln, namespace: ops}
  spec:
    selector: {matchLabels: {app: kiln}}
    template: {spec: {containers: [{env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: olm.targetNamespaces}}}]}]}}
  status:
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: kiln-1, namespace: ops, labels: {app: kiln}, creationTimestamp: "2024-05-01T11:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}]
    containerStatuses: [{name: manager, state: {running: {startedAt: "2024-05-01T11:50:00Z"}}}]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: namespace-scope, namespace: ops}
  data: {namespaces: "ops,tenant"}
logs:
- namespace: ops
  pod: kiln-1
  container: manager
  text: |
    2024-05-01T11:59:00Z E0501 11:59:00.000000 1 main.go:149] Failed to verify cluster type  unable to get: tenant/settings because of unknown namespace for the cache
tests:
- name: the Deployment lags behind the CSV
  fires: {subject: ClusterServiceVersion ops/kiln.v4.1.0, variant: not-propagated, says: [settings in tenant], omits: [delete csv], alone: true}
- name: a leftover CSV took the patch
  edit: {"configMapKeyRef: {name: namespace-scope, key: namespaces}": "fieldRef: {fieldPath: olm.targetNamespaces}"}
  add: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: kiln.v4.0.0, namespace: ops}
    spec: {version: 4.0.0}
    status: {phase: Replacing}
  fires: {variant: csv-not-patched, says: [oc delete csv kiln.v4.0.0 -n ops], alone: true}
- name: the pod cannot pull its image now
  edit: {'running: {startedAt: "2024-05-01T11:50:00Z"}': "waiting: {reason: ImagePullBackOff}"}
  quiet: true
- name: the pod fails for another reason
  edit: {because of unknown namespace for the cache: because the disk is slow}
  quiet: true
- name: the leftover CSV shows the patch, whatever its ConfigMap is called
  edit:
    "configMapKeyRef: {name: namespace-scope, key: namespaces}": "fieldRef: {fieldPath: olm.targetNamespaces}"
    "name: namespace-scope, namespace": "name: unrelated, namespace"
  add: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: kiln.v4.0.0, namespace: ops}
    spec:
      version: 4.0.0
      install: {spec: {deployments: [{spec: {template: {spec: {containers: [{env: [
        {name: WATCH_NAMESPACE, valueFrom: {configMapKeyRef: {name: watched}}}]}]}}}}]}}
    status: {phase: Replacing}
  fires: {variant: csv-not-patched, says: [ConfigMap watched, kiln.v4.0.0]}
- name: hours of probe kills and crashes fold under it
  edit:
    'lastTransitionTime: "2024-05-01T11:00:00Z"': 'lastTransitionTime: "2024-05-01T06:00:00Z"'
    'state: {running: {startedAt: "2024-05-01T11:50:00Z"}}': >-
      restartCount: 40, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, finishedAt: "2024-05-01T11:59:30Z"}}
  add: |
    apiVersion: v1
    kind: Event
    metadata: {name: kiln-1.1, namespace: ops}
    involvedObject: {kind: Pod, namespace: ops, name: kiln-1}
    type: Warning
    reason: Unhealthy
    message: "Liveness probe failed: connection refused"
    count: 120
    lastTimestamp: "2024-05-01T11:59:20Z"
  fires: {alone: true}
