version: 1
id: defect.ipsec-large-cluster
about: With IPsec and over 120 nodes, pods on some nodes lose their connections to others at times.
bug: https://issues.redhat.com/browse/CORENET-6196
versions:
- {from: 4.19.0, fixed: 4.19.29}
exposed: clusterHasIPsec && size(list('Node')) > 120
remedy:
- text: Restart the ovn-ipsec pods of the nodes that cannot reach each other. Their traffic stops meanwhile.
  destructive: true
