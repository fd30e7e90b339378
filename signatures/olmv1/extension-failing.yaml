version: 1
id: olmv1.extension-failing
about: A ClusterExtension cannot be installed or upgraded.
layer: health
severity: error
each: ClusterExtension
with:
  failures: >-
    ['Progressing', 'Resolved', 'Unpacked', 'Installed', 'Available', 'Healthy'].map(t, self.condition(t)).filter(c, c && (c.type ==
    'Progressing' ? !(c.reason in ['Succeeded', 'RollingOut']) : c.status == 'False' && !(c.reason in ['Absent', 'Installing'])))
  slow: >-
    self.is('Progressing', 'True', 'RollingOut') && age(self.condition('Progressing')) > '30m' && !self.is('Installed', 'True') ?
    self.condition('Progressing') : null
  failure: failures.filter(c, c.message).first().or(failures.first()).or(slow)
  source: self.spec.source.catalog
  installed: self.status.install.bundle.name.or(self.status.installedBundle.name)
  managed: >-
    seen('Deployment', self.spec.namespace.or(self.spec.install.namespace)).filter(d, d.metadata.labels['olm.operatorframework.io/owner-name'] ==
    self.name)
  sick: seen('ClusterCatalog').filter(c, !c.is('Serving', 'True') && (!source.selector || selects(source.selector, c)))
when: failure && (failure.reason in ['Blocked', 'InvalidConfiguration'] || time(failure).or(self).lasted('2m'))
title: ClusterExtension ${self.name} cannot be ${if installed}upgraded${else}installed${end}
summary: >-
  ${self} (package ${source.packageName.or(self.spec.packageName)}${?, installed ${installed}}) reports ${failure.type} ${failure.reason}:
  ${abridge(failure.message, 560)}
cause: ${if failure.reason == 'Blocked'}OLM does not retry until the spec changes.${end}
evidence: "failures ? failures : slow"
messages: failures.map(c, c.message)
blames: [managed, "failure.message.matches('no (bundles|package)|catalog') ? sick : []"]
remedy:
- text: Correct what the condition names.
  command: oc describe ${self}
references:
- https://github.com/operator-framework/operator-controller/blob/df2c201d70e83d02eae23597d604269fa1baf20a/internal/operator-controller/controllers/clusterobjectset_controller.go
