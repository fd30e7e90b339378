logs:
- unit: journal
  text: |
    May 01 11:49:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
    May 01 11:50:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
    May 01 11:51:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
    May 01 11:52:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
    May 01 11:53:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
    May 01 11:54:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
    May 01 11:55:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
tests:
- name: sustained
  fires:
    subject: Host oak
    says: [eth0, oc adm drain oak, oc adm uncordon oak]
- name: it cleared quickly
  logs:
  - unit: journal
    text: |
      May 01 11:54:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      May 01 11:55:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
  healthy: true
- name: a host outside any cluster is not drained
  logs: []
  files:
    sosreport-oak/installed-rpms: |
      systemd-252-14.el9.x86_64
    sosreport-oak/sos_commands/logs/journalctl_--no-pager: |
      May 01 11:49:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      May 01 11:50:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      May 01 11:51:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      May 01 11:52:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      May 01 11:53:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      May 01 11:54:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
      May 01 11:55:00 oak kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1
  fires: {says: [systemctl reboot], omits: [oc adm]}
