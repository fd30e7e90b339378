version: 1
id: class.out-of-memory
about: A container is killed for its memory use, or its program runs out of memory.
priority: 58
conclusive: true
recognises:
- '\bOOMKilled\b|container init was OOM-killed'
- 'java\.lang\.OutOfMemoryError(?:: [\w ]+)?|JavaScript heap out of memory|runtime: out of memory|[Cc]annot allocate memory|std::bad_alloc'
with:
  killed: error.match.contains('OOM')
  status: "self.containers().filter(c, killed ? 'OOMKilled' in [c.lastState.terminated.reason, c.state.terminated.reason] : !c.ready).first()"
  container: flat([self.spec.containers, self.spec.initContainers]).filter(c, c.name == status.name).first()
  limit: container.resources.limits.memory
when: "!error.passing && !error.match.contains('native thread')"
blames: 'container && !limit ? self.node() : null'
title: ${?Container ${status.name} of }${self.workload().name} runs out of memory
summary: ${trouble.summary} ${if limit}Its memory limit is ${limit}.${else if container}It has no memory limit.${end}
cause: >-
  ${if !killed}The program cannot allocate more: its heap setting or the memory limit is too low for its load, or it
  leaks.${else if container && !limit}Without a limit of its own, it was killed because the node or its pod ran out of memory.${else}The kernel kills
  it when it reaches its limit, which is too low for its load unless it leaks.${end}
evidence: limit
remedy:
- text: See whether its use levels off or keeps growing.
  command: "oc adm top pod --containers ${self.namespace ? ['-n', self.namespace] : '-A'}"
- do: raiseMemoryLimit
  with: {containerName: status.name}
  if: limit
- text: Give it a memory request that matches its use.
  command: oc set resources ${self.workload()} -c ${status.name} --requests=memory=<SIZE>
  if: status && !limit
