version: 1
id: mco.templates-failing
about: The machine config controller cannot generate the base MachineConfigs from the cluster's settings.
layer: health
severity: error
each: ControllerConfig
where: self.is('TemplateControllerFailing', 'True')
with:
  failing: self.condition('TemplateControllerFailing')
when: "!time(failing) || failing.lasted('10m')"
since: failing
title: The base MachineConfigs cannot be generated
summary: "${self} reports TemplateControllerFailing: ${abridge(failing.message, 600)}"
cause: The templates are filled from the pull secret and the proxy, infrastructure and cloud settings. One of those is missing or malformed.
evidence: [failing]
messages: [failing]
affects: ref('ClusterOperator', 'machine-config')
remedy:
- text: Correct the setting that the message names.
  command: oc describe ${self}
references:
- https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/controller/template/status.go
