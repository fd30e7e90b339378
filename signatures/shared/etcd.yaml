version: 1
about: What the signatures of etcd share.
sources:
  etcd:
    logs: {namespace: openshift-etcd, container: etcd}
with:
  # These read member, the name of the troubled member, which the signature gives.
  etcdPeers: >-
    seen('Pod', 'openshift-etcd').filter(p, p.name.startsWith('etcd-') && p.name != 'etcd-' + member && !p.name.contains('guard') &&
    p.owner().kind.or('Node') == 'Node')
  healthyMember: etcdPeers.filter(p, p.is('Ready', 'True')).first().name.extract('^etcd-(.+)').or('<HEALTHY_NODE>')
  memberID: seen('EtcdMember').filter(m, m.name == member).first().id.or('<MEMBER_ID>')
  etcdFaults: seen(operatorFaults(operators('etcd'))).map(c, c.message).join(' ')
  tooFewMembers: >-
    get('Infrastructure.config.openshift.io', 'cluster').or(null).status.controlPlaneTopology == 'SingleReplica' || etcdFaults.matches(' of [12]
    members are available') || size(seen('EtcdMember')) in [1, 2] || listed('Pod', 'openshift-etcd') && size(etcdPeers) < 2 &&
    !etcdFaults.contains('members are available')
  otherMembersDown: >-
    etcdPeers.exists(p, p.is('Ready', 'False')) || etcdFaults.extractAll(r'(\S+) is unhealthy').exists(n, n != member) || etcdFaults.matches(r'\b[01]
    of \d+ members are available') || seen('EtcdMember').exists(m, m.name != member && m.health && !m.health.health && !m.status)
  # A member can be replaced only while the others hold the quorum without it.
  replaceable: member && !tooFewMembers && !otherMembersDown
procedures:
  backUpEtcd:
  - text: Back up etcd on a healthy control-plane node. If the API accepts no write, run the script there over SSH.
    command: oc debug node/${healthy} -- chroot /host /usr/local/bin/cluster-backup.sh /home/core/assets/backup
  defragmentEtcd:
  - text: Check that every etcd member answers, and see which is the leader. Stop if one is missing.
    command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthyMember} etcdctl endpoint status -w table
  - text: >-
      Defragment one member at a time, the leader last, and repeat the check before each. The member serves nothing meanwhile, so on a single node the
      API stops too.
    command: >-
      oc rsh -n openshift-etcd -c etcdctl etcd-${healthyMember} sh -c 'unset ETCDCTL_ENDPOINTS; etcdctl --command-timeout=60s
      --endpoints=https://localhost:2379 defrag'
    destructive: true
  restoreEtcd:
  - text: Over SSH, copy the data on each control-plane node before anything else. It may be the only copy.
    command: sudo cp -a /var/lib/etcd /var/lib/etcd-copy-$(date +%s)
  - text: >-
      Only if no majority of the members can be brought back, restore from a backup, by "Restoring to a previous cluster state" in the documentation
      of this version. Every change since the backup is lost.
    destructive: true
  keepMember:
  - text: Do not remove this member or its data, since etcd has no healthy majority without it. If other members are down, bring them back first.
  - do: restoreEtcd
  checkAndBackUpEtcd:
  - text: Check that all the other etcd members answer, and that there are at least two of them. Otherwise stop here.
    command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} etcdctl endpoint status -w table
  - do: backUpEtcd
  removeMember:
  - text: Remove ${member} from the cluster, if etcdctl member list still shows it. That list gives its ID.
    command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} etcdctl member remove ${memberID}
    destructive: true
  - text: Turn the quorum guard off, or the operator rolls nothing out while a member is missing.
    command: oc patch etcd cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}'
    destructive: true
  - text: Delete the member's Secrets, which the operator issues again.
    command: oc delete secret -n openshift-etcd etcd-peer-${member} etcd-serving-${member} etcd-serving-metrics-${member}
    destructive: true
  guardQuorum:
  - text: Once the member is back, turn the quorum guard on again.
    command: oc patch etcd cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":null}}'
  replaceMember:
  - do: checkAndBackUpEtcd
  - text: Stop the member's static pod.
    command: oc debug node/${member} -- chroot /host sh -c 'mkdir -p /var/lib/etcd-backup && mv /etc/kubernetes/manifests/etcd-pod.yaml /var/lib/etcd-backup/'
    destructive: true
  - text: Once crictl ps on that node shows no etcd container, set the member's data aside.
    command: oc debug node/${member} -- chroot /host sh -c 'mv /var/lib/etcd/member /var/lib/etcd-backup/member-$(date +%s)'
    destructive: true
  - do: removeMember
  - text: Have the operator add the member again. The reason must be new each time.
    command: oc patch etcd cluster --type merge -p '{"spec":{"forceRedeploymentReason":"replace-member-'$(date +%s)'"}}'
    destructive: true
  - do: guardQuorum
