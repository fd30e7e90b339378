version: 1
id: host.ovs-bridge
about: ovs-configuration cannot build the br-ex bridge.
severity: error
priority: 20
eachLine:
  journal: configure-ovs*|ovs-configuration
  match: '^ERROR: (?:Unable to find|Cannot bring up|Failed to|No (?:gateway|IP)|cannot find connection|unable to determine|could not find|User specified bridge)'
where: persists(self, '12h')
with:
  done:
    journal: systemd
    of: machine
    match: '(?:Finished|Started) (?:ovs-configuration|Configures OVS)'
    where: it.time > self.time
when: "!machine.node().is('Ready', 'True')"
recovered: done
title: br-ex could not be set up on ${machine.name}
summary: "configure-ovs.sh of ovs-configuration.service failed${?, last ${self.time}}: ${clip(self.text, 300)}"
cause: The script moves the interface with the default route into br-ex. Without that bridge, OVN-Kubernetes cannot start on the node.
explains: [service-down]
remedy:
- text: Check the host's connections and default route.
  command: nmcli connection show; ip route
- text: From the host's console, since SSH may be cut off, mend them and reboot. The node is not Ready, so it cannot be drained; its pods stop.
  command: systemctl reboot
  destructive: true
references:
- https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/templates/common/_base/files/configure-ovs-network.yaml
