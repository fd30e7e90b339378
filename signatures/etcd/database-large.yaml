version: 1
id: etcd.database-large
about: The etcd database nears its quota, or is mostly free space.
severity: warning
each: EtcdMember
where: self.status.dbSize > 1000000000
with:
  quota: get('Etcd', 'cluster').or(null).spec.backendQuotaGiB.or(8) * 1073741824
  full: percent(self.status.dbSize, quota)
  unused: "self.status.dbSizeInUse ? percent(self.status.dbSize - self.status.dbSizeInUse, self.status.dbSize) : 0"
  healthyMember: self.name
when: full >= 80 || unused >= 50
subject: ref('ClusterOperator', 'etcd')
title: The etcd database is at ${full}% of its quota
summary: >-
  The database of member ${self.name} takes ${bytes(self.status.dbSize)} of ${bytes(quota)}, and ${unused}% of it is fragmented free
  space.
cause: >-
  At the quota etcd refuses all writes. ${if unused >= 30}Defragmenting gives the free space back.${else}Little of it is free, so objects must be
  deleted.${end}
evidence:
- self.status.dbSize
- self.status.dbSizeInUse
variants:
- name: fragmented
  when: full < 80
  severity: info
  title: The etcd database is ${unused}% fragmented
  cause: The operator defragments at 45%, but only while every member is healthy.
remedy:
- text: Find the commonest objects, and stop what creates them.
  command: oc get --raw /metrics | grep ^apiserver_storage_objects | sort -g -k2 | tail
- text: Delete those that are not needed.
  destructive: true
- do: backUpEtcd
  with: {healthy: healthyMember}
- do: defragmentEtcd
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
