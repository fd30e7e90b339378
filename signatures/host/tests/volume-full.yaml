files:
  sosreport-oak/sos_commands/filesys/df_-al: |
    Filesystem 1K-blocks Used Available Use% Mounted on
    /dev/loop0 900 900 0 100% /snap/core
    /dev/vda4 41943040 41943020 20 100% /srv/ledger
  sosreport-oak/sos_commands/systemd/systemctl_status_--all: |
    * ledger.service - A unit
       Active: failed (Result: exit-code) since Wed 2024-05-01 11:55:00 UTC; 5min ago
     Main PID: 90 (code=exited, status=1/FAILURE)

    May 01 11:55:00 oak ledger[90]: fatal: No space left on device
tests:
- name: explains the unit that writes there
  fires:
    subject: Host oak
    says: [/srv/ledger]
    alone: true
- name: nearly full
  edit:
    '41943020 20 100%': '39000000 2943040 93%'
  fires:
    subject: Host oak
    severity: warning
- name: room is left
  edit:
    '41943020 20 100%': '33000000 8943040 80%'
  quiet: true
- name: kernels are left to the package manager
  edit: {'41943040 41943020 20 100% /srv/ledger': '358271 358000 0 100% /boot'}
  fires: {says: [with the package manager], omits: [--threshold, Remove what is not needed, rpm-ostree]}
- name: or to rpm-ostree
  edit: {'41943040 41943020 20 100% /srv/ledger': '358271 358000 0 100% /boot'}
  files:
    sosreport-oak/installed-rpms: |
      rpm-ostree-2023.3-1.el9.x86_64
  fires: {says: [rpm-ostree cleanup --rollback], omits: [Remove what is not needed]}
