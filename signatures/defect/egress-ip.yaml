version: 1
id: defect.egress-ip
about: Assigned egress IPs can stop working.
bug: https://issues.redhat.com/browse/CORENET-6114
versions:
- {from: 4.18.1, fixed: 4.18.22}
exposed: list('EgressIP.k8s.ovn.org').exists(e, e.status.items)
remedy:
- text: Check the source address of the selected pods' traffic, and let firewalls admit their nodes' addresses meanwhile.
