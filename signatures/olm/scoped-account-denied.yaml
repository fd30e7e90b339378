version: 1
id: olm.scoped-account-denied
about: The ServiceAccount of an OperatorGroup lacks the permissions to install an operator.
priority: 97
conclusive: true
recognises:
- 'User "system:serviceaccount:(?P<namespace>[^:"]+):(?P<account>[^"]+)" cannot '
- 'user "system:serviceaccount:(?P<namespace>[^:"]+):(?P<account>[^"]+)" .*is attempting to grant RBAC permissions not currently held'
where: self.group == 'operators.coreos.com'
with:
  scoping: seen('OperatorGroup', self.namespace).filter(g, g.spec.serviceAccountName == error.account).first()
when: error.namespace == self.namespace && (scoping || self.kind == 'InstallPlan')
title: ServiceAccount ${error.account} may not install this operator
summary: ${trouble.summary}
cause: >-
  The OperatorGroup ${scoping.name} sets spec.serviceAccountName, so OLM installs with the permissions of ${error.account} alone, and its RBAC
  lacks this one.
evidence: scoping.spec.serviceAccountName
remedy:
- text: Grant the account what the message names, and all that the operator's own roles hold.
  command: oc auth can-i --list -n ${self.namespace} --as system:serviceaccount:${self.namespace}:${error.account}
- text: Or remove spec.serviceAccountName from the OperatorGroup, so that OLM uses its own permissions.
  destructive: true
- text: Then delete the Subscription, its InstallPlan and any pending CSV, and subscribe again.
  destructive: true
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/doc/design/scoped-operator-install.md
