files:
  log-bundle/bootstrap/containers/etcd-0a.log: |
    2024-05-01T12:00:00Z ready
  log-bundle/bootstrap/journals/bootkube.log: |
    May 01 11:39:00 host bootkube.sh[1]: Error: manifest 99-extra.yaml does not parse
    May 01 11:40:00 host systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
    May 01 11:50:00 host systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
    May 01 11:59:00 host systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
    May 01 11:59:30 host bootkube.sh[1]: Rendering
tests:
- name: quotes the last error
  fires: {subject: Host bootstrap, says: [3 times, 99-extra.yaml]}
- name: it got through in the end
  edit: {Rendering: bootkube.service complete}
  quiet: true
