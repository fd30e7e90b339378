version: 1
id: olm.catalog-rejected
about: OLM cannot start a catalog, because its spec, its ConfigMap or its pod is refused.
severity: error
each: CatalogSource
where: self.status.reason.matches('^(SpecInvalid|ConfigMap|RegistryServer|InvalidInterval)Error')
with:
  reason: self.status.reason
  detail: self.status.message.extract('(?s)(pods? "[^"]*" is forbidden.+)').or(self.status.message)
  blocked: >-
    seen('Subscription').filter(s, s.condition('ResolutionFailed').message.contains(self.name) || s.spec.source == self.name && s.spec.sourceNamespace
    == self.namespace && !s.status.currentCSV)
when: reason == 'InvalidIntervalError' || self.status.connectionState.lastObservedState != 'READY' && !detail.contains('the object has been modified')
group: "${detail.contains('is forbidden') ? self.namespace : self}"
title: Catalog ${self.name} cannot be started
summary: "${self} reports ${reason}: ${clip(detail, 600)}"
cause: >-
  ${if reason == 'RegistryServerError'}OLM cannot create the pod or Service that serves the catalog${else if reason == 'ConfigMapError'}The ConfigMap
  ${self.spec.configMap} that holds the catalog is missing or unusable${else}The spec is invalid for sourceType
  ${self.spec.sourceType.or('(unset)')}${end}, so no operator can be installed from it.
evidence: [self.status.message, self.status.reason]
variants:
- name: pod-security
  when: detail.contains('violates PodSecurity')
  title: Pod Security refuses the pod of catalog ${self.name}
  cause: >-
    Namespace ${self.namespace} enforces a Pod Security level that the catalog's pod does not meet, because
    spec.grpcPodConfig.securityContextConfig is ${self.spec.grpcPodConfig.securityContextConfig.or('unset and defaults to legacy')}.
  remedy:
  - text: Run the catalog restricted. This needs an index built with a recent opm.
    command: oc patch ${self} --type merge -p '{"spec":{"grpcPodConfig":{"securityContextConfig":"restricted"}}}'
  - text: For an older index, lower the level of the namespace.
    command: oc label namespace ${self.namespace} pod-security.kubernetes.io/enforce=baseline --overwrite
    destructive: true
- name: interval
  when: reason == 'InvalidIntervalError'
  severity: warning
  title: Catalog ${self.name} has an invalid polling interval
  cause: spec.updateStrategy.registryPoll.interval is not a duration such as 30m, so OLM polls at its default.
remedy:
- text: Correct what the message names.
  command: oc edit ${self}
messages: self.status.message
affects: "reason == 'InvalidIntervalError' ? [] : blocked"
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/catalog/subscription/reconciler.go
