version: 1
id: class.scc-denied
about: No security context constraint that the service account may use admits the pod.
priority: 82
conclusive: true
recognises:
- 'unable to validate against any security context constraint'
with:
  account: self.spec.template.spec.serviceAccountName.or(self.spec.serviceAccountName).or('default')
  faults: >-
    error.text.extractAll(r'[\w.\[\]]+: Invalid value: (?:[^,\[\]]|\[[^\]]*\])+').map(f, f.replace('spec.', '').replace('securityContext.',
    '')).distinct()
  needed: >-
    faults.exists(f, f.matches('(?i)privileged|capabilit|hostPID|hostIPC')) ? 'privileged' : faults.exists(f, f.contains('hostPath')) ?
    'hostmount-anyuid' : faults.exists(f, f.matches('(?i)host ?(network|port)')) ? 'hostnetwork-v2' : faults.exists(f, f.contains('runAsUser:
    Invalid value: 0:')) ? 'anyuid' : faults.exists(f, f.matches('runAsUser|fsGroup')) ? 'nonroot-v2' : 'SCC'
title: No SCC admits the pods of ${self.name}
summary: "${trouble.summary} ${?Refused: ${faults.take(3).join('; ')}.}"
cause: The pod asks for more than any security context constraint (SCC) allows that service account ${account} may use.
remedy:
- text: Remove the refused settings from the pod template if the program can do without.
  command: oc edit ${self}
- text: Otherwise grant the narrowest SCC that fits. This widens what the pod may do on its node.
  command: oc adm policy add-scc-to-user ${needed} -z ${account} -n ${self.namespace}
  destructive: true
