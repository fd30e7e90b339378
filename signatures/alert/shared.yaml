version: 1
about: Where an alert's runbook is, and which operator answers for it.
with:
  # Insights archives keep an alert's labels, but not its runbook_url.
  runbookFolder: >-
    [['cluster-etcd-operator', 'etcd(DatabaseQuotaLowSpace|GRPC(Read|Write)?RequestsSlow|HighFsyncDurations|HighNumberOfFailedGRPCRequests|InsufficientMembers|MembersDown|NoLeader|SignerCAExpirationCritical)'],
    ['cluster-kube-apiserver-operator', 'AuditLogError|ExtremelyHighIndividualControlPlaneCPU|KubeAPIErrorBudgetBurn'],
    ['cluster-kube-controller-manager-operator', 'GarbageCollectorSyncFailed|KubeControllerManagerDown|PodDisruptionBudget(At)?Limit'],
    ['cluster-kube-scheduler-operator', 'KubeSchedulerDown'],
    ['cluster-version-operator', 'ClusterVersionOperatorDown|OpenShiftUpdateRiskMightApply'],
    ['cluster-dns-operator', 'CoreDNSErrorsHigh'],
    ['cluster-image-registry-operator', 'ImageRegistryStorage(Full|ReadOnly)'],
    ['machine-config-operator', '(ExtremelyHighIndividual|HighOverall)ControlPlaneMemory|KubeletHealthState|SystemMemoryExceedsReservation'],
    ['machine-config-operator', 'MachineConfigController(DrainError|PausedPoolKubeletCA|PoolAlert)|MachineConfigDaemon(Pivot|Reboot)Error'],
    ['cluster-network-operator', 'NoOvn(ClusterManager|Master)Leader|NoRunningOvn(ControlPlane|Master)|NodeWithoutOVNKubeNodePodRunning|V4SubnetAllocationThresholdExceeded'],
    ['cluster-network-operator', 'OVNKubernetes(ControllerDisconnectedSouthboundDatabase|NorthdInactive)'],
    ['cluster-monitoring-operator', 'Alertmanager((Cluster)?FailedToSendAlerts|FailedReload)|ClusterOperator(Degraded|Down)|TargetDown|TelemeterClientFailures'],
    ['cluster-monitoring-operator', 'Kube(APIDown|AggregatedAPIErrors|DeploymentReplicasMismatch|JobFailed|NodeNotReady|PersistentVolume(Inodes)?FillingUp|PodNotReady|letDown)'],
    ['cluster-monitoring-operator', 'Node(ClockNotSynchronising|FileDescriptorLimit|FilesystemAlmostOutOf(Files|Space)|Filesystem(Files|Space)FillingUp|RAIDDegraded)'],
    ['cluster-monitoring-operator', 'Prometheus(DuplicateTimestamps|OperatorRejectedResources|RemoteStorageFailures|RuleFailures|ScrapeBodySizeLimitHit|TargetSyncFailure)'],
    ['openshift-container-storage-operator', 'Ceph(Cluster(CriticallyFull|ErrorState|NearFull|ReadOnly|WarningState)|MgrIsAbsent|MonQuorum(AtRisk|Lost)|NodeDown)'],
    ['openshift-container-storage-operator', 'CephOSD(CriticallyFull|DiskNotResponding|DiskUnavailable|Down|Flapping|NearFull|SlowOps)']
    ].filter(r, self.labels.alertname.matches('^(' + r[1] + ')$')).first()[0]
  publishedRunbook: "runbookFolder ? 'https://github.com/openshift/runbooks/blob/master/alerts/' + runbookFolder + '/' + self.labels.alertname + '.md' : null"
  alertOperators: >-
    [['etcd', '^etcd'], ['kube-apiserver', '^(KubeAPI|AuditLog)'], ['kube-controller-manager', '^(KubeControllerManager|GarbageCollector)'],
    ['kube-scheduler', '^KubeScheduler'], ['machine-config', '^(MCC|MCD|MachineConfig)'], ['machine-api', '^Machine(API|With|NotYet|Health)'],
    ['network', '^(OVN|NoOvn|NoRunningOvn|NodeWithout(OVN|SDN)|SDN)'], ['dns', '^CoreDNS'], ['ingress', '^(HAProxy|IngressController)'],
    ['image-registry', '^ImageRegistry'], ['monitoring', '^(Prometheus|Alertmanager|Thanos|ClusterMonitoring)'],
    ['cloud-credential', '^CloudCredential']].filter(r, self.labels.alertname.matches(r[1])).map(r, r[0])
