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
group: ${self.namespace} ${error.quota}
title: Quota ${error.quota} has no room for ${self.name}
summary: ${trouble.summary}
cause: >-
  ResourceQuota ${error.quota} allows ${error.limited}. With ${error.used} in use, the request for ${error.requested} does not fit.
  ${if error.used.matches('^[^,]+=0$')}It is larger than the whole quota.${else}A rolling update needs room for its extra pods too.${end}
evidence: quota.spec.hard
remedy:
- text: See what uses the quota; free some, or ask for less.
  command: oc describe resourcequota,appliedclusterresourcequota -n ${self.namespace}
- text: Or raise it.
  command: oc edit resourcequota ${error.quota} -n ${self.namespace}
variants:
- name: unspecified
  when: error.missing
  title: Quota ${error.quota} demands resources that ${self.name} omits
  cause: ResourceQuota ${error.quota} counts these resources, so every container must state them, and no LimitRange supplies a default.
  remedy:
  - text: Give each container its requests and limits, or add a LimitRange with defaults.
    command: oc set resources ${self} --requests=cpu=<CPU>,memory=<MEMORY> --limits=cpu=<CPU>,memory=<MEMORY>
