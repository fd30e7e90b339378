version: 1
id: defect.crun-nvidia-device-filter
about: crun's eBPF device filter conflicts with the NVIDIA GPU Operator, and GPU containers fail.
bug: https://issues.redhat.com/browse/RUN-3446
versions:
- {from: 4.18.22, fixed: 4.18.24}
exposed: clusterCSVs.exists(n, n.startsWith('gpu-operator-certified.'))
severity: error
each: Pod
where: podIsDown
with:
  said:
    text: podComplaints
    match: '(?is)nvidia.*(?:device filter|device rules|\be?bpf)'
when: said
group: all
title: GPU containers fail on crun's device filter
summary: "${self} cannot start: ${abridge(said.text, 400)}"
cause: crun's eBPF device filter conflicts with the NVIDIA GPU Operator, and GPU containers fail.
explains: [workload.*]
remedy:
- text: Set defaultRuntime to runc in a ContainerRuntimeConfig for the pool of the GPU nodes. They restart.
  destructive: true
