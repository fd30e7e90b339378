version: 1
id: olmv1.bundle-unsupported
about: A bundle uses dependencies, webhooks, API services or install modes that OLM v1 does not support.
priority: 95
conclusive: true
recognises:
- 'has a dependency declared via property "(?P<dependency>[^"]+)" which is currently not supported'
- '(?:webhookDefinitions|apiServiceDefin\w+) are not supported'
- 'unsupported bundle'
- 'do(?:es)? not support (?:targeting all namespaces|AllNamespaces)'
- 'bundle contains unsupported resource'
where: self.kind == 'ClusterExtension'
with:
  installed: self.is('Installed', 'True') || self.status.install.bundle || self.status.installedBundle
  version: self.status.install.bundle.version.or(self.status.installedBundle.version)
title: OLM v1 does not support the bundle of ${self.name}
summary: ${trouble.summary}
cause: >-
  ${if error.dependency}OLM v1 does not resolve dependencies, and refuses a bundle that declares one.${else}This release of OLM v1 installs only
  bundles within its limits on install modes, webhooks and API services.${end} Nothing in the cluster is broken.
remedy:
- text: >-
    Pin the installed version${?, ${version},} in spec.source.catalog.version, or choose one without that feature. Do not delete the extension, since
    its CRDs and all their resources would go with it.
  command: oc edit ${self}
  if: installed
- text: Choose a version of the package without that feature.
  command: oc edit ${self}
  if: '!installed'
- text: Or, if it never was installed, delete the extension and install the operator with a Subscription. Any CRD that it owns goes too, with its resources.
  command: oc delete ${self}
  destructive: true
  if: '!installed'
references:
- https://github.com/operator-framework/operator-controller/blob/df2c201d70e83d02eae23597d604269fa1baf20a/internal/operator-controller/resolve/validation.go
