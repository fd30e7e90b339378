files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/bootstrap/journals/release-image.log: |
    May 01 11:40:00 host release-image-download.sh[1]: Error: initializing source docker://mirror.example.com/release@sha256:ab: reading manifest sha256:ab: unauthorized: authentication required
    May 01 11:50:00 host release-image-download.sh[1]: Error: initializing source docker://mirror.example.com/release@sha256:ab: reading manifest sha256:ab: unauthorized: authentication required
    May 01 11:59:00 host release-image-download.sh[1]: Error: initializing source docker://mirror.example.com/release@sha256:ab: reading manifest sha256:ab: unauthorized: authentication required
    May 01 11:59:30 host systemd[1]: Still going
tests:
- name: a refused pull
  fires: {subject: Host bootstrap, says: [mirror.example.com, pull secret]}
- name: a later try worked
  edit: {Still going: Finished Download the OpenShift Release Image}
  quiet: true
