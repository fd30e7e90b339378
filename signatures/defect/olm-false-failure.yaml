version: 1
id: defect.olm-false-failure
about: OLM marks working operators as failed, and then does not update them.
bug: https://issues.redhat.com/browse/OPRUN-3267
versions:
- {from: 4.15.0, fixed: 4.15.11}
exposed: size(list('Subscription')) > 0
duringUpdate: true
severity: warning
each: ClusterServiceVersion
where: self.status.phase == 'Failed'
with:
  said:
    text: self.status.message
    match: '(?:auth-reader|auth-delegator|service-cert)" already exists'
when: said
suspected: true
group: all
title: OLM fails an operator on an object that it made itself
summary: "${self} is Failed: ${said.text}"
cause: OLM marks working operators as failed, and then does not update them.
remedy:
- text: "Check whether the operator's pods work. If they do, leave it installed: uninstalling can remove its resources."
  command: oc get clusterserviceversions -A
