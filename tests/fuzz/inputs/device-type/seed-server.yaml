---
manufacturer: Example
model: Box H100
u_height: 7.5
weight: 250
weight_unit: lb
comments: 'Eight GPUs'
power-ports: [{name: PSU1, allocated_draw: 900}]
interfaces:
  - {name: bmc, type: 1000base-t, mgmt_only: true}
  - &nic {name: n1, type: infiniband-ndr}
  - *nic
  - {name: radio, type: other}
