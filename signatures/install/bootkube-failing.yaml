version: 1
id: install.bootkube-failing
about: The script that bootstraps the cluster fails again and again.
layer: health
severity: error
each: Host
where: self.installRole == 'bootstrap'
with:
  exits:
    journal: systemd
    of: self
    match: 'bootkube\.service: Main process exited, code=exited, status=[1-9]'
  exit: seen(exits).first()
  errors:
    from: bootkube
    of: self
    match: ['Error: ', 'error: ', 'level=fatal', 'panic: ', 'Failed to create ', 'command not found', 'No such file or directory', ' F\d{4} .*\.go:\d+\] ']
    where: "!it.time || age(it) < '25m'"
  said: seen(errors).first()
when: exit.count >= 3 && age(exit) < '25m' && !bootstrapped
since: exit.first
title: bootkube keeps failing on the bootstrap machine
summary: "bootkube.service has exited with an error ${plural(exit.count, 'time')}. ${?Its last error: ${abridge(said.gist, 600)}}"
cause: bootkube renders the manifests and starts the temporary control plane. systemd restarts it, and it fails at the same step.
messages: [said]
explains: [install.bootstrap-incomplete]
remedy:
- text: Read the lines before each exit. If they name a manifest that you added, correct it and install again from a new folder.
  command: journalctl -b -u bootkube.service
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
