version: 1
id: server.fails-its-work
about: A provisioner, operator or other server looks healthy, but its log says why objects that wait for it or call it fail.
layer: health
severity: error
priority: -5
investigates: true
each: "*"
with:
  heard: self.testimony()
  suffering: self.troubles().first()
when: heard.settles && !heard.pod.troubles()
subject: heard.pod
group: ${heard.pod.workload()}
since: suffering.since
title: ${heard.pod.workload().name} ${if heard.via}fails the requests of${else}fails to serve${end} ${self.kind} ${self.name}${? and ${more(heard.victims, 'object')}}
summary: >-
  ${heard.pod}${if heard.pod.is('Ready', 'True')} is Ready, but${end} logs: ${serverSays} |
  ${if heard.via}${self} calls it through ${heard.via}${else}It is the ${heard.role} of ${self}${end}${?, and fails ${more(heard.victims, 'object')} alike}.
cause: The ${heard.role} passes its health checks without doing its work, and only its log says why.
variants:
- name: one-warning
  when: suffering.severity == 'warning' && size(heard.victims) < 2
  severity: warning
evidence: [heard.cause, heard.line, suffering.messages.first()]
messages: [heard.cause, heard.line]
explains: "*"
affects: [self, heard.via]
blames: servicesIn([heard.cause, heard.line], heard.pod.namespace)
remedy:
- do: readServerLog
