version: 1
id: olmv1.configuration-invalid
about: A ClusterExtension's configuration, version range or selector does not suit its bundle.
priority: 96
conclusive: true
recognises:
- 'invalid (?:ClusterExtension |bundle )?configuration'
- 'desired (?:version range "[^"]*"|catalog selector) is invalid'
- 'invalid target namespaces'
where: self.kind == 'ClusterExtension'
title: The spec of ClusterExtension ${self.name} is invalid for its bundle
summary: ${trouble.summary}
cause: >-
  ${if error.text.matches('watchNamespace|target namespaces')}spec.config.inline.watchNamespace must fit the install modes of the bundle, and is
  required when the bundle lacks AllNamespaces.${else}The value that the message names cannot be used.${end}
remedy:
- text: Correct the field.
  command: oc edit ${self}
references:
- https://github.com/operator-framework/operator-controller/blob/df2c201d70e83d02eae23597d604269fa1baf20a/internal/operator-controller/applier/provider.go
