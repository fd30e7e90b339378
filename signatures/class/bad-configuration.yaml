version: 1
id: class.bad-configuration
about: A program cannot parse its configuration or its flags.
priority: 46
conclusive: true
recognises:
- 'yaml: (?:line \d+: |unmarshal errors:).{0,160}|error converting YAML to JSON.{0,160}|json: (?:cannot unmarshal|unknown field).{0,160}|toml: line \d+.{0,160}'
- '(?:[Ee]rror|[Ff]ailed|[Uu]nable) (?:to )?pars(?:e|ing) (?:the )?config.{0,160}|\[emerg\] (?:\S+ )?(?:unknown directive|unexpected|invalid).{0,160}'
- '(?P<flag>unknown (?:shorthand )?flag: \S+|flag provided but not defined: \S+|unknown long flag \S+)'
with:
  sources: 'self.kind == ''Pod'' ? self.spec.volumes.map(v, v.configMap.name).filter(n, n && !n.matches(''-ca\\b|ca-bundle'')) : []'
# JSON that does not parse is as often a server's answer as a setting.
when: "!error.passing && (!error.match.startsWith('json') || error.text.matches('(?i)config|unmarshaling JSON|parse'))"
title: ${self.workload().name} ${if error.flag}is given a flag that it does not know${else}cannot parse its configuration${end}
summary: ${trouble.summary} ${if sources && !error.flag}The pod mounts ConfigMap ${sources.take(3).join(', ')}.${end}
cause: The ${if error.flag}arguments are${else}configuration is${end} mistyped, or written for another version of the program.
remedy:
- text: Correct the place that the message names.
  command: "oc edit ${size(sources) == 1 && !error.flag ? ref('ConfigMap', self.namespace, sources[0]) : self.workload()}"
