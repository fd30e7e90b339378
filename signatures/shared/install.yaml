version: 1
about: What the signatures of installs share.
sources:
  bootkube: {journal: bootkube*}
with:
  # The installer gathers these only after it has given up.
  installHosts: seen('Host').filter(h, h.installRole)
  bootstrapEnded:
    from: bootkube
    match: ['bootkube\.service complete', 'Sending bootstrap-success event']
  bootstrapped: size(seen(bootstrapEnded)) > 0
