version: 1
about: Argo CD and OpenShift GitOps.
kinds:
  ArgoCD.argoproj.io:
    states:
    - {field: status.phase, error: Failed, normal: Available, message: 'conditions[status=False].message'}
    - {field: status.sso, error: Failed, message: 'conditions[status=False].message'}
    dependsOn:
    - {kind: StatefulSet, name: '${metadata.name}-*'}
    - {kind: Deployment, name: '${metadata.name}-*'}
    servedBy: {kind: Deployment, namespace: '*', name: '*gitops-operator-controller-manager'}
  Application.argoproj.io:
    # The signatures judge it, since what is bad depends on its sync policy.
    states: {field: status.health.status, normal: '.*'}
    ignoreConditions: '.*'
    dependsOn: {kind: AppProject.argoproj.io, name: '${spec.project}'}
    servedBy:
    - {kind: StatefulSet, name: '*-application-controller'}
    - {kind: Deployment, name: '*-repo-server'}
  ApplicationSet.argoproj.io:
    states: {field: 'status.conditions[type=ErrorOccurred].status', error: 'True'}
    ignoreConditions: '.*'
    servedBy: {kind: Deployment, name: '*-applicationset-controller'}
routine:
- logs: {container: argocd-*}
  match: ['cache: key is missing', 'Unable to find ArgoCD', 'finished unary call with code (?:Unauthenticated|Canceled|NotFound)']
with:
  # These are for an Application as self.
  argoSync: self.status.operationState
  argoErrors: self.status.conditions.filter(c, c.type.endsWith('Error') && time(c.lastTransitionTime).or(self).lasted('3m'))
  argoWarnings: self.status.conditions.filter(c, c.type in ['SharedResourceWarning', 'RepeatedResourceWarning'])
  argoSettled: self.status.sync.status == 'Synced' && self.status.health.status == 'Healthy'
  argoAutomated: self.spec.syncPolicy.automated != null && self.spec.syncPolicy.automated.enabled != false
  argoFailed: >-
    argoSync.phase in ['Failed', 'Error'] && !argoSync.message.startsWith('Operation terminated') &&
    (age(argoSync.finishedAt) < '24h' && (!argoSettled || argoSync.syncResult.resources.exists(r, r.hookType && r.hookPhase == 'Failed')) || argoAutomated && !argoSettled)
  argoHangs: "argoSync.phase in ['Running', 'Terminating'] && argoSync.startedAt.lasted(argoSync.retryCount ? '10m' : '30m')"
  argoWords: >-
    flat([argoErrors.filter(c, !(argoFailed && c.type == 'SyncError')).map(c, c.message), argoFailed || argoHangs ? [argoSync.message, argoSync.syncResult.resources.filter(r,
    (r.status == 'SyncFailed' || r.hookPhase in ['Failed', 'Error']) && !argoSync.message.contains(r.message)).take(3).map(r, r.kind + ' ' + r.name + ': ' + r.message)] : [],
    argoWarnings.map(c, c.message)]).filter(t, t).distinct()
  argoSaid: argoWords.join('; ')
  argoParts: seen('Pod', self.status.controllerNamespace.or(self.namespace))
procedures:
  verifyApplication:
  - text: Sync again, since an automated sync does not retry a revision that failed. Leave prune, force and replace off.
    command: argocd app sync ${self.namespace + '/' + self.name}
    if: argoFailed
  - text: Verify that it turns Synced and Healthy.
    command: oc get ${self}
