version: 1
about: What the signatures of pods and their images share.
sources:
  router:
    logs: {namespace: openshift-ingress, container: router}
with:
  # Of the lines that the signature gives, an error other than the first.
  prelude: seen(lines).filter(l, l != lines.first() && l.gist.matches('(?i)error|fail|exception|cannot|unable|denied|refused|invalid')).first()
  claims: self.spec.volumes.filter(v, v.persistentVolumeClaim).map(v, ref('PersistentVolumeClaim', self.namespace, v.persistentVolumeClaim.claimName))
  # The candidate's workload has a pod template that can be patched.
  patchable: self.workload().kind in ['Deployment', 'DaemonSet', 'StatefulSet']
  raisedLimit: "string(int(quantity(limit) < 67108864 ? 128 : quantity(limit) / 524288.0)) + 'Mi'"
procedures:
  mergePullSecret:
  - text: Save the cluster's pull secret, and keep a copy of the file.
    command: oc extract secret/pull-secret -n openshift-config --to=- > pull-secret.json
  - text: Merge the registry's credentials into that file. Its other entries must stay.
    command: oc registry login --registry ${registry} --auth-basic <USER>:<PASSWORD> --to pull-secret.json
  - text: Upload the merged file. It replaces the pull secret on every node.
    command: oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=pull-secret.json
    destructive: true
  raiseMemoryLimit:
  - text: Raise the memory limit of container ${containerName}, to ${raisedLimit} for a start. If its use keeps growing, it leaks.
    command: oc set resources ${self.workload()} -c ${containerName} --limits memory=${raisedLimit}
  addPullSecret:
  - text: Store credentials that may pull the image, unless a Secret has them.
    command: >-
      oc create secret docker-registry registry-login -n ${self.namespace} --docker-server ${registry} --docker-username <USER> --docker-password
      <PASSWORD>
  - text: Name that Secret in imagePullSecrets of the pod template, which starts new pods.
    command: >-
      oc patch ${self.workload()} -p '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"registry-login"}]}}}}'
    if: patchable
  - text: Name that Secret in imagePullSecrets of the pod's manifest, and create the pod again.
    if: '!patchable'
  recreateClaim:
  - text: A claim cannot be edited. Replace it by the corrected file; it holds no data yet.
    command: oc replace --force -f claim.yaml
    destructive: true
