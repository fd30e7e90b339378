version: 1
id: storage.relabel-too-slow
about: A pod times out while every file of a large volume is given a new owner or SELinux label.
layer: health
severity: error
priority: 35
each: Pod
where: self.status.phase == 'Pending' && self.spec.nodeName && !self.metadata.deletionTimestamp && self.spec.volumes.exists(v, v.persistentVolumeClaim)
with:
  said:
    text: flat([self.warnings(), self.containers().map(c, c.state.waiting.message)])
    match: 'at stage container volume configuration|Setting volume ownership for .* is taking longer'
  logged:
    from: kubelet
    match: 'Setting volume ownership for \S*/pods/(?P<uid>[0-9a-f-]{36})/volumes/kubernetes\.io~(?:csi|local-volume|iscsi|fc|rbd|cinder|aws-ebs|gce-pd|azure-disk|vsphere-volume)/'
    where: it.uid == self.metadata.uid
  # Older kubelets log that line at every mount, so it counts only while the mount times out for no other reason.
  timingOut: self.warnings() && self.warnings().all(e, e.message.matches('^Unable to (attach or )?mount') || e.reason == 'FailedScheduling')
  sign: "said.or(timingOut ? seen(logged).first() : null)"
  ownership: sign.text.contains('volume ownership')
  claims: self.spec.volumes.filter(v, v.persistentVolumeClaim).map(v, v.persistentVolumeClaim.claimName)
when: age(self) > '10m' && sign
group: ${self.workload()}
since: self
title: ${self.workload().name} times out preparing the files of its volume
summary: "${self}, with claim ${claims}, has not started in ${age(self)}: ${abridge(sign.gist, 360)}"
cause: >-
  ${if ownership}The kubelet changes the group of every file to the fsGroup at each mount.${else}CRI-O relabels every file for SELinux at each
  start.${end} With very many files, that takes longer than the kubelet waits.
explains: [workload.pod-stuck-creating, workload.container-not-starting, class.*]
remedy:
- text: Change ownership only when the top of the volume is wrong.
  if: ownership
  command: oc patch ${self.workload()} -p '{"spec":{"template":{"spec":{"securityContext":{"fsGroupChangePolicy":"OnRootMismatch"}}}}}'
- text: Keep fewer files on the volume, or skip the relabelling with the annotation io.kubernetes.cri-o.TrySkipVolumeSELinuxLabel and a runtime class that allows it.
  if: "!ownership"
references:
- https://github.com/cri-o/cri-o/blob/f954a17e505f8931e91004403b5f5eac71ab6085/server/container_create.go
