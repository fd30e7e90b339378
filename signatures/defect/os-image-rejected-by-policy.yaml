version: 1
id: defect.os-image-rejected-by-policy
about: A restrictive image policy rejects the node's new OS image once that is in local storage, and the OS update fails.
bug: https://issues.redhat.com/browse/MCO-1896
versions:
- {from: 4.19.12, fixed: 4.19.16}
- {from: 4.20.0, fixed: 4.20.1}
exposed: "!clusterIsHosted && size(get('Image.config.openshift.io', 'cluster').spec.registrySources.allowedRegistries) > 0"
severity: error
each: Node
where: nodeConfigFault
with:
  said:
    text: nodeConfigFault
    match: '(?s)containers-storage.*rejected by policy'
when: said
group: all
title: The image policy rejects the OS image in a node's own storage
summary: "${self} cannot update its OS: ${abridge(nodeConfigFault, 400)}"
cause: A restrictive image policy rejects the node's new OS image once that is in local storage, and the OS update fails.
explains: [mco.*]
remedy:
- text: >-
    Have /etc/containers/policy.json accept the containers-storage transport until the update is over. If allowedRegistries writes that
    file, lift it for that time, which lets pods pull from any registry.
  command: oc edit image.config.openshift.io cluster
  destructive: true
