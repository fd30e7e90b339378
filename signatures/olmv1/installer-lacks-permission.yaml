version: 1
id: olmv1.installer-lacks-permission
about: The ServiceAccount that installs a ClusterExtension lacks a permission.
priority: 96
conclusive: true
recognises:
- 'pre-authorization failed'
- 'is attempting to grant RBAC permissions not currently held'
- 'User "system:serviceaccount:[^"]+" cannot '
- 'cannot set blockOwnerDeletion if an ownerReference'
where: self.kind == 'ClusterExtension'
with:
  home: self.spec.namespace.or(self.spec.install.namespace).or(error.text.extract('system:serviceaccount:([^:]+):')).or('<NAMESPACE>')
  account: self.spec.serviceAccount.name.or(self.spec.install.serviceAccount.name).or(error.text.extract('system:serviceaccount:[^:]+:([\\w.-]+)'))
title: The installer ServiceAccount ${account} lacks permissions
summary: ${trouble.summary}
cause: >-
  OLM v1 installs with the RBAC of ${home}/${account} alone. It must be allowed to manage every object in the bundle and to update
  clusterextensions/finalizers, and must hold every permission that the operator's roles grant.
remedy:
- text: Compare what the account may do with the message, and add the missing rules to its roles. OLM retries by itself.
  command: oc auth can-i --list -n ${home} --as system:serviceaccount:${home}:${account}
