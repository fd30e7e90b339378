version: 1
about: What the signatures of pods and their images share.
sources:
  router:
    logs: {namespace: openshift-ingress, container: router}
with:
  # Of the lines that the signature gives, an error other than the first.
  prelude: seen(lines).filter(l, l != lines.first() && l.gist.matches('(?i)error|fail|exception|cannot|unable|denied|refused|invalid')).first()
  claims: self.spec.volumes.filter(v, v.persistentVolumeClaim).map(v, ref('PersistentVolumeClaim', self.namespace, v.persistentVolumeClaim.claimName))
procedures:
  mergePullSecret:
  - text: Save the cluster's pull secret, and keep a copy of the file.
    command: oc extract secret/pull-secret -n openshift-config --to=- > pull-secret.json
  - text: Merge the registry's credentials into that file. Its other entries must stay.
    command: oc registry login --registry ${registry} --auth-basic <USER>:<PASSWORD> --to pull-secret.json
  - text: Upload the merged file. It replaces the pull secret on every node.
    command: oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=pull-secret.json
    destructive: true
