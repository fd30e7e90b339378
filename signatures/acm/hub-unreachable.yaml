version: 1
id: acm.hub-unreachable
about: A klusterlet cannot reach, trust or log in to its hub.
severity: error
each: Klusterlet.operator.open-cluster-management.io
with:
  cluster: self.spec.clusterName.or('<CLUSTER>')
  home: self.spec.namespace.or('open-cluster-management-agent')
  degraded: self.status.conditions.filter(c, c.status == 'True' && c.type.endsWith('Degraded') && c.reason.matches('BootstrapSecret|HubKubeConfig|ClusterNameMissing')).first()
  agents: seen('Pod', home).filter(p, p.name.matches('^klusterlet-(registration-)?agent-'))
  logged: seen(logErrors(agents)).filter(h, h.text.matches('x509|Unauthorized|dial tcp|forbidden|proxyconnect')).first()
  # The message opens with a dump of the whole request.
  said: degraded.message.split('\n').map(l, l.extract('^Failed to create .*\\} (with .*)$').or(l)).join('; ')
  words: said + ' ' + logged.text.or('')
  broken: agents.filter(p, !p.is('Ready', 'True') && !p.containers().exists(c, c.restartCount > 0))
when: "degraded ? degraded.lasted('10m') : logged.count > 5 && logged.text.matches('x509|Unauthorized') && age(logged) < '5m' && logged.first.lasted('10m')"
since: degraded.or(logged.first)
title: The klusterlet of ${cluster} cannot reach the hub
summary: "${self} ${if degraded}reports ${degraded.type} (${degraded.reason}): ${abridge(said, 480)}${else}reports no fault.${end}${? Its agent logs: ${abridge(logged.gist, 220)}}"
cause: The hub's API address in its kubeconfig does not resolve or answer from this cluster, for DNS, a firewall or a proxy.
evidence: [degraded, logged]
explains: [object.failing-condition, acm.cluster-unavailable, workload.crash-loop, workload.pod-not-ready, workload.pod-stuck-creating, workload.restarting-often]
affects: ["seen('Pod', home).filter(p, !(p in broken) || p.name.contains('work-agent'))", "seen('Pod', home + '-addon')", "ref('ManagedCluster.cluster.open-cluster-management.io', cluster)"]
blames: "degraded.reason.contains('Functional') && !logged ? agents : []"
remedy:
- text: Open the path to the hub's API. If the address or proxy is wrong, set it in a KlusterletConfig on the hub.
- do: importAgain
- do: verifyManaged
variants:
- name: untrusted
  when: words.contains('x509')
  title: The klusterlet of ${cluster} does not trust the hub's API certificate
  cause: Its kubeconfig Secrets carry their own CA for the hub, and the hub's certificate has been replaced, has expired or lacks this name.
  remedy:
  - text: On the hub, see that the API certificate is valid and has its whole chain, then delete the import Secret, which is made anew with the present CA.
    command: oc delete secret ${cluster}-import -n ${cluster}
    destructive: true
  - do: importAgain
  - do: verifyManaged
- name: unapproved
  when: degraded.reason.contains('BootstrapSecretFunctional') && !words.matches('dial tcp|proxyconnect')
  title: The hub has not approved or accepted the klusterlet of ${cluster}
  cause: The bootstrap credentials work, but the agent has no valid client certificate or rights. Its certificate request awaits approval, or hubAcceptsClient is false.
  remedy:
  - {text: 'On the hub, approve its request and set spec.hubAcceptsClient in the ManagedCluster. That admits the agent.', command: 'oc get csr -l open-cluster-management.io/cluster-name=${cluster}', destructive: true}
  - do: verifyManaged
- name: credentials
  when: (degraded.reason + words).matches('Unauthorized|BootstrapSecretMissing|provide credentials')
  title: The klusterlet of ${cluster} has no valid credentials for the hub
  cause: Its bootstrap Secret is missing or its token has expired, so it cannot get a new client certificate. That follows a long shutdown, or a restore of the hub.
  remedy: [{do: importAgain}, {do: verifyManaged}]
