version: 1
id: monitoring.rules-failing
about: Prometheus could not evaluate some rules, so their alerts cannot fire.
lead: log
each: RuleReport
where: size(self.failing) > 0
with:
  first: self.failing[0]
  alert: seen('Alert').filter(a, a.labels.alertname == 'PrometheusRuleFailures').first()
when: first
summary: >-
  ${size(self.failing)} of ${self.total} rules failed their last evaluation${if alert}, and PrometheusRuleFailures fires${end}. ${first.name} in group
  ${first.group} says: ${abridge(first.error.or('no error given'), 200)}
evidence: [first.error]
