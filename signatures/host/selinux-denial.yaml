version: 1
id: host.selinux-denial
about: SELinux keeps denying a process access.
severity: warning
priority: 10
eachLine:
  journal: audit*|kernel
  match: 'avc: +denied +\{ (?P<access>[^}]+) \} for .*?comm="(?P<program>[^"]+)"(?:.*? (?:path|name)="(?P<object>[^"]+)")?.* scontext=\w+:\w+:(?P<domain>\w+)\S* tcontext=\w+:\w+:(?P<label>\w+)\S* tclass=(?P<class>\w+)'
where: "!self.text.contains('permissive=1') && !self.domain.matches('^(sosreport|insights|rhsm|setroubleshoot)')"
with:
  stopped: >-
    machine.failedUnits.filter(u, [u.log, u.systemdLog].flat().exists(l, l.matches('(?i)permission denied') &&
    (u.name.startsWith(self.program) || self.object && l.contains(self.object))))
when: machine.selinux.mode != 'permissive' && (stopped && persists(self, '24h') || self.count >= 3 && persists(self, '1h'))
title: SELinux denies ${self.program} access on ${machine.name}
summary: >-
  SELinux denied ${self.program} (${self.domain}) { ${self.access} } on the ${self.class} ${self.object}, labelled ${self.label},
  ${plural(self.count, 'time')}${?, last ${self.time}}. ${?${stopped.first().name} fails with Permission denied.}
cause: >-
  The policy does not let ${self.domain} use ${self.label}. Most often the file has the wrong label, because it was moved, restored or
  mounted from elsewhere.
variants:
- name: stops-unit
  when: stopped
  severity: error
- name: label
  when: self.label in ['unlabeled_t', 'default_t', 'user_home_t', 'admin_home_t', 'user_tmp_t']
  severity: error
echoes:
- stopped.map(u, u.name)
# systemd puts the name of a unit's program in brackets while it tries to start it.
- "self.domain == 'init_t' && self.program.startsWith('(') ? self.program.extract('[^()]+') + '.service' : null"
remedy:
- text: Have the denial explained.
  command: ausearch -m avc -c ${self.program} -ts today | audit2why
- text: Restore the label with restorecon -Rv, or give a directory that containers use the type container_file_t. Leave SELinux enforcing.
