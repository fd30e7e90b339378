version: 1
id: defect.short-image-names
about: CRI-O refuses an image whose name has no registry.
bug: https://issues.redhat.com/browse/OCPNODE-4070
versions:
- {from: 4.21.0, fixed: 4.21.2}
exposed: true
severity: error
each: Pod
where: podIsDown
with:
  refused:
    text: podComplaints
    match: 'short name mode is enforcing, but image name (?P<image>\S+)'
when: refused
group: all
title: CRI-O refuses the short image name ${refused.image}
summary: ${self}${? (and ${more(members, 'pod')})} cannot start, because ${refused.image} names no registry.
cause: CRI-O refuses an image whose name has no registry.
explains: [workload.*]
remedy:
- text: Write the registry into each image name, as in docker.io/library/redis.
