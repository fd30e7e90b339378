version: 1
id: defect.crio-layer-compression
about: CRI-O fails to pull images whose layers are compressed in certain ways.
bug: https://issues.redhat.com/browse/OCPNODE-3074
versions:
- {from: 4.18.1, fixed: 4.18.7}
exposed: true
severity: warning
each: Pod
where: podIsDown
with:
  said:
    text: podComplaints
    match: 'partial pull of blob|zstd:chunked|(?:layer|blob).*(?:DiffID|diffID).*(?:match|mismatch)'
when: said
suspected: true
group: all
title: CRI-O cannot unpack an image's layer
summary: "${self} cannot pull: ${abridge(said.text, 400)}"
cause: CRI-O fails to pull images whose layers are compressed in certain ways.
remedy:
- text: Push an image that fails again with gzip layers.
