version: 1
id: hypershift.update-held
about: A hosted cluster does not start its update, because it is paused or its guest is not upgradeable.
severity: warning
each: HostedCluster.hypershift.openshift.io
where: self.status.version.history.first().image && self.spec.release.image != self.status.version.history.first().image
with:
  blocked: self.status.conditions.filter(c, c.type == 'Progressing' && c.reason == 'Blocked').first()
when: blocked || hostedPaused
title: The update of HostedCluster ${self.name} is ${if hostedPaused}paused${else}blocked${end}
summary: "${self} asks for ${self.spec.release.image} but stays at ${self.status.version.history.first().version}${?: ${abridge(blocked.message, 400)}}."
cause: ${if hostedPaused}spec.pausedUntil is ${self.spec.pausedUntil}, and no change is applied until then.${else}The operator starts no update that the hosted cluster reports as unsafe.${end}
evidence: [blocked, self.spec.pausedUntil]
remedy:
- {text: 'When its backup or move is over, remove spec.pausedUntil. The update then rolls out.', command: 'oc edit ${self}', if: hostedPaused, destructive: true}
- {text: 'In the hosted cluster, clear what the message names. Do not force the update.', if: blocked}
- do: verifyHosted
