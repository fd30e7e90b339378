objects: |
  apiVersion: winnow/v1
  kind: RuleReport
  metadata: {name: prometheus}
  total: 3
  healthy: 2
  failing: [{group: shop, name: CartSlow, error: many-to-many matching not allowed}]
tests:
- name: a join that matches twice
  fires: {subject: RuleReport prometheus, lead: log, says: [1 of 3, CartSlow, many-to-many]}
- name: with the alert
  add: |
    apiVersion: winnow/v1
    kind: Alert
    metadata: {name: PrometheusRuleFailures-1}
    labels: {alertname: PrometheusRuleFailures}
  fires: {subject: RuleReport prometheus, lead: log, says: [PrometheusRuleFailures fires]}
- name: a rule that was not yet evaluated
  edit: {"failing: [{": "failing: []\nother: [{"}
  quiet: true
