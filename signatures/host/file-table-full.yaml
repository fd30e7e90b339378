version: 1
id: host.file-table-full
about: The host's table of open files is nearly full.
severity: error
priority: 20
each: Host
where: self.limits.files && double(self.limits.files.used) > double(self.limits.files.max) * 0.95
title: ${self.name} is running out of file handles
summary: ${self.limits.files.used} file handles are open, and fs.file-max is ${self.limits.files.max}.
cause: A process leaks descriptors, or fs.file-max was set too low. At the limit, opening a file fails with "Too many open files in system".
evidence: [self.limits.files]
explains: [service-down, host.too-many-open-files]
affects:
- self.pods()
remedy:
- text: Find the process with the most descriptors, and restart it or raise fs.file-max.
  command: find /proc/[0-9]*/fd -type l | cut -d/ -f3 | uniq -c | sort -n | tail
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/NodeFileDescriptorLimit.md
