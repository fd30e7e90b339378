version: 1
id: defect.console-missing-plugin
about: The console crashes if its operator enables a plugin that has no ConsolePlugin.
bug: https://issues.redhat.com/browse/CONSOLE-4762
versions:
- {from: 4.19.7, fixed: 4.19.14}
exposed: absent
severity: error
each: Pod
where: self.namespace == 'openshift-console' && podIsDown
with:
  absent: get('Console.operator.openshift.io', 'cluster').spec.plugins.filter(p, get('ConsolePlugin.console.openshift.io', p) == null)
when: podCrashing.name == 'console' && absent
group: all
title: The console crashes on a plugin that is enabled but not installed
summary: Container ${podCrashing.name} of ${self} keeps crashing, and the enabled plugin ${absent} has no ConsolePlugin.
cause: The console crashes if its operator enables a plugin that has no ConsolePlugin.
evidence: podCrashing.state
explains: [workload.*]
remedy:
- text: Remove from spec.plugins each name that has no ConsolePlugin.
  command: oc edit console.operator.openshift.io cluster
