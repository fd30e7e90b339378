version: 1
id: cluster.updates-not-retrieved
about: The cluster has a channel but cannot learn which updates are available.
severity: info
each: ClusterVersion
where: self.is('RetrievedUpdates', 'False', ['RemoteFailed', 'ResponseFailed', 'ResponseInvalid', 'VersionNotFound'])
with:
  retrieved: self.condition('RetrievedUpdates')
when: age(retrieved) > '1h'
since: retrieved
title: The cluster is offered no updates
summary: "${self} reports RetrievedUpdates=False (${retrieved.reason}): ${abridge(retrieved.message, 400)}"
cause: The update service cannot be reached or gives no usable answer. That is normal in a disconnected cluster, and harms nothing that runs.
evidence: retrieved
variants:
- name: not-in-channel
  when: retrieved.reason == 'VersionNotFound'
  cause: The channel ${self.spec.channel} does not hold the running version, as with a nightly build or the channel of another release.
  remedy:
  - text: Choose a channel that holds this version.
    command: oc adm upgrade channel <CHANNEL>
remedy:
- text: If the cluster should see updates, check spec.upstream, the proxy and the firewall.
  command: oc adm upgrade
