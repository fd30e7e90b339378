files:
  sosreport-oak/sos_commands/host/hostname: |
    localhost.localdomain
  sosreport-oak/installed-rpms: |
    cri-o-1.27.1-2.el9.x86_64
  sosreport-oak/sos_commands/logs/journalctl_--no-pager: |
    May 01 11:55:00 oak NetworkManager[5]: <info> policy: set-hostname: set hostname to 'oak.example.test' (from address lookup)
tests:
- name: gives the earlier name
  fires:
    subject: Host localhost.localdomain
    says: [oak.example.test]
    severity: error
- name: not a cluster node
  edit:
    'cri-o-': 'zlib-'
  healthy: true
- name: it has a name
  edit:
    'localhost.localdomain': 'oak'
  quiet: true
- name: a node that still works is drained before the reboot
  add: |
    apiVersion: v1
    kind: Node
    metadata: {name: oak.example.test}
    status: {conditions: [{type: Ready, status: "True"}]}
  fires: {says: [oc adm drain oak.example.test, oc adm uncordon oak.example.test]}
- name: DHCP gave the name and its domain
  files:
    sosreport-oak/sos_commands/logs/journalctl_--no-pager: |
      May 01 11:55:00 oak NetworkManager[5]: <info> dhcp4 (eth0):   hostname 'oak'
      May 01 11:55:00 oak NetworkManager[5]: <info> dhcp4 (eth0):   domain name 'example.test'
  fires: {says: [when DHCP gave it its name, set-hostname oak.example.test]}
