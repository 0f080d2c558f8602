#pragma once

#include <QByteArray>

namespace weft::test {

inline const QByteArray smallLab = R"(name: lab
topology:
  nodes:
    leaf1: &switch {kind: srl}
    spine1: {<<: *switch}
    h1: {kind: linux}
    dashboard: {kind: linux}
  links:
    - endpoints: ["leaf1:e1-1", "spine1:e1-1"]
    - endpoints: [{node: h1, interface: eth1}, {node: leaf1, interface: e1-2}]
    - endpoints: ["h1:eth2", "host:tap0"]
)";

inline const QByteArray smallSubnet = R"(# two adapters of one host, and one inside the switch
Switch	37 "S-01"	# "MF0;edge:MQM8700/U1" enhanced port 0 lid 1 lmc 0
[1]	"H-02"[1](02) 	# "gpu7 mlx5_0" lid 2 4xHDR
[2]	"H-03"[1](03) 	# "gpu7 mlx5_1" lid 3 2xHDR
[37]	"H-04"[1](04) 	# "Mellanox Technologies Aggregation Node" lid 4 4xHDR

Ca	1 "H-02"	# "gpu7 mlx5_0"
[1](02) 	"S-01"[1]	# lid 2 lmc 0 "MF0;edge:MQM8700/U1" lid 1 4xHDR
Ca	1 "H-03"	# "gpu7 mlx5_1"
[1](03) 	"S-01"[2]	# lid 3 lmc 0 "MF0;edge:MQM8700/U1" lid 1 2xHDR
Ca	1 "H-04"	# "Mellanox Technologies Aggregation Node"
)";

inline const QByteArray smallGraph = R"(/* no ports */ graph g {
  node [shape=box]; label = "a -- b"
  a -- b -- "c d" [color=red, penwidth=2]
  subgraph s { e; f } -- a // two links
  b -- subgraph t { e f }
  "q\"r" -- a; a -- b
})";

}  // namespace weft::test
