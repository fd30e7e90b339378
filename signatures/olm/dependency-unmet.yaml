version: 1
id: olm.dependency-unmet
about: A bundle requires a package, version range or API that no visible catalog offers, or that conflicts with what is subscribed.
priority: 92
conclusive: true
recognises:
- 'bundle (?P<bundle>\S+) requires an operator (?P<need>.+?)(?:, (?:bundle |subscription |clusterserviceversion |there can |\S+/\S+/)|"?$)'
- '\S+/(?P<bundle>[^/\s]+) has a dependency without any candidates to satisfy it'
where: self.kind == 'Subscription'
with:
  otherNeeds: >-
    error.text.replace(', bundle ', '\nbundle ')
    .extractAll('(?m)bundle (\\S+ requires an operator .+?)(?:, (?:subscription |clusterserviceversion |there can |\\S+/\\S+/)|$)')
    .filter(n, !n.endsWith(error.need)).distinct()
  named: >-
    list('Subscription', self.namespace).filter(s, error.text.contains('subscription ' + s.name + ' ') || error.text.contains(s.spec.name + ' is mandatory'))
  culprit: >-
    named.filter(s, error.text.extract(s.name + ' requires ((?:at least one of )?(?:[^\\s,]+/[^\\s,]+(?:, | or )?)+)').contains('/' +
    error.bundle)).first().or(named.filter(s, !s.status.installedCSV).first()).or(named.first())
  packageName: error.text.extract('originate from package ([\\w.-]*\\w)|/([\\w-]+)[^/\\s]* provide \\w+ \\(')
  rival: list('Subscription', self.namespace).filter(s, s.spec.name == packageName).first()
  held: error.text.extractAll('/([^/\\s,]+)(?:,| and| originate)').filter(n, n.startsWith(packageName + '.')).distinct()
subject: culprit.or(get('ClusterServiceVersion', self.namespace, error.bundle).or(null))
title: A dependency of ${error.bundle} is in no catalog
summary: >-
  Resolution fails for every Subscription in ${self.namespace}: ${error.bundle}${?, wanted by Subscription ${culprit.name},} ${if error.need}requires
  an operator ${error.need}${else}has a dependency without any candidates to satisfy it${end}.
  ${otherNeeds.take(3).map(n, 'Also, ' + n + '.').join(' ')}
cause: >-
  No catalog that this namespace can see provides the missing dependency. It was left out of a mirrored or pruned index, or its catalog is
  absent or disabled.
variants:
- name: version-conflict
  when: packageName
  title: ${error.bundle} needs a conflicting version of ${packageName}
  cause: >-
    Only one version of package ${packageName} can be installed in a namespace, and the constraints disagree${? between ${held.take(4).join(', ')}}.
    ${if rival}Subscription ${rival.name} holds it to channel ${rival.spec.channel.or('(default)')}${?, at ${rival.status.installedCSV}}.${end}
  remedy:
  - text: Move one of the operators to a channel whose versions agree with the other.
    command: oc edit ${rival.or(culprit).or(self)}
remedy:
- text: Look for the dependency in the visible catalogs.
  command: oc get packagemanifests -n ${self.namespace}
- text: Mirror the required package as well, or add the catalog that has it. OLM then resolves again by itself.
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/registry/resolver/solver/constraints.go
