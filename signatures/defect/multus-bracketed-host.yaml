version: 1
id: defect.multus-bracketed-host
about: Multus rejects a kubeconfig with brackets around the API server's host, so no pod gets a network and the update deadlocks.
bug: https://redhat.atlassian.net/browse/OCPBUGS-85381
versions:
- {from: 4.14.65, fixed: 4.14.67}
exposed: true
duringUpdate: true
severity: error
each: Pod
where: podIsDown
with:
  said:
    text: podComplaints
    match: '(?is)multus.*(?:host must be a URL|parse).*https://\[[^\]:]+\]'
when: said
group: all
title: Multus rejects the brackets in its kubeconfig
summary: "${self}${? (and ${more(members, 'pod')})} gets no network: ${abridge(said.text, 400)}"
cause: Multus rejects a kubeconfig with brackets around the API server's host, so no pod gets a network and the update deadlocks.
explains: [workload.*]
remedy:
- text: Do not drain or restart further nodes, since their pods would not start again.
