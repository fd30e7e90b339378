files:
  sosreport-oak/sos_commands/filesys/df_-ali: |
    Filesystem Inodes IUsed IFree IUse% Mounted on
    /dev/vda4 655360 655360 0 100% /var
  sosreport-oak/sos_commands/filesys/df_-al: |
    Filesystem 1K-blocks Used Available Use% Mounted on
    /dev/loop0 900 900 0 100% /snap/core
    /dev/vda4 41943040 16000000 25943040 39% /var
  sosreport-oak/sos_commands/systemd/systemctl_status_--all: |
    * crio.service - A unit
       Active: failed (Result: exit-code) since Wed 2024-05-01 11:55:00 UTC; 5min ago
     Main PID: 90 (code=exited, status=1/FAILURE)

    May 01 11:55:00 oak crio[90]: write /var/lib/containers/x: no space left on device
tests:
- name: explains the failed unit
  fires:
    subject: Host oak
    says: [inodes, 39%, crictl rmi --prune, Never delete by hand]
    alone: true
- name: half are free
  edit:
    '655360 0 100%': '327680 327680 50%'
  quiet: true
- name: XFS on a full disk shrinks its inode count
  edit:
    '16000000 25943040 39%': '41943020 20 100%'
  quiet: true
