apiVersion: wiring.githedgehog.com/v1beta1
kind: VLANNamespace
metadata: {name: default}
---
apiVersion: wiring.githedgehog.com/v1beta1
kind: Connection
metadata: {name: up}
spec:
  fabric:
    links:
      - {spine: {port: b/E1/1, ip: 10.0.0.0/31}, leaf: {port: a/E1/33}}
      - {spine: {port: b/E1/2}, leaf: {port: a/E1/34}}
---
kind: List
items:
  - kind: Connection
    spec: {eslag: {links: [{server: {port: h/enp1s0}, switch: {port: a/E1/1/2}}]}}
  - kind: Connection
    spec: {external: {link: {switch: {port: a/E1/40}}}}
  - kind: Switch
    metadata: {name: a}
    spec: {role: server-leaf, portBreakouts: {E1/1: 4x200G}, portSpeeds: {E1/33: 800G, E1/34: 800G}}
  - kind: Server
    metadata: {name: h}
---
