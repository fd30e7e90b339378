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
  healthy: self.name
when: full >= 80 || unused >= 50
subject: ref('ClusterOperator', 'etcd')
title: The etcd database is at ${full}% of its quota
summary: >-
  The database of member ${self.name} takes ${bytes(self.status.dbSize)} of ${bytes(quota)}, and ${unused}% of it is fragmented free
  space.
cause: >-
  At the quota etcd refuses all writes. ${unused >= 30 ? 'Defragmenting gives the free space back.' : 'Little of it is free, so objects
  must be deleted.'}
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
- text: Back up etcd on a healthy control-plane node. If the API accepts no write, run the script there over SSH.
  command: oc debug node/${healthy} -- chroot /host /usr/local/bin/cluster-backup.sh /home/core/assets/backup
- text: Check that every etcd member answers, and see which is the leader. Stop if one is missing.
  command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} etcdctl endpoint status -w table
- text: >-
    Defragment one member at a time, the leader last, and repeat the check before each. The member serves nothing meanwhile, so on a single
    node the API stops too.
  command: >-
    oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} sh -c 'unset ETCDCTL_ENDPOINTS; etcdctl --command-timeout=60s
    --endpoints=https://localhost:2379 defrag'
  destructive: true
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
