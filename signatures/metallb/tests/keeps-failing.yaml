logs:
- namespace: metallb-system
  pod: speaker-a
  container: speaker
  text: |
    2024-05-01T10:00:00Z {"controller":"ConfigReconciler","error":"peer tor referencing non existing bfd profile fast","level":"error","message":"failed to parse the configuration"}
    2024-05-01T10:05:00Z {"event":"idle","level":"info"}
tests:
- {name: rejected, fires: {subject: Pod metallb-system/speaker-a, variant: configuration, says: [bfd profile fast]}}
- {name: accepted since, edit: {idle: config reloaded}, quiet: true}
