version: 1
id: class.pod-security
about: Pod Security admission refuses a pod at the level that its namespace enforces.
priority: 82
conclusive: true
recognises:
- 'violates PodSecurity "(?P<level>[^"]+)": (?P<reason>.*)'
title: Pods of ${self.name} violate PodSecurity ${error.level}
summary: '${trouble.summary} The checks that fail: ${error.reason.extractAll(r''(?:^|\), )([^(]+) \('').or(error.reason)}.'
cause: The namespace enforces the ${error.level} profile, and the pod's security context does not meet it.
remedy:
- text: Set the fields that the message lists in the pod template.
  command: oc edit ${self}
- text: If the pod needs the privileges, lower the level. This applies to every pod in the namespace.
  command: >-
    oc label namespace ${self.namespace} --overwrite security.openshift.io/scc.podSecurityLabelSync=false
    pod-security.kubernetes.io/enforce=${error.level.startsWith('restricted') ? 'baseline' : 'privileged'}
  destructive: true
