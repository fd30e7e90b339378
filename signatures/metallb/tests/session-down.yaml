objects: |
  {apiVersion: metallb.io/v1beta2, kind: BGPPeer, metadata: {name: tor, namespace: lb, creationTimestamp: "2024-05-01T10:00:00Z"}, spec: {peerAddress: 192.0.2.1, peerASN: 64501, myASN: 64500}}
logs:
- namespace: lb
  pod: speaker-a
  container: frr
  text: |
    2024-05-01T11:57:00Z BGP: [HZN6M-XRM1G] %NOTIFICATION: sent to neighbor 192.0.2.1 2/2 (OPEN Message Error/Bad Peer AS) 2 bytes fb f6
    2024-05-01T11:58:00Z BGP: [HZN6M-XRM1G] %NOTIFICATION: sent to neighbor 192.0.2.1 2/2 (OPEN Message Error/Bad Peer AS) 2 bytes fb f6
    2024-05-01T11:59:00Z BGP: idle
tests:
- {name: wrong AS, fires: {subject: BGPPeer lb/tor, variant: as-number}}
- {name: up since, edit: {idle: "%ADJCHANGE: neighbor 192.0.2.1(tor) in vrf default Up"}, quiet: true}
- name: its state is reported
  edit: {"%NOTIFICATION": note}
  add: "{apiVersion: frrk8s.metallb.io/v1beta1, kind: BGPSessionState, metadata: {name: s, namespace: lb}, status: {peer: 192.0.2.1, node: n1, bgpStatus: Active}}"
  fires: {subject: BGPPeer lb/tor, says: [Active on n1]}
- name: the native speaker cannot connect
  edit: {"BGP: [HZN6M-XRM1G] %NOTIFICATION:": '{"error":"dial \"192.0.2.1:179\": timeout","level":"error","localASN":64500,"msg":"failed to connect to peer","op":"connect","peer":"192.0.2.1:179"}'}
  fires: {subject: BGPPeer lb/tor, says: [timeout]}
