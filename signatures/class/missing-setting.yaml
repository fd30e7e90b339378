version: 1
id: class.missing-setting
about: A program stops for want of a file or an environment variable.
priority: 30
recognises:
- '(?:open|stat) (?P<path>/[\w.@/-]+): no such file or directory'
- '(?:No such file or directory: ''|ENOENT: no such file or directory, \w+ ''|(?:FileNotFound|NoSuchFile)Exception: )(?P<path>/[\w.@/-]+)'
- '(?:[Ee]nvironment variable|env var) "?(?P<variable>[A-Z][A-Z\d_]+)"? (?:is |must be )?(?:not set|set|required|missing|empty)'
- '(?P<variable>[A-Z][A-Z\d]*_[A-Z\d_]+) (?:environment variable )?(?:must be set|is not set|is required)'
with:
  mount: flat(self.spec.containers.map(c, c.volumeMounts)).filter(m, error.path.startsWith(m.mountPath)).last()
  volume: self.spec.volumes.filter(v, v.name == mount.name).first()
  origin: ref('Secret', self.namespace, volume.secret.secretName).or(ref('ConfigMap', self.namespace, volume.configMap.name))
when: self.kind == 'Pod' && !error.passing
blames: origin
title: ${self.workload().name} lacks ${if error.path}the file ${clip(error.path, 45)}${else}the variable ${error.variable}${end}
summary: ${trouble.summary} ${if origin}That path is mounted from ${origin.kind} ${origin.name}.${end}
cause: >-
  ${if origin}The ${origin.kind} does not supply a key of that name.${else if error.path}Neither the image nor a volume supplies the file at that
  path.${else}The pod template does not set it, or sets it empty.${end}
remedy:
- text: List its keys, and add the missing one.
  command: oc describe ${origin}
  if: origin
- text: Supply it in the pod template, or correct the name.
  command: oc edit ${self.workload()}
