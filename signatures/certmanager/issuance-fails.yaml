version: 1
id: certmanager.issuance-fails
about: cert-manager cannot issue for a known reason, such as a failing self check, a DNS provider, a rate limit, or an issuer that is missing or refused.
severity: error
each: [Certificate.cert-manager.io, CertificateRequest.cert-manager.io, Order.acme.cert-manager.io, Challenge.acme.cert-manager.io, Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]
where: issuanceStalled
with:
  unapproved: self.kind == 'CertificateRequest' && !self.condition('Approved') && !self.condition('Denied') && !self.condition('Ready') && seen(self.servedBy()).all(d, d.status.readyReplicas)
  # Name, pattern, title, cause and fix. The first that fits is used.
  table: >-
    [['limit', 'rateLimited|too many (certificates|failed|new orders|registrations)', 'has hit a rate limit of the ACME server',
    'Too many certificates or failed attempts were asked for these names.', 'Wait until the time that the message gives. Stop whatever recreates the Certificate or its Secret, and test against a staging server.'],
    ['issuer', '[Rr]eferenced "?\\w*Issuer"? not found|issuer\\S* "[^"]+" not found', 'names an issuer that does not exist',
    'An issuerRef without kind means an Issuer in the same namespace, not a ClusterIssuer.', 'Correct the name and kind in spec.issuerRef of the Certificate, or the annotation that it is made from.'],
    ['solver', 'no configured challenge solvers|Failed to determine a valid solver', 'fits no solver of its issuer',
    'No selector of a solver matches the name, or it is a wildcard, which needs DNS-01.', 'Add a solver for the name to spec.acme.solvers of the issuer.'],
    ['secret', '(?i)secrets? "[^"]+" not found|specified key "[^"]+" not found|no (data|key) for "|no key "[^"]+" in secret', 'lacks a Secret or a key in it',
    'An Issuer reads Secrets in its own namespace, and a ClusterIssuer only in the cluster resource namespace, by default cert-manager.', 'Create the Secret in that namespace, with the key that the issuer names.'],
    ['hook', 'cannot create resource "[^"]+" in API group "[^"]*" at the cluster scope|could not find the requested resource \\(post |unable to handle the request \\(post ', 'cannot call its DNS webhook solver',
    'The solver is not installed or not running, its groupName or solverName differs, or cert-manager lacks the permission to call it.', 'Match groupName and solverName in the issuer to the webhook, and check its APIService and role binding.'],
    ['account', 'Failed to (register|verify|update) ACME account|accountDoesNotExist|externalAccountRequired', 'cannot register its ACME account',
    'The controller cannot reach or trust the ACME server, or the server refuses the email address or external account binding.', 'Correct server, email, caBundle or externalAccountBinding in spec.acme. Behind a proxy, give the operator the proxy and its CA.'],
    ['vault', '(?i)vault.*(denied|sealed|error|fail)|failed to \\w+ vault', 'is refused by Vault or cannot reach it',
    'Vault is sealed or unreachable, or its login role, policy or PKI role does not allow the request.', 'Correct server, path, caBundle and auth in spec.vault of the issuer, or the role and policy in Vault.'],
    ['ca', 'certificate is not a CA|Error (getting|verifying) keypair for CA', 'has no usable CA key pair',
    'Its Secret must hold a CA certificate and the matching key.', 'Put a certificate with CA:TRUE and its key into tls.crt and tls.key of the Secret in spec.ca.'],
    ['caa', 'error:caa|CAA record', 'is forbidden by a CAA record', 'The CAA records of the domain do not allow this authority, or cannot be read.', 'Add a CAA record for the authority to the public zone.'],
    ['name', 'rejectedIdentifier|error:badCSR|redundant with a wildcard|does not exist in the list of DNS names', 'asks for a name that the authority refuses',
    'A name is private, too long, redundant, or only in commonName.', 'Correct dnsNames and commonName in the Certificate, or use a private issuer.'],
    ['zone', '(?i)zone \\S+ not found|could not find the (start of authority|SOA)|no matching \\w+ domain|Found no Zones|failed to determine Route 53 hosted zone ID: zone', 'cannot find its DNS zone',
    'The SOA lookup finds a zone that the provider account does not hold, as with split-horizon DNS or a delegated name.', 'Name the zone in the solver, or have the controller ask public name servers.'],
    ['provider', '(?is)AccessDenied|InvalidClientTokenId|SignatureDoesNotMatch|NoCredentialProviders|AuthorizationFailed|AADSTS|Cloudflare API.*Error: \\d+|googleapi: Error 40|bad authentication|DNS update failed.*(REFUSED|NOTAUTH)', 'is refused by its DNS provider',
    'The credentials of the solver are missing or wrong, or lack the permission to change the zone.', 'Correct the credentials that the dns01 solver of the issuer names, and their rights on the zone.'],
    ['resolver', '(?i)DNS-01 challenge propagation.*(timeout|refused|unreachable|SERVFAIL|no route)', 'cannot query the name servers for its self check',
    'The controller asks the authoritative name servers directly on port 53, and a firewall or egress rule blocks that, or they refuse.', 'Open port 53 from the controller to those servers, or have it ask only a resolver that it can reach.'],
    ['propagation', 'not yet propagated', 'does not see its TXT record', 'The name servers that the controller asks serve another view of the zone (split-horizon DNS), or the record went to a zone that is not delegated.',
    'Look _acme-challenge up from outside. If it is there, have the controller ask public name servers; if not, correct the zone or cnameStrategy of the solver.'],
    ['route', '(?i)HTTP-01 challenge propagation: (wrong status code|did not get expected response)', 'gets a wrong answer to its HTTP self check',
    'The request does not reach the solver pod: no controller serves the class of the solver Ingress, a redirect or another route takes the path, or the pod is not ready or shut in by a NetworkPolicy.',
    'Set the ingress class of the http01 solver in the issuer to the one that serves the host, and let /.well-known/acme-challenge/ through on port 80.'],
    ['reach', 'failed to perform self check', 'cannot reach its own host name for the HTTP self check',
    'From inside the cluster the name does not resolve, or port 80 of the load balancer is unreachable, as without hairpin NAT or behind a proxy.', 'Make the name resolve and answer on port 80 from the controller pod, or use a dns01 solver.'],
    ['validation', 'acme:error:(connection|dns|unauthorized|tls)|acme: authorization error', 'fails validation by the ACME server',
    'The self check passed, but from the internet the name resolves elsewhere, or a firewall blocks port 80.', 'Correct the public A, AAAA or TXT records and the firewall, or use a dns01 solver.'],
    ['approval', '^unapproved|(?i)request (has been|was) denied|No policy approved|not (yet )?been approved', 'is not approved',
    'A policy denies the request, or the built-in approver is off or may not approve for this issuer.', 'Make the Certificate fit a CertificateRequestPolicy that is bound to cert-manager, or enable an approver.'],
    ['key', 'does not match requirements on Certificate|User intervention required', 'has a stored key that no longer fits its spec',
    'With rotationPolicy Never, cert-manager does not replace the private key.', 'Set spec.privateKey.rotationPolicy to Always in the Certificate.']]
  row: "table.filter(r, (unapproved ? 'unapproved' : issuanceSaid).matches(r[1])).first()"
when: row
group: ${self.kind} ${row[0]} ${issuanceIssuer}
title: ${self.kind} ${self.name} ${row[2]}
summary: >-
  ${self}${? (and ${more(members, 'other')})}${? for ${self.spec.dnsName}}${? is ${self.status.state} and} has been stuck${? for ${age(issuanceSince)}}${?: ${abridge(issuanceSaid, 520)}}
  ${if self != issuanceIssuer}${?| Its issuer is ${issuanceIssuer}.}${end} ${?The certificate ends at ${issuanceCertificate.status.notAfter}.}
cause: ${row[3]}
variants:
- {name: not-urgent, when: issuanceMild, severity: warning}
evidence: [self.status.reason, "self.condition('Issuing')", "self.condition('Ready')", self.metadata.name]
explains: [certmanager.stalled, workload.pod-stuck-creating, cert.expired, cert.expiring]
affects: issuanceHarmed
blames:
- self.dependencies().filter(o, o.group.endsWith('cert-manager.io'))
- "row[0] in ['route', 'reach'] ? seen('Pod', self.namespace).filter(p, p.owner() == self) : null"
- "row[0] in ['hook', 'vault', 'account'] ? servicesIn(issuanceWords, self.namespace) : null"
- "row[0] == 'hook' ? seen('APIService').filter(a, a.spec.group == self.spec.solver.dns01.webhook.groupName) : null"
- "row[0] in ['secret', 'ca'] && self.spec.ca ? having('Certificate.cert-manager.io', 'spec.secretName', self.spec.ca.secretName) : null"
remedy:
- text: ${row[4]}
- text: To choose the resolver, add --dns01-recursive-nameservers-only and --dns01-recursive-nameservers=ADDRESS:53 to spec.controllerConfig.overrideArgs. The operator reverts edits to the Deployment.
  command: oc edit certmanager.operator.openshift.io cluster
  if: row[0] in ['zone', 'resolver', 'propagation']
- text: Make a change of the solver or account in the issuer.
  command: oc edit ${issuanceIssuer}
  if: row[0] in ['solver', 'hook', 'account', 'vault', 'provider', 'route']
- text: A challenge keeps the solver that it was made with. After changing the issuer, delete the request, which gives up its pending order.
  command: oc delete ${issuanceRequest}
  destructive: true
  if: issuanceRequest && row[0] in ['solver', 'hook', 'provider', 'route', 'zone']
- do: verifyIssuance
