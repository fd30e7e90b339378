version: 1
id: virt.migration-failing
about: The live migrations of a virtual machine fail, for its CPU model, its write rate, the network or the lack of a target node.
severity: warning
each: VirtualMachineInstance.kubevirt.io
where: self.status.phase == 'Running' && !self.is('LiveMigratable', 'False') && self.dependents('VirtualMachineInstanceMigration.kubevirt.io')
with:
  runs: self.dependents('VirtualMachineInstanceMigration.kubevirt.io').filter(m, !(time(m) < time(self)))
  done: runs.filter(m, m.status.phase == 'Succeeded')
  failed: runs.filter(m, m.status.phase == 'Failed' && age(m) < '6h' && !done.exists(d, time(d) >= time(m)) && !m.status.migrationState.abortRequested)
  open: runs.filter(m, !(m.status.phase in ['Succeeded', 'Failed']))
  targets: flat(open.map(m, m.dependencies('Pod'))).filter(p, p.status.phase == 'Pending' && !p.spec.nodeName)
  stuck: targets.exists(p, age(p) > '4m')
  said: >-
    flat([failed.map(m, m.status.migrationState.failureReason), self.status.migrationState.failureReason,
    (failed + open + [self]).warnings().filter(e, e.reason.contains('Migrat') || e.message.contains('igration')).take(20).map(e, e.message),
    targets.map(p, p.condition('PodScheduled').message), open.map(m, m.status.conditions.map(c, c.message))]).filter(t, t)
  table: >-
    [['cpu', "guest CPU doesn't match|required CPU model|missing features|TSC frequency"], ['busy', 'not completed after|migration stuck for|Live migration stuck'],
    ['network', 'no route to host|i/o timeout|onnection refused|onnection timed out|onnection reset|client socket is closed|Cannot recv data|migration network'],
    ['target', 'nschedulable|nodes are available|exceeded quota']]
  row: table.filter(r, said.exists(t, t.matches(r[1]))).first()
  reason: said.filter(t, row && t.matches(row[1])).first().or(said.first())
  refusal: targets.first().condition('PodScheduled').message.split(' preemption:')[0]
  demands: flat(targets.map(p, p.spec.nodeSelector.filter(k, k.matches(r'^(cpu-model-migration|cpu-model|cpu-feature|host-model-\S+)\.node\.kubevirt\.io/'))))
  unmet: >-
    seen('Node') ? demands.filter(k, !seen('Node').exists(n, n.name != self.status.nodeName && n.metadata.labels[k] == 'true')) : []
  fault: "unmet ? 'cpu' : row[0]"
when: stuck || size(failed) > 1 || failed && (guestDrained || age(failed.first()) < '2h' && !open)
title: Virtual machine ${self.name} fails to live-migrate${if guestDrained}, and blocks the drain of ${self.status.nodeName}${end}
summary: >-
  ${self} is still on ${self.status.nodeName}${? after ${plural(size(failed), 'failed migration')}}${?: ${abridge(reason, 380)}}
  ${if refusal != reason.split(' preemption:')[0]}${?Its target pod cannot be placed: ${clip(refusal, 220)}}${end} ${?No other node has ${unmet.take(3)}.}
cause: >-
  ${if fault == 'cpu'}The guest runs with the CPU model of the node that it started on, and the other nodes have an older or different CPU.${else if fault == 'busy'}The
  guest changes its memory faster than the migration can copy it, so the migration does not converge before its timeout.${else if fault == 'network'}The virt-handler
  pods of the two nodes cannot keep a connection over the migration network.${else if fault == 'target'}No other node has room for a second copy of the machine and
  fits its selectors.${end} The guest keeps running where it is.
variants:
- name: blocks-drain
  when: guestDrained
  severity: error
evidence: [reason, "targets.first().condition('PodScheduled')", failed.first().status.phase]
affects: ["guestDrained ? guestHolds : null", targets, failed, open, "flat(failed.map(m, m.dependencies('Pod')))"]
explains: [mco.drain-blocked-by-budget, mco.drain-failed, workload.unschedulable, workload.pod-failed]
remedy:
- text: Set a CPU model that all nodes have, in spec.template.spec.domain.cpu.model, or for all machines as defaultCPUModel. The guest must restart to take it.
  command: oc edit ${guest}
  destructive: true
  if: fault == 'cpu'
- text: Allow auto-converge or more bandwidth and time, in liveMigrationConfig or a MigrationPolicy. Post-copy always ends, but loses the guest if the network fails.
  command: oc edit ${virtSettings}
  if: fault == 'busy'
- text: Check the attachment, address range, VLAN and MTU of the network that liveMigrationConfig names, on both nodes.
  command: oc get ${virtSettings} -o yaml
  if: fault == 'network'
- text: Free, uncordon or add a node that fits, or widen the machine's node selector and affinity or the namespace's quota.
  if: fault == 'target'
- text: Read the logs of the target's launcher pod, and of virt-handler on both nodes.
  command: oc describe vmim -n ${self.namespace}
  if: "!fault"
- {do: stopGuestForDrain, if: guestDrained}
- do: verifyGuest
references: https://github.com/harvester/harvester/issues/3015
