version: 1
id: olmv1.installer-account-missing
about: The ServiceAccount that should install a ClusterExtension, or its namespace, does not exist.
priority: 97
conclusive: true
recognises:
- '(?i)service ?accounts? "(?P<account>[^"]+)" not found'
- 'namespaces "(?P<namespace>[^"]+)" not found'
where: self.kind == 'ClusterExtension'
with:
  home: self.spec.namespace.or(self.spec.install.namespace).or(dyn(self.spec).installNamespace)
  account: error.account.or(self.spec.serviceAccount.name)
title: The installer ${if error.account}ServiceAccount ${account}${else}namespace ${error.namespace}${end} does not exist
summary: ${trouble.summary}
cause: OLM v1 installs as the ServiceAccount ${home}/${account} that the spec names, and creates neither the account nor its namespace.
remedy:
- if: error.namespace
  text: Create the namespace.
  command: oc create namespace ${error.namespace}
- text: Create the account, and bind it to roles that cover everything in the bundle.
  command: oc create serviceaccount ${account} -n ${home}
