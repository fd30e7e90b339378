version: 1
about: What the change and common factor probes know. docs/investigation.md has the form of the rows.
words:
  # Managers whose writes are the platform's routine, and no one's decision.
  routineManagers: ['.*operator.*', 'kube-(?:apiserver|scheduler|controller-manager)', '(?:openshift|machine-config|service-ca|cloud)-.*', '.*-controller-manager',
    'cluster-(?:bootstrap|policy-controller)', 'pod-security-admission-label-synchronization-controller', 'openshift\.io/.*', kubelet, olm, catalog, manager,
    'ovn.*', 'multus.*', 'csi-.*', 'machine-.*', 'nodelink-controller', 'service-catalog', 'persistentvolume-controller', kubeadm, k3s]
  # Kinds whose change breaks no running workload.
  inertKinds: [ServiceMonitor, PodMonitor, PrometheusRule, AlertmanagerConfig, GrafanaDashboard, PodDisruptionBudget, HorizontalPodAutoscaler, BuildConfig, Template,
    Pipeline, PipelineRun, Task, TaskRun, Workflow, Backup, Schedule, VolumeSnapshot, VolumeSnapshotContent, User, Identity, Group, OAuthAccessToken, Project, Image,
    ConsoleLink, ConsoleNotification, Role, RoleBinding, ClusterRole, ClusterRoleBinding]
  # Kinds that bear on the clients of the Services in their namespace too.
  guardKinds: [PeerAuthentication, AuthorizationPolicy, DestinationRule]
  # KIND or KIND/NAMESPACE/NAME, its fields, whom they bear on, and how those then fail.
  bearsOn:
    - 'ConfigMap ^(?:data|binaryData) ^Pod value'
    - 'ConfigMap ^(?:data|binaryData) ^Pod (?:pars|load|read|invalid|valida|bad|error in).{0,30}config|config.{0,40}(?:invalid|pars|syntax)|yaml: (?:line|unmarshal)|syntax error|unknown (?:directive|field|option)'
    - 'Secret ^data ^Pod value'
    - 'Secret ^data.*(?i:pass|token|key|secret|cred|auth) ^Pod authentication failed|access denied for user|wrongpass|invalid (?:password|credentials|api.?key)|InvalidAccessKeyId|SignatureDoesNotMatch'
    - 'Secret ^data.*\.(?:crt|key|pem) ^Pod private key does not match|key values mismatch|PEM data|no start line'
    # For bundles without revisions. Any message about a pull names the image, so that is left out.
    - 'Deployment ^spec\.template\.spec\.(?:[^c]|containers[^.]*\.[^i]) ^Pod value'
    - 'DaemonSet ^spec\.template\.spec\.(?:[^c]|containers[^.]*\.[^i]) ^Pod value'
    - 'StatefulSet ^spec\.template\.spec\.(?:[^c]|containers[^.]*\.[^i]) ^Pod value'
    # State that one replica keeps to itself.
    - 'Deployment ^spec\.replicas ^Pod (?:missing|unknown|no such) (?:saved |oauth )?(?:state|session)\b|(?:state|session|nonce)(?: id)? (?:mismatch|not found|unknown)|csrf'
    - 'ServiceAccount ^automount ^Pod serviceaccount/(?:token|namespace|ca.crt)'
    - 'ServiceAccount ^imagePullSecrets ^Pod unauthorized|authentication required|access denied'
    - 'Namespace pod-security\.kubernetes\.io/enforce . violates PodSecurity'
    - 'Namespace sa\.scc\. ^Pod permission denied'
    - 'Namespace ^metadata\.(?:labels|annotations) . lead'
    - 'LimitRange ^spec . usage per (?:container|pod) is|limit to request ratio|must be less than or equal to \w+ limit'
    - 'ResourceQuota ^spec . lead'
    - 'NetworkPolicy ^spec ^Pod lead'
    - 'EgressFirewall.k8s.ovn.org ^spec ^Pod i/o timeout|timed out|ETIMEDOUT|network is unreachable'
    - 'EgressNetworkPolicy.network.openshift.io ^spec ^Pod i/o timeout|timed out|ETIMEDOUT|network is unreachable'
    - 'AdminNetworkPolicy.policy.networking.k8s.io ^spec ^Pod i/o timeout|timed out|ETIMEDOUT'
    - 'BaselineAdminNetworkPolicy.policy.networking.k8s.io ^spec ^Pod i/o timeout|timed out|ETIMEDOUT'
    - 'EgressIP.k8s.ovn.org ^spec ^Pod lead'
    - 'PeerAuthentication.security.istio.io ^spec ^Pod reset by peer|connection termination|empty reply|upstream connect error'
    - 'AuthorizationPolicy.security.istio.io ^spec ^Pod RBAC: access denied'
    - 'DestinationRule.networking.istio.io ^spec ^Pod upstream connect error|no healthy upstream'
    - 'Role ^rules ^Pod is forbidden: User'
    - 'RoleBinding ^(?:subjects|roleRef) ^Pod lead'
    - 'Tuned.tuned.openshift.io ^spec ^(?:Pod|Node) lead'
    - 'SecurityContextConstraints . ^Pod permission denied|read-only file system|runAsNonRoot|operation not permitted'
    - 'MutatingWebhookConfiguration ^webhooks ^Pod lead'
    - 'PersistentVolumeClaim ^spec ^PersistentVolumeClaim lead'
    - 'StorageClass ^(?:parameters|mountOptions|metadata\.annotations) ^PersistentVolumeClaim value'
    - 'Node ^(?:spec\.taints|metadata\.labels) ^(?:Pod|Node) lead'
    - 'Scheduler ^spec ^Pod lead'
    - 'Proxy ^spec\.(?:https?Proxy|noProxy) . proxyconnect|proxy authentication|from proxy|via proxy|(?:Get|Post|Head) "https://[^"]+": (?:Forbidden|Service Unavailable|Bad Gateway)'
    - 'Proxy ^spec\.trustedCA . signed by unknown authority'
    - 'ConfigMap/openshift-config/user-ca-bundle ^data . signed by unknown authority'
    - 'Secret/openshift-config/pull-secret ^data . (?:pull|manifest|image).*(?:unauthorized|authentication required|invalid username/password)'
    - 'Image.config.openshift.io ^spec\.registrySources . source image rejected|rejected by policy|registry \S+ is blocked'
    - 'Image.config.openshift.io ^spec\.additionalTrustedCA . (?:pull|pinging).*unknown authority'
    - 'ImageDigestMirrorSet ^spec . mirrors also failed|registry \S+ is blocked'
    - 'ImageTagMirrorSet ^spec . mirrors also failed|registry \S+ is blocked'
    - 'ImageContentSourcePolicy ^spec . mirrors also failed'
    - 'DNS.operator.openshift.io ^spec\.(?:servers|upstreamResolvers) . server misbehaving|SERVFAIL|lookup \S+.*(?:i/o timeout|no such host)|temporary failure in name resolution'
    - 'DNS.config.openshift.io ^spec (?:dns|ingress) value'
    - 'Ingress.config.openshift.io ^spec (?:ingress|console|authentication|^Route) value'
    - 'IngressController ^spec\.(?:nodePlacement|replicas) ingress nodes are available'
    - 'IngressController ^spec\.(?:routeSelector|namespaceSelector) (?:console|authentication|ingress|^Route) not admitted|503|canary'
    - 'IngressController ^spec\.(?:tlsSecurityProfile|clientTLS|defaultCertificate) (?:console|authentication|ingress) tls: |x509: '
    - 'APIServer ^spec\.tlsSecurityProfile . protocol version|handshake failure|no cipher suite|unsupported protocol'
    - 'APIServer ^spec\.servingCerts . x509: .*api|api.*x509: '
    - 'APIServer ^spec (?:apiserver|authentication) value'
    - 'OAuth ^spec (?:authentication|console) value'
    - 'Authentication.config.openshift.io ^spec\.serviceAccountIssuer . unauthorized|invalid bearer token|InvalidIdentityToken'
    - 'Network.config.openshift.io ^spec (?:network|ovn|sdn|multus) value'
    - 'Network.operator.openshift.io ^spec (?:network|ovn|sdn|multus) value'
    - 'FeatureGate ^spec (?:^ClusterOperator|^Node|^MachineConfigPool|\sopenshift-) value'
    - 'ConfigMap/openshift-monitoring/cluster-monitoring-config ^data monitoring value'
    - 'ConfigMap/openshift-config/cloud-provider-config ^data (?:cloud|storage|csi|machine-api) value'
    - 'Node.config.openshift.io ^spec\.cgroupMode ^Pod OOM-?Killed|/sys/fs/cgroup'
    - 'ContainerRuntimeConfig ^spec.*defaultRuntime ^Pod \b(?:crun|runc)\b'
    - 'KubeletConfig ^spec.*(?i:pidsLimit) ^Pod resource temporarily unavailable|unable to create (?:new )?(?:native )?thread|can.t start new thread|cannot fork'
    - 'ContainerRuntimeConfig ^spec.*pidsLimit ^Pod resource temporarily unavailable|unable to create (?:new )?(?:native )?thread|can.t start new thread|cannot fork'
    - 'KubeletConfig ^spec.*(?:maxPods|podsPerCore) ^Pod too many pods|OutOfpods'
    - 'KubeletConfig ^spec.*eviction ^(?:Pod|Node) low on resource|has (?:disk|insufficient memory)'
    - 'KubeletConfig ^spec ^(?:Node|MachineConfigPool) value'
    - 'ContainerRuntimeConfig ^spec ^(?:Node|MachineConfigPool) value'
    - 'MachineConfig ^spec ^(?:Node|MachineConfigPool) value'
  # A field of a pod, and how the pod fails when it is wrong.
  podFieldEffects:
    - 'resources\.limits\.memory OOM-?Killed'
    - 'resources\.limits\.ephemeral-storage ephemeral local storage'
    - '^(?:nodeSelector|affinity) node affinity|node selector|anti-affinity rules'
    - 'readOnlyRootFilesystem read-only file system|EROFS|no usable temporary directory'
    - '(?:runAs\w+|fsGroup|capabilities|privileged|seLinuxOptions|seccompProfile) permission denied|operation not permitted|runAsNonRoot'
    - 'livenessProbe Liveness probe failed'
    - 'readinessProbe Readiness probe failed'
    - 'startupProbe Startup probe failed'
    - '\.(?:command|args)\[ executable file .*not found|unknown (?:flag|option|command)|flag provided but not defined|unrecognized (?:option|argument)'
    - '^serviceAccountName is forbidden: User'
    - '^automountServiceAccountToken serviceaccount/token'
    - '^dns(?:Policy|Config) no such host|name resolution|UnknownHost'
    - '\.env\[(?i:https?_proxy|no_proxy)\] proxyconnect|from proxy|via proxy'
    - '\.env\[(?:JAVA_\w+|NODE_OPTIONS)\] OutOfMemoryError|Could not create the Java Virtual Machine|heap out of memory'
with:
  # The best proved change, if it settles what broke the candidate.
  culprit: "self.troubles().exists(t, t.severity != 'warning') ? self.changes().filter(c, c.proof).first() : null"
  # The candidate's split, if it settles what broke the pod. A node's own error comes first, and pods that may only be young prove nothing.
  divide: >-
    !activity().early && (dated() || self.troubles().exists(t, t.severity != 'warning')) ?
    cel.bind(s, self.commonFactor(), s.proof && s.pods.first() == self && !troubles(s.nodes).exists(t, t.severity != 'warning') ? s : null) : null
