version: 1
id: ingress.reload-failing
about: HAProxy refuses the configuration that the router writes, so route changes do not take effect.
severity: error
priority: 10
each: Pod
where: self.namespace == 'openshift-ingress'
with:
  failures:
    from: router
    of: self
    match: 'error reloading router'
  alerts:
    from: router
    of: self
    match: '\[ALERT\][ \d/()]*: (?P<problem>.{1,240})'
    where: "!it.problem.matches('Fatal errors found|Error.s. found in')"
  reloads:
    from: router
    of: self
    match: 'router reloaded'
  failure: failures.first()
  backend: >-
    alerts.map(a, a.text.extract('be_\\w+:([\\w-]+:[\\w.-]*\\w)').or(a.text.extract('certs/([\\w-]+:[\\w.-]+)\\.pem'))).flat().first()
  route: "backend ? get('Route', backend.split(':')[0], backend.split(':')[1]).or(null) : null"
when: collected(failures) && failure && (age(failure) < '30m' || !self.is('Ready', 'True')) && !reloads.exists(r, time(r) > time(failure))
subject: route.or(self)
group: all
title: HAProxy cannot reload${if backend} because of Route ${backend.replace(':', '/')}${else} in ${self.workload().name}${end}
summary: >-
  ${self} logs "error reloading router" and has not reloaded since: ${alerts.first().problem.or(failure.gist)}
cause: >-
  One invalid Route, annotation or certificate makes the whole configuration invalid. Running routers keep serving old endpoints, and new
  ones never become ready.
evidence:
- alerts.first()
- failure
remedy:
- text: Have HAProxy name the line.
  command: oc exec ${self.name} -n openshift-ingress -- haproxy -c -f /var/lib/haproxy/conf/haproxy.config
- text: Correct or delete the Route that produced it.
explains: ingress.canary-failing
affects:
- self
- self.workload()
- self.workload().dependents('IngressController')
- operators('ingress')
references:
- https://github.com/openshift/router/blob/4b401a86dccc657a8a5254c2794a312241f40e87/pkg/router/template/router.go
