name: lab
topology:
  defaults: {kind: linux}
  kinds: {srl: {type: ixrd3}}
  groups: {spine: {kind: srl}}
  nodes:
    leaf1: &switch {kind: srl, labels: {role: leaf, model: "64 × 400G Ethernet switch"}}
    leaf2: {<<: [*switch]}
    spine1: {group: spine}
    h1: {labels: {role: server, name: "host 1", model: "8 × H100, 8 × 400G"}}
    h2: ~
  links:
    - endpoints: ["leaf1:e1-1", "spine1:e1-1"]
      labels: {speed: 400G, network: compute}
    - endpoints: [leaf2:e1-1, spine1:e1-2]
    - endpoints: [{node: h1, interface: eth1}, {node: leaf1, interface: e1-2}]
      vars: {speed: 100G}
    - endpoints: ["h2:eth1", "leaf2:e1-2"]
    - endpoints: ["h1:eth2", "host:tap0"]
