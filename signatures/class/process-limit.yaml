version: 1
id: class.process-limit
about: A process has run into its limit of open files, inotify watches or threads.
priority: 59
conclusive: true
recognises:
- '[Tt]oo many open files|inotify\S* .*no space left on device|limit for number of file watchers reached'
- '(?P<threads>failed to create new OS thread|unable to create (?:new )?native thread|pthread_create failed|can''t start new thread|fork(?:/exec \S+)?: (?:retry: )?[Rr]esource temporarily unavailable)'
with:
  watches: error.text.matches('inotify|fsnotify|watcher')
when: '!error.passing'
blames: self.node()
title: ${self.workload().name} has run out of ${if error.threads}processes and threads${else if watches}inotify watches${else}file descriptors${end}
summary: ${trouble.summary}
cause: >-
  ${if error.threads}The pod has reached its PID limit (podPidsLimit), or the node its own.${else if watches}The fs.inotify limits of the node, which
  all pods of one user share, are used up.${else}The process has reached its limit of open files.${end} Rule out a leak before raising it.
remedy:
- text: Read the limit, and raise it with a KubeletConfig.
  command: oc debug node/${self.spec.nodeName.or('<NODE>')} -- chroot /host grep -i podPidsLimit /etc/kubernetes/kubelet.conf
  if: error.threads
- text: Read the limits, and raise them with a Tuned profile or MachineConfig.
  command: oc debug node/${self.spec.nodeName.or('<NODE>')} -- chroot /host sysctl fs.inotify fs.file-nr fs.nr_open
  if: '!error.threads'
