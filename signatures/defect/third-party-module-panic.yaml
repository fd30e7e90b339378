version: 1
id: defect.third-party-module-panic
about: Loading some third-party kernel modules panics the kernel, so the node reboots again and again.
bug: https://issues.redhat.com/browse/COS-3700
versions:
- {from: 4.16.47, fixed: 4.16.51}
- {from: 4.17.40, fixed: 4.17.43}
- {from: 4.18.24, fixed: 4.18.27}
exposed: true
remedy:
- text: Keep agents that load their own kernel module off the nodes.
