version: 1
id: defect.multus-cni-version
about: Multus asks for a CNI version that third-party network plugins lack, so only host-network pods start.
bug: https://redhat.atlassian.net/browse/CORENET-7361
versions:
- {from: 4.22.3, fixed: 4.22.6}
exposed: clusterNetworks.networkType != 'OVNKubernetes'
severity: error
each: Pod
where: podIsDown
with:
  said:
    text: podComplaints
    match: '(?i)incompatible CNI version|unsupported CNI (?:result )?version'
when: said && clusterNetworks.networkType != 'OVNKubernetes'
group: all
title: Multus and ${clusterNetworks.networkType} share no CNI version
summary: "${self}${? (and ${more(members, 'pod')})} gets no network: ${abridge(said.text, 400)}"
cause: Multus asks for a CNI version that third-party network plugins lack, so only host-network pods start.
explains: [workload.*]
remedy:
- text: Do not drain or restart further nodes. Ask the vendor for a release of the plugin that supports the newer CNI version.
