version: 1
id: metallb.session-down
about: The BGP session with a MetalLB peer does not come up.
severity: error
each: BGPPeer.metallb.io
where: self.spec.peerAddress
with:
  sessions: having('BGPSessionState.frrk8s.metallb.io', 'status.peer', self.spec.peerAddress)
  down: sessions.filter(s, s.status.bgpStatus != 'Established')
  logged:
    logs: {pod: speaker-*|*-speaker-*|*frr-k8s-*}
    match:
    - '"error":"(?P<why>.*?)",.*"msg":"failed to connect to peer".*"peer":"\[?(?P<peer>[^"]+?)\]?(?::\d+)?"'
    - '%NOTIFICATION\S*: (?:sent to|received from) neighbor (?P<peer>[\da-f.:]+)\S* [2-4]/\d+ \((?P<why>[^)]+)\)'
    - '(?P<peer>[\da-f.:]+) \[Event\] Connect (?P<why>failed.*)'
    - '(?P<peer>[\da-f.:]+) \[FSM\] (?P<why>TCP_connection_open_failed|Waiting for NHT)'
    - '%ADJCHANGE: neighbor (?P<peer>[\da-f.:]+)\S* in vrf \S+ (?P<why>Up)'
  lines: seen(logged).filter(h, h.peer == self.spec.peerAddress)
  line: lines.filter(h, h.why != 'Up' && h.count > 1 && age(h) < '10m' && !lines.exists(u, u.why == 'Up' && u.log.pod == h.log.pod && u.time >= h.time)).first()
when: (down || line && !sessions) && self.lasted('5m')
title: The BGP session with ${self.spec.peerAddress} is not established
summary: >-
  ${self} (peerASN ${self.spec.peerASN}, myASN ${self.spec.myASN}) is ${down.first().status.bgpStatus.or('down')}${? on ${down.take(5).map(s, s.status.node)}}${?,
  BFD ${down.first().status.bfdStatus}}${?: ${line.why}}. No address is announced over a session that is down.
cause: >-
  The router is unreachable on its BGP port, does not list the node as a neighbour, or expects another password or source address.${if !self.spec.ebgpMultiHop && self.spec.myASN != self.spec.peerASN}
  An external peer that is not on the node's subnet also needs ebgpMultiHop.${end}
evidence: [line, "down.map(s, s.status.bgpStatus)"]
remedy:
- text: Make the address, AS numbers, password and timers agree with the router's. A change resets this peer's sessions.
  command: oc edit ${self}
- text: Verify that the session is Established.
  command: oc exec ${line.source().or(metallbSpeakers.first())} -c frr -- vtysh -c 'show bgp summary'
variants:
- name: as-number
  when: line.why.matches('Bad Peer AS|unexpected peer ASN')
  title: BGPPeer ${self.name} and its router disagree on an AS number
  cause: The router's own AS must be spec.peerASN, and its remote AS for the nodes spec.myASN.
- name: some-nodes
  when: size(down) < size(sessions)
  severity: warning
