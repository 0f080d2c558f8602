manufacturer: nvidia
model: S16
console-ports: [{name: con}]
power-ports: [{allocated_draw: 300}]
interfaces:
- &p {name: e, type: 400gbase-x-osfp}
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
- *p
