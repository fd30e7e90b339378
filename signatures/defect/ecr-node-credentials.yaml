version: 1
id: defect.ecr-node-credentials
about: The kubelet no longer uses the node's IAM role to pull from Amazon ECR.
bug: https://issues.redhat.com/browse/OCPCLOUD-2434
versions:
- {from: 4.14.0, fixed: 4.14.11}
exposed: clusterPlatform == 'AWS'
severity: warning
each: Pod
where: podIsDown
with:
  said:
    text: podComplaints
    match: '\.dkr\.ecr[.-].*(?:authentication required|no basic auth credentials)'
when: said && clusterPlatform == 'AWS'
suspected: true
group: all
title: Pulls from ECR go without the node's credentials
summary: "${self} cannot pull: ${said.text}"
cause: The kubelet no longer uses the node's IAM role to pull from Amazon ECR.
remedy:
- text: Give the workloads a pull secret for ECR, and renew it before its token expires.
