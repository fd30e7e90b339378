version: 1
id: server.keeps-failing
about: A Ready pod has long logged an error that does not pass by itself, though no object shows the harm.
layer: health
severity: warning
priority: -6
each: Pod
where: self.struggle()
with:
  heard: self.struggle()
when: self.is('Ready', 'True') && !self.metadata.deletionTimestamp
group: ${self.workload()}
title: ${self.workload().name} is Ready, but keeps logging an error
summary: "${self}${? (and ${more(members, 'pod')})} is Ready, but has logged for over ten minutes, up to capture: ${serverSays}"
cause: An error of this sort does not pass by itself, so some of the pod's work is left undone.
variants:
- name: application
  when: "!heard.settles"
  lead: log
evidence: [heard.cause, heard.line]
messages: [heard.cause, heard.line]
remedy:
- do: readServerLog
