version: 1
id: host.hardware-error
about: The hardware reports memory, CPU or PCIe errors.
severity: error
priority: 20
eachLine:
  journal: kernel
  match:
  - 'EDAC MC\d+: \d+ (?P<grade>CE|UE) '
  - '\[Hardware Error\]: event severity: (?P<grade>\w+)'
  - '\[Hardware Error\]: CPU \d+: Machine Check(?P<grade> Exception)?'
  - 'PCIe Bus Error: severity=(?P<grade>\w+)'
  - 'Memory failure: .*(?P<grade>hardware memory corruption|recovery action)'
with:
  corrected: self.grade in ['', 'CE', 'corrected', 'Corrected', 'Correctable', 'info']
  part:
    journal: kernel
    of: machine
    match:
    - '\[Hardware Error\]: +(?:section_type|fru_text|DIMM location): '
    - 'EDAC MC\d+: \d+ [CU]E '
    where: it.text != self.text
when: "!corrected || self.count >= 10"
recovered: "!persists(self, '48h')"
title: ${machine.name} has ${if corrected}corrected${else}uncorrected${end} hardware errors
summary: The kernel logged "${clip(self.text, 240)}" ${plural(self.count, 'time')}${?, last ${self.time}}. ${clip(part.first().text, 200)}
cause: A memory module, CPU or PCIe device is faulty. An uncorrected error kills the process that meets it, or the host.
variants:
- name: corrected
  when: corrected
  severity: warning
explains: [host.unclean-reboot]
echoes:
- "corrected ? null : ['Fatal machine check', 'Fatal local machine check', 'Fatal hardware error']"
remedy:
- text: Find the part in the event log of the management controller, and have it replaced. On RHCOS, run this in toolbox.
  command: ipmitool sel elist
