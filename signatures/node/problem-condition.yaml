version: 1
id: node.problem-condition
about: A node reports that it has no network, or a problem detector reports a fault on it.
layer: health
severity: error
each: Node
where: self.is('Ready', 'True')
with:
  problem: >-
    self.status.conditions.filter(c, c.status == 'True' && c.type.matches('Unavailable$|Deadlock|Readonly|ReadOnly|^Frequent|Corrupt|Problem$|Unhealthy$') &&
      (!time(c) || age(c) > '10m')).first()
when: problem
group: ${problem.type} ${problem.reason}
since: problem
title: Node ${self.name} reports ${problem.type}
summary: "${problem.type} is True on ${members.map(n, n.name)} (${problem.reason}): ${problem.message}"
evidence: [problem]
messages: [problem]
affects: [self.pods()]
remedy:
- text: Read the node's journal around the time that the condition was set.
  command: oc adm node-logs ${self.name}
