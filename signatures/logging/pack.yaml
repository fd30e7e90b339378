version: 1
about: OpenShift Logging, with Vector, Fluentd, Loki and Elasticsearch.
kinds:
  ClusterLogForwarder.observability.openshift.io:
    dependsOn: {kind: LokiStack.loki.grafana.com, namespace: '*', name: '${spec.outputs.lokiStack.target.name}'}
    servedBy: {kind: Deployment, namespace: '*', name: cluster-logging-operator}
  ClusterLogForwarder.logging.openshift.io:
    servedBy: {kind: Deployment, namespace: '*', name: cluster-logging-operator}
  LokiStack.loki.grafana.com:
    states: {field: 'status.conditions[type=Pending].status', warning: 'True', grace: 20m}
    dependsOn:
    - {kind: StatefulSet, name: '${metadata.name}-*'}
    - {kind: Deployment, name: '${metadata.name}-*'}
    servedBy: {kind: Deployment, namespace: '*', name: loki-operator-controller-manager}
  Elasticsearch.logging.openshift.io:
    states:
    - {field: status.cluster.status, error: red}
    - {field: 'status.nodes.conditions[type=NodeStorage].status', warning: 'True'}
    dependsOn: {kind: Deployment, labels: {cluster-name: '${metadata.name}'}}
routine:
- logs: {container: collector}
  match: ['file too small to fingerprint', 'Failed to annotate event with', 'Internal log \[', 'Watcher Stream received an error', 'Healthcheck disabled']
- logs: {container: loki-*}
  match: ['error notifying (?:frontend|scheduler) about finished query', 'entry too far behind', 'error processing requests from scheduler', 'failed mapping AST']
procedures:
  verifyLogging:
  - text: Verify that it reports Ready.
    command: oc get ${self} -o jsonpath='{.status.conditions}'
