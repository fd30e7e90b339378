version: 1
id: class.limit-range
about: A LimitRange refuses the size of a container, pod or claim.
priority: 80
conclusive: true
recognises:
- '(?:maximum|minimum) (?P<resource>[\w-]+) usage per (?P<scope>Container|Pod|PersistentVolumeClaim) is \w+[^\]"]*'
- '(?P<resource>[\w-]+) max limit to request ratio per (?P<scope>Container|Pod) is [^\]"]*'
with:
  ranges: seen('LimitRange', self.namespace).map(r, r.name)
title: A LimitRange refuses the ${error.resource} of ${self.name}
summary: ${trouble.summary}
cause: >-
  The ${error.resource} asked for lies outside the bounds that ${if ranges}LimitRange ${ranges.join(', ')}${else}a LimitRange${end} sets for each
  ${error.scope} in the namespace.
remedy:
- text: Read the bounds, and change the request or the bounds.
  command: oc describe limitrange -n ${self.namespace}
