version: 1
id: olm.crd-schema-conflict
about: An operator upgrade is refused because an existing resource does not fit the new CRD.
priority: 91
conclusive: true
recognises: 'error validating existing CRs (?:against|agains) new CRD''s schema(?:(?: for "|: )(?P<crd>[a-z0-9-]+(?:\.[a-z0-9-]+)+)"?)?: (?P<detail>(?s:.+))'
with:
  crd: error.crd.or('its CRD')
# A failure to list the resources says nothing about their content.
when: "!error.detail.matches('conversion webhook|error listing resources')"
title: An existing resource does not fit the new schema of ${crd.split('.')[0]}
summary: >-
  ${self} cannot upgrade ${self.spec.clusterServiceVersionNames.or(self.status.currentCSV)}: "error validating existing CRs against new CRD's
  schema" for ${crd}: ${abridge(error.detail, 600)}
cause: >-
  OLM checks every existing custom resource against the new CRD before replacing it, and the new validation is stricter. The old operator
  keeps running.
remedy:
- text: Find the resource that the message names, and correct the field.
  command: oc get ${error.crd} -A
- text: Then delete the failed InstallPlan. If OLM makes no new one, delete the Subscription and the pending CSV, and subscribe again.
  destructive: true
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/catalog/step.go
