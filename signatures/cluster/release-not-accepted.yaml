version: 1
id: cluster.release-not-accepted
about: A requested update never began, because its release cannot be fetched or verified, or a precondition fails.
severity: error
each: ClusterVersion
where: >-
  self.is('ReleaseAccepted', 'False') || self.is('Invalid', 'True') ||
  self.is('Failing', 'True', ['ImageVerificationFailed', 'UpdatePayloadRetrievalFailed', 'UpgradePreconditionCheckFailed', 'UpdatePayloadIntegrity'])
with:
  refusal: "self.condition(self.is('ReleaseAccepted', 'False') ? 'ReleaseAccepted' : self.is('Invalid', 'True') ? 'Invalid' : 'Failing')"
  said: refusal.message
  target: said.extract('version="([^"]+)"').or(self.spec.desiredUpdate.version).or('the requested release')
  precondition: refusal.reason.contains('Precondition')
  operators: "precondition ? said.extractAll('Cluster operator (\\\\S+) (?:should not|cannot) be upgraded').map(n, ref('ClusterOperator', n)) : []"
  fetchers: "refusal.reason.contains('Retriev') ? seen('Pod', 'openshift-cluster-version').filter(p, p.name.startsWith('version-')) : []"
  # A container that has run had its image, so the fault is the pod's own.
  crashed: fetchers.filter(p, p.status.phase != 'Succeeded' && p.containers().exists(c, c.restartCount > 0 && !c.ready || c.state.terminated.exitCode > 0))
when: precondition || !time(refusal) || refusal.lasted('3m')
since: refusal
title: The release image of ${target} cannot be retrieved
summary: >-
  The update to ${target} has not begun (${refusal.type}=${refusal.status}, ${refusal.reason}):
  ${abridge(said.extract('(?s)(Precondition ".*|Multiple precondition.*)').or(said), 680)}
cause: >-
  A pod on a control plane node pulls and unpacks the release image.
  ${if crashed}It has the image, but fails to unpack it.${else}It failed, most often because the image is not mirrored or the registry is out of reach.${end}
evidence: [refusal]
variants:
- name: unverified
  when: said.matches('cannot be verified|unable to verify|signature')
  title: The signature of release ${target} cannot be verified
  cause: No valid signature was found for the image digest. A disconnected cluster needs it in a ConfigMap; an image named by tag, or a nightly build, has none.
  remedy:
  - text: Request the release by digest, and apply the signature ConfigMap that oc-mirror wrote for it, or let the cluster reach the signature store.
    command: oc get configmap -n openshift-config-managed -l release.openshift.io/verification-signatures
  - text: Or withdraw the request.
    command: oc adm upgrade --clear
- name: acknowledgement
  when: precondition && said.contains('AdminAck')
  severity: warning
  title: The update to ${target} waits for an administrator's acknowledgement
  cause: The next minor version removes or changes something. An administrator must confirm in the ConfigMap admin-acks that the cluster is ready for it.
  remedy:
  - text: Read the gates and their keys, and check each.
    command: oc get configmap admin-gates -n openshift-config-managed -o yaml
  - text: Add each key with the value "true".
    command: oc edit configmap admin-acks -n openshift-config
    destructive: true
- name: overrides
  when: precondition && said.matches('(?i)overrides')
  severity: warning
  title: Overrides in the ClusterVersion block the update to ${target}
  cause: spec.overrides leaves ${self.spec.overrides.map(o, o.kind + ' ' + o.name)} unmanaged, and no update starts while it does.
  remedy:
  - text: Find out why the overrides were set, and save them.
    command: oc get clusterversion version -o yaml > clusterversion.yaml
  - text: Remove the overrides. The objects go back to what the release says.
    command: oc patch clusterversion version --type json -p '[{"op":"remove","path":"/spec/overrides"}]'
    destructive: true
- name: precondition
  when: precondition
  severity: warning
  title: A failed precondition blocks the update to ${target}
  cause: The cluster keeps running its present release, and starts the update once the precondition holds.
  remedy:
  - text: Resolve what the message names. Forcing the update skips the check but not the risk.
    command: oc adm upgrade
  - text: Or withdraw the request.
    command: oc adm upgrade --clear
- name: invalid
  when: refusal.type == 'Invalid' || refusal.reason in ['LoadPayload', 'VerifyPayloadVersion']
  title: The request to update to ${target} is invalid
  cause: The version is not among the available updates, or the image is not that release.
  remedy:
  - text: Choose one of the updates on offer.
    command: oc adm upgrade
  - text: Or withdraw the request.
    command: oc adm upgrade --clear
messages: [refusal]
blames: [operators, crashed]
affects: "crashed ? null : fetchers.map(p, [p, p.owner()])"
explains: [cluster.version-failing, cluster.update-stalled, workload.*, class.*]
remedy:
- text: Read the events of the version pod for the pull error, and check the mirrors, proxy and pull secret.
  command: oc get pods,events -n openshift-cluster-version
- text: Or withdraw the request.
  command: oc adm upgrade --clear
references:
- https://github.com/openshift/cluster-version-operator/blob/6e719331fb5863141397f35b1f47bed42148a6dd/pkg/cvo/updatepayload.go
