version: 1
id: argocd.application-fault
about: An Application cannot be compared or synced for a known reason, in its repository, manifests, project, destination or rights.
severity: error
each: Application.argoproj.io
where: argoSaid
with:
  # Name, pattern, title, cause and fix. The first that fits is used.
  table: >-
    [['rights', 'application-controller" cannot \\w+ resource "[^"]+" in API group "[^"]*" in the namespace|(?i)namespace "[^"]+" for \\w+ "[^"]+" is not managed', 'has no rights in its target namespace',
    'The controller has permissions only in namespaces that are labelled argocd.argoproj.io/managed-by, and there only those of an admin.', 'Have the namespace managed by this Argo CD. If it is already, bind a role for the resource to the controller.'],
    ['scope', 'application-controller" cannot .* at the cluster scope|can ?not be managed when in namespaced mode', 'may not manage cluster-scoped resources',
    'A namespaced instance has no cluster permissions, and the default instance only some.', 'Take the resource out of the application, or have the rights widened.'],
    ['project', 'not permitted in project|do not match any of the allowed destinations|project \\S+ which does not exist|is not permitted to use project', 'is not allowed by its AppProject',
    'The project is missing, or does not list this repository, destination or kind.', 'Correct spec.project, or add just that entry to sourceRepos, destinations, sourceNamespaces or clusterResourceWhitelist of the AppProject.'],
    ['cluster', 'cluster "[^"]+" not found|no clusters with this name|clusters with the same name|asked for the client to provide credentials', 'cannot use its destination cluster',
    'The cluster is not registered under this name or address, or its token is no longer valid.', 'Correct spec.destination, or renew the cluster Secret of Argo CD.'],
    ['host', 'knownhosts: key', 'does not know the SSH key of its Git server', 'The host key is missing from the known hosts, or has changed.', 'Check the key with the owner of the server, and add it to spec.initialSSHKnownHosts of the ArgoCD or to argocd-ssh-known-hosts-cm.'],
    ['trust', '(?i)(generate manifest|list refs|git fetch|info/refs|helm).*(unknown authority|SSL certificate problem)', 'does not trust the certificate of its repository',
    'The repo server lacks the CA that signed it.', 'Add the CA to the ConfigMap argocd-tls-certs-cm, under the host name of the repository. Do not switch verification off.'],
    ['login', '(?i)authentication required|authorization failed|could not read Username|ssh: unable to authenticate|SSH_AUTH_SOCK|Permission denied \\(publickey|repository not found|HTTP Basic: Access denied', 'cannot log in to its repository',
    'No repository Secret matches the URL, or its credentials are wrong or have expired.', 'Correct url and the credentials in the Secret that is labelled argocd.argoproj.io/secret-type=repository, in the namespace of Argo CD.'],
    ['source', '(?i)app path does not exist|unable to resolve \\S+ to a commit SHA|chart \\S+ (version \\S+ )?not found', 'names a path or revision that does not exist', 'The folder, branch, tag or chart was renamed, removed or mistyped.', 'Correct path, targetRevision or chart in the source of the Application.'],
    ['timeout', 'failed timeout after|DeadlineExceeded desc', 'times out while its manifests are made', 'The repo server is short of CPU, the repository is large, or it cannot be reached.',
    'In the ArgoCD, raise spec.repo.resources and spec.repo.execTimeout, and ARGOCD_APPLICATION_CONTROLLER_REPO_SERVER_TIMEOUT_SECONDS in spec.controller.env.'],
    ['helm', 'must specify --enable-helm', 'needs Helm in Kustomize', 'Kustomize renders charts only with an option.', 'Set spec.kustomizeBuildOptions to --enable-helm in the ArgoCD.'],
    ['plugin', 'could ?n.t find cmp-server plugin|plugin with name \\S+ is not supported', 'names a plugin that the repo server lacks', 'Plugins run as sidecars, and none has this name or discovers the source.', 'Add it to spec.repo.sidecarContainers of the ArgoCD, or correct the name, which includes its version.'],
    ['render', '(kustomize build|helm template).* failed exit status|Failed to unmarshal "|error converting YAML to JSON', 'has manifests that do not render', 'Helm, Kustomize or the YAML parser fails on this revision.', 'Run the command of the message on a checkout, and commit the correction.'],
    ['size', 'annotations: Too long', 'has a resource too large for client-side apply', 'The last-applied-configuration annotation may hold 262144 bytes.', 'Add ServerSideApply=true to spec.syncPolicy.syncOptions.'],
    ['immutable', 'field is immutable|updates to statefulset spec|spec is immutable|may not change once set', 'changes an immutable field', 'The API server does not allow this change to an existing object.', 'Restore the value in Git, or give the resource a new name.'],
    ['crd', 'Make sure the "[^"]+" CRD is installed|ensure CRDs are installed first|no matches for kind|could not find the requested resource', 'uses a kind that the cluster does not serve',
    'The CRD is not installed yet, or that API version was removed.', 'Correct the apiVersion, or install the CRD in an earlier sync wave and give the resource the sync option SkipDryRunOnMissingResource=true.'],
    ['namespace', 'namespaces "[^"]+" not found', 'targets a namespace that does not exist', 'Argo CD makes a namespace only if told to.', 'Create the namespace, or add CreateNamespace=true to spec.syncPolicy.syncOptions.'],
    ['schema', 'field not declared in schema', 'meets a field that Argo CD does not know', 'The cluster is newer than the schema built into this Argo CD, or the field is misspelt.', 'Correct the field or update Argo CD. Meanwhile use the compare option ServerSideDiff=true.'],
    ['empty', 'auto-sync will wipe out all resources', 'would delete all its resources', 'Its source now renders nothing, so the automated sync is held.', 'Correct the path or the commit. Do not set allowEmpty unless everything is meant to go.'],
    ['shared', 'is part of (applications|a different application)|appeared \\d+ times among', 'shares a resource with another source', 'Two applications or sources define the same object and overwrite each other.', 'Keep it in one of them. Give it the sync option Prune=false first, so that the other does not delete it.']]
  row: table.filter(r, argoSaid.matches(r[1])).first()
  source: self.spec.source.or(self.spec.sources.first())
  target: argoSaid.extract('[nN]amespace "([^"]+)"').or(self.spec.destination.namespace)
when: row
group: "${row[0]} ${row[0] in ['host', 'trust', 'login', 'timeout'] ? source.repoURL : row[0] == 'cluster' ? self.spec.destination.name.or(self.spec.destination.server) : self.name}"
title: Application ${self.name} ${row[2]}
summary: "${self}${? (and ${more(members, 'other')})} is ${self.status.sync.status.or('not synced')}: ${abridge(argoSaid, 600)}"
cause: ${row[3]}
variants:
- {name: risk, when: '!argoErrors && !argoFailed && !argoHangs', severity: warning}
evidence: ["argoErrors.map(c, c.message)", "argoFailed || argoHangs ? argoSync.message : null", "argoWarnings.map(c, c.message)"]
explains: [argocd.application-unwell, object.stuck-deletion]
blames: "row[0] == 'timeout' ? argoParts.filter(p, p.name.contains('-repo-server-')) : null"
remedy:
- text: ${row[4]}
- text: This label makes Argo CD an admin of the namespace.
  command: oc label namespace ${target} argocd.argoproj.io/managed-by=${self.status.controllerNamespace.or(self.namespace)}
  destructive: true
  if: row[0] == 'rights'
- text: List the instance's namespace in ARGOCD_CLUSTER_CONFIG_NAMESPACES of the operator's Subscription, and bind a ClusterRole for just these kinds to its controller. Whoever can commit then has those rights.
  destructive: true
  if: row[0] == 'scope'
- text: If the new value is needed, delete that one resource and sync. A claim loses its data, and a workload stops meanwhile.
  destructive: true
  if: row[0] == 'immutable'
- do: verifyApplication
