version: 1
id: class.missing-reference
about: A Secret, ConfigMap, key, ServiceAccount or class that the object refers to does not exist.
priority: 74
conclusive: true
recognises:
- 'couldn''t find key (?P<key>\S+) in (?P<kind>Secret|ConfigMap) (?P<namespace>[\w-]+)/(?P<name>[\w.-]*\w)'
- 'references non-existent (?P<kind>secret|config) key: (?P<key>[\w.-]+)'
- 'error looking up service account (?P<namespace>[\w-]+)/(?P<name>[\w.-]+): (?P<kind>serviceaccount) "[^"]+" not found'
- '\b(?P<kind>[sS]ecret|config[mM]ap|ConfigMap|service[aA]ccount|ServiceAccount)s? "(?:(?P<namespace>[\w-]+)/)?(?P<name>[^"]+)" not found'
- 'no (?P<kind>PriorityClass) with name (?P<name>\S+) was found'
- '(?P<kind>RuntimeClass) "(?P<name>[^"]+)" not found'
with:
  kind: "['Secret', 'ConfigMap', 'ServiceAccount'].filter(k, k.lowerAscii().startsWith(error.kind.lowerAscii())).first().or(error.kind)"
  volume: self.spec.volumes.filter(v, v.name == error.text.extract('for volume "([^"]+)"')).first()
  name: error.name.or(volume.secret.secretName).or(volume.configMap.name).or('of a volume')
  home: "kind.endsWith('Class') ? '' : error.namespace.or(self.namespace)"
  wanted: 'home ? ref(kind, home, name) : null'
  producers: >-
    kind != 'Secret' ? null : seen(list('ServiceBinding', home), list('Certificate.cert-manager.io', home), list('ExternalSecret.external-secrets.io',
    home)).filter(p, p.spec.secretName.or(p.spec.target.name).or(p.name) == name)
  similar: "home ? seen(kind, home).filter(o, misspelt(name, o.name)).first() : null"
# An event can outlive the fault: an object created since then is not missing.
when: '!error.passing && (error.key || !(error.time && time(wanted) > error.time))'
group: "${home ? home + ' ' + kind + ' ' + name : ''}"
blames: [wanted, producers]
title: ${kind} ${name} is missing for ${self.workload().name}
summary: ${trouble.summary}
cause: >-
  The ${kind} does not exist${? in namespace ${home}}. It was never created, was deleted or is misnamed, or the controller that should create it is
  failing.
remedy:
- text: ${similar} exists, and is probably the one that was meant. Correct the reference.
  if: similar
  command: ${if kind == 'ServiceAccount' && patchable}oc set serviceaccount ${self.workload()} ${similar.name}${else}oc edit ${self.workload()}${end}
- text: ${name} looks like a slip for ${self.workload().name}. If there is such an account, name it, and stop there.
  if: "!similar && kind == 'ServiceAccount' && patchable && misspelt(name, self.workload().name)"
  command: oc get serviceaccount ${self.workload().name} -n ${home} && oc set serviceaccount ${self.workload()} ${self.workload().name}
- text: Look for it under another name, and if it has one, correct the reference.
  if: '!similar'
  command: "oc get ${kind.lowerAscii()} ${kind.endsWith('Class') ? '-owide' : home ? ['-n', home] : '-A'}"
- text: Otherwise ${if producers}mend ${producers}, which should make it${else}create it, with the ${if kind == 'ServiceAccount'}role bindings${else}content${end} that the workload expects${end}.
  if: '!similar'
  command: >-
    ${if producers}oc describe ${producers.first()}${else if kind == 'ServiceAccount'}oc create serviceaccount ${name} -n ${home}${else if kind == 'ConfigMap' && error.name}oc create
    configmap ${name} -n ${home} --from-file <FILE>${end}
variants:
- name: key
  when: error.key
  title: ${kind} ${name} lacks the key ${error.key}
  cause: The ${kind} exists, but the pod refers to a key that it does not hold.
  remedy:
  - text: List its keys. Add the missing one, or correct the reference.
    command: oc describe ${wanted}
