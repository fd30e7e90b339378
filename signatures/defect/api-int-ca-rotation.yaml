version: 1
id: defect.api-int-ca-rotation
about: In clusters installed before 4.8, the authority of the internal API certificate rotates, and kubelets stop trusting the API server.
bug: https://issues.redhat.com/browse/API-1687
versions:
- {from: 4.15.0, fixed: 4.15.10}
exposed: versionBefore(clusterBornAs, '4.8')
duringUpdate: true
severity: warning
each: ClusterOperator
where: versionBefore(clusterBornAs, '4.8')
with:
  said:
    text: operatorFaults(self)
    match: 'https://api-int\..*certificate signed by unknown authority'
when: said
suspected: true
group: all
title: The internal API certificate is no longer trusted
summary: "${self} reports: ${abridge(said.text, 400)}"
cause: In clusters installed before 4.8, the authority of the internal API certificate rotates, and kubelets stop trusting the API server.
remedy:
- text: Do not reboot nodes. Add the new authority to each kubelet's kubeconfig, as the bug report describes.
