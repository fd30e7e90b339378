version: 1
id: olmv1.ambiguous-catalogs
about: Several catalogs of equal priority offer a ClusterExtension's package.
priority: 95
conclusive: true
recognises: 'in multiple catalogs with the same priority'
where: self.kind == 'ClusterExtension'
title: Several catalogs of one priority offer ${self.spec.source.catalog.packageName}
summary: ${trouble.summary}
cause: OLM v1 does not choose between ambiguous catalogs. A selector or a higher priority must decide.
remedy:
- text: Select one catalog.
  command: >-
    oc patch ${self} --type merge -p
    '{"spec":{"source":{"catalog":{"selector":{"matchLabels":{"olm.operatorframework.io/metadata.name":"<CATALOG>"}}}}}}'
- text: Or raise the priority of one.
  command: oc patch clustercatalog <CATALOG> --type merge -p '{"spec":{"priority":100}}'
references:
- https://github.com/operator-framework/operator-controller/blob/df2c201d70e83d02eae23597d604269fa1baf20a/internal/operator-controller/resolve/catalog.go
