version: 1
id: olm.not-in-catalog
about: A Subscription asks for a package, channel or starting CSV that its catalog does not offer.
priority: 96
conclusive: true
recognises:
- 'no operators found with name (?P<csv>\S+) in channel (?P<channel>\S+) of package (?P<package>\S+) in the catalog referenced by subscription (?P<subscription>[\w.-]*\w)'
- 'no operators found in channel (?P<channel>\S+) of package (?P<package>\S+) in the catalog referenced by subscription (?P<subscription>[\w.-]*\w)'
- 'no operators found in package (?P<package>\S+) in the catalog referenced by subscription (?P<subscription>[\w.-]*\w)'
- 'no operators found matching the criteria of subscription (?P<subscription>[\w.-]*\w)'
- '(?:: |, )(?P<subscription>[\w.-]+) has a dependency without any candidates to satisfy it'
where: self.kind == 'Subscription'
with:
  # OLM before 0.18 names the package instead of the Subscription.
  culprit: >-
    list('Subscription', self.namespace).filter(s, (error.match.contains('has a dependency') ? s.spec.name : s.name) == error.subscription)
    .first().or(ref('Subscription', self.namespace, error.subscription))
  wanted: culprit.spec
  catalog: wanted.source.or('its catalog')
  offered: >-
    having('PackageManifest.packages.operators.coreos.com', 'metadata.name', wanted.name)
    .filter(p, p.status.catalogSource == wanted.source).first().status.channels.map(c, c.name)
subject: culprit
title: Nothing in ${catalog} matches Subscription ${culprit.name}
summary: >-
  Resolution fails for every Subscription in ${self.namespace}: "${error.match.extract('^[:, ]*(.+)')}". ${if wanted}${culprit.name} asks catalog
  ${wanted.sourceNamespace}/${catalog} for package ${wanted.name}, channel
  ${wanted.channel.or('(default)')}${?, startingCSV ${wanted.startingCSV}}.${end}
  ${?${culprit.status.installedCSV} stays installed but cannot be updated.} ${?The catalog offers the channels ${offered.join(', ')}.}
cause: The catalog has no bundle with that package, channel and starting version. One of them is wrong, or was not mirrored.
evidence: [wanted.channel, wanted.name]
variants:
- name: starting-csv
  when: error.csv
  title: startingCSV ${error.csv} is not in channel ${error.channel}
  cause: That version does not exist in the channel. The name is misspelt, belongs to another channel, or was pruned from the catalog.
  remedy:
  - text: List the versions of each channel.
    command: oc get packagemanifest ${error.package} -n ${self.namespace} -o yaml
  - text: Name one of them in spec.startingCSV, or drop the field to start at the newest.
    command: oc patch ${culprit} --type json -p '[{"op":"remove","path":"/spec/startingCSV"}]'
- name: channel
  when: error.channel
  title: Package ${error.package} has no channel ${error.channel}
  cause: The channel does not exist in this catalog. It is misspelt, was withdrawn in a newer catalog, or was left out of the mirror.
  remedy:
  - text: List the channels.
    command: oc get packagemanifest ${error.package} -n ${self.namespace} -o jsonpath='{.status.channels[*].name}'
  - text: Move the Subscription to one of them.
    command: >-
      oc patch ${culprit} --type merge -p '{"spec":{"channel":"${size(offered) == 1 ? offered.first() : '<CHANNEL>'}"}}'
- name: package
  when: error.package
  title: Catalog ${catalog} has no package ${error.package}
  cause: >-
    The package does not exist in this catalog. spec.name is misspelt, or the package is in another catalog, was not mirrored, or is not
    published for this cluster version.
remedy:
- text: See which catalog offers the package, and in which channels.
  command: oc get packagemanifests -n ${self.namespace}
- text: Correct spec.name, spec.channel or spec.source, or mirror the package.
  command: oc edit ${culprit}
- text: If the operator is not wanted, delete the Subscription to unblock the others.
  command: oc delete ${culprit}
  destructive: true
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/registry/resolver/variable_types.go
