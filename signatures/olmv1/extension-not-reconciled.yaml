version: 1
id: olmv1.extension-not-reconciled
about: operator-controller never writes the status of a ClusterExtension.
layer: health
severity: error
each: ClusterExtension
where: "!self.status.conditions && !self.metadata.deletionTimestamp && age(self) > '10m'"
with:
  account: self.spec.serviceAccount.name.or(self.spec.install.serviceAccount.name)
  controllers: flat(['openshift-operator-controller', 'olmv1-system'].map(n, seen('Pod', n)))
  # The controller serves every extension, so only errors that name this one or its ServiceAccount count.
  errors: seen(controllers.logErrors()).filter(e, account && e.text.contains(':' + account + '"') || e.text.contains('"' + self.name + '"'))
since: self
title: ClusterExtension ${self.name} is never reconciled
summary: "${self} has had no status for ${age(self)}. ${?operator-controller keeps logging: ${abridge(errors.first().gist, 480)}}"
cause: operator-controller is down, or hangs on this extension before it can write a status.
evidence: [errors, self]
messages: errors
blames: controllers
collect: ["controllers ? null : list('Pod', 'openshift-operator-controller')"]
remedy:
- text: Read the controller's log.
  command: oc logs -n openshift-operator-controller deployment/operator-controller-controller-manager
