version: 1
id: install.release-image-pull
about: The bootstrap machine cannot pull the release image, or an image of the release.
severity: error
priority: 40
each: Host
where: self.installRole == 'bootstrap'
with:
  failures:
    journal: release-image*|bootkube*|node-image-pull*
    of: self
    match: '(?i)error:? .*(?:error pulling image|unable to pull|initializing source docker://|pinging (?:container|docker) registry|reading manifest|copying system image)'
  failure: seen(failures).first()
  pulled:
    journal: systemd
    of: self
    match: '(?:Started|Finished) Download the OpenShift Release Image'
  registry: failure.text.extract('docker://([^/ ]+)').or('its registry')
when: "failure && !bootstrapped && (failure.log.unit.startsWith('release-image') ? !seen(pulled) : age(failure) < '10m')"
since: failure.first
title: The bootstrap machine cannot pull the release from ${registry}
summary: "The pull failed ${plural(failure.count, 'time')}: ${abridge(failure.gist, 600)}"
cause: >-
  ${if failure.text.matches('(?i)unauthorized|authentication required|denied|invalid username')}The pull secret in install-config.yaml has no valid
  credentials for this registry.${else if failure.text.contains('x509')}The registry's certificate is not trusted: additionalTrustBundle lacks its
  CA, or the clock is wrong.${else if failure.text.matches('manifest unknown|not found')}The registry does not hold this image: the mirror is
  incomplete, or the release was pruned.${else}The machine cannot reach the registry: its DNS, route, proxy or firewall is in the way.${end}
  Nothing of the cluster starts without the release.
explains: ['install.*', 'host.unit-*']
remedy:
- text: Repeat the pull on the bootstrap machine, with the image that this journal names.
  command: journalctl -b -u release-image.service -u bootkube.service
- text: Correct the pull secret, mirror, trust bundle or proxy in install-config.yaml, and install again from a new folder.
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
