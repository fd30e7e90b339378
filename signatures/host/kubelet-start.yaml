version: 1
id: host.kubelet-start
about: The kubelet refuses to start.
severity: error
tags: [failed-write]
priority: 20
eachLine:
  from: kubelet
  match:
  - '[Ff]ailed to run [Kk]ubelet'
  - 'Failed to start ContainerManager'
  - '[Ff]ailed to (?:load|validate) [Kk]ubelet config'
  - 'failed to parse kubelet flag'
  - 'failed to construct kubelet dependencies'
  - 'failed to set feature gates'
where: persists(self, '1h') && !self.text.matches('crio[.]sock|containerd[.]sock|validate service connection|Docker daemon')
with:
  started:
    from: kubelet
    of: machine
    match: 'Started kubelet'
    where: it.time > self.time
when: "!machine.node().is('Ready', 'True')"
recovered: started && !self.text.contains('ContainerManager') || age(self) > '10m' && started
title: The kubelet cannot start on ${machine.name}
summary: "The kubelet exited ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 480)}"
variants:
- name: swap
  when: self.text.contains('swap on')
  title: Swap keeps the kubelet from starting on ${machine.name}
  cause: The kubelet exits while swap is on, unless failSwapOn is false.
  remedy:
  - text: Turn swap off, and remove it from /etc/fstab.
    command: swapoff -a && systemctl restart kubelet
- name: checkpoint
  when: self.text.matches('checkpoint|_manager_state')
  cause: The state that the CPU or memory manager saved no longer fits the policy or the hardware.
  remedy:
  - do: drain
    with: {nodeName: machine.name}
  - text: On the host, remove the saved state. Do not wait for the drain, which ends only once the kubelet is back.
    command: rm -f /var/lib/kubelet/cpu_manager_state /var/lib/kubelet/memory_manager_state && systemctl restart kubelet
    destructive: true
  - do: uncordon
    with: {nodeName: machine.name}
- name: sysctls
  when: self.text.contains('invalid kernel flag')
  cause: With protectKernelDefaults, the kubelet exits if a sysctl differs from what it expects.
  remedy:
  - text: Set each sysctl to the expected value, and remove what overrides it.
    command: grep -r . /etc/sysctl.conf /etc/sysctl.d
- name: cgroups
  when: self.text.matches('(?i)cgroup')
  cause: The kubelet's cgroup driver or version does not match the runtime's or the kernel's, or a controller is missing.
  remedy:
  - text: Compare the cgroup settings, and make them agree.
    command: stat -fc %T /sys/fs/cgroup; grep -ri cgroup /etc/kubernetes/kubelet.conf /etc/crio /proc/cmdline
- name: configuration
  when: self.text.matches('(?i)kubelet config|kubelet flag|invalid configuration|feature gate')
  cause: Its configuration is missing, or holds a value that this kubelet rejects.
  remedy:
  - text: >-
      On the host, mend the unit or the file that its --config names. On RHCOS, correct the KubeletConfig or MachineConfig that wrote it too, and make
      the edit equal what that renders, or the node is marked as drifted.
    command: systemctl cat kubelet
messages: [self]
explains: [service-down]
affects:
- machine.node()
remedy:
- text: On the host, mend what the message names, and start the kubelet.
  command: systemctl restart kubelet
