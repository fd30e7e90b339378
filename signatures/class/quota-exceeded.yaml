version: 1
id: class.quota-exceeded
about: A ResourceQuota is used up, or demands requests and limits that the pod lacks.
priority: 80
conclusive: true
recognises:
- 'exceeded quota: (?P<quota>[^,\s]+), requested: (?P<requested>\S+), used: (?P<used>\S+), limited: (?P<limited>[^\s"]+)'
- 'failed quota: (?P<quota>[^:\s]+): must specify (?P<missing>.*)'
with:
  quota: get('ResourceQuota', self.namespace, error.quota).or(null)
  # Each resource, and how much of it would do.
  needs: >-
    error.requested.split(',').map(r, r.split('=')).map(r, cel.bind(n, quantity(r[1]) + quantity(error.used.split(',').filter(u, u.startsWith(r[0] +
    '=')).first().split('=')[1]), [r[0], r[0].endsWith('cpu') ? string(int(n * 1000.0 + 0.5)) + 'm' : r[0].matches('memory|storage$|hugepages') ?
    string(int((n + 1048575.0) / 1048576.0)) + 'Mi' : string(int(n))]))
group: ${self.namespace} ${error.quota}
title: Quota ${error.quota} has no room for ${self.name}
summary: ${trouble.summary}
cause: >-
  ResourceQuota ${error.quota} allows ${error.limited}. With ${error.used} in use, the request for ${error.requested} does not fit.
  ${if error.used.matches('^[^,]+=0$')}It is larger than the whole quota.${else}A rolling update needs room for its extra pods too.${end}
evidence: quota.spec.hard
remedy:
- text: See what uses the quota. If the workload asks for more than it needs, lower that, or remove what is not needed.
  command: oc describe resourcequota,appliedclusterresourcequota -n ${self.namespace}
- text: Otherwise raise the quota. One more needs ${needs.map(n, n.join('='))}; leave room for further replicas and for rolling updates.
  command: >-
    oc patch resourcequota ${error.quota} -n ${self.namespace} --type merge -p ${'{"spec":{"hard":{' + needs.map(n, '"' + n[0] + '":"' + n[1] +
    '"').join(',') + '}}}'}
variants:
- name: unspecified
  when: error.missing
  title: Quota ${error.quota} demands resources that ${self.name} omits
  cause: ResourceQuota ${error.quota} counts these resources, so every container must state them, and no LimitRange supplies a default.
  remedy:
  - text: Give each container its requests and limits, or add a LimitRange with defaults.
    command: oc set resources ${self} --requests=cpu=<CPU>,memory=<MEMORY> --limits=cpu=<CPU>,memory=<MEMORY>
