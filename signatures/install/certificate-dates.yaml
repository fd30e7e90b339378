version: 1
id: install.certificate-dates
about: A machine's clock, or the age of the Ignition configs, puts the bootstrap certificates out of date.
severity: error
priority: 30
each: Host
where: self.installRole
with:
  refusals:
    journal: kubelet*|hyperkube|kubenswrapper|bootkube*|ignition
    of: self
    match: 'x509: certificate has expired or is not yet valid'
    where: it.count >= 3 && age(it) < '10m'
  refusal: seen(refusals).first()
when: refusal && !bootstrapped
group: dates
title: The bootstrap certificates have expired or are not yet valid
summary: "On ${members.map(h, h.name)}: ${abridge(refusal.gist, 500)}"
cause: >-
  ${if refusal.text.contains(' is before ')}This machine's clock is behind that of the one that made the certificates.${else}The certificates in the
  Ignition configs last 24 hours. The configs are older than that, were made in a folder of an earlier install, or a clock is wrong.${end}
explains: [install.bootstrap-incomplete, install.bootkube-failing, install.etcd-not-formed, install.ignition-not-fetched, 'host.kubelet-*']
affects: [installHosts]
remedy:
- text: Compare the clocks of the machines, their hypervisor and the host that ran the installer.
  command: date -u; chronyc tracking
- text: Create the Ignition configs again in an empty folder, and boot the machines from them within 12 hours.
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
