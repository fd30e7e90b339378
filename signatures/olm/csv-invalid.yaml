version: 1
id: olm.csv-invalid
about: OLM refuses a CSV for its install strategy, install modes or webhook definitions.
severity: error
each: ClusterServiceVersion
where: >-
  self.status.phase == 'Failed' && (self.status.reason in ['InvalidInstallStrategy', 'InvalidInstallModes', 'InvalidWebhookDescription',
  'UnsupportedWebhookRules'] || self.status.message.matches('(?i)conversion ?webhook.*AllNamespaces'))
since: self.status
title: ${self.name} is not a valid CSV
summary: "${self} is Failed (${self.status.reason}): ${clip(self.status.message, 500)}"
cause: >-
  The defect is in the operator's bundle, not in the cluster.${if self.status.message.matches('(?i)webhook')} OLM refuses webhooks that share a name
  or that intercept all groups, OLM's own resources or webhook configurations, and conversion webhooks unless the operator supports only
  AllNamespaces.${end}
evidence: [self.status.message, self.status.reason]
remedy:
- text: Get a corrected bundle from the vendor; operator-sdk bundle validate finds most such defects.
- do: reinstallOperator
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/olm/operator.go
