version: 1
id: class.runs-as-root
about: The kubelet will not start an image as root, or as a named user, under runAsNonRoot.
priority: 71
conclusive: true
recognises:
- 'container has runAsNonRoot and image (?:will run as root|has non-numeric user \((?P<user>[^)]+)\))'
- "container's runAsUser breaks non-root policy"
title: ${self.workload().name} must not run as root, but ${if error.user}its user is not numeric${else}would${end}
summary: ${trouble.summary}
cause: The pod sets runAsNonRoot, and neither it nor the image gives a numeric user ID above 0. An SCC such as anyuid or privileged assigns none.
remedy:
- text: Set runAsUser, or build the image with a numeric USER.
  command: oc edit ${self.workload()}
