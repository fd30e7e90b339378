version: 1
id: defect.ipsec-pod-traffic
about: With IPsec, pods on some pairs of nodes can lose all traffic between them.
bug: https://issues.redhat.com/browse/SDN-5422
versions:
- {from: 4.15.0, fixed: 4.15.42}
exposed: clusterHasIPsec
remedy:
- text: Restart the ovn-ipsec pods of the nodes that cannot reach each other. Their traffic stops meanwhile.
  destructive: true
