version: 1
about: Word lists. A team's file adds to a list by using its name.
words:
  # Endings of condition types that report a fault when True. They win over goodConditions.
  badConditions: [Degraded, Failed, Failing, Failure, Failures, Error, Errors, Errored, Stalled, Unavailable, Unhealthy, Unreachable,
    Invalid, Irreconcilable, NotReady, NotAvailable, NotHealthy, Pressure]
  # Endings of those that report one when False.
  goodConditions: [Ready, Available, Healthy, Synced, Succeeded, Successful, Success, Valid, Validated, Reconciled, ReconcileComplete,
    Established, Accepted, Admitted, Programmed, ResolvedRefs, PodScheduled]
  # Whole types that speak for the whole object.
  summaryConditions: [Ready, Available, Healthy, Succeeded, Success, Successful]
  # Endings of the types that operatorFaults() looks at.
  operatorConditions: [Degraded, Available]
  # The state is meant.
  intendedReasons: [disabled, 'not ?(?:enabled|configured|required|needed|applicable|requested|used|managed)', unmanaged, removed,
    paused, suspended, stopped, halted, hibernat, 'scaled ?(?:down|to ?zero)', 'cancell?ed', skipped, 'completed?$', '^succe',
    AsExpected, '^idle', NoTraffic, VMINotExists, '^delet', '^terminating']
  # The state will pass.
  underWayReasons: [progressing, 'in ?progress', pending, waiting, creating, reconciling, 'init(?:ializing)?$', starting, deploying,
    installing, provisioning, updating, upgrading, scaling, issuing, 'running$', rollingout]
  # A reason or message with one of these quotes an error.
  errorReasons: [fail, error, unable to, cannot, could not, denied, forbidden, refused, invalid, not found, timed out, exceeded, x509]
  # Healthy clusters log these errors too, and they explain nothing.
  routineLines:
    - 'the object has been modified; please apply'
    - 'watch of .* (?:ended|closed) with'
    - too old resource version
    - required revision has been compacted
    - client-side throttling
    - 'TLS handshake error from \S+ (?:EOF|.*connection reset)'
    - 'rejected connection.*EOF'
    - Neither --kubeconfig nor --master
    - 'Unable to authenticate the request.*(?:invalid bearer token|token has)'
    - 'unable to write a (?:fallback )?JSON response'
    - would violate PodSecurity
    - because it is being terminated
    - could not find container
    - DeleteContainer returned error
    - context canceled
    - use of closed network connection
    - error reading preface from client
    - transport is closing
    - Could not construct reference to
    - informer cache is out of date
    - non-existent watch
  # Stack traces of Go, Python, Java and Node.js, and usage texts.
  fillerLines:
    - '^\s*(?:goroutine \d+ |created by |\[signal |\S+\.(?:go|s):\d+(?: \+0x.*)?$)'
    - '^[\w./*()\[\]-]+\((?:0x|\{|\.\.\.|\)).*$'
    - '^\s*(?:Traceback \(|File ".*", line |raise \w|\^+$|During handling of the above|The above exception was)'
    - '^\s*(?:at \S+(?: \(.*\)|\(.*\).*|:\d+)$|at (?:async|new|Object\.)|\.\.\. \d+ (?:more|common)|throw |Node\.js v|[{}\])]+$)'
    - '^\s*(?:--?[a-zA-Z][\w.-]*(?:[ ,=]|$)|[Uu]sage(?::| of )|[\w ]*[Ff]lags:$)'
  # These count only while they go on.
  passingLines: [connection refused]
  # So do these, which every controller logs when an API server restarts. Any case.
  retriedLines: ['failed to (watch|list)', 'leader ?election', resource lock, renew lease]
  # The program has ended, and the line before says why. Any case.
  epilogueLines: ['leader ?election lost', failed to renew lease, stopped leading, failed to release lock, error received after stop,
    '^exit status \d+$', 'exited with (?:code|status)', '^npm (?:ERR!|error)', '^make(?:\[\d+\])?: \*\*\*']
  # The program gave up, and an earlier error says why. Any case.
  vagueLines: [timed out waiting for, 'caches? (to )?(be )?sync', '\bexit(ing|ed| status| code)', shutting down]
  # The cause of the errors around it.
  rootLines: ['^Caused by: ', '^\s*\[cause\]: ', '^\s*---> ']
  # CLUSTEROPERATOR=KIND: the resource in which an operator keeps its unmerged conditions.
  operatorKinds: [authentication=Authentication.operator.openshift.io, cloud-credential=CloudCredential.operator.openshift.io,
    console=Console.operator.openshift.io, dns=DNS.operator.openshift.io, etcd=Etcd,
    image-registry=Config.imageregistry.operator.openshift.io, kube-apiserver=KubeAPIServer,
    kube-controller-manager=KubeControllerManager, kube-scheduler=KubeScheduler, network=Network.operator.openshift.io,
    openshift-apiserver=OpenShiftAPIServer, openshift-samples=Config.samples.operator.openshift.io]
  # These hold only configuration, though most operators list them.
  podlessNamespaces: [openshift, openshift-config, openshift-config-managed]
