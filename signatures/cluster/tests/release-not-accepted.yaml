objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  spec: {desiredUpdate: {version: 4.15.3}}
  status:
    conditions:
    - {type: ReleaseAccepted, status: "False", reason: RetrievePayload, message: 'Retrieving payload failed version="4.15.3" image="r.example/release@sha256:aa" failure=DETAIL'}
tests:
- name: no signature
  edit: {DETAIL: "The update cannot be verified: unable to verify sha256:aa against keyrings: verifier-public-key-redhat"}
  fires: {subject: ClusterVersion version, variant: unverified, says: [4.15.3, keyrings], alone: true}
- name: not mirrored
  edit: {DETAIL: "Unable to download and prepare the update: deadline exceeded"}
  fires: {says: [cannot be retrieved, deadline exceeded]}
- name: an acknowledgement is due
  edit: {RetrievePayload: PreconditionChecks, DETAIL: 'Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired": APIs are removed'}
  fires: {variant: acknowledgement, says: [admin-acks]}
- name: accepted
  edit: {'"False"': '"True"'}
  healthy: true
- name: overrides are saved before they go
  edit: {RetrievePayload: PreconditionChecks, DETAIL: 'Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet"'}
  fires: {variant: overrides, says: [-o yaml > clusterversion.yaml]}
