version: 1
id: machine.autoscaler-limited
about: Pods wait for a node that the cluster autoscaler may not or cannot add.
severity: warning
each: Pod
where: self.status.phase == 'Pending' && self.is('PodScheduled', 'False') && age(self) > '15m'
with:
  refusal:
    text: self.events().filter(e, e.reason == 'NotTriggerScaleUp' && age(e) < '30m')
    match: '(?P<limit>max node group size reached|max cluster [\w, ]+ limit reached|max total nodes in cluster reached|in backoff after failed scale-up)'
when: refusal
group: ${refusal.limit}
title: "The autoscaler adds no node: ${refusal.limit}"
summary: "${plural(size(members), 'pod')}, such as ${self}, cannot be scheduled: ${clip(self.condition('PodScheduled').message, 280)} The autoscaler says: ${refusal.text}"
cause: The autoscaler stays within maxReplicas of each MachineAutoscaler and the resourceLimits of the ClusterAutoscaler, and backs off from a set whose Machines fail.
blames: ["refusal.limit.contains('backoff') ? seen('MachineSet') : null"]
explains: [workload.*, class.*]
remedy:
- text: Raise the limit that was reached, or repair the MachineSet that fails.
  command: oc get clusterautoscaler,machineautoscaler,machinesets.machine.openshift.io -n openshift-machine-api -o yaml
