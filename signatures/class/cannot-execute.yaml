version: 1
id: class.cannot-execute
about: A container's command is missing from its image, or is built for another machine.
priority: 57
conclusive: true
recognises:
- '[Ee]xec format error|CPU does not support x86-64-v\d'
- 'exec: "(?P<command>[^"]+)": (?:executable file not found in \$PATH|stat \S+ no such file or directory|permission denied)'
- 'executable file `(?P<command>[^`]+)` not found'
- 'exec (?:container process \(missing dynamic library\?\) `)?(?P<command>/[^\s`:]+)`?: [Nn]o such file or directory'
- 'error while loading shared libraries: (?P<command>[^\s:]+)|version `(?P<glibc>GLIBC_[\d.]+)'' not found'
with:
  image: self.containers().filter(c, !c.ready).first().image
  architecture: self.node().status.nodeInfo.architecture
when: '!error.passing'
title: The image of ${self.workload().name} lacks a usable ${error.command.or(error.glibc)}
summary: ${trouble.summary} ${?The image is ${image}.}
cause: The command, its interpreter or a library is not in the image or not executable, or a volume is mounted over it.
remedy:
- text: Correct the command, or use an image that has it.
  command: oc edit ${self.workload()}
variants:
- name: architecture
  when: '!error.command && !error.glibc'
  title: The image of ${self.workload().name} is built for another CPU
  cause: >-
    ${if error.match.contains('x86')}The CPU model of the node or its virtual machine is older than the image needs.${else}The binary does not match
    the architecture of the node${? (${architecture})}, or a script lacks its #! line.${end}
  remedy:
  - text: If the node is a virtual machine, give it a newer CPU model or the host's own, then drain it and power it off and on. A reboot keeps the old model.
    if: error.match.contains('x86')
    destructive: true
  - text: Compare the image with the node. Publish a matching build, or select other nodes.
    command: oc image info --show-multiarch ${image.or('<IMAGE>')}
