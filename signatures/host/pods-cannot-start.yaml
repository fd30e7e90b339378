version: 1
id: host.pods-cannot-start
about: The kubelet of a host keeps failing to create pod sandboxes, or has no pod network.
layer: health
severity: error
priority: 20
eachLine:
  from: kubelet
  match:
  - '(?P<sandbox>RunPodSandbox from runtime service failed)'
  - 'Container runtime network not ready'
where: countWithin(self, '10m') >= 3 && persists(self, '5m') && self.time - self.first >= '4m'
with:
  reason: self.gist.extract('(?s)desc = (.*)').or(self.gist)
# Where the Node is collected, its conditions and pods say this better.
when: machine.kind == 'Host' && !machine.node() && (self.sandbox || !machine.uptime || machine.uptime > 1800)
title: The kubelet on ${machine.name} cannot start pods
summary: "Creating a pod sandbox failed ${plural(self.count, 'time')}, last ${self.time}: ${abridge(reason, 480)}"
cause: The runtime or the network plugin refuses the sandbox that every pod needs before its containers start.
variants:
- name: cgroup-driver
  when: reason.matches('cgroup manager|did not receive slice|slice:prefix:name|[Ii]nvalid slice name')
  title: The kubelet and the runtime on ${machine.name} use different cgroup drivers
  cause: One manages cgroups through systemd and the other through cgroupfs, so the runtime refuses every pod.
  remedy:
  - text: Set the kubelet's cgroupDriver and the runtime's cgroup_manager both to systemd, and restart both.
    command: grep -ri cgroup /etc/kubernetes/kubelet.conf /etc/crio
- name: no-network
  when: "!self.sandbox"
  severity: warning
  title: ${machine.name} has no pod network
  summary: "The kubelet has logged since ${self.first}: ${abridge(self.gist, 480)}"
  cause: The network plugin's pod writes the CNI configuration once it is up, and on this host it is not.
messages: "self.sandbox ? self : null"
remedy:
- text: On the host, read the runtime's journal, and the log of the network plugin's container.
  command: journalctl -b -u crio; crictl ps -a
