version: 1
id: class.api-not-served
about: A client asks for a kind or version that the API server does not serve.
priority: 62
conclusive: true
recognises:
- 'no matches for kind "(?P<kind>\w+)" in (?:versions?|group) \[?"(?P<api>[^"]*)"'
- 'no matches for (?P<api>[\w./-]+), Resource=(?P<kind>\w*)'
- 'the server doesn''t have a resource type "(?P<kind>[^"]+)"'
- '[Ff]ailed to list \*?(?P<kind>[\w.]+): the server could not find the requested resource'
- 'the server could not find the requested resource \((?:get|post|put|patch) (?P<kind>[\w.-]+)'
with:
  what: "[error.kind, error.api].join(' in ')"
  removed: error.api.matches(r'^(extensions|apps|batch|policy|autoscaling|[\w.]+\.k8s\.io)/v\dbeta\d$')
# Every API server has the core kinds, so this answer came from something else.
when: "!error.passing && !error.kind.matches('^(nodes|pods|v1[.](Node|Pod|Service))$')"
group: ${what}
blames: "error.api.contains('/') ? ref('APIService', error.api.split('/')[1] + '.' + error.api.split('/')[0]) : null"
title: The cluster does not serve ${what}
summary: ${trouble.summary}
cause: >-
  ${if removed}Kubernetes removes beta versions of its APIs, and this client still asks for one.${else}The CustomResourceDefinition is not installed,
  or no longer serves this version.${end}
remedy:
- text: See which versions are served.
  command: "oc api-resources ${error.api.contains('/') ? '--api-group=' + error.api.split('/')[0] : '-owide'}"
- text: >-
    ${if removed}Update the client or its manifests to the current version.${else}Install the operator that provides the API, or update the client to
    a served version.${end}
