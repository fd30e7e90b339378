files:
  etcd_info/member_list.json: '{"members":[{"ID":18446744073709551615,"name":"cp-a"},{"ID":18446744073709551614,"name":"cp-b"}]}'
  etcd_info/alarm_list.json: '{"alarms":[{"memberID":18446744073709551614,"alarm":2}]}'
tests:
- name: tells IDs apart that a float would not
  fires: {subject: Pod openshift-etcd/etcd-cp-b, says: [fffffffffffffffe], count: 1}
- name: another alarm
  edit: {'"alarm":2': '"alarm":1'}
  quiet: true
- name: one of three is replaced
  edit: {'"name":"cp-b"}': '"name":"cp-b"},{"ID":12,"name":"cp-c"}'}
  fires: {says: [etcd-pod.yaml, etcd-cp-a etcdctl member remove fffffffffffffffe, alarm disarm, forceRedeploymentReason]}
- name: one of two is not
  fires: {says: [restore from a backup], omits: [member remove]}
- name: nor one of two that are corrupt
  edit: {'"name":"cp-b"}': '"name":"cp-b"},{"ID":12,"name":"cp-c"}', '"alarm":2}': '"alarm":2},{"memberID":12,"alarm":2}'}
  fires: {says: [restore from a backup], omits: [member remove]}
