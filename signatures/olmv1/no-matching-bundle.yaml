version: 1
id: olmv1.no-matching-bundle
about: No catalog offers a bundle that fits a ClusterExtension's package, channel, version and upgrade path.
priority: 95
conclusive: true
recognises: '(?:upgrading from currently installed version "(?P<installed>[^"]+)": )?no (?:bundles found for )?package "(?P<name>[^"]+)"(?: matching version "(?P<version>[^"]+)")?'
where: self.kind == 'ClusterExtension'
with:
  source: self.spec.source.catalog
  catalogs: seen('ClusterCatalog')
  selected: catalogs.filter(c, !source.selector || selects(source.selector, c))
  off: selected.filter(c, c.spec.availabilityMode == 'Unavailable')
title: No catalog has a matching bundle of ${error.name}
summary: ${trouble.summary}
cause: >-
  ${if catalogs && !selected}Its catalog selector matches no ClusterCatalog.${else if off}The ClusterCatalog ${off.map(c, c.name).join(', ')} has
  availabilityMode Unavailable, and no other has a match.${else}The package, channel or version range is wrong, or does not exist in the catalogs
  being served.${end}
variants:
- name: no-upgrade-edge
  when: error.installed
  title: ${error.name} has no upgrade path from ${error.installed}
  cause: >-
    The catalog has no upgrade edge from ${error.installed} to ${error.version.or('a matching version')}, or lacks that version. A downgrade or
    a skipped step is refused unless upgradeConstraintPolicy is SelfCertified.
  remedy:
  - text: Ask for a version that succeeds the installed one, and upgrade in steps.
    command: oc edit ${self}
  - text: Only after testing that jump, force it.
    command: oc patch ${self} --type merge -p '{"spec":{"source":{"catalog":{"upgradeConstraintPolicy":"SelfCertified"}}}}'
    destructive: true
remedy:
- text: See which catalogs are served.
  command: oc get clustercatalogs --show-labels
- text: Correct packageName, channels, version or selector.
  command: oc edit ${self}
references:
- https://github.com/operator-framework/operator-controller/blob/df2c201d70e83d02eae23597d604269fa1baf20a/internal/operator-controller/resolve/catalog.go
