<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
<name>Weft</name>
<message><source> or </source><translation> 或 </translation></message>
<message><source> × CP %1</source><translation> × CP %1</translation></message>
<message><source> × PP %1</source><translation> × PP %1</translation></message>
<message><source> × PP %1 × DP %2</source><translation> × PP %1 × DP %2</translation></message>
<message><source>"%1" after the code %2 is no length such as 3m, nor one of %3. Put a semicolon between codes.</source><translation>订货号 %2 之后的“%1”既不是长度（如 3m），也不是 %3 之一。订货号之间请用分号分隔。</translation></message>
<message><source>"%1" cannot name a blueprint: use letters, digits and hyphens.</source><translation>“%1”不能用作蓝图名称：请使用字母、数字和连字符。</translation></message>
<message><source>"%1" has no unit of time. Write it as in 12 ms, or head the column compute_ms.</source><translation>“%1”没有时间单位。请写成 12 ms 的形式，或将列名设为 compute_ms。</translation></message>
<message><source>"%1" is neither the id of a module or cable nor one of %2.</source><translation>“%1”既不是模块或线缆的 ID，也不是 %2 之一。</translation></message>
<message><source>"%1" is no collective that Weft knows</source><translation>“%1”不是 Weft 已知的集合通信</translation></message>
<message><source>"%1" is no date such as 2027-01-31.</source><translation>“%1”不是 2027-01-31 这样的日期。</translation></message>
<message><source>"%1" is no place for a rack. Write it as in %2.</source><translation>“%1”不是机柜位置。请按 %2 的形式书写。</translation></message>
<message><source>"%1" is no place. Give two percentages, as in 80,10.</source><translation>“%1”不是位置。请给出两个百分数，如 80,10。</translation></message>
<message><source>"%1" is not a limit such as %2.</source><translation>“%1”不是 %2 这样的限制值。</translation></message>
<message><source>"%1" is not a number from %2 to %3</source><translation>“%1”不是 %2 到 %3 之间的数</translation></message>
<message><source>"%1" is not a number from %2 to %3.</source><translation>“%1”不是 %2 到 %3 之间的数。</translation></message>
<message><source>"%1" is not a rising range such as 1..4, 100..400+100 or 1..16*2.</source><translation>“%1”不是 1..4、100..400+100 或 1..16*2 这样的递增范围。</translation></message>
<message><source>"%1" is not a size from 0 to %2</source><translation>“%1”不是 0 到 %2 之间的大小</translation></message>
<message><source>"%1" is not a speed such as 400G.</source><translation>“%1”不是 400G 这样的速率。</translation></message>
<message><source>"%1" is not a time from 0 to %2</source><translation>“%1”不是 0 到 %2 之间的时间</translation></message>
<message><source>"%1" is not a whole number from %2 to %3.</source><translation>“%1”不是 %2 到 %3 之间的整数。</translation></message>
<message><source>"%1" is not a whole number from 1 to %2.</source><translation>“%1”不是 1 到 %2 之间的整数。</translation></message>
<message><source>"%1" is not of the form KEY=VALUE.</source><translation>“%1”不是 KEY=VALUE 的形式。</translation></message>
<message><source>"%1" is not one of %2.</source><translation>“%1”不是 %2 之一。</translation></message>
<message><source>"%1" is not the code of another currency, such as EUR.</source><translation>“%1”不是其他货币的代码（如 EUR）。</translation></message>
<message><source>"%1" is unclear. Write fifteen hundred as %2 or 1500, and one and a half as %3.</source><translation>“%1”有歧义。一千五百请写作 %2 或 1500，一点五请写作 %3。</translation></message>
<message><source>"%1" may be seconds or a spreadsheet's days. Save it as a date, or name the column time_s.</source><translation>“%1”可能是秒数，也可能是电子表格的天数。请另存为日期，或将该列命名为 time_s。</translation></message>
<message><source>"%1" names no link. Give its two ends, as in leaf-1,spine-2.</source><translation>“%1”没有指明链路。请给出两端，例如 leaf-1,spine-2。</translation></message>
<message><source>"%1" names no link. Links between these two: %2.</source><translation>“%1”没有指明链路。两者之间的链路数：%2。</translation></message>
<message><source>"weft-cli COMMAND --help" lists a command's options.</source><translation>“weft-cli 命令 --help”会列出该命令的选项。</translation></message>
<message><source>"weft-cli fix PROJECT --tests" prices what would pass the failed tests.</source><translation>“weft-cli fix PROJECT --tests”会给出通过未过测试所需的修改及其代价。</translation></message>
<message><source>"weft-cli settings" lists them all.</source><translation>“weft-cli settings”会全部列出。</translation></message>
<message><source>$NIC0, $NIC1 and so on are a host's RDMA devices in the order of the rails. Where many pairs run at once, $NIC, $GPU and $PEER differ for each, and each needs a port (-p).</source><translation>$NIC0、$NIC1 等是主机的 RDMA 设备，按轨道顺序排列。多对同时运行时，每一对的 $NIC、$GPU 和 $PEER 各不相同，且各需一个端口（-p）。</translation></message>
<message><source>%1 %</source><translation>%1 %</translation></message>
<message><source>%1 % quoted</source><translation>%1% 已报价</translation></message>
<message><source>%1 %2 GPU on %3</source><translation>%1 张 %2 GPU，采用 %3</translation></message>
<message><source>%1 %2 GPUs on %3</source><translation>%1 张 %2 GPU，采用 %3</translation></message>
<message><source>%1 %2 accelerators on %3</source><translation>%1 张 %2 加速卡，采用 %3</translation></message>
<message><source>%1 %2 and %3.</source><translation>%1：%2，%3。</translation></message>
<message><source>%1 %2 server</source><translation>%1 台 %2 服务器</translation></message>
<message><source>%1 %2 servers</source><translation>%1 台 %2 服务器</translation></message>
<message><source>%1 (%2 of %3 requests failed)</source><translation>%1（%3 个请求中 %2 个失败）</translation></message>
<message><source>%1 (%2 to %3)</source><translation>%1（%2 至 %3）</translation></message>
<message><source>%1 (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1 (%2) have other names, and are paired in order: %3 is taken to be %4.</source><translation>%1（%2）名称不同，已按顺序配对：%3 视为 %4。</translation></message>
<message><source>%1 (%2) is taken as a generic %3.</source><translation>%1（%2）按通用%3处理。</translation></message>
<message><source>%1 (%2) overlaps %3 (%4).</source><translation>%1（%2）与 %3（%4）重叠。</translation></message>
<message><source>%1 (assumed)</source><translation>%1（假设）</translation></message>
<message><source>%1 (baseline)</source><translation>%1（基线）</translation></message>
<message><source>%1 (copy)</source><translation>%1（副本）</translation></message>
<message><source>%1 (estimate)</source><translation>%1（估算）</translation></message>
<message><source>%1 (in force)</source><translation>%1（当前）</translation></message>
<message><source>%1 (option)</source><translation>%1（可选）</translation></message>
<message><source>%1 (plus lines on request: %2)</source><translation>%1（另有 %2 项价格另议）</translation></message>
<message><source>%1 / s</source><translation>%1 / s</translation></message>
<message><source>%1 A %2 lacks the ports for its links.</source><translation>%1 %2 的端口不足以承载其链路。</translation></message>
<message><source>%1 B</source><translation>%1 B</translation></message>
<message><source>%1 DSCP</source><translation>%1 DSCP</translation></message>
<message><source>%1 Ethernet switch</source><translation>%1 以太网交换机</translation></message>
<message><source>%1 GB</source><translation>%1 GB</translation></message>
<message><source>%1 GPU</source><translation>%1 个 GPU</translation></message>
<message><source>%1 GPUs</source><translation>%1 个 GPU</translation></message>
<message><source>%1 GPUs cannot share %2 heads evenly</source><translation>%1 个 GPU 无法均分 %2 个注意力头</translation></message>
<message><source>%1 GPUs in %2</source><translation>%1 个 GPU，%2</translation></message>
<message><source>%1 GPUs take %2 compute switches and cost %3. These %4 take %5 and cost %6, which is %7 more for each GPU. %8</source><translation>%1 个 GPU 需要 %2 台计算交换机，成本为 %3。当前的 %4 个需要 %5 台，成本为 %6，每个 GPU 多出 %7。%8</translation></message>
<message><source>%1 GPUs would save a rack</source><translation>改为 %1 个 GPU 可省下一个机柜</translation></message>
<message><source>%1 GWh</source><translation>%1 GWh</translation></message>
<message><source>%1 Gb/s</source><translation>%1 Gb/s</translation></message>
<message><source>%1 InfiniBand switch</source><translation>%1 InfiniBand 交换机</translation></message>
<message><source>%1 M</source><translation>%1 M</translation></message>
<message><source>%1 MB</source><translation>%1 MB</translation></message>
<message><source>%1 MW</source><translation>%1 MW</translation></message>
<message><source>%1 MWh</source><translation>%1 MWh</translation></message>
<message><source>%1 Mb/s</source><translation>%1 Mb/s</translation></message>
<message><source>%1 More of this kind: %2.</source><translation>%1 同类的还有 %2 处。</translation></message>
<message><source>%1 NIC</source><translation>%1 网卡</translation></message>
<message><source>%1 NIC %2 to %3 NIC %4</source><translation>%1 网卡 %2 到 %3 网卡 %4</translation></message>
<message><source>%1 PB</source><translation>%1 PB</translation></message>
<message><source>%1 Power shelf</source><translation>%1 电源框</translation></message>
<message><source>%1 RoCE port</source><translation>%1 RoCE 端口</translation></message>
<message><source>%1 T</source><translation>%1 T</translation></message>
<message><source>%1 TB</source><translation>%1 TB</translation></message>
<message><source>%1 Tb/s</source><translation>%1 Tb/s</translation></message>
<message><source>%1 The catalog has no “%2”.</source><translation>%1 目录中没有“%2”。</translation></message>
<message><source>%1 The file does not say which GPUs it has, or how many.</source><translation>%1 文件未说明其 GPU 的型号或数量。</translation></message>
<message><source>%1 W</source><translation>%1 W</translation></message>
<message><source>%1 [%2]</source><translation>%1 [%2]</translation></message>
<message><source>%1 a million tokens</source><translation>每百万 token %1</translation></message>
<message><source>%1 a step</source><translation>每步 %1</translation></message>
<message><source>%1 against %2. %3</source><translation>%1 对比 %2。%3</translation></message>
<message><source>%1 and %2</source><translation>%1和 %2</translation></message>
<message><source>%1 and %2 cannot be linked</source><translation>%1 与 %2 无法相连</translation></message>
<message><source>%1 and %2 have no port speed in common.</source><translation>%1 和 %2 没有共同的端口速率。</translation></message>
<message><source>%1 appliance (%2)</source><translation>%1 一体机（%2）</translation></message>
<message><source>%1 are oversubscribed %2</source><translation>%1的收敛比为 %2</translation></message>
<message><source>%1 arrives after the servers</source><translation>%1 晚于服务器到货</translation></message>
<message><source>%1 at %2</source><translation>%1，负载为 %2</translation></message>
<message><source>%1 at %2 GPUs</source><translation>%2 个 GPU 时 %1</translation></message>
<message><source>%1 at %2 is too thin. %3; busiest: %4.</source><translation>%1、%2 过于单薄。%3；最繁忙：%4。</translation></message>
<message><source>%1 automatic</source><translation>%1自动</translation></message>
<message><source>%1 between them</source><translation>互联 %1</translation></message>
<message><source>%1 bundles</source><translation>%1 个链路束</translation></message>
<message><source>%1 by nvls stays inside one scale-up domain. Between domains, use sharp or ring.</source><translation>以 nvls 执行的%1只限于一个机内互连域之内。跨域时请使用 sharp 或 ring。</translation></message>
<message><source>%1 cannot be "%2"</source><translation>%1 不能是“%2”</translation></message>
<message><source>%1 cannot be "%2": it takes %3.</source><translation>%1 不能是“%2”：应为%3。</translation></message>
<message><source>%1 cannot be "%2": it takes a code of three letters, such as EUR.</source><translation>%1 不能是“%2”：应为三个字母的代码，例如 EUR。</translation></message>
<message><source>%1 cannot be "%2": it takes a code of two letters, such as DE, GB or CN.</source><translation>%1 不能是“%2”：应为两个字母的代码，例如 DE、GB 或 CN。</translation></message>
<message><source>%1 cannot be "%2": it takes a number.</source><translation>%1 不能是“%2”：应为数字。</translation></message>
<message><source>%1 cannot be "%2": it takes one of %3.</source><translation>%1 不能是“%2”：应为 %3 之一。</translation></message>
<message><source>%1 cannot be "%2": it takes the first address of a range and its prefix length, such as 10.64.0.0/12.</source><translation>%1 不能是“%2”：应为地址段的首地址及前缀长度，例如 10.64.0.0/12。</translation></message>
<message><source>%1 cannot be "%2": it takes the first and the last AS number, such as 64512-65534.</source><translation>%1 不能是“%2”：应填写第一个和最后一个 AS 号，例如 64512-65534。</translation></message>
<message><source>%1 cannot be "%2": it takes what one US dollar buys, as in "EUR 0.92; CNY 7.2".</source><translation>%1 不能是“%2”：应为一美元可兑换的金额，例如 "EUR 0.92; CNY 7.2"。</translation></message>
<message><source>%1 cannot be "%2": the AS number %3 is reserved.</source><translation>%1 不能是“%2”：AS 号 %3 是保留号。</translation></message>
<message><source>%1 cannot be imported without losing links. %2</source><translation>导入 %1 必然会丢失链路。%2</translation></message>
<message><source>%1 cannot be made of the part %2.</source><translation>%1 不能由部件 %2 构成。</translation></message>
<message><source>%1 cannot run</source><translation>%1无法运行</translation></message>
<message><source>%1 cannot serve the model. "weft-cli infer" says why.</source><translation>%1 无法提供该模型的推理服务。“weft-cli infer”会说明原因。</translation></message>
<message><source>%1 cannot stand above %2: a scheduled fabric takes its own leaves and spines, and no others.</source><translation>%1 不能位于 %2 之上：调度式网络只能使用其专用的 Leaf 和 Spine。</translation></message>
<message><source>%1 chunks</source><translation>%1 个虚拟阶段</translation></message>
<message><source>%1 co-packaged %2</source><translation>%1 共封装 %2</translation></message>
<message><source>%1 comes nearest to passing, and is the one to revise first.</source><translation>%1 最接近通过，宜优先调整。</translation></message>
<message><source>%1 comes with Weft, so it can be changed but not removed.</source><translation>%1 是 Weft 自带的，可以修改但不能删除。</translation></message>
<message><source>%1 compute cabinet</source><translation>%1 计算柜</translation></message>
<message><source>%1 compute tray</source><translation>%1 计算托盘</translation></message>
<message><source>%1 consoles in each place, and %2 on a console server.</source><translation>每处有 %1 个串口，每台串口服务器可接 %2 个。</translation></message>
<message><source>%1 core switch</source><translation>%1 台核心交换机</translation></message>
<message><source>%1 core switches</source><translation>%1 台核心交换机</translation></message>
<message><source>%1 costs %2 less than %3 in all, but that gap may be off by %4.</source><translation>%1 的总成本比 %3 低 %2，但这一差距的误差可达 %4。</translation></message>
<message><source>%1 costs least, but is not recommended until it has passed the acceptance tests, which have not been run.</source><translation>%1 成本最低，但验收测试尚未运行，通过之前不予推荐。</translation></message>
<message><source>%1 days</source><translation>%1 天</translation></message>
<message><source>%1 device</source><translation>%1 台设备</translation></message>
<message><source>%1 devices</source><translation>%1 台设备</translation></message>
<message><source>%1 devices and %2 links</source><translation>%1 台设备，%2 条链路</translation></message>
<message><source>%1 does not say how many users there were, so it is shown at the demand.</source><translation>%1 未给出用户数，因此按当前需求显示。</translation></message>
<message><source>%1 draws level if its network costs %2 less, a discount of %3.</source><translation>若 %1 的网络降价 %2（降幅 %3），则两者持平。</translation></message>
<message><source>%1 during the run, which goes on: the largest i_max less its i_min</source><translation>运行中%1，运行继续：最大的 i_max 减去同一行的 i_min</translation></message>
<message><source>%1 during training: the time until it runs again from its checkpoint</source><translation>训练期间%1：从检查点恢复运行所需的时间</translation></message>
<message><source>%1 errors</source><translation>%1 个错误</translation></message>
<message><source>%1 every %2, written in %3</source><translation>每 %2写入 %1，用时 %3</translation></message>
<message><source>%1 exists. Add to it with --variant NAME, or replace it with --force.</source><translation>%1 已存在。可用 --variant NAME 向其中添加，或用 --force 替换。</translation></message>
<message><source>%1 exists. Change it with "weft-cli set", or replace it with --force.</source><translation>%1 已存在。可用“weft-cli set”修改，或用 --force 替换。</translation></message>
<message><source>%1 exists. Remove it, or choose another name.</source><translation>%1 已存在。请将其删除，或另选名称。</translation></message>
<message><source>%1 fail</source><translation>%1未通过</translation></message>
<message><source>%1 fails</source><translation>%1未通过</translation></message>
<message><source>%1 failures expected</source><translation>预计 %1 次故障</translation></message>
<message><source>%1 flaps</source><translation>%1闪断</translation></message>
<message><source>%1 follows the requirements: change the number of GPUs instead.</source><translation>%1 由需求决定：请改为修改 GPU 数量。</translation></message>
<message><source>%1 for a billion tokens</source><translation>每十亿 token %1</translation></message>
<message><source>%1 for a billion tokens; energy and GPU time</source><translation>每十亿 token %1；含电费和 GPU 时间</translation></message>
<message><source>%1 for a billion tokens; energy only</source><translation>每十亿 token %1；仅电费</translation></message>
<message><source>%1 for each GPU</source><translation>每卡 %1</translation></message>
<message><source>%1 for each token</source><translation>每个 token %1</translation></message>
<message><source>%1 for the same work</source><translation>按相同工作量折算为 %1</translation></message>
<message><source>%1 from %2 to %3</source><translation>%1 从 %2 改为 %3</translation></message>
<message><source>%1 from failures</source><translation>故障导致 %1</translation></message>
<message><source>%1 from hall %2</source><translation>与机房 %2 相距 %1</translation></message>
<message><source>%1 groups</source><translation>%1 个组</translation></message>
<message><source>%1 h</source><translation>%1 小时</translation></message>
<message><source>%1 had %2 tokens in and %3 out, unlike the prediction. Set prompt-tokens and output-tokens to match.</source><translation>%1 的输入为 %2 个 token、输出为 %3 个，与预测不同。请设置 prompt-tokens 和 output-tokens 使其一致。</translation></message>
<message><source>%1 halls, %2 apart</source><translation>%1 个机房，相距 %2</translation></message>
<message><source>%1 halls, %2 to the core room</source><translation>%1 个机房，距核心机房 %2</translation></message>
<message><source>%1 has %2 devices; at most %3 can be broken up.</source><translation>%1 有 %2 台设备；最多只能拆分 %3 台。</translation></message>
<message><source>%1 has %2 numbers, and this design needs %3.</source><translation>%1 有 %2 个号码，而此设计需要 %3 个。</translation></message>
<message><source>%1 has %2 of the %3 links that most servers have.</source><translation>多数服务器有 %3 条链路，%1 只有 %2 条。</translation></message>
<message><source>%1 has %2 of the %3 uplinks that most of its tier have.</source><translation>同层多数设备有 %3 条上行链路，%1 只有 %2 条。</translation></message>
<message><source>%1 has %2 variants; a project has 1 to %3.</source><translation>%1 有 %2 个方案；一个项目只能有 1 到 %3 个。</translation></message>
<message><source>%1 has a NIC without a link, or one that cannot reach its rail.</source><translation>%1 有网卡未连线，或无法到达其所在轨道。</translation></message>
<message><source>%1 has more than the limit of %2 cells.</source><translation>%1 超过了 %2 个单元格的上限。</translation></message>
<message><source>%1 has more than the limit of %2 devices.</source><translation>%1 超过了 %2 台设备的上限。</translation></message>
<message><source>%1 has more than the limit of %2 kinds of device.</source><translation>%1 超过了 %2 种设备的上限。</translation></message>
<message><source>%1 has more than the limit of %2 kinds of link.</source><translation>%1 超过了 %2 种链路的上限。</translation></message>
<message><source>%1 has more than the limit of %2 rows or %3 tables.</source><translation>%1 超过了 %2 行或 %3 个表格的上限。</translation></message>
<message><source>%1 has more than the limit of %2 rows.</source><translation>%1 超过了 %2 行的上限。</translation></message>
<message><source>%1 has no algorithm %2; it has %3.</source><translation>%1 没有算法 %2；现有 %3。</translation></message>
<message><source>%1 has no column “%2”.</source><translation>%1 没有“%2”列。</translation></message>
<message><source>%1 has no columns or units to choose: its format fixes them.</source><translation>%1 没有可选的列或单位：其格式已固定。</translation></message>
<message><source>%1 has no compute time, and on these GPUs each of its groups has one rank.</source><translation>%1 没有计算时间，且在这些 GPU 上它的每个组只有一个 rank。</translation></message>
<message><source>%1 has no counter that was sampled twice.</source><translation>%1 中没有采样过两次的计数器。</translation></message>
<message><source>%1 has no field "%2". It has: %3.</source><translation>%1 没有字段“%2”。现有：%3。</translation></message>
<message><source>%1 has no flows.</source><translation>%1 中没有流。</translation></message>
<message><source>%1 has no free port.</source><translation>%1 没有空闲端口。</translation></message>
<message><source>%1 has no length here, so its price holds for every length.</source><translation>%1 在此没有长度，因此其价格适用于所有长度。</translation></message>
<message><source>%1 has no link.</source><translation>%1 没有链路。</translation></message>
<message><source>%1 has no list "parts".</source><translation>%1 中没有“parts”列表。</translation></message>
<message><source>%1 has no match for %2, which uses %3.</source><translation>%1 没有与 %2 匹配的型号，后者使用 %3。</translation></message>
<message><source>%1 has no open error and fails no acceptance test.</source><translation>%1 没有未解决的错误，也没有未通过的验收测试。</translation></message>
<message><source>%1 has no ordering code for this airflow and supply</source><translation>%1 没有适用于此风向和电源的订货号</translation></message>
<message><source>%1 has no price</source><translation>%1 没有价格</translation></message>
<message><source>%1 has no price here, so it keeps the one that it had.</source><translation>%1 在此没有价格，因此沿用原有价格。</translation></message>
<message><source>%1 has no quantity, so one is billed.</source><translation>%1 没有数量，按一件计价。</translation></message>
<message><source>%1 has no requests.</source><translation>%1 中没有请求。</translation></message>
<message><source>%1 has no samples under load of metrics such as vllm:num_requests_running with vllm:kv_cache_usage_perc, or DCGM_FI_PROF_DRAM_ACTIVE.</source><translation>%1 中没有负载下的指标样本，例如 vllm:num_requests_running 与 vllm:kv_cache_usage_perc，或 DCGM_FI_PROF_DRAM_ACTIVE。</translation></message>
<message><source>%1 has no sheet “%2”.</source><translation>%1 没有工作表“%2”。</translation></message>
<message><source>%1 has no switch for %2</source><translation>%1 没有适合 %2 的交换机</translation></message>
<message><source>%1 has no values under a heading that Weft knows, such as vllm:num_requests_running or DCGM_FI_PROF_DRAM_ACTIVE. Choose what its columns mean (--columns).</source><translation>%1 在 Weft 认识的列名（如 vllm:num_requests_running 或 DCGM_FI_PROF_DRAM_ACTIVE）下没有数值。请指定各列的含义（--columns）。</translation></message>
<message><source>%1 has only fabric ports, so it can be a spine but no leaf.</source><translation>%1 只有交换网端口，因此可作 Spine，不能作 Leaf。</translation></message>
<message><source>%1 has two rates.</source><translation>%1 有两个汇率。</translation></message>
<message><source>%1 holds no link between two devices.</source><translation>%1 中没有两台设备之间的链路。</translation></message>
<message><source>%1 holds no result of vLLM's benchmark.</source><translation>%1 中没有 vLLM 基准测试的结果。</translation></message>
<message><source>%1 holds no table of nccl-tests or rccl-tests.</source><translation>%1 中没有 nccl-tests 或 rccl-tests 的表格。</translation></message>
<message><source>%1 in %2 planes</source><translation>%1（%2 个平面）</translation></message>
<message><source>%1 in %2, each %3, on %4 GPUs in all</source><translation>%1，精度 %2，每个副本 %3，共 %4 个 GPU</translation></message>
<message><source>%1 in %2, on %3 GPUs in all</source><translation>%1，%2，共 %3 个 GPU</translation></message>
<message><source>%1 in full</source><translation>建满 %1</translation></message>
<message><source>%1 industrial access switch (placeholder)</source><translation>%1 工业接入交换机（暂定）</translation></message>
<message><source>%1 into a collective</source><translation>集合通信进行到 %1</translation></message>
<message><source>%1 is "%2", and must be a number from 0 to %3</source><translation>%1 为“%2”，必须是 0 到 %3 之间的数</translation></message>
<message><source>%1 is "%2", and must be a whole number from 0 to %3</source><translation>%1 为“%2”，必须是 0 到 %3 之间的整数</translation></message>
<message><source>%1 is "%2", and must be a whole number from 1 to %3</source><translation>%1 为“%2”，必须是 1 到 %3 之间的整数</translation></message>
<message><source>%1 is "%2", and must be one of %3</source><translation>%1 为“%2”，必须是以下之一：%3</translation></message>
<message><source>%1 is "%2", not a whole number of tokens from 0 to %3</source><translation>%1 为“%2”，不是 0 到 %3 之间的整数 token 数</translation></message>
<message><source>%1 is %2 instead of %3.</source><translation>%1 为 %2，而非 %3。</translation></message>
<message><source>%1 is %2, which is too small for this design. It needs a /%3.</source><translation>%1 为 %2，对此设计来说太小，需要 /%3。</translation></message>
<message><source>%1 is %2. Weft does not read that here. %3</source><translation>%1 是%2，Weft 在此处不读取这种文件。%3</translation></message>
<message><source>%1 is a %2 file, which Weft does not read. Bring its table as CSV or XLSX.</source><translation>%1 是 %2 文件，Weft 不读取。请将其中的表格另存为 CSV 或 XLSX。</translation></message>
<message><source>%1 is a chip or module of %2, but is counted as a switch of its own.</source><translation>%1 是 %2 的一个芯片或模块，但按一台独立的交换机计算。</translation></message>
<message><source>%1 is a folder, not a file.</source><translation>%1 是文件夹，不是文件。</translation></message>
<message><source>%1 is a project; write to another file.</source><translation>%1 是项目文件；请写入其他文件。</translation></message>
<message><source>%1 is a router inside a switch, and has no cable.</source><translation>%1 是交换机内部的路由器，没有线缆。</translation></message>
<message><source>%1 is a single device already.</source><translation>%1 已经是单台设备。</translation></message>
<message><source>%1 is also on line %2, and the terms differ. Neither is taken.</source><translation>%1 也出现在第 %2 行，且条件不同。两者均未采用。</translation></message>
<message><source>%1 is an AICB workload, whose rows are collectives and not flows. Run it with "train --set workload-file=%1".</source><translation>%1 是 AICB 工作负载，其各行是集合通信而不是流。请用“train --set workload-file=%1”运行。</translation></message>
<message><source>%1 is an aggregation node inside a switch, and has no cable.</source><translation>%1 是交换机内部的聚合节点，没有线缆。</translation></message>
<message><source>%1 is an old or a password-protected workbook. Save it as plain XLSX or CSV.</source><translation>%1 是旧格式或有密码保护的工作簿。请另存为普通 XLSX 或 CSV。</translation></message>
<message><source>%1 is cheaper, but is ruled out (%2).</source><translation>%1 成本更低，但已被排除（%2）。</translation></message>
<message><source>%1 is damaged, or is not an XLSX workbook.</source><translation>%1 已损坏，或不是 XLSX 工作簿。</translation></message>
<message><source>%1 is damaged: %2.</source><translation>%1 已损坏：%2。</translation></message>
<message><source>%1 is degraded</source><translation>%1降速</translation></message>
<message><source>%1 is down</source><translation>%1 中断</translation></message>
<message><source>%1 is empty.</source><translation>%1 为空。</translation></message>
<message><source>%1 is larger than the limit of %2.</source><translation>%1 超过了 %2 的大小上限。</translation></message>
<message><source>%1 is no topology that Weft knows. Bring a cable sheet, LLDP neighbours, the output of ibnetdiscover or iblinkinfo, or a file of Slurm, containerlab, Graphviz, NVIDIA Air or Hedgehog.</source><translation>%1 不是 Weft 认识的拓扑。请提供线缆表、LLDP 邻居、ibnetdiscover 或 iblinkinfo 的输出，或 Slurm、containerlab、Graphviz、NVIDIA Air、Hedgehog 的文件。</translation></message>
<message><source>%1 is not a JSON object.</source><translation>%1 不是 JSON 对象。</translation></message>
<message><source>%1 is not a Weft project.</source><translation>%1 不是 Weft 项目。</translation></message>
<message><source>%1 is not a design that Weft exported.</source><translation>%1 不是 Weft 导出的设计。</translation></message>
<message><source>%1 is not a text file, or you must choose its encoding (--encoding).</source><translation>%1 不是文本文件，或需要指定其编码（--encoding）。</translation></message>
<message><source>%1 is not a text file.</source><translation>%1 不是文本文件。</translation></message>
<message><source>%1 is not fully connected</source><translation>%1 未完全连接</translation></message>
<message><source>%1 is not in the design</source><translation>设计中没有%1</translation></message>
<message><source>%1 is not sold for the %2</source><translation>%1 没有适用于 %2 的在售产品</translation></message>
<message><source>%1 is not sold in %2</source><translation>%1 不在 %2 销售</translation></message>
<message><source>%1 is not the journal of this sweep. Name another file, or remove it.</source><translation>%1 不是本次扫描的日志。请指定其他文件，或将其删除。</translation></message>
<message><source>%1 is on the wrong rail: it goes to %2, where other servers bring %3.</source><translation>%1 接错了轨道：它连到 %2，而其他服务器在那里接的是 %3。</translation></message>
<message><source>%1 is overloaded</source><translation>%1 过载</translation></message>
<message><source>%1 is packed with gzip. Unpack it first.</source><translation>%1 是 gzip 压缩文件。请先解压。</translation></message>
<message><source>%1 is part of %2.</source><translation>%1 是 %2 的组成部分。</translation></message>
<message><source>%1 is part of another pod already.</source><translation>%1 已属于另一个 Pod。</translation></message>
<message><source>%1 is pulled</source><translation>%1被拔出</translation></message>
<message><source>%1 is simulated without its adaptive routing</source><translation>仿真 %1 时未启用其自适应路由</translation></message>
<message><source>%1 is taken as a core, by its place in the wiring.</source><translation>根据其在布线中的位置，%1 按核心交换机处理。</translation></message>
<message><source>%1 is taken as a leaf, by its place in the wiring.</source><translation>根据其在布线中的位置，%1 按 Leaf 处理。</translation></message>
<message><source>%1 is taken as a server, by its ports.</source><translation>根据端口判断，%1 按服务器处理。</translation></message>
<message><source>%1 is taken as a spine, by its place in the wiring.</source><translation>根据其在布线中的位置，%1 按 Spine 处理。</translation></message>
<message><source>%1 is the first such number that divides a leaf's %2 uplinks evenly.</source><translation>%1 是其中第一个能整除 Leaf 的 %2 条上行链路的数。</translation></message>
<message><source>%1 is unreachable from %2.</source><translation>从 %2 无法到达 %1。</translation></message>
<message><source>%1 is used twice: for %2 on line %3, and for %4 on line %5. Both links are kept.</source><translation>%1 被使用了两次：第 %3 行用于 %2，第 %5 行用于 %4。两条链路均已保留。</translation></message>
<message><source>%1 is varied twice.</source><translation>%1 被指定了两次。</translation></message>
<message><source>%1 k</source><translation>%1 k</translation></message>
<message><source>%1 kB</source><translation>%1 kB</translation></message>
<message><source>%1 kW</source><translation>%1 kW</translation></message>
<message><source>%1 kWh</source><translation>%1 kWh</translation></message>
<message><source>%1 km</source><translation>%1 km</translation></message>
<message><source>%1 leads out of the fabric.</source><translation>%1 通向网络之外。</translation></message>
<message><source>%1 leaf</source><translation>%1 台 Leaf 交换机</translation></message>
<message><source>%1 leaves</source><translation>%1 台 Leaf 交换机</translation></message>
<message><source>%1 like this</source><translation>同类共 %1 个</translation></message>
<message><source>%1 link</source><translation>%1 条链路</translation></message>
<message><source>%1 links</source><translation>%1 条链路</translation></message>
<message><source>%1 loops back to %2.</source><translation>%1 环回到 %2。</translation></message>
<message><source>%1 loses its port</source><translation>%1的端口故障</translation></message>
<message><source>%1 m</source><translation>%1 m</translation></message>
<message><source>%1 management ports, with up to %2 kept for PDUs and %3 for console servers, fill %4 switches of %5 ports in each place.</source><translation>%1 个管理端口，加上为 PDU 预留的最多 %2 个和为串口服务器预留的 %3 个，每处需要 %4 台 %5 端口的交换机。</translation></message>
<message><source>%1 management switch</source><translation>%1 管理交换机</translation></message>
<message><source>%1 min</source><translation>%1 分钟</translation></message>
<message><source>%1 more</source><translation>另外 %1 个</translation></message>
<message><source>%1 more match. Type on to narrow them.</source><translation>另有 %1 项匹配。继续输入以缩小范围。</translation></message>
<message><source>%1 more of this kind, from here on. “weft-cli wiring” lists them all.</source><translation>此后还有 %1 条同类信息。“weft-cli wiring”会全部列出。</translation></message>
<message><source>%1 moves tokens to and from experts, and the model has none. Choose a model such as deepseek-v3.</source><translation>%1 在专家之间收发 token，而该模型没有专家。请选择 deepseek-v3 等模型。</translation></message>
<message><source>%1 ms</source><translation>%1 ms</translation></message>
<message><source>%1 multimode fibre</source><translation>%1 多模光纤</translation></message>
<message><source>%1 multimode fibre splitter %2</source><translation>%1 多模分支光纤 %2</translation></message>
<message><source>%1 must be servers.</source><translation>%1 必须是服务器。</translation></message>
<message><source>%1 names %2, which is no %3.</source><translation>%1 指向 %2，但它不是%3。</translation></message>
<message><source>%1 names no part “%2”.</source><translation>%1 中没有部件“%2”。</translation></message>
<message><source>%1 names no part. Try server, nic or switch.</source><translation>%1 不是选择部件的设置。请试 server、nic 或 switch。</translation></message>
<message><source>%1 needs a liquid-cooled rack</source><translation>%1 需要液冷机架</translation></message>
<message><source>%1 needs liquid cooling</source><translation>%1 需要液冷</translation></message>
<message><source>%1 network</source><translation>%1网络</translation></message>
<message><source>%1 network switch</source><translation>%1网交换机</translation></message>
<message><source>%1 network: %2 is assumed for links whose speed the file does not give: %3.</source><translation>%1网络：文件未给出速率的 %3 条链路按 %2 计。</translation></message>
<message><source>%1 node</source><translation>%1 节点</translation></message>
<message><source>%1 now</source><translation>首期 %1</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>%1 of %2 GPUs used</source><translation>使用了 %2 个 GPU 中的 %1 个</translation></message>
<message><source>%1 of %2 is stuck at %3, and so shows nothing. Clear it and record again. Stuck counters in all: %4.</source><translation>%2 的 %1 停在 %3，因此反映不出任何情况。请清零后重新记录。停住的计数器共 %4 个。</translation></message>
<message><source>%1 of %2 on %3 GPUs takes %4 (%5): %6 GB/s of bus bandwidth.</source><translation>在 %3 个 GPU 上对 %2 做 %1 用时 %4（%5）：总线带宽 %6 GB/s。</translation></message>
<message><source>%1 of %2 requests failed. The figures are those of the rest, which met less load than the run states.</source><translation>%2 个请求中 %1 个失败。数据来自其余请求，其实际负载低于该次运行所标称的负载。</translation></message>
<message><source>%1 of %2 requests have no output, as failed ones do. Each counts with one token.</source><translation>%2 个请求中 %1 个没有输出，与失败的请求相同。每个按一个 token 计。</translation></message>
<message><source>%1 of %2 sessions</source><translation>会话 %1 / %2</translation></message>
<message><source>%1 of %2 steps are slow, and no port is more congested in them than in the others.</source><translation>%2 步中有 %1 步偏慢，但没有端口在这些步中比在其他步中更拥塞。</translation></message>
<message><source>%1 of %2 · %3 of %4 U · %5 kg · PDUs: %6</source><translation>%1 / %2 · %3 / %4 U · %5 kg · PDU：%6</translation></message>
<message><source>%1 of %2.</source><translation>%2 个中的 %1 个。</translation></message>
<message><source>%1 of %2: no room to grow.</source><translation>%2 个中的 %1 个：没有扩容余地。</translation></message>
<message><source>%1 of 100 for inference</source><translation>推理得分 %1/100</translation></message>
<message><source>%1 of 100 for training</source><translation>训练得分 %1/100</translation></message>
<message><source>%1 of 6 pass</source><translation>6 项中 %1 项通过</translation></message>
<message><source>%1 of GPU time</source><translation>GPU 时间折合 %1</translation></message>
<message><source>%1 of the NICs' rate, each way</source><translation>每个方向为网卡速率的 %1</translation></message>
<message><source>%1 of the job's servers reach no storage node</source><translation>作业中有 %1 台服务器无法到达任何存储节点</translation></message>
<message><source>%1 of the money in its switches, optics and cables has an ordering code. The largest stand-in is %2. Enter your supplier's codes in the parts editor.</source><translation>其交换机、光模块和线缆的金额中，%1 有订货号。金额最大的占位部件是 %2。请在部件编辑器中输入供应商的订货号。</translation></message>
<message><source>%1 of the power is estimated, and not from data sheets.</source><translation>功耗中有 %1 为估算值，并非取自数据手册。</translation></message>
<message><source>%1 of the price rests on estimates, to be confirmed before an order.</source><translation>价格中有 %1 为估算值，须在下单前确认。</translation></message>
<message><source>%1 of the total rests on estimated prices.</source><translation>总价的 %1 基于估算价格。</translation></message>
<message><source>%1 of the value of the compute network's switches, optics and cables has an ordering code. The rest is specified by type; the largest such item is: %2.</source><translation>按金额计，计算网络的交换机、光模块和线缆中有 %1 已有订货号。其余仅规定了规格，其中金额最大的是：%2。</translation></message>
<message><source>%1 on %2</source><translation>%1（%2）</translation></message>
<message><source>%1 on %2 ranks</source><translation>%1，%2 个 rank</translation></message>
<message><source>%1 on line %2</source><translation>第 %2 行为 %1</translation></message>
<message><source>%1 options cannot be told apart yet</source><translation>%1 个方案目前难分高下</translation></message>
<message><source>%1 parameters</source><translation>参数量 %1</translation></message>
<message><source>%1 planes</source><translation>%1 个平面</translation></message>
<message><source>%1 priority</source><translation>%1优先级</translation></message>
<message><source>%1 profile, an assumption</source><translation>%1场景，属于假设</translation></message>
<message><source>%1 queue, priority %2</source><translation>%1队列，优先级 %2</translation></message>
<message><source>%1 rack</source><translation>%1 个机柜</translation></message>
<message><source>%1 rack of %2</source><translation>%1 柜 %2</translation></message>
<message><source>%1 rack with busbar and manifolds</source><translation>%1 机柜（含母排和分水器）</translation></message>
<message><source>%1 racks</source><translation>%1 个机柜</translation></message>
<message><source>%1 racks of %2</source><translation>%1 柜 %2</translation></message>
<message><source>%1 racks of %2, each with %3 trays of %4 GPUs, make %5 GPUs.</source><translation>%1 个 %2 机柜，每柜 %3 个托盘，每个托盘 %4 个 GPU，共 %5 个 GPU。</translation></message>
<message><source>%1 rails cannot be shared out %2 to a leaf.</source><translation>%1 条轨道无法按每台 Leaf %2 条分配。</translation></message>
<message><source>%1 replicas cannot share %2 experts.</source><translation>%1 个副本无法分担 %2 个专家。</translation></message>
<message><source>%1 requests a second</source><translation>每秒 %1 个请求</translation></message>
<message><source>%1 room</source><translation>%1 个机房</translation></message>
<message><source>%1 rooms</source><translation>%1 个机房</translation></message>
<message><source>%1 runs at %2</source><translation>%1 以 %2 的速率运行</translation></message>
<message><source>%1 s</source><translation>%1 秒</translation></message>
<message><source>%1 sells no InfiniBand, so the compute network becomes Ethernet.</source><translation>%1 不销售 InfiniBand，因此计算网络改为以太网。</translation></message>
<message><source>%1 senders</source><translation>%1 个发送方</translation></message>
<message><source>%1 server</source><translation>%1 台服务器</translation></message>
<message><source>%1 servers</source><translation>%1 台服务器</translation></message>
<message><source>%1 servers of %2 GPUs make %3 GPUs.</source><translation>%1 台服务器，每台 %2 个 GPU，共 %3 个 GPU。</translation></message>
<message><source>%1 shows as %2 chips. They are taken as one switch, and the planes of each port as one link.</source><translation>%1 显示为 %2 个芯片。它们按一台交换机计，每个端口的各平面按一条链路计。</translation></message>
<message><source>%1 single failures fall into %2 classes, and the part of each that the job loads most was failed. Harm is the job time lost until a repair after %3.</source><translation>%1 种单点故障分为 %2 类，每类中作业负载最重的部件被置为故障。损失是指 %3 后修复之前作业损失的时间。</translation></message>
<message><source>%1 single-mode fibre</source><translation>%1 单模光纤</translation></message>
<message><source>%1 single-mode fibre splitter %2</source><translation>%1 单模分支光纤 %2</translation></message>
<message><source>%1 spine</source><translation>%1 台 Spine 交换机</translation></message>
<message><source>%1 spine uplinks go to cores of %2 ports. %3 is the first number that has the ports and shares them evenly.</source><translation>%1 条 Spine 上行链路连到 %2 端口的核心交换机。%3 是端口够用且能均分的第一个数。</translation></message>
<message><source>%1 spines</source><translation>%1 台 Spine 交换机</translation></message>
<message><source>%1 spines cannot be shared among %2 separate fabrics.</source><translation>%1 台 Spine 无法分给 %2 个独立网络。</translation></message>
<message><source>%1 splitter</source><translation>%1 分支线缆</translation></message>
<message><source>%1 steps</source><translation>%1 步</translation></message>
<message><source>%1 storage node</source><translation>%1 个存储节点</translation></message>
<message><source>%1 storage nodes</source><translation>%1 个存储节点</translation></message>
<message><source>%1 switch</source><translation>%1 交换机</translation></message>
<message><source>%1 switch tray</source><translation>%1 交换托盘</translation></message>
<message><source>%1 switch, %2</source><translation>%1 交换机，%2</translation></message>
<message><source>%1 switches</source><translation>%1 台交换机</translation></message>
<message><source>%1 takes codes such as DE or CN.</source><translation>%1 应为 DE 或 CN 这样的代码。</translation></message>
<message><source>%1 tests fail</source><translation>%1 项测试未通过</translation></message>
<message><source>%1 tier</source><translation>%1 层</translation></message>
<message><source>%1 tiers</source><translation>%1 层</translation></message>
<message><source>%1 time</source><translation>时间 %1</translation></message>
<message><source>%1 times as many for %2 in every %3</source><translation>每 %3 中有 %2 达到 %1 倍</translation></message>
<message><source>%1 to %2</source><translation>%1 至 %2</translation></message>
<message><source>%1 to %2 costs %3 of the job</source><translation>%1 至 %2 耗去作业时间的 %3</translation></message>
<message><source>%1 to %2 ends at a placeholder.</source><translation>%1 到 %2 终止于占位符。</translation></message>
<message><source>%1 to %2 is no part of a whole path through the patch panels.</source><translation>%1 到 %2 不属于任何一条穿过配线架的完整路径。</translation></message>
<message><source>%1 to %2 over %3 hash seeds</source><translation>%3 个哈希种子下为 %1 至 %2</translation></message>
<message><source>%1 to %2 runs %3, where most such links run %4.</source><translation>%1 到 %2 的速率为 %3，而多数同类链路为 %4。</translation></message>
<message><source>%1 to fix</source><translation>%1 项待修复</translation></message>
<message><source>%1 to the core room</source><translation>距核心机房 %1</translation></message>
<message><source>%1 to the cores</source><translation>至核心层 %1</translation></message>
<message><source>%1 to the first token and %2 between tokens (%3)</source><translation>首 token %1、token 间隔 %2（%3）</translation></message>
<message><source>%1 tokens</source><translation>%1 token</translation></message>
<message><source>%1 tokens a step with drafts</source><translation>使用草稿时每步 %1 个 token</translation></message>
<message><source>%1 tokens in and %2 out on average (%3)</source><translation>平均输入 %1 个 token、输出 %2 个（%3）</translation></message>
<message><source>%1 tokens, in batches of %2 × %3</source><translation>%1 token，每批 %2 × %3</translation></message>
<message><source>%1 tons of refrigeration</source><translation>%1 冷吨</translation></message>
<message><source>%1 transceiver</source><translation>%1 光模块</translation></message>
<message><source>%1 transceiver for 2 km</source><translation>%1 光模块（2 km）</translation></message>
<message><source>%1 transceiver, for an amplified line</source><translation>%1 光模块（用于带光放大的线路）</translation></message>
<message><source>%1 transceivers</source><translation>%1 光模块</translation></message>
<message><source>%1 trays</source><translation>%1 个计算托盘</translation></message>
<message><source>%1 under the worst hash seed</source><translation>最差的哈希种子下为 %1</translation></message>
<message><source>%1 unpacks to more than the limit of %2, or of %3 times its size.</source><translation>%1 解压后超过了 %2 或其自身大小 %3 倍的上限。</translation></message>
<message><source>%1 uplinks need at least %2 spines of %3 ports.</source><translation>%1 条上行链路至少需要 %2 台 %3 端口的 Spine。</translation></message>
<message><source>%1 users</source><translation>%1 个用户</translation></message>
<message><source>%1 uses fabric ports for ordinary links</source><translation>%1 将交换网端口用于普通链路</translation></message>
<message><source>%1 warnings</source><translation>%1 个警告</translation></message>
<message><source>%1 was changed by another window or program after it was opened here.</source><translation>%1 在此处打开后已被另一个窗口或程序修改。</translation></message>
<message><source>%1 was exported by a newer Weft.</source><translation>%1 由更新版本的 Weft 导出。</translation></message>
<message><source>%1 was imported, and keeps its hardware. Change it by itself.</source><translation>%1 是导入的，其硬件保持不变。请单独修改它。</translation></message>
<message><source>%1 was not written. %2</source><translation>未写入 %1。%2</translation></message>
<message><source>%1 was saved by a newer Weft, in format %2. This one reads up to format %3.</source><translation>%1 由更新版本的 Weft 以格式 %2 保存。本版本最高可读取格式 %3。</translation></message>
<message><source>%1 was written by a newer Weft.</source><translation>%1 由更新版本的 Weft 写入。</translation></message>
<message><source>%1 was written by another release of Weft, whose results may differ. Name another file, or remove it.</source><translation>%1 由其他版本的 Weft 写入，其结果可能不同。请指定其他文件，或将其删除。</translation></message>
<message><source>%1 ways to build it</source><translation>%1 个建设方案</translation></message>
<message><source>%1 ways to build it, from %2 to %3</source><translation>%1 个建设方案，成本 %2 至 %3</translation></message>
<message><source>%1 ways to build it, from %2 to %3 on day one</source><translation>%1 个建设方案，首期成本 %2 至 %3</translation></message>
<message><source>%1 whole rails share each leaf, so a pod has %2 leaves.</source><translation>每台 Leaf 由 %1 条完整轨道共用，因此每个 Pod 有 %2 台 Leaf。</translation></message>
<message><source>%1 with %2</source><translation>%1（配 %2）</translation></message>
<message><source>%1 would cost %2 less, but is ruled out. It would lead if its fault could be remedied for less than that.</source><translation>%1 的成本可低 %2，但已被排除。若整改费用低于此数，它将成为首选。</translation></message>
<message><source>%1 years</source><translation>%1 年</translation></message>
<message><source>%1 µs</source><translation>%1 µs</translation></message>
<message><source>%1 · %2 × %3</source><translation>%1 · %2 × %3</translation></message>
<message><source>%1 · %2: %3</source><translation>%1 · %2：%3</translation></message>
<message><source>%1 × %2 up from each leaf keep %3, and the spines share them evenly.</source><translation>每台 Leaf 上行 %1 × %2 可保持 %3，并由各 Spine 均分。</translation></message>
<message><source>%1 × %2, where %3 are needed</source><translation>%1 × %2，但需要 %3 个</translation></message>
<message><source>%1% of the cost has an ordering code</source><translation>成本的 %1% 有订货号</translation></message>
<message><source>%1, %2 to %3 m</source><translation>%1，%2 至 %3 m</translation></message>
<message><source>%1, %2 to a rack; with the rack and all that is built into it</source><translation>%1，每柜 %2 个；含机柜及其全部内置部件</translation></message>
<message><source>%1, %2: %3 a step in both directions, connections %4.</source><translation>%1，%2：每步双向共 %3，%4 个连接。</translation></message>
<message><source>%1, Jain's index</source><translation>%1，Jain 指数</translation></message>
<message><source>%1, a server with %2 accelerators</source><translation>%1 服务器，含 %2 张加速卡</translation></message>
<message><source>%1, against %2 with the whole cluster. Serving's traffic alone: %3.</source><translation>%1，独占整个集群时为 %2。仅推理流量的影响：%3。</translation></message>
<message><source>%1, against %2 with the whole cluster. Training's traffic alone: %3.</source><translation>%1，独占整个集群时为 %2。仅训练流量的影响：%3。</translation></message>
<message><source>%1, except the GPU racks</source><translation>%1（GPU 整机柜除外）</translation></message>
<message><source>%1, finned to flat</source><translation>%1（散热片端转平顶端）</translation></message>
<message><source>%1, from %2</source><translation>%1，原为 %2</translation></message>
<message><source>%1, idle</source><translation>%1，空闲</translation></message>
<message><source>%1, in decode</source><translation>%1（解码）</translation></message>
<message><source>%1, in prefill</source><translation>%1（预填充）</translation></message>
<message><source>%1, joined by %2</source><translation>%1，由 %2互联</translation></message>
<message><source>%1, line %2</source><translation>%1 第 %2 行</translation></message>
<message><source>%1, line %2: not valid JSON (%3).</source><translation>%1 第 %2 行：不是有效的 JSON（%3）。</translation></message>
<message><source>%1, micro-batch %2, chunk %3: %4 with the traffic that it waits for</source><translation>%1，微批 %2，块 %3：连同所等待的流量共 %4</translation></message>
<message><source>%1, more</source><translation>更多%1</translation></message>
<message><source>%1, not counting parts with no price,</source><translation>%1（不计没有价格的部件）</translation></message>
<message><source>%1, revision %2</source><translation>%1 第 %2 次修订</translation></message>
<message><source>%1, settings: %2</source><translation>%1，设置：%2</translation></message>
<message><source>%1, sheet %2, row %3</source><translation>%1，工作表 %2，第 %3 行</translation></message>
<message><source>%1, slowest 1%</source><translation>%1，最慢的 1%</translation></message>
<message><source>%1, under load</source><translation>%1，满载</translation></message>
<message><source>%1, variant %2</source><translation>%1，方案 %2</translation></message>
<message><source>%1, variant %2: %3</source><translation>%1，方案 %2：%3</translation></message>
<message><source>%1, weight %2</source><translation>%1，权重 %2</translation></message>
<message><source>%1, which you had chosen, gives way to the cheapest that fits.</source><translation>您之前选择的 %1 已换成合适部件中最便宜的。</translation></message>
<message><source>%1, within the spread</source><translation>%1，在波动范围内</translation></message>
<message><source>%1-GPU %2 server</source><translation>%1 卡 %2 服务器</translation></message>
<message><source>%1-port %2 IB switch</source><translation>%1 口 %2 IB 交换机</translation></message>
<message><source>%1-port %2 switch</source><translation>%1 口 %2 交换机</translation></message>
<message><source>%1.</source><translation>%1。</translation></message>
<message><source>%1. %2</source><translation>%1。%2</translation></message>
<message><source>%1. A square's colour is the share of the job's time that its worst link costs.</source><translation>%1。方格的颜色表示其中最差链路造成的作业时间损失占比。</translation></message>
<message><source>%1. The prediction's mean error goes from %2 to %3.</source><translation>%1。预测的平均误差从 %2 变为 %3。</translation></message>
<message><source>%1. Why is this acceptable? The report gives your reason.</source><translation>%1。为什么可以接受？报告中会写明您的理由。</translation></message>
<message><source>%1/s</source><translation>%1/s</translation></message>
<message><source>%1: "%2" %3.</source><translation>%1：“%2”%3。</translation></message>
<message><source>%1: "%2" is written as "%3".</source><translation>%1：“%2”写作“%3”。</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: %2 has more than the limit of %3 links.</source><translation>%1：%2 超过了 %3 条链路的上限。</translation></message>
<message><source>%1: %2 more for a request</source><translation>%1：每个请求多 %2</translation></message>
<message><source>%1: %2 × %3. Ports taken: %4 on each of %5, %6 on each of %7.</source><translation>%1：%2 × %3。占用端口：每台 %5 占 %4 个，每台 %7 占 %6 个。</translation></message>
<message><source>%1: %2, against a limit of %3. %4</source><translation>%1：%2，限值为 %3。%4</translation></message>
<message><source>%1: %2. Drag it to a place on the floor to move it.</source><translation>%1：%2。拖到平面图上的某个位置即可移动。</translation></message>
<message><source>%1: Gb/s</source><translation>%1：Gb/s</translation></message>
<message><source>%1: a formula's error, %2, counts as an empty cell.</source><translation>%1：公式错误 %2 按空单元格处理。</translation></message>
<message><source>%1: a name is longer than the limit of %2 characters.</source><translation>%1：名称超过了 %2 个字符的上限。</translation></message>
<message><source>%1: a quotation mark is never closed.</source><translation>%1：引号未闭合。</translation></message>
<message><source>%1: cage type</source><translation>%1：笼位类型</translation></message>
<message><source>%1: cages</source><translation>%1：笼位数</translation></message>
<message><source>%1: connections %2, sending without pause.</source><translation>%1：%2 个连接，不间断发送。</translation></message>
<message><source>%1: cores</source><translation>%1网核心</translation></message>
<message><source>%1: falls short</source><translation>%1：未达标</translation></message>
<message><source>%1: leaves</source><translation>%1网 Leaf</translation></message>
<message><source>%1: no verdict</source><translation>%1：无结论</translation></message>
<message><source>%1: other names that are written differently: %2.</source><translation>%1：写法有变的其他名称：%2。</translation></message>
<message><source>%1: passes</source><translation>%1：通过</translation></message>
<message><source>%1: spines</source><translation>%1网 Spine</translation></message>
<message><source>%1: the NICs have %2, and the links to the rest carry %3.</source><translation>%1：网卡共有 %2，而通往其余部分的链路只能承载 %3。</translation></message>
<message><source>%1: the job takes about %2</source><translation>%1：作业约需 %2</translation></message>
<message><source>%1: the row has more than the limit of %2 columns.</source><translation>%1：该行超过了 %2 列的上限。</translation></message>
<message><source>%1: the row is a total.</source><translation>%1：该行是合计。</translation></message>
<message><source>%1: the row is cut short, or mixed with other output.</source><translation>%1：该行被截断，或混入了其他输出。</translation></message>
<message><source>%1: the row takes an amount off the whole quote. The parts' prices are read without it.</source><translation>%1：此行从整份报价中扣除一笔金额。读取的部件价格不含这笔扣减。</translation></message>
<message><source>%1: there are no headings here.</source><translation>%1：此处没有列名。</translation></message>
<message><source>%1: there is no column “%2”. The headings are %3.</source><translation>%1：没有列“%2”。列名为 %3。</translation></message>
<message><source>%1: what stands above these headings is taken as a title.</source><translation>%1：列名上方的内容视为标题。</translation></message>
<message><source>%1; and %2 more</source><translation>%1；另有 %2 项</translation></message>
<message><source>%1; the other lines are specified by type, and their products are still to be chosen.</source><translation>%1；其余各行仅规定了规格，具体产品待定。</translation></message>
<message><source>%2 GPUs have %3 NICs, so each has only a share of one.</source><translation>%2 个 GPU 只有 %3 块网卡，每个 GPU 只能分到一部分。</translation></message>
<message><source>%2 is unreachable from %1.</source><translation>从 %1 无法到达 %2。</translation></message>
<message><source>%2 needs %3 and has %4, so a pause drops packets.</source><translation>%2 需要 %3，但只有 %4，因此暂停时会丢包。</translation></message>
<message><source>%3 and %4 meet at %5. Places that the second shares: %6.</source><translation>%3 与 %4 在 %5 相遇。后者共用的位置数：%6。</translation></message>
<message><source>%4 does not fit the cages, which are %5 and %6. The cost leaves out the media of %3 links.</source><translation>%4 与笼位不匹配，笼位为 %5 和 %6。成本未计入 %3 条链路的介质。</translation></message>
<message><source>%4 does not reach %7, with the losses on the way. The cost leaves out the media of %3 links.</source><translation>计入沿途损耗后，%4 达不到 %7。成本未计入 %3 条链路的介质。</translation></message>
<message><source>&amp;Design</source><translation>设计(&amp;D)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Simulate</source><translation>仿真(&amp;S)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>* The price is an estimate.</source><translation>* 该价格为估算值。</translation></message>
<message><source>, EP %1</source><translation>，EP %1</translation></message>
<message><source>, ETP %1</source><translation>，ETP %1</translation></message>
<message><source>--%1 takes FIELD=VALUE, not “%2”.</source><translation>--%1 的格式为 FIELD=VALUE，而不是“%2”。</translation></message>
<message><source>--%1 takes a file name that ends in %2.</source><translation>--%1 应为以 %2 结尾的文件名。</translation></message>
<message><source>--%1 takes a number from 0 to %2.</source><translation>--%1 应为 0 到 %2 之间的数。</translation></message>
<message><source>--%1 takes a number of seconds.</source><translation>--%1 应为秒数。</translation></message>
<message><source>--%1 takes a whole number from %2 to %3.</source><translation>--%1 应为 %2 到 %3 之间的整数。</translation></message>
<message><source>--%1 takes one of %2.</source><translation>--%1 应为 %2 之一。</translation></message>
<message><source>--add takes one of %1.</source><translation>--add 的取值为 %1 之一。</translation></message>
<message><source>--at cannot be combined with --link or --trace.</source><translation>--at 不能与 --link 或 --trace 同时使用。</translation></message>
<message><source>--at takes a percentage from 0 to 100.</source><translation>--at 需要 0 到 100 之间的百分数。</translation></message>
<message><source>--bytes cannot be "%1": it takes a size from 1 byte to 1 PiB such as 128M, or a range such as 1M:8G.</source><translation>--bytes 不能是“%1”：应为 1 字节到 1 PiB 之间的大小（如 128M），或 1M:8G 这样的范围。</translation></message>
<message><source>--calibrate %1 changes %2</source><translation>--calibrate %1 会修改 %2</translation></message>
<message><source>--calibrate takes the number of a run, from 1 to %1.</source><translation>--calibrate 应为运行的序号，从 1 到 %1。</translation></message>
<message><source>--field needs --edit or --copy.</source><translation>--field 需要 --edit 或 --copy。</translation></message>
<message><source>--figures cannot be combined with --no-simulation.</source><translation>--figures 不能与 --no-simulation 同时使用。</translation></message>
<message><source>--header takes the number of a line, as in 3 or Prices:3.</source><translation>--header 接受行号，如 3 或 Prices:3。</translation></message>
<message><source>--match takes NAME=ID or NAME=own, not “%1”.</source><translation>--match 的格式为 NAME=ID 或 NAME=own，而不是“%1”。</translation></message>
<message><source>--only takes some of %1.</source><translation>--only 可取 %1 中的若干项。</translation></message>
<message><source>--price, --quantity, --optional and --in-total need --line.</source><translation>--price、--quantity、--optional 和 --in-total 须与 --line 同用。</translation></message>
<message><source>--save and --from go together.</source><translation>--save 和 --from 必须一起使用。</translation></message>
<message><source>--text, --on and --at go with --add.</source><translation>--text、--on 和 --at 须与 --add 同用。</translation></message>
<message><source>0.1 W an end, as NVIDIA LinkX</source><translation>每端 0.1 W，参照 NVIDIA LinkX</translation></message>
<message><source>1 GPU</source><translation>1 个 GPU</translation></message>
<message><source>1 error</source><translation>1 个错误</translation></message>
<message><source>1 rack</source><translation>1 个机柜</translation></message>
<message><source>1 test fails</source><translation>1 项测试未通过</translation></message>
<message><source>1 user</source><translation>1 个用户</translation></message>
<message><source>1 warning</source><translation>1 个警告</translation></message>
<message><source>1,024 GPUs on rails</source><translation>1,024 卡多轨组网</translation></message>
<message><source>16 GB300 racks, growing to 64</source><translation>16 柜 GB300，扩容至 64 柜</translation></message>
<message><source>256 Ascend accelerators in two rooms</source><translation>256 卡昇腾集群，双机房部署</translation></message>
<message><source>256 GPUs growing to 1,024, two vendors</source><translation>256 卡扩容至 1,024 卡，两家厂商</translation></message>
<message><source>8,192 GPUs in four halls</source><translation>8,192 卡集群，四机房部署</translation></message>
<message><source>95th</source><translation>P95</translation></message>
<message><source>95th percentile</source><translation>第 95 百分位</translation></message>
<message><source>95th percentile %1</source><translation>第 95 百分位 %1</translation></message>
<message><source>99th</source><translation>P99</translation></message>
<message><source>99th percentile</source><translation>第 99 百分位</translation></message>
<message><source>99th percentile of flows</source><translation>流完成时间第 99 百分位</translation></message>
<message><source>; %1 to %2 over %3 hash seeds</source><translation>；%3 个哈希种子下为 %1 至 %2</translation></message>
<message><source>A GPU-hour is worth %1, as given.</source><translation>每 GPU 小时按给定的 %1 计。</translation></message>
<message><source>A GPU-hour is worth %1: the servers' price, spread over the years.</source><translation>每 GPU 小时按 %1 计，即服务器价格按使用年限分摊。</translation></message>
<message><source>A NIC splits into 1, 2, 4 or 8 planes, not %1.</source><translation>网卡可拆分为 1、2、4 或 8 个平面，而不是 %1 个。</translation></message>
<message><source>A PNG, JPEG or SVG for the cover, in place of the project's.</source><translation>用于封面的 PNG、JPEG 或 SVG，代替项目中的徽标。</translation></message>
<message><source>A address</source><translation>A 端地址</translation></message>
<message><source>A benchmark starts all users at once, and each sends this many requests. Its mean time to the first token includes that rush. Percentiles and the ceiling are those of the steady state.</source><translation>基准测试同时启动所有用户，每个用户发送这么多请求。其平均首 token 时间包含开始时的拥挤。百分位数和并发上限取自稳态。</translation></message>
<message><source>A bill for each phase, as a workbook</source><translation>各阶段的物料清单（工作簿）</translation></message>
<message><source>A bill for each room, as a workbook</source><translation>各机房的物料清单（工作簿）</translation></message>
<message><source>A burst lasts</source><translation>突发持续</translation></message>
<message><source>A checkpoint takes %1 to write</source><translation>写入一个检查点需要 %1</translation></message>
<message><source>A checkpoint's bursts mark and pause the collectives in priority %1.</source><translation>检查点的突发流量会使优先级 %1 中的集合通信被标记和暂停。</translation></message>
<message><source>A closer view of the compute network.</source><translation>计算网络的局部放大图。</translation></message>
<message><source>A collective needs at least two GPUs.</source><translation>集合通信至少需要两个 GPU。</translation></message>
<message><source>A comparison needs a second variant.</source><translation>比较需要第二个方案。</translation></message>
<message><source>A copy to change by hand</source><translation>供手动修改的副本</translation></message>
<message><source>A core fails</source><translation>一台核心交换机故障</translation></message>
<message><source>A damaged record is ignored. %1</source><translation>已忽略一条损坏的记录。%1</translation></message>
<message><source>A degraded part keeps</source><translation>降速部件保留</translation></message>
<message><source>A design that this quote offers has open errors.</source><translation>本报价所含的设计仍有未解决的错误。</translation></message>
<message><source>A device</source><translation>A 端设备</translation></message>
<message><source>A device cannot be linked to itself.</source><translation>设备不能与自身相连。</translation></message>
<message><source>A device keeps its addresses as the cluster grows. A separate sheet lists every port.</source><translation>集群扩容时，已有设备的地址保持不变。各端口的地址另见地址表。</translation></message>
<message><source>A device type has no price. Give it one, or the totals leave it out.</source><translation>设备类型不含价格。请为其设定价格，否则总计不会计入。</translation></message>
<message><source>A discount with a minus sign lowers the price too.</source><translation>带负号的折扣同样按降价处理。</translation></message>
<message><source>A domain of %3 was asked for, and nothing in this design joins that many. The predictions are for %2.</source><translation>需求为 %3 卡的互连域，但本设计无法互连这么多卡。预测按 %2 卡进行。</translation></message>
<message><source>A drawing has the spines that are drawn, and each later phase adds those that it needs. To buy them first, draw them.</source><translation>手绘设计只有已画出的 Spine，后续各期按需增加。若要一次买齐，请把它们画出来。</translation></message>
<message><source>A drawing holds at most %1 annotations.</source><translation>一张图最多可有 %1 条标注。</translation></message>
<message><source>A fabric is enough if it keeps %1 of the users and tokens within the target.</source><translation>能在目标内保持 %1 的用户数和 token 数，网络即为够用。</translation></message>
<message><source>A fabric is enough if it meets the demand within the target.</source><translation>能在目标内满足需求，网络即为够用。</translation></message>
<message><source>A failure scenario needs a name.</source><translation>故障场景需要一个名称。</translation></message>
<message><source>A fifth of a full chassis, which is priced by throughput</source><translation>满配机框的五分之一，机框按交换容量估价</translation></message>
<message><source>A figure of the report as PNG</source><translation>报告中的一幅图 (PNG)</translation></message>
<message><source>A figure of the report as SVG</source><translation>报告中的一幅图 (SVG)</translation></message>
<message><source>A firewall from the catalog.</source><translation>目录中的一款防火墙。</translation></message>
<message><source>A flap every</source><translation>抖动周期</translation></message>
<message><source>A flap lasts</source><translation>每次抖动持续</translation></message>
<message><source>A flat all-reduce takes all its data between halls</source><translation>不分层的 All-reduce 会让全部数据跨机房传输</translation></message>
<message><source>A flow without a start time starts at once.</source><translation>没有开始时间的流立即开始。</translation></message>
<message><source>A full leaf has %1 × %2 down and %3 × %4 up. That is better than %5, and cheaper than fewer uplinks, which the spines could not share evenly.</source><translation>满配的 Leaf 下行 %1 × %2，上行 %3 × %4。这优于 %5，且比更少的上行链路更便宜，因为后者无法由各 Spine 均分。</translation></message>
<message><source>A full leaf has %1 × %2 down. At %3 that takes %4 × %5 up, and a part-filled leaf gets them all.</source><translation>满配的 Leaf 下行为 %1 × %2。按 %3 需要 %4 × %5 上行，未满的 Leaf 也全部配齐。</translation></message>
<message><source>A full link</source><translation>满载链路</translation></message>
<message><source>A group needs a name.</source><translation>组必须有名称。</translation></message>
<message><source>A group's other collectives are timed from its largest, by their bytes.</source><translation>组内其他集合通信的时间由最大的一次按字节数折算。</translation></message>
<message><source>A job stays within</source><translation>作业不超出</translation></message>
<message><source>A kind of port</source><translation>A 端端口类型</translation></message>
<message><source>A leaf fails</source><translation>一台 Leaf 故障</translation></message>
<message><source>A leaf of %1 ports cannot take %2 servers and their uplinks.</source><translation>%1 端口的 Leaf 容纳不下 %2 台服务器及其上行链路。</translation></message>
<message><source>A leaf of %1 ports cannot take one server and its uplinks.</source><translation>%1 端口的 Leaf 容纳不下一台服务器及其上行链路。</translation></message>
<message><source>A leaf of %1 × %2 takes %3 links from the %4 servers of a pod. %5 Pods: %6, and a part-filled one gets all its leaves: %7.</source><translation>%1 × %2 的 Leaf 接入一个 Pod 中 %4 台服务器的 %3 条链路。%5 Pod 数：%6，未满的 Pod 也配齐 Leaf：共 %7 台。</translation></message>
<message><source>A leaf serves four racks, which fills its 72 ports. No published table was checked.</source><translation>每台 Leaf 接入四个机柜，正好用满其 72 个端口。未与厂商公开的配置表核对。</translation></message>
<message><source>A leaf serves two racks. The source ends at 8 racks; beyond that its rules are carried on. Storage has its 25 Gb/s for each GPU on generic nodes.</source><translation>每台 Leaf 接入两个机柜。原文档最大规模为 8 个机柜，更大规模按其规则外推。存储按每卡 25 Gb/s 配置通用节点。</translation></message>
<message><source>A leaf uplink</source><translation>一条 Leaf 上行链路</translation></message>
<message><source>A leaf's bandwidth to its servers over its bandwidth to the spines.</source><translation>Leaf 到服务器的带宽与到 Spine 的带宽之比。</translation></message>
<message><source>A line needs a description of up to %1 characters.</source><translation>项目需要描述，最多 %1 个字符。</translation></message>
<message><source>A line of my own</source><translation>自定义行</translation></message>
<message><source>A line of your own</source><translation>自定义项目</translation></message>
<message><source>A link between rooms takes 12 fibres with MPO connectors and 2 with LC. Each of these holds %1, and a trunk has panels at both ends.</source><translation>跨机房链路用 MPO 连接器时占 12 芯，用 LC 时占 2 芯。每件可容纳 %1 芯，主干光缆两端均有配线架。</translation></message>
<message><source>A link label goes on a link.</source><translation>链路标签只能放在链路上。</translation></message>
<message><source>A little above an H100</source><translation>略高于 H100</translation></message>
<message><source>A load balancer from the catalog.</source><translation>目录中的一款负载均衡器。</translation></message>
<message><source>A management switch</source><translation>这是管理交换机</translation></message>
<message><source>A million tokens</source><translation>每百万 token</translation></message>
<message><source>A model</source><translation>A 端型号</translation></message>
<message><source>A module</source><translation>A 端模块</translation></message>
<message><source>A note needs some text.</source><translation>便笺必须有文字。</translation></message>
<message><source>A ordering code</source><translation>A 端订货号</translation></message>
<message><source>A packet's chance of being dropped on its way, as in 0.001.</source><translation>报文在途中被丢弃的概率，例如 0.001。</translation></message>
<message><source>A packet's chance of being dropped on one bad link: that of the first NIC.</source><translation>报文在一条劣化链路（第一块网卡的链路）上被丢弃的概率。</translation></message>
<message><source>A pair of head nodes, and above 256 GPUs a pair for logins; an assumption.</source><translation>一对头节点，超过 256 个 GPU 时再加一对登录节点；此为假设。</translation></message>
<message><source>A pair, each with a port for all %1 access switches.</source><translation>一对交换机，每台都为全部 %1 台接入交换机留有端口。</translation></message>
<message><source>A permutation</source><translation>置换流量</translation></message>
<message><source>A placeholder: vendors quote this deal by deal</source><translation>暂估价：厂商按项目逐单报价</translation></message>
<message><source>A pod has a leaf for each of its %1 rails.</source><translation>每个 Pod 的 %1 条轨道各有一台 Leaf。</translation></message>
<message><source>A pod has one leaf for the rail.</source><translation>每个 Pod 为该轨道配一台 Leaf。</translation></message>
<message><source>A pod has one leaf, with all links of its servers.</source><translation>每个 Pod 有一台 Leaf，接入其服务器的全部链路。</translation></message>
<message><source>A pool that only reads prompts, and sends the KV cache to the other GPUs, which decode. It replaces prefill-replicas.</source><translation>只读取提示词的资源池，它把 KV 缓存发给负责解码的其他 GPU。它取代 prefill-replicas。</translation></message>
<message><source>A port</source><translation>A 端端口</translation></message>
<message><source>A position</source><translation>A 端位置</translation></message>
<message><source>A preset, or the path of a Hugging Face config.json, whose shape is copied into the project.</source><translation>预设模型，或 Hugging Face config.json 的路径，其结构会复制到项目中。</translation></message>
<message><source>A price is a number above zero, such as 1250.50.</source><translation>价格必须是大于零的数，例如 1250.50。</translation></message>
<message><source>A price is missing that could reverse the order. Ask for the price of: %1.</source><translation>缺少的价格可能改变排序。请询价：%1。</translation></message>
<message><source>A price may be up to %1, and a line up to %2.</source><translation>单价最高为 %1，单项金额最高为 %2。</translation></message>
<message><source>A project holds at most %1 variants. Delete one first.</source><translation>一个项目最多有 %1 个方案。请先删除一个。</translation></message>
<message><source>A project keeps at least one variant.</source><translation>项目至少要保留一个方案。</translation></message>
<message><source>A project, or an earlier topology, to compare with link by link.</source><translation>用于逐条链路比较的项目或较早的拓扑。</translation></message>
<message><source>A quantity is a whole number from 1 to %1.</source><translation>数量应为 1 到 %1 的整数。</translation></message>
<message><source>A rack</source><translation>A 端机柜</translation></message>
<message><source>A rack is too large for one set of leaves, and has %1.</source><translation>一组 Leaf 容纳不下一个机柜，因此每柜有 %1 组。</translation></message>
<message><source>A rack may draw %1.</source><translation>单机柜功率上限为 %1。</translation></message>
<message><source>A rack of %1 would need more than %2 PDUs. Check the feed and the parts' power.</source><translation>功率为 %1 的机柜需要超过 %2 个 PDU。请检查供电和部件的功率。</translation></message>
<message><source>A reduce is timed as a broadcast.</source><translation>reduce 按 broadcast 计时。</translation></message>
<message><source>A remark that stays on the canvas.</source><translation>留在画布上的备注。</translation></message>
<message><source>A replica of this model can have at most %1 stages. Set serving-pp.</source><translation>此模型的副本最多有 %1 个阶段。请设置 serving-pp。</translation></message>
<message><source>A replica's %1 tensor-parallel GPUs cannot share %2 heads evenly.</source><translation>副本的 %1 个张量并行 GPU 无法均分 %2 个注意力头。</translation></message>
<message><source>A request is taken to have %1 tokens, and its answer %2.</source><translation>按每个请求 %1 个 token、每个回答 %2 个 token 计算。</translation></message>
<message><source>A requirement could not be applied</source><translation>有一项需求未能采用</translation></message>
<message><source>A reseller's listing, 2026</source><translation>经销商公开报价（2026 年）</translation></message>
<message><source>A role</source><translation>A 端角色</translation></message>
<message><source>A round trip takes %1, and a channel keeps %2 in flight. That allows a ring %3 of a NIC's rate, and a send %4. Buffers of %5 fill the link, and take that much GPU memory for each channel.</source><translation>一次往返需要 %1，每个通道的在途数据为 %2。因此环只能达到网卡速率的 %3，点对点发送只能达到 %4。%5 的缓冲区可以跑满链路，但每个通道都要占用这么多显存。</translation></message>
<message><source>A round trip takes %1, and a channel keeps %2 in flight. That allows a ring %3 of a NIC's rate, and a send %4. Buffers of %5 fill the link, but these switches would then drop packets, so the NICs must repeat selectively.</source><translation>一次往返需要 %1，每个通道的在途数据为 %2。因此环只能达到网卡速率的 %3，点对点发送只能达到 %4。%5 的缓冲区可以跑满链路，但这些交换机届时会丢包，所以网卡必须使用选择性重传。</translation></message>
<message><source>A round trip takes %1. Reducing inside each hall first lets every NIC send only its own part across.</source><translation>一次往返需要 %1。先在各机房内归约，每块网卡就只需跨机房发送自己的那一份。</translation></message>
<message><source>A sample of link failures (%1) led to no deadlock either.</source><translation>抽查的 %1 种链路故障也均未引发死锁。</translation></message>
<message><source>A scale-up domain of %1 holds only %2 GPUs</source><translation>%1 的一个纵向扩展域只能容纳 %2 个 GPU</translation></message>
<message><source>A scenario can have at most %1 failures.</source><translation>一个场景最多可包含 %1 个故障。</translation></message>
<message><source>A scheduled fabric takes only its own switches</source><translation>调度式网络只能使用其专用交换机</translation></message>
<message><source>A search simulates only the designs that could win.</source><translation>搜索只仿真有可能胜出的设计。</translation></message>
<message><source>A server fails</source><translation>一台服务器故障</translation></message>
<message><source>A server from the catalog. Without one, a generic server is made from the settings around this.</source><translation>目录中的服务器。未指定时，根据相邻设置生成通用服务器。</translation></message>
<message><source>A server link</source><translation>一条服务器链路</translation></message>
<message><source>A setting and its values: 1,2,4 or 1..4 or 100..400+100 or 1..16*2 or all.</source><translation>一项设置及其取值：1,2,4 或 1..4 或 100..400+100 或 1..16*2 或 all。</translation></message>
<message><source>A share of the speed that the same servers would reach with perfect switches.</source><translation>相对于同样的服务器在理想交换机下所能达到速度的比例。</translation></message>
<message><source>A single point of failure in %1</source><translation>%1 中存在单点故障</translation></message>
<message><source>A size such as 128M, or a range such as 1M:8G.</source><translation>128M 这样的大小，或 1M:8G 这样的范围。</translation></message>
<message><source>A slot</source><translation>A 端槽位</translation></message>
<message><source>A small MTU: 1,024 bytes give about the measured time. Check active_mtu with ibv_devinfo.</source><translation>MTU 过小：1,024 字节得出的时间与实测接近。请用 ibv_devinfo 检查 active_mtu。</translation></message>
<message><source>A small message, one way</source><translation>小消息单向时延</translation></message>
<message><source>A spine fails</source><translation>一台 Spine 故障</translation></message>
<message><source>A spine of %1 ports cannot reach all %2 leaves, so there are three tiers.</source><translation>%1 端口的 Spine 无法连到全部 %2 台 Leaf，因此采用三层。</translation></message>
<message><source>A spine uplink</source><translation>一条 Spine 上行链路</translation></message>
<message><source>A stand-in: the catalog has no code to order it by.</source><translation>占位部件：目录中没有其订货号。</translation></message>
<message><source>A storage node reads</source><translation>单个存储节点的读取速率</translation></message>
<message><source>A storage node writes</source><translation>单个存储节点的写入速率</translation></message>
<message><source>A stripe has a leaf for each rail, and the design advises at least four spines. Dynamic load balancing is simulated as flowlets. Four queue pairs for each connection give the switches flows to spread; that number is an assumption.</source><translation>每个 Stripe 中每条轨道配一台 Leaf，该设计建议至少配四台 Spine。动态负载均衡按 Flowlet 方式仿真。假设每个连接使用 4 个队列对（QP），以便交换机分担流量。</translation></message>
<message><source>A subnet for each out-of-band switch takes a /%1.</source><translation>为每台带外交换机划分一个子网需要 /%1。</translation></message>
<message><source>A sweep holds at most %1 designs.</source><translation>一次扫描最多包含 %1 个设计。</translation></message>
<message><source>A table has no header, so its columns are taken in the usual order.</source><translation>有一张表没有表头，因此各列按通常的顺序读取。</translation></message>
<message><source>A table or an AICB workload (*.csv *.tsv *.txt *.xlsx)</source><translation>表格或 AICB 工作负载 (*.csv *.tsv *.txt *.xlsx)</translation></message>
<message><source>A tap costs the live path 2 dB at 70/30 and 4 dB at 50/50, which may call for other optics.</source><translation>分光器在 70/30 时使业务路径损耗 2 dB，在 50/50 时损耗 4 dB，可能需要换用其他光模块。</translation></message>
<message><source>A tenant that does not use the part keeps its speed.</source><translation>不使用该部件的租户速度不变。</translation></message>
<message><source>A tenant that does not use the part loses %1.</source><translation>不使用该部件的租户损失 %1。</translation></message>
<message><source>A text file's encoding, such as GB18030.</source><translation>文本文件的编码，如 GB18030。</translation></message>
<message><source>A tree does not keep a job inside a scale-up domain. The export slurm-block does.</source><translation>树形拓扑不能把作业限制在一个纵向扩展域内，导出格式 slurm-block 可以。</translation></message>
<message><source>A trunk is cut</source><translation>一根主干光缆被切断</translation></message>
<message><source>A trunk of %1 links from %2 to %3</source><translation>从 %2 到 %3 的一根含 %1 条链路的主干光缆</translation></message>
<message><source>A unit</source><translation>A 端 U 位</translation></message>
<message><source>A unit is 64 servers. Two planes are inferred from the counts, and the side networks are assumptions.</source><translation>每个扩展单元为 64 台服务器。双平面由数量推断得出，计算网以外的网络为假设。</translation></message>
<message><source>A unit is 72 servers. The side networks are assumptions.</source><translation>每个扩展单元为 72 台服务器。计算网以外的网络为假设。</translation></message>
<message><source>A unit is 8 racks. The Ethernet network has two tiers where the source has three, and its ratio is an assumption.</source><translation>每个扩展单元为 8 个机柜。以太网络为两层（原文档为三层），其收敛比为假设。</translation></message>
<message><source>A variant needs a name.</source><translation>方案必须有名称。</translation></message>
<message><source>A vendor's design, which sets the system, switches, optics, side networks and load balancing together. What you set yourself departs from it, and a finding lists that.</source><translation>厂商的参考设计，一并设定系统、交换机、光模块、辅助网络和负载均衡。您自行设定的内容即为偏离，并会在检查结果中列出。</translation></message>
<message><source>A waiver needs a --reason.</source><translation>豁免需要 --reason。</translation></message>
<message><source>AI cluster network</source><translation>AI 集群网络</translation></message>
<message><source>AI model</source><translation>模型</translation></message>
<message><source>AMD Instinct with Pollara NICs</source><translation>AMD Instinct 配 Pollara 网卡</translation></message>
<message><source>AMD's MI3XX reference design</source><translation>AMD MI3XX 参考设计</translation></message>
<message><source>AMD's MI3XX reference design, which gives the ports of the 7700R4</source><translation>AMD MI3XX 参考设计（其中给出了 7700R4 的端口）</translation></message>
<message><source>AS number</source><translation>AS 号</translation></message>
<message><source>AS numbers</source><translation>AS 号</translation></message>
<message><source>About Weft</source><translation>关于 Weft</translation></message>
<message><source>About an A100</source><translation>与 A100 相当</translation></message>
<message><source>Academia</source><translation>学术</translation></message>
<message><source>Acceptance</source><translation>验收</translation></message>
<message><source>Acceptance criteria</source><translation>验收标准</translation></message>
<message><source>Acceptance criteria as PDF</source><translation>验收标准（PDF）</translation></message>
<message><source>Acceptance criteria for Word</source><translation>验收标准（Word）</translation></message>
<message><source>Acceptance tests</source><translation>验收测试</translation></message>
<message><source>Acceptance tests: %1</source><translation>验收测试：%1</translation></message>
<message><source>Accepted by the customer</source><translation>客户确认</translation></message>
<message><source>Accepted for %1</source><translation>客户确认：%1</translation></message>
<message><source>Access</source><translation>接入</translation></message>
<message><source>Across a spine</source><translation>跨 Spine</translation></message>
<message><source>Across rooms</source><translation>跨机房</translation></message>
<message><source>Across the cores</source><translation>跨核心层</translation></message>
<message><source>Act only on the finding about this group or bundle.</source><translation>只处理与此组或链路束有关的检查结果。</translation></message>
<message><source>Adaptive</source><translation>自适应</translation></message>
<message><source>Adaptive routing needs NICs from %1</source><translation>自适应路由需要 %1 的网卡</translation></message>
<message><source>Adaptive routing spreads packets over the least busy paths, so that large flows do not collide.</source><translation>自适应路由将报文分散到最空闲的路径上，避免大流相互冲突。</translation></message>
<message><source>Add %1</source><translation>添加 %1</translation></message>
<message><source>Add a NetBox device type (.yaml), or parts as --json lists them (.json).</source><translation>添加 NetBox 设备类型 (.yaml)，或 --json 所列格式的部件 (.json)。</translation></message>
<message><source>Add a blueprint</source><translation>添加蓝图</translation></message>
<message><source>Add a file…</source><translation>添加文件…</translation></message>
<message><source>Add a hall</source><translation>增加一个机房</translation></message>
<message><source>Add a line…</source><translation>添加项目…</translation></message>
<message><source>Add a link</source><translation>添加链路</translation></message>
<message><source>Add a note</source><translation>添加便笺</translation></message>
<message><source>Add a pair of each</source><translation>各添加一对</translation></message>
<message><source>Add a part like this one.</source><translation>添加一个与此相似的部件。</translation></message>
<message><source>Add a part…</source><translation>添加部件…</translation></message>
<message><source>Add a setting</source><translation>添加设置</translation></message>
<message><source>Add a text, zone, arrow or link-label.</source><translation>添加 text、zone、arrow 或 link-label。</translation></message>
<message><source>Add as a variant</source><translation>添加为方案</translation></message>
<message><source>Add it to the catalog, or use “weft-cli parts --import”.</source><translation>请将它添加到目录，或使用“weft-cli parts --import”。</translation></message>
<message><source>Add or change a line of your own, such as installation.</source><translation>添加或修改自定义项目，例如安装。</translation></message>
<message><source>Add part</source><translation>添加部件</translation></message>
<message><source>Add servers and connect them to see how a training step is spent.</source><translation>添加服务器并连接，即可查看训练步的时间分配。</translation></message>
<message><source>Add servers and connect them to see how long the job takes.</source><translation>添加服务器并连接，即可查看作业用时。</translation></message>
<message><source>Add servers and switches (P)</source><translation>添加服务器和交换机（P）</translation></message>
<message><source>Add servers to see how many users they can serve.</source><translation>添加服务器，即可看到能服务多少用户。</translation></message>
<message><source>Add serving to the scoreboard</source><translation>将推理加入记分板</translation></message>
<message><source>Add switches and links to see what they cost.</source><translation>添加交换机和链路，即可查看其成本。</translation></message>
<message><source>Add the GPUs</source><translation>增加 GPU</translation></message>
<message><source>Add the paths of flows that are not sprayed to the JSON.</source><translation>在 JSON 中加入未喷洒的流的路径。</translation></message>
<message><source>Add the rows of a CSV or XLSX file, and save the project.</source><translation>添加 CSV 或 XLSX 文件中的各行，并保存项目。</translation></message>
<message><source>Add the selected servers</source><translation>添加所选服务器</translation></message>
<message><source>Add the utilisation of the tier that hurts most to the JSON.</source><translation>在 JSON 中加入影响最大的一层的利用率。</translation></message>
<message><source>Add this to the steps' times.</source><translation>将此值加到各步的时间上。</translation></message>
<message><source>Add what each stage does during a step to the JSON.</source><translation>在 JSON 中加入每个阶段在一步中的活动。</translation></message>
<message><source>Added %1 as %2.</source><translation>已添加 %1，ID 为 %2。</translation></message>
<message><source>Added to the quote's total. All other figures are net.</source><translation>计入报价总额。其他所有数字均不含税。</translation></message>
<message><source>Added: %1.</source><translation>已添加：%1。</translation></message>
<message><source>Address</source><translation>地址</translation></message>
<message><source>Address plan</source><translation>地址规划</translation></message>
<message><source>Address plan as CSV</source><translation>地址规划（CSV）</translation></message>
<message><source>Address sheet…</source><translation>地址表…</translation></message>
<message><source>Addresses</source><translation>地址</translation></message>
<message><source>Addresses and port names</source><translation>地址与端口名称</translation></message>
<message><source>Add…</source><translation>添加…</translation></message>
<message><source>Admission</source><translation>准入</translation></message>
<message><source>After</source><translation>之后</translation></message>
<message><source>After a failure of %1, the detours can: %2.</source><translation>但 %1 故障后，绕行路径可能形成死锁：%2。</translation></message>
<message><source>After a restart, the recovery time includes redoing the work since the last checkpoint; the acceptance criteria measure the restart alone.</source><translation>重启时，恢复时间包含重算上一检查点之后的工作；验收标准只测量重启本身。</translation></message>
<message><source>After so many timeouts the job fails. The default is NCCL's.</source><translation>超时达到此次数后作业失败。默认值取自 NCCL。</translation></message>
<message><source>After which a connection that hears nothing sends again. The default is NCCL's.</source><translation>连接收不到任何回应时，经过此时间后重发。默认值取自 NCCL。</translation></message>
<message><source>Against the project's thresholds, %1. A cluster that meets the values below shares these weaknesses.</source><translation>按项目的阈值，%1。达到下列数值的集群同样存在这些弱点。</translation></message>
<message><source>Aggregation</source><translation>汇聚</translation></message>
<message><source>Air</source><translation>风冷</translation></message>
<message><source>Algorithm</source><translation>算法</translation></message>
<message><source>Align</source><translation>对齐</translation></message>
<message><source>Align centres</source><translation>居中对齐</translation></message>
<message><source>Align left edges</source><translation>左对齐</translation></message>
<message><source>Align right edges</source><translation>右对齐</translation></message>
<message><source>Align top edges</source><translation>顶端对齐</translation></message>
<message><source>Alike</source><translation>同类</translation></message>
<message><source>All</source><translation>全部</translation></message>
<message><source>All %1 links are as expected.</source><translation>全部 %1 条链路均符合预期。</translation></message>
<message><source>All %1 steps take about %2, so there are no slow ones to line the counters up with. A steady shortfall shows in nccl-tests, and against the predicted step time.</source><translation>全部 %1 步都耗时约 %2，没有可与计数器对照的慢步。持续的性能不足可通过 nccl-tests 以及与预测步时的对比发现。</translation></message>
<message><source>All GPUs</source><translation>全部 GPU</translation></message>
<message><source>All else</source><translation>其他</translation></message>
<message><source>All heatmaps share one scale: the share of the job's time that a link costs.</source><translation>所有热力图使用同一刻度：链路造成的作业时间损失占比。</translation></message>
<message><source>All links of a server go to one leaf, which keeps the cables short.</source><translation>每台服务器的全部链路接入同一台 Leaf，线缆较短。</translation></message>
<message><source>All networks share the compute switches. The source ends at 12 servers on one pair.</source><translation>所有网络共用计算交换机。原文档最大规模为一对交换机接 12 台服务器。</translation></message>
<message><source>All optical</source><translation>全光</translation></message>
<message><source>All pairs at once</source><translation>所有对同时发送</translation></message>
<message><source>All phases, before tax</source><translation>各期合计（不含税）</translation></message>
<message><source>All power figures are estimates, and not from data sheets.</source><translation>所有功耗均为估算值，并非取自数据手册。</translation></message>
<message><source>All prices are budget prices (≈), which we confirm before an order.</source><translation>所有价格均为预算价（≈），我方将在下单前确认。</translation></message>
<message><source>All prices are estimates, to be confirmed before an order.</source><translation>所有价格均为估算值，须在下单前确认。</translation></message>
<message><source>All spines at once</source><translation>一次配齐 Spine</translation></message>
<message><source>All variants</source><translation>所有方案</translation></message>
<message><source>All variants now have %1.</source><translation>所有方案现在都采用 %1。</translation></message>
<message><source>All variants share %1, so one cannot differ in it.</source><translation>所有方案共用 %1，因此单个方案不能在此项上不同。</translation></message>
<message><source>All-gather</source><translation>All-gather</translation></message>
<message><source>All-reduce</source><translation>All-reduce</translation></message>
<message><source>All-to-all</source><translation>All-to-all</translation></message>
<message><source>Allow %1</source><translation>允许 %1</translation></message>
<message><source>Allow %1 racks</source><translation>允许 %1 个机柜</translation></message>
<message><source>Also run the job on ever fewer GPUs.</source><translation>同时在逐渐减少的 GPU 上运行该作业。</translation></message>
<message><source>Also run the six acceptance tests.</source><translation>同时运行六项验收测试。</translation></message>
<message><source>Also show the load over time between two devices, as in leaf-1,spine-2.</source><translation>同时显示两台设备之间负载随时间的变化，例如 leaf-1,spine-2。</translation></message>
<message><source>Also the %1 that do not fit</source><translation>同时显示 %1 个不适配的部件</translation></message>
<message><source>Alternatives</source><translation>备选方案</translation></message>
<message><source>Among them: %1.</source><translation>其中包括：%1。</translation></message>
<message><source>Amount</source><translation>金额</translation></message>
<message><source>Amount (%1)</source><translation>金额（%1）</translation></message>
<message><source>An InfiniBand network needs a subnet manager, and one that stands by.</source><translation>InfiniBand 网络需要一个子网管理器和一个备用管理器。</translation></message>
<message><source>An annotation holds at most %1 characters.</source><translation>一条标注最多 %1 个字符。</translation></message>
<message><source>An error must be resolved before ordering; a warning is a choice to weigh.</source><translation>错误必须在下单前解决；警告则是需要权衡的取舍。</translation></message>
<message><source>An estimate: %1</source><translation>估计值：%1</translation></message>
<message><source>An example starts as it is. Use "weft-cli firm --apply" on it.</source><translation>示例按原样创建。请随后对它使用 "weft-cli firm --apply"。</translation></message>
<message><source>An incast amid other traffic</source><translation>伴随其他流量的多打一</translation></message>
<message><source>An option says how to read a file, but this command reads none.</source><translation>有选项指定了文件的读取方式，但此命令不读取文件。</translation></message>
<message><source>An option, outside the total</source><translation>可选项，不计入总价</translation></message>
<message><source>And %1 more, which show as these are mended.</source><translation>还有 %1 项，修复以上各项后会依次显示。</translation></message>
<message><source>Annotate</source><translation>标注</translation></message>
<message><source>Annotation</source><translation>标注</translation></message>
<message><source>Another catalog switch or a chassis for the cores. By default they are like the spines.</source><translation>为核心交换机选用目录中的其他交换机或框式交换机。默认与 Spine 相同。</translation></message>
<message><source>Another catalog switch or a chassis for the spines.</source><translation>为 Spine 选用目录中的其他交换机或框式交换机。</translation></message>
<message><source>Another group is already called %1.</source><translation>已有另一个组名为 %1。</translation></message>
<message><source>Another option would have to pass every check and test, and cost less.</source><translation>其他方案须通过全部检查和测试，且成本更低，才会改变结论。</translation></message>
<message><source>Another program is saving %1 just now.</source><translation>另一个程序正在保存 %1。</translation></message>
<message><source>Another variant is already called %1.</source><translation>已有另一个方案名为 %1。</translation></message>
<message><source>Answer tokens</source><translation>回答 token 数</translation></message>
<message><source>Any server</source><translation>任意服务器</translation></message>
<message><source>Any transceivers and fibre</source><translation>任意光模块和光纤</translation></message>
<message><source>Appliance</source><translation>专用设备</translation></message>
<message><source>Appliances</source><translation>专用设备</translation></message>
<message><source>Appliances that manage each InfiniBand network. By default a design with a front end has two for each.</source><translation>管理每个 InfiniBand 网络的设备。带前端网络的设计默认每个网络两台。</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Architecture</source><translation>参考架构</translation></message>
<message><source>Arista Distributed Etherlink Switch</source><translation>Arista 分布式 Etherlink 交换机</translation></message>
<message><source>Arista Etherlink, chassis spines</source><translation>Arista Etherlink（框式 Spine）</translation></message>
<message><source>Arista Etherlink, leaf and spine</source><translation>Arista Etherlink（Leaf-Spine）</translation></message>
<message><source>Arista's 7060X6 and 7800R4 data sheets</source><translation>Arista 7060X6 和 7800R4 数据手册</translation></message>
<message><source>Arista's 7060X6 data sheet</source><translation>Arista 7060X6 数据手册</translation></message>
<message><source>Arrow</source><translation>箭头</translation></message>
<message><source>As %1</source><translation>参照 %1</translation></message>
<message><source>As Dell's linear module</source><translation>参照 Dell 线性直驱光模块</translation></message>
<message><source>As a B3220</source><translation>参照 B3220</translation></message>
<message><source>As a ConnectX-7</source><translation>参照 ConnectX-7</translation></message>
<message><source>As a DGX B200</source><translation>参照 DGX B200</translation></message>
<message><source>As a DGX B300</source><translation>参照 DGX B300</translation></message>
<message><source>As a DGX H100</source><translation>参照 DGX H100</translation></message>
<message><source>As a generic server with these GPUs</source><translation>参照配备这些 GPU 的通用服务器</translation></message>
<message><source>As a reseller lists NVIDIA's 800G multimode module</source><translation>参照经销商对 NVIDIA 800G 多模光模块的报价</translation></message>
<message><source>As an FR transceiver of its speed</source><translation>参照同速率 FR 光模块</translation></message>
<message><source>As an H100</source><translation>参照 H100</translation></message>
<message><source>As an SN2201 or a 7010TX-48</source><translation>参照 SN2201 或 7010TX-48</translation></message>
<message><source>As an SN4700 with a module in every cage</source><translation>参照插满光模块的 SN4700</translation></message>
<message><source>As an SN5600, whose chip it has</source><translation>参照采用同一芯片的 SN5600</translation></message>
<message><source>As in 2027-01-31. By default it is today, or the day on which an unchanged quote was sent.</source><translation>格式如 2027-01-31。默认为今天；报价未变时为其发出之日。</translation></message>
<message><source>As it grows, cables have to be moved: %1 in all, and %2 of them on the compute network. That needs a maintenance window.</source><translation>扩容时共需改接 %1 根线缆，其中计算网络 %2 根，需安排维护窗口。</translation></message>
<message><source>As it was opened</source><translation>打开时的状态</translation></message>
<message><source>As many as were asked for. Each passes %1 and holds %2 sessions.</source><translation>按要求的数量。每台可通过 %1，可容纳 %2 个会话。</translation></message>
<message><source>As many time servers as were asked for.</source><translation>时间服务器的数量按要求配置。</translation></message>
<message><source>As nccl-tests counts it; in a pattern, of each flow.</source><translation>按 nccl-tests 的口径；在流量模式中为每条流的大小。</translation></message>
<message><source>As needed</source><translation>按需</translation></message>
<message><source>As other 800G DR4 modules</source><translation>参照其他 800G DR4 光模块</translation></message>
<message><source>As other cables of its kind</source><translation>参照同类线缆</translation></message>
<message><source>As other modules of its speed</source><translation>参照同速率光模块</translation></message>
<message><source>As serving-ep, for the prefill pool. By default it is the decode pool's, as far as the pool has room.</source><translation>同 serving-ep，用于预填充池。默认与解码池相同，以池内容得下为限。</translation></message>
<message><source>As serving-pp, for the prefill pool. By default it is the decode pool's.</source><translation>同 serving-pp，用于预填充池。默认与解码池相同。</translation></message>
<message><source>As serving-tp, for the prefill pool. By default it is the decode pool's.</source><translation>同 serving-tp，用于预填充池。默认与解码池相同。</translation></message>
<message><source>As set, or else 5 days and 5 more for each doubling from 128 GPUs.</source><translation>按设置值；否则为 5 天，自 128 个 GPU 起每翻一倍再加 5 天。</translation></message>
<message><source>As the FR4 module</source><translation>参照 FR4 光模块</translation></message>
<message><source>As the NDR appliance</source><translation>参照 NDR 一体机</translation></message>
<message><source>As the finned module</source><translation>参照带散热片的光模块</translation></message>
<message><source>As the quote calls it, such as VAT, GST or PPN.</source><translation>报价单上的税种名称，例如增值税、GST 或 PPN。</translation></message>
<message><source>As the window</source><translation>与窗口相同</translation></message>
<message><source>As written</source><translation>按原文</translation></message>
<message><source>Ask for the delivery time of %1.</source><translation>请确认 %1 的交货期。</translation></message>
<message><source>Ask next time</source><translation>下次再问</translation></message>
<message><source>Assumed</source><translation>假设</translation></message>
<message><source>Assumed lengths of prompts and answers, and a target for the first token. The settings below edit it.</source><translation>假设的提示与回答长度，以及首 token 目标。可用下面的设置修改。</translation></message>
<message><source>Assumed, as in the DCQCN paper</source><translation>假设值，同 DCQCN 论文</translation></message>
<message><source>Assumed: %1</source><translation>假设：%1</translation></message>
<message><source>Assumptions and accuracy</source><translation>假设与准确度</translation></message>
<message><source>At %1, each spine has %2 × %3 up.</source><translation>按 %1，每台 Spine 上行为 %2 × %3。</translation></message>
<message><source>At buying prices</source><translation>按采购价</translation></message>
<message><source>At least %1 of the predicted bandwidth at %2</source><translation>在 %2 时至少达到预测带宽的 %1</translation></message>
<message><source>At most %1 servers share spines, so there are three tiers.</source><translation>最多 %1 台服务器共用 Spine，因此采用三层。</translation></message>
<message><source>At one every %2, checkpoints and failures take %3 of the job.</source><translation>每 %2一次时，检查点和故障占去作业时间的 %3。</translation></message>
<message><source>At that size, %1 would have too few ports.</source><translation>到该规模时，%1 的端口将不够用。</translation></message>
<message><source>At the limit of %1</source><translation>达到 %1 的上限</translation></message>
<message><source>At the whiteboard: 24 HGX B200, drawn by hand</source><translation>白板方案：手绘 24 台 HGX B200</translation></message>
<message><source>At this size, a failure that leaves the step unchanged under the job's median hash seed is not tried under others. Set hash-seeds to try all.</source><translation>在此规模下，若某个故障在作业的中位哈希种子下不改变单步时间，就不再用其他种子试算。设置 hash-seeds 可全部试算。</translation></message>
<message><source>At this size, one hash seed is run. Set hash-seeds for the median of more.</source><translation>在此规模下只运行一个哈希种子。设置 hash-seeds 可取多个种子的中位数。</translation></message>
<message><source>At today's prices, %1.</source><translation>按当前价格计算，%1。</translation></message>
<message><source>Attached to</source><translation>附着于</translation></message>
<message><source>Audit</source><translation>审计</translation></message>
<message><source>Author</source><translation>作者</translation></message>
<message><source>Auto: %1</source><translation>自动：%1</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Autosave failed. %1</source><translation>自动保存失败。%1</translation></message>
<message><source>Axis across rooms</source><translation>跨机房的并行维度</translation></message>
<message><source>B address</source><translation>B 端地址</translation></message>
<message><source>B device</source><translation>B 端设备</translation></message>
<message><source>B kind of port</source><translation>B 端端口类型</translation></message>
<message><source>B model</source><translation>B 端型号</translation></message>
<message><source>B module</source><translation>B 端模块</translation></message>
<message><source>B ordering code</source><translation>B 端订货号</translation></message>
<message><source>B port</source><translation>B 端端口</translation></message>
<message><source>B position</source><translation>B 端位置</translation></message>
<message><source>B rack</source><translation>B 端机柜</translation></message>
<message><source>B role</source><translation>B 端角色</translation></message>
<message><source>B slot</source><translation>B 端槽位</translation></message>
<message><source>B unit</source><translation>B 端 U 位</translation></message>
<message><source>BF16 (TFLOP/s)</source><translation>BF16 (TFLOP/s)</translation></message>
<message><source>Back</source><translation>后退</translation></message>
<message><source>Back to Requirements</source><translation>返回需求</translation></message>
<message><source>Backward</source><translation>反向</translation></message>
<message><source>Balancing</source><translation>负载均衡</translation></message>
<message><source>Bandwidth</source><translation>带宽</translation></message>
<message><source>Bandwidth falls as messages grow (line %1): congestion control or retransmission sets in, or another job shares the fabric. The port counters will show which.</source><translation>带宽随消息增大而下降（第 %1 行）：触发了拥塞控制或重传，或有其他作业共用网络。端口计数器可以判断是哪一种。</translation></message>
<message><source>Bank %1</source><translation>端口组 %1</translation></message>
<message><source>Basis of the estimate</source><translation>估算依据</translation></message>
<message><source>Before</source><translation>之前</translation></message>
<message><source>Before and after tuning</source><translation>调优前后</translation></message>
<message><source>Before you send it</source><translation>发出之前</translation></message>
<message><source>Behind the fastest</source><translation>慢于最快方案</translation></message>
<message><source>Benchmarks force this. With real routing, published jobs ran 9 to 24% slower: set expert-imbalance.</source><translation>基准测试会强制均衡。在真实路由下，已发表的作业慢 9% 到 24%：请设置 expert-imbalance。</translation></message>
<message><source>Best</source><translation>最佳</translation></message>
<message><source>Between interruptions of any cause. Llama 3's training saw 50,000. With 0, nothing fails.</source><translation>任何原因的两次中断之间的 GPU 小时数。Llama 3 的训练为 50,000。0 表示不发生故障。</translation></message>
<message><source>Between lines</source><translation>线电压</translation></message>
<message><source>Beyond the fabric</source><translation>网络之外</translation></message>
<message><source>Bill</source><translation>物料清单</translation></message>
<message><source>Bill of materials</source><translation>物料清单</translation></message>
<message><source>Bill of materials as CSV</source><translation>物料清单 (CSV)</translation></message>
<message><source>Bill of materials as a workbook</source><translation>物料清单（工作簿）</translation></message>
<message><source>Bill, cables and addresses</source><translation>物料清单、线缆和地址</translation></message>
<message><source>Bisection</source><translation>对分</translation></message>
<message><source>Bisection bandwidth</source><translation>对分带宽</translation></message>
<message><source>Blueprint</source><translation>蓝图</translation></message>
<message><source>Blueprints</source><translation>蓝图</translation></message>
<message><source>Blueprints need parts that this project's older catalog lacks. Take the new catalog first.</source><translation>蓝图需要的部件不在此项目的旧目录中。请先采用新目录。</translation></message>
<message><source>Blueprints…</source><translation>蓝图…</translation></message>
<message><source>Bold is yours</source><translation>粗体为您所设</translation></message>
<message><source>Bold is yours; grey follows from it.</source><translation>粗体为您的设定，灰色由其推出。</translation></message>
<message><source>Border leaves</source><translation>边界 Leaf</translation></message>
<message><source>Both at once</source><translation>两者同时</translation></message>
<message><source>Both directions together carry %1 on average, and %2 at %3 into the step.</source><translation>两个方向合计平均承载 %1，在一步的 %3 处达到 %2。</translation></message>
<message><source>Both ends; usual in NVIDIA and Dell data sheets</source><translation>含两端；NVIDIA 和 Dell 数据手册中的常见值</translation></message>
<message><source>Bottlenecks</source><translation>瓶颈</translation></message>
<message><source>Bought for</source><translation>采购价</translation></message>
<message><source>Branded optics</source><translation>原厂光模块</translation></message>
<message><source>Break into single devices</source><translation>拆分为单台设备</translation></message>
<message><source>Break up</source><translation>拆分</translation></message>
<message><source>Bring a cable sheet, LLDP neighbours, or the output of ibnetdiscover or iblinkinfo.</source><translation>请提供线缆表、LLDP 邻居，或 ibnetdiscover、iblinkinfo 的输出。</translation></message>
<message><source>Bring a cable sheet, LLDP neighbours, the output of ibnetdiscover or iblinkinfo, or a file of Slurm, containerlab, Graphviz, NVIDIA Air or Hedgehog.</source><translation>请提供线缆表、LLDP 邻居、ibnetdiscover 或 iblinkinfo 的输出，或 Slurm、containerlab、Graphviz、NVIDIA Air、Hedgehog 的文件。</translation></message>
<message><source>Bring a table in XLSX or CSV.</source><translation>请提供 XLSX 或 CSV 表格。</translation></message>
<message><source>Bring a table with the columns time, device, port and one for each counter.</source><translation>请提供含 time、device、port 列且每个计数器一列的表格。</translation></message>
<message><source>Bring ibdiagnet2.ibnetdiscover or ibdiagnet2.iblinkinfo from the same run, or the output of ibnetdiscover.</source><translation>请提供同一次运行的 ibdiagnet2.ibnetdiscover 或 ibdiagnet2.iblinkinfo，或 ibnetdiscover 的输出。</translation></message>
<message><source>Bring samples of its /metrics.</source><translation>请提供其 /metrics 的采样。</translation></message>
<message><source>Bring the metrics of DCGM's exporter, or a table in XLSX or CSV.</source><translation>请提供 DCGM exporter 的指标，或 XLSX、CSV 表格。</translation></message>
<message><source>Bring the output of an nccl-tests program, such as all_reduce_perf.</source><translation>请提供 nccl-tests 程序（如 all_reduce_perf）的输出。</translation></message>
<message><source>Bring the output of “scontrol show topology”.</source><translation>请提供“scontrol show topology”的输出。</translation></message>
<message><source>Bring the output of “show lldp neighbors”.</source><translation>请提供“show lldp neighbors”的输出。</translation></message>
<message><source>Bring the result of “vllm bench serve”, or vLLM's or DCGM's metrics.</source><translation>请提供“vllm bench serve”的结果，或 vLLM、DCGM 的指标。</translation></message>
<message><source>Bring what the same run printed.</source><translation>请提供同一次运行打印的输出。</translation></message>
<message><source>Broadcast</source><translation>广播</translation></message>
<message><source>Budget</source><translation>预算</translation></message>
<message><source>Buffer</source><translation>缓存</translation></message>
<message><source>Buffers can wait for each other in a circle: %1.</source><translation>缓存可能循环等待：%1。</translation></message>
<message><source>Built into the servers: listed, but not billed twice.</source><translation>内置于服务器：列出但不重复计价。</translation></message>
<message><source>Burst factor</source><translation>突发倍数</translation></message>
<message><source>Bursts every</source><translation>突发周期</translation></message>
<message><source>Bus bandwidth</source><translation>总线带宽</translation></message>
<message><source>Bus bandwidth (GB/s)</source><translation>总线带宽 (GB/s)</translation></message>
<message><source>Bus bandwidth drops from %1 to %2: %3.</source><translation>总线带宽从%1到%2下降：%3。</translation></message>
<message><source>Bus bandwidth, GB/s</source><translation>总线带宽，GB/s</translation></message>
<message><source>Busiest link</source><translation>最忙链路</translation></message>
<message><source>Busy</source><translation>繁忙度</translation></message>
<message><source>Busy servers</source><translation>繁忙的服务器</translation></message>
<message><source>But the counters cover only %1 of the design's %2 compute switches.</source><translation>但计数器只覆盖了设计中 %2 台计算交换机里的 %1 台。</translation></message>
<message><source>But to clear the fabric, the counters must include drops, and pauses, ECN marks or queue depth.</source><translation>但要排除网络原因，计数器必须包含丢包，以及暂停帧、ECN 标记或队列深度。</translation></message>
<message><source>Buying amount</source><translation>采购金额</translation></message>
<message><source>Buying price</source><translation>采购价</translation></message>
<message><source>Buying total</source><translation>采购总额</translation></message>
<message><source>By GPU count</source><translation>按 GPU 数</translation></message>
<message><source>By cable, up to %1</source><translation>按线缆，最多 %1</translation></message>
<message><source>By default all, or a quarter where training shares the cluster.</source><translation>默认为全部；与训练共用集群时为四分之一。</translation></message>
<message><source>By default that of the quote last sent to this customer, or one that Weft makes up. A new number starts without revisions.</source><translation>默认沿用上次发给该客户的报价单号，否则由 Weft 生成。新单号不带修订记录。</translation></message>
<message><source>By default the job gets all that other jobs leave.</source><translation>默认该作业使用其他作业剩下的全部 GPU。</translation></message>
<message><source>By default they follow the GPUs, and there are at least two.</source><translation>默认随 GPU 数量而定，且至少两个。</translation></message>
<message><source>By default, whole rails share a leaf where they fit. 1 gives each rail its own leaf, as some vendors ask.</source><translation>默认在容纳得下时多条完整轨道共用一台 Leaf。设为 1 则每条轨道独占一台 Leaf，部分厂商有此要求。</translation></message>
<message><source>By how much the two clocks may disagree.</source><translation>两个时钟可能相差多少。</translation></message>
<message><source>By kind</source><translation>按类别</translation></message>
<message><source>By message size</source><translation>按消息大小</translation></message>
<message><source>By network</source><translation>按网络</translation></message>
<message><source>By phase</source><translation>按期</translation></message>
<message><source>By position</source><translation>按位置</translation></message>
<message><source>By room</source><translation>按机房</translation></message>
<message><source>By the port, from the MixNet paper, table 4</source><translation>按端口数，取自 MixNet 论文表 4</translation></message>
<message><source>By the servers' price</source><translation>按服务器价格折算</translation></message>
<message><source>By their names, the interfaces are taken as %1 cages of %2 ports each.</source><translation>根据名称，这些接口视为 %1 个笼位，每个 %2 个端口。</translation></message>
<message><source>By throughput, between an SN5600 and a QM9700</source><translation>按交换容量，介于 SN5600 与 QM9700 之间</translation></message>
<message><source>By throughput, from a listed switch</source><translation>按交换容量，由一款有公开报价的交换机折算</translation></message>
<message><source>By throughput, from a listing of the QM9700</source><translation>按交换容量，由 QM9700 的公开报价折算</translation></message>
<message><source>By throughput, from a listing of the QM9700, and half a DR module for each port</source><translation>按交换容量，由 QM9700 的公开报价折算，另每端口加半个 DR 光模块</translation></message>
<message><source>By throughput, from a listing of the SN5600</source><translation>按交换容量，由 SN5600 的公开报价折算</translation></message>
<message><source>By throughput, from a listing of the SN5600, and half a DR module for each port</source><translation>按交换容量，由 SN5600 的公开报价折算，另每端口加半个 DR 光模块</translation></message>
<message><source>By throughput, from a listing of the deep-buffer Nexus 9332D-H2R</source><translation>按交换容量，由大缓存交换机 Nexus 9332D-H2R 的公开报价折算</translation></message>
<message><source>Bytes read for a token</source><translation>每 token 读取字节数</translation></message>
<message><source>C%1</source><translation>C%1</translation></message>
<message><source>CDU</source><translation>冷量分配单元</translation></message>
<message><source>CSV (*.csv)</source><translation>CSV (*.csv)</translation></message>
<message><source>CSV files (*.csv)</source><translation>CSV 文件 (*.csv)</translation></message>
<message><source>Cabinet</source><translation>机柜</translation></message>
<message><source>Cabinet, 19-inch</source><translation>19 英寸机柜</translation></message>
<message><source>Cabinets and CDUs</source><translation>机柜和冷量分配单元</translation></message>
<message><source>Cable</source><translation>线缆</translation></message>
<message><source>Cable lengths follow from the rack layout, with slack, rounded up to a length that is sold. Confirm them on site before ordering.</source><translation>线缆长度根据机柜布局得出，含余量，并向上取整到在售长度。下单前请在现场核实。</translation></message>
<message><source>Cable schedule as CSV</source><translation>布线表 (CSV)</translation></message>
<message><source>Cable schedule as a workbook</source><translation>布线表（工作簿）</translation></message>
<message><source>Cable some links ("why" lists their ids) with a part, a medium such as aoc, or auto.</source><translation>为部分链路（“why”会列出其 ID）指定部件、aoc 这样的介质或 auto。</translation></message>
<message><source>Cable type</source><translation>线缆类型</translation></message>
<message><source>Cables</source><translation>线缆</translation></message>
<message><source>Cables all links of the bundles that this line counts with something else.</source><translation>将本行所计链路束的全部链路改用其他介质。</translation></message>
<message><source>Cables that must move</source><translation>必须挪动的线缆</translation></message>
<message><source>Cables to move</source><translation>待挪线缆</translation></message>
<message><source>Cabling</source><translation>线缆</translation></message>
<message><source>Cached prefix</source><translation>已缓存的前缀</translation></message>
<message><source>Cage speed (Gb/s)</source><translation>笼位速率 (Gb/s)</translation></message>
<message><source>Cage type</source><translation>笼位类型</translation></message>
<message><source>Cages</source><translation>笼位数</translation></message>
<message><source>Cages used</source><translation>已用笼位</translation></message>
<message><source>Calibrate to this run</source><translation>按此次运行校准</translation></message>
<message><source>Calibrated to %1</source><translation>已按 %1 校准</translation></message>
<message><source>Calibrated to %1: %2 "weft-cli uncalibrate" takes it back.</source><translation>已按 %1 校准：%2 “weft-cli uncalibrate”可撤销。</translation></message>
<message><source>Calibrating would change %1</source><translation>校准将修改 %1</translation></message>
<message><source>Can be built and run</source><translation>可建设并运行</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Cannot export %1: there is no format "%2". There are: %3, all.</source><translation>无法导出 %1：没有“%2”格式。现有：%3、all。</translation></message>
<message><source>Cannot export %1: there is no format "%2". There are: %3.</source><translation>无法导出 %1：没有“%2”格式。现有：%3。</translation></message>
<message><source>Cannot make the folder %1.</source><translation>无法创建文件夹 %1。</translation></message>
<message><source>Cannot make the workbook: %1</source><translation>无法生成工作簿：%1</translation></message>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
<message><source>Cannot read the logo %1: %2.</source><translation>无法读取徽标 %1：%2。</translation></message>
<message><source>Cannot remember the choices in %1.</source><translation>无法将选择保存到 %1。</translation></message>
<message><source>Cannot run</source><translation>无法运行</translation></message>
<message><source>Cannot write %1: %2 (in the temporary folder %3).</source><translation>无法写入 %1：%2（位于临时文件夹 %3）。</translation></message>
<message><source>Cannot write %1: %2.</source><translation>无法写入 %1：%2。</translation></message>
<message><source>Canvas as PNG or SVG…</source><translation>画布（PNG 或 SVG）…</translation></message>
<message><source>Capacity</source><translation>容量</translation></message>
<message><source>Cascade</source><translation>连锁影响</translation></message>
<message><source>Cat6 patch cable</source><translation>六类网络跳线</translation></message>
<message><source>Ceiling: %1.</source><translation>并发上限：%1。</translation></message>
<message><source>Cells are simulated as sprayed packets. No published table was checked.</source><translation>信元交换按逐包喷洒仿真。未与厂商公开的配置表核对。</translation></message>
<message><source>Central access</source><translation>集中接入</translation></message>
<message><source>Central consoles</source><translation>集中串口</translation></message>
<message><source>Change</source><translation>变更</translation></message>
<message><source>Change %1</source><translation>修改%1</translation></message>
<message><source>Change a setting. Only new, set, import and variant --add store it.</source><translation>更改一项设置。只有 new、set、import 和 variant --add 会保存它。</translation></message>
<message><source>Change every variant</source><translation>更改所有方案</translation></message>
<message><source>Change every variant.</source><translation>更改所有方案。</translation></message>
<message><source>Change in cost</source><translation>成本变化</translation></message>
<message><source>Change media</source><translation>更换介质</translation></message>
<message><source>Change the baseline</source><translation>更改基线</translation></message>
<message><source>Change the report's sections</source><translation>修改报告的章节</translation></message>
<message><source>Change to %1</source><translation>改为 %1</translation></message>
<message><source>Changed: %1.</source><translation>已更改：%1。</translation></message>
<message><source>Changes</source><translation>变更</translation></message>
<message><source>Changes since %1</source><translation>相对于%1的变更</translation></message>
<message><source>Changes that were made to them by hand will be lost.</source><translation>对它们所做的手动修改将会丢失。</translation></message>
<message><source>Changes to the bill</source><translation>物料清单的变化</translation></message>
<message><source>Channel buffer</source><translation>通道缓冲区</translation></message>
<message><source>Channels</source><translation>通道数</translation></message>
<message><source>Chat</source><translation>聊天</translation></message>
<message><source>Cheapest that reaches</source><translation>够长且最便宜</translation></message>
<message><source>Check this file, and copy it to your blueprints.</source><translation>检查此文件，并将其复制到您的蓝图中。</translation></message>
<message><source>Checkpoint every</source><translation>检查点间隔</translation></message>
<message><source>Checkpoint stalls</source><translation>检查点停顿</translation></message>
<message><source>Checkpoint traffic</source><translation>检查点流量</translation></message>
<message><source>Checkpoints and failures</source><translation>检查点与故障</translation></message>
<message><source>Checkpoints every %1 would finish sooner</source><translation>每 %1保存一次检查点可更早完成</translation></message>
<message><source>Checks</source><translation>检查</translation></message>
<message><source>Checks and tests</source><translation>检查与测试</translation></message>
<message><source>Choose</source><translation>选择</translation></message>
<message><source>Choose %1. It is the only option that fails no check or test.</source><translation>建议选择 %1。只有该方案没有未通过的检查或测试。</translation></message>
<message><source>Choose %1. Of the options that pass, it costs least for the same work: %2 in all, which is %3 less than %4.</source><translation>建议选择 %1。在合格方案中，它完成同等工作量的成本最低：共 %2，比 %4 低 %3。</translation></message>
<message><source>Choose %1. Of the options that pass, it costs least: %2 in all, which is %3 less than %4.</source><translation>建议选择 %1。在合格方案中，它的总成本最低：共 %2，比 %4 低 %3。</translation></message>
<message><source>Choose a logo</source><translation>选择徽标</translation></message>
<message><source>Choose a logo…</source><translation>选择徽标…</translation></message>
<message><source>Choose serving's layout and pools for the demand and the latency target.</source><translation>按需求和时延目标选择推理服务的并行布局和资源池。</translation></message>
<message><source>Choose text, zone, arrow or link label on the strip, then click or drag.</source><translation>在工具条上选择文字、区域、箭头或链路标签，然后点击或拖动。</translation></message>
<message><source>Choose the layout and pools</source><translation>选择布局和资源池</translation></message>
<message><source>Choose what to vary, and press Run.</source><translation>请选择要变化的设置，然后单击“运行”。</translation></message>
<message><source>Chooses each collective's algorithm and protocol. With msccl, the fastest schedule that Weft has is taken. By default AMD GPUs use rccl and all others nccl.</source><translation>决定每次集合通信的算法和协议。msccl 采用 Weft 中最快的调度。默认 AMD GPU 用 rccl，其余用 nccl。</translation></message>
<message><source>Chunks of layers on each stage. More of them shrink the bubble and add traffic.</source><translation>每个阶段上的层块数。块越多，气泡越小，流量越大。</translation></message>
<message><source>Cisco Nexus AI fabric</source><translation>Cisco Nexus AI 网络</translation></message>
<message><source>Cisco's Nexus 9364E-SG2 data sheet</source><translation>Cisco Nexus 9364E-SG2 数据手册</translation></message>
<message><source>Class for notifications</source><translation>通知独立优先级</translation></message>
<message><source>Click "+ Part", drag servers and switches into the lanes, then connect them.
Or type a number of GPUs on the right, and Weft draws the fabric.</source><translation>点击“+ 部件”，把服务器和交换机拖入各层，再把它们连起来。
也可以在右侧输入 GPU 数量，由 Weft 画出网络。</translation></message>
<message><source>Click "What if…" above to copy this design with one change, and see both here.</source><translation>单击上方的“假设分析…”，复制本设计并改动一项，即可在此对比两者。</translation></message>
<message><source>Click a device or a link to fail it, and again to repair it. Heat and job completion time follow.</source><translation>单击设备或链路使其故障，再次单击即修复。热度和作业完成时间随之更新。</translation></message>
<message><source>Click a device or a link to take it down, degrade it or repair it.</source><translation>单击设备或链路，使其中断、降速或将其修复。</translation></message>
<message><source>Click a device, or an empty spot.</source><translation>点击设备或空白处。</translation></message>
<message><source>Click a link for this kind of failure.</source><translation>此类故障请单击一条链路。</translation></message>
<message><source>Click a link to label it.</source><translation>点击链路以添加标签。</translation></message>
<message><source>Click a point to make it a variant.</source><translation>单击一个点即可将其设为方案。</translation></message>
<message><source>Click on a link, or near one, to label it.</source><translation>点击链路或其附近，即可添加标签。</translation></message>
<message><source>Click to select, drag to move. The wheel zooms; the right button pans.</source><translation>单击选择，拖动移动。滚轮缩放，右键平移。</translation></message>
<message><source>Clock offset</source><translation>时钟偏移</translation></message>
<message><source>Clocks within</source><translation>时钟误差</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Cluster</source><translation>集群</translation></message>
<message><source>Collective</source><translation>集合通信</translation></message>
<message><source>Collective library</source><translation>集合通信库</translation></message>
<message><source>Collectives</source><translation>集合通信</translation></message>
<message><source>Collectives that span rooms are split into one in each room and an exchange between rooms. The library needs a plug-in or schedule that does so.</source><translation>跨机房的集合通信拆分为各机房内的一次通信和机房间的一次交换。通信库需要有实现此做法的插件或调度。</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Column %1</source><translation>第 %1 列</translation></message>
<message><source>Comes in each rack of the system: listed, but not billed twice.</source><translation>随系统的每个机架提供：列出，但不重复计费。</translation></message>
<message><source>Command palette…</source><translation>命令面板…</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>Compare a copy of the baseline with this change too.</source><translation>同时比较带有此改动的基线副本。</translation></message>
<message><source>Compare a file with this design…</source><translation>将文件与本设计比较…</translation></message>
<message><source>Compare two files…</source><translation>比较两个文件…</translation></message>
<message><source>Comparing…</source><translation>正在比较…</translation></message>
<message><source>Comparison of variants</source><translation>方案比较</translation></message>
<message><source>Complete out-of-band</source><translation>补全带外网络</translation></message>
<message><source>Completion time</source><translation>完成时间</translation></message>
<message><source>Computations given only as shapes take no time.</source><translation>只给出形状的计算不计时间。</translation></message>
<message><source>Compute</source><translation>计算</translation></message>
<message><source>Compute NICs in a generic server. By default each GPU has one.</source><translation>通用服务器中的计算网卡数。默认每个 GPU 一块。</translation></message>
<message><source>Compute at peak</source><translation>理论计算时间</translation></message>
<message><source>Compute links that are up at full speed, each as in the cable schedule</source><translation>全速在线且与线缆表一致的计算链路</translation></message>
<message><source>Compute switches</source><translation>计算网交换机</translation></message>
<message><source>Concurrency ceiling</source><translation>并发上限</translation></message>
<message><source>Concurrency ceiling: %1, and %2 without the failures.</source><translation>并发上限：%1；无故障时为 %2。</translation></message>
<message><source>Concurrent users</source><translation>并发用户数</translation></message>
<message><source>Congestion and fairness</source><translation>拥塞与公平性</translation></message>
<message><source>Congestion at %1 goes with only %2 of the time lost in slow steps. The rest has another cause.</source><translation>%1 处的拥塞只对应慢步所损失时间的 %2。其余另有原因。</translation></message>
<message><source>Congestion control</source><translation>拥塞控制</translation></message>
<message><source>Congestion does not line up with the slow steps, but would if about %1 s were added to the steps' times. Check the clocks, and give the offset if they do disagree.</source><translation>拥塞与慢步对不上，但若把各步的时间加上约 %1 秒就能对上。请检查时钟，确有偏差时请给出偏移量。</translation></message>
<message><source>Congestion goes with %1 of the time lost in slow steps. The clearest sign is at %2 (%3): raised in %4 of %5 slow steps, and in %6 of %7 others.</source><translation>拥塞对应慢步所损失时间的 %1。最明显的迹象在 %2（%3）：%5 个慢步中有 %4 个升高，%7 个其他步中有 %6 个升高。</translation></message>
<message><source>Connect</source><translation>连接</translation></message>
<message><source>Connect the selected groups</source><translation>连接所选的组</translation></message>
<message><source>Connector</source><translation>连接器</translation></message>
<message><source>Connectors</source><translation>连接器数</translation></message>
<message><source>Console server</source><translation>串口服务器</translation></message>
<message><source>Console server, %1 × serial</source><translation>串口服务器，%1 口</translation></message>
<message><source>Console servers</source><translation>串口服务器</translation></message>
<message><source>Consoles</source><translation>串口</translation></message>
<message><source>Contention in the fabric costs %1 of a step.</source><translation>网络中的争用占去每步时间的 %1。</translation></message>
<message><source>Contention in the fabric is not the cause: perfect switching would save under 1% of a step.</source><translation>网络争用不是原因：即使交换完全理想，每步也节省不到 1%。</translation></message>
<message><source>Contents</source><translation>目录</translation></message>
<message><source>Context parallel</source><translation>上下文并行</translation></message>
<message><source>Convert it to Graphviz DOT.</source><translation>请将它转换为 Graphviz DOT。</translation></message>
<message><source>Cool with liquid</source><translation>改用液冷</translation></message>
<message><source>Coolant distribution unit</source><translation>冷量分配单元（CDU）</translation></message>
<message><source>Cooling</source><translation>制冷</translation></message>
<message><source>Cooling limit</source><translation>制冷上限</translation></message>
<message><source>Cooling load</source><translation>制冷负荷</translation></message>
<message><source>Copied into %1.</source><translation>已复制到 %1。</translation></message>
<message><source>Copied into this project. That can be undone.</source><translation>已复制到本项目，可以撤销。</translation></message>
<message><source>Copy</source><translation>复制</translation></message>
<message><source>Copy as picture</source><translation>复制为图片</translation></message>
<message><source>Copy into this project</source><translation>复制到本项目</translation></message>
<message><source>Copy the canvas as a picture</source><translation>将画布复制为图片</translation></message>
<message><source>Copy the figure</source><translation>复制此图</translation></message>
<message><source>Copy the firm's data</source><translation>复制公司资料</translation></message>
<message><source>Copy what is kept into this project, and save it.</source><translation>将保存的资料复制到该项目并保存。</translation></message>
<message><source>Core oversubscription</source><translation>核心收敛比</translation></message>
<message><source>Core room</source><translation>核心机房</translation></message>
<message><source>Core switch</source><translation>核心交换机</translation></message>
<message><source>Cores</source><translation>核心交换机</translation></message>
<message><source>Cost</source><translation>成本</translation></message>
<message><source>Cost against job completion time</source><translation>成本与作业完成时间</translation></message>
<message><source>Cost and measurements</source><translation>成本与实测</translation></message>
<message><source>Cost does not decide between the options</source><translation>仅凭成本无法在各方案间取舍</translation></message>
<message><source>Cost of a link</source><translation>链路成本</translation></message>
<message><source>Cost of a million tokens</source><translation>每百万 token 成本</translation></message>
<message><source>Cost of ownership</source><translation>总体拥有成本</translation></message>
<message><source>Cost of the job</source><translation>作业成本</translation></message>
<message><source>Cost of the job's energy</source><translation>作业的电费</translation></message>
<message><source>Cost: %1.</source><translation>成本：%1。</translation></message>
<message><source>Costs in different currencies cannot be compared.</source><translation>不同货币的成本无法比较。</translation></message>
<message><source>Count</source><translation>数量</translation></message>
<message><source>Counted as its name says, over the groups that it applies to.</source><translation>按其名称所示的方式，对适用的各组计数。</translation></message>
<message><source>Counted by</source><translation>计数依据</translation></message>
<message><source>Counter</source><translation>计数器</translation></message>
<message><source>Counter over time</source><translation>计数器随时间的变化</translation></message>
<message><source>Counters</source><translation>计数器</translation></message>
<message><source>Counters of %1 rise in %2 of %3 slow steps, which is too few to rule out chance. Record for longer.</source><translation>%1 的计数器在 %3 个慢步中的 %2 个里上升，数量太少，不能排除巧合。请延长记录时间。</translation></message>
<message><source>Counters that are not used (%1): %2.</source><translation>未使用的计数器（%1）：%2。</translation></message>
<message><source>Counters: %1, over %2</source><translation>计数器：%1 个，历时 %2</translation></message>
<message><source>Counting with both catalogs…</source><translation>正在按新旧两个目录计算…</translation></message>
<message><source>Country</source><translation>国家或地区</translation></message>
<message><source>Cover and summary</source><translation>封面和摘要</translation></message>
<message><source>Create</source><translation>创建</translation></message>
<message><source>Criteria for the contract…</source><translation>合同验收标准…</translation></message>
<message><source>Currency</source><translation>币种</translation></message>
<message><source>Current (A)</source><translation>电流 (A)</translation></message>
<message><source>Custom model</source><translation>自定义模型</translation></message>
<message><source>Customer</source><translation>客户</translation></message>
<message><source>Customer's address</source><translation>客户地址</translation></message>
<message><source>Cut</source><translation>剪切</translation></message>
<message><source>Cut the link's trunk</source><translation>切断链路所在的主干光缆</translation></message>
<message><source>Cut the trunk that holds this link, or a room's first.</source><translation>切断包含此链路的主干光缆，或某机房的第一根。</translation></message>
<message><source>DCQCN with PFC</source><translation>DCQCN 加 PFC</translation></message>
<message><source>DGX SuperPOD B200 reference architecture</source><translation>DGX SuperPOD B200 参考架构</translation></message>
<message><source>DGX SuperPOD B300 XDR reference architecture, table 3</source><translation>DGX SuperPOD B300 XDR 参考架构，表 3</translation></message>
<message><source>DGX SuperPOD B300 reference architecture, table 3</source><translation>DGX SuperPOD B300 参考架构，表 3</translation></message>
<message><source>DGX SuperPOD GB200 reference architecture, section 4 and table 4.1</source><translation>DGX SuperPOD GB200 参考架构，第 4 节及表 4.1</translation></message>
<message><source>DGX SuperPOD H100 reference architecture, RA-11333-001 V11, tables 4, 7 and 8</source><translation>DGX SuperPOD H100 参考架构（RA-11333-001 V11），表 4、7、8</translation></message>
<message><source>Dark theme</source><translation>深色主题</translation></message>
<message><source>Dashed lines mark the targets and the ceiling.</source><translation>虚线标出目标和并发上限。</translation></message>
<message><source>Data</source><translation>数据</translation></message>
<message><source>Data goes through host memory, without GPUDirect RDMA (line %1). Check nvidia-peermem and PCIe ACS.</source><translation>数据经过主机内存，未使用 GPUDirect RDMA（第 %1 行）。请检查 nvidia-peermem 和 PCIe ACS。</translation></message>
<message><source>Data is corrupted: look for GPU memory errors, and for a faulty NIC or PCIe riser.</source><translation>数据已损坏：请排查 GPU 显存错误，以及故障的网卡或 PCIe 转接卡。</translation></message>
<message><source>Data parallel</source><translation>数据并行</translation></message>
<message><source>Data sheet</source><translation>数据手册</translation></message>
<message><source>Date</source><translation>日期</translation></message>
<message><source>Days at most</source><translation>最多天数</translation></message>
<message><source>Days of tuning</source><translation>调优天数</translation></message>
<message><source>Days of tuning and validation. By default 5, and 5 more for each doubling from 128 GPUs; 0 lists none.</source><translation>调优和验证的天数。默认 5 天，自 128 个 GPU 起每翻一倍再加 5 天；0 表示不列出。</translation></message>
<message><source>Days valid</source><translation>有效天数</translation></message>
<message><source>Deadlock</source><translation>死锁</translation></message>
<message><source>Deadlock is possible</source><translation>可能发生死锁</translation></message>
<message><source>Deadlock is possible: buffers can wait in the circle %1.</source><translation>可能发生死锁：缓存可能在环 %1 中循环等待。</translation></message>
<message><source>Decide</source><translation>决策</translation></message>
<message><source>Decision</source><translation>决策</translation></message>
<message><source>Decode pool</source><translation>解码池</translation></message>
<message><source>DeepEP, low latency</source><translation>DeepEP，低时延</translation></message>
<message><source>Deepest dip</source><translation>最大跌幅</translation></message>
<message><source>Default</source><translation>默认值</translation></message>
<message><source>Degrade</source><translation>降速</translation></message>
<message><source>Delay to the job</source><translation>作业延误</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Delete the variant</source><translation>删除方案</translation></message>
<message><source>Delivery</source><translation>交货</translation></message>
<message><source>Delivery: %1</source><translation>交货：%1</translation></message>
<message><source>Dell AI Factory on PowerSwitch</source><translation>Dell AI Factory（PowerSwitch 组网）</translation></message>
<message><source>Dell AI Factory with NVIDIA 2-8-9-400 solution brief</source><translation>Dell AI Factory（NVIDIA 2-8-9-400）方案简介</translation></message>
<message><source>Dell AI Factory with NVIDIA, converged</source><translation>Dell AI Factory（NVIDIA，融合组网）</translation></message>
<message><source>Dell's networking quick reference guide</source><translation>Dell 网络产品速查手册</translation></message>
<message><source>Demand</source><translation>需求</translation></message>
<message><source>Dense models on %1</source><translation>%1 上的稠密模型</translation></message>
<message><source>Deployment</source><translation>部署</translation></message>
<message><source>Description</source><translation>描述</translation></message>
<message><source>Design</source><translation>设计</translation></message>
<message><source>Design report</source><translation>设计报告</translation></message>
<message><source>Design report as PDF</source><translation>设计报告 (PDF)</translation></message>
<message><source>Design report as a web page</source><translation>设计报告（网页）</translation></message>
<message><source>Design report for Word</source><translation>设计报告 (Word)</translation></message>
<message><source>Design summary</source><translation>方案概要</translation></message>
<message><source>Design “%1” instead</source><translation>改用方案“%1”</translation></message>
<message><source>Designs</source><translation>设计</translation></message>
<message><source>Designs by rank: %1</source><translation>各 rank 的设计数：%1</translation></message>
<message><source>Designs, simulates and prices the networks of AI clusters.</source><translation>用于 AI 集群网络的设计、仿真和计价。</translation></message>
<message><source>Designs, simulates and prices the networks of AI clusters. Its figures are predictions: the manual's page on accuracy says how far they have been compared with measurements.</source><translation>用于 AI 集群网络的设计、仿真和计价。其数据均为预测值：与实测对比的情况见手册中关于准确度的一页。</translation></message>
<message><source>Details</source><translation>详情</translation></message>
<message><source>Detect</source><translation>自动检测</translation></message>
<message><source>Detection</source><translation>检测</translation></message>
<message><source>Device</source><translation>设备</translation></message>
<message><source>Devices out of reach with the fabric down</source><translation>业务网络中断时无法带外访问的设备</translation></message>
<message><source>Devices take this name and a number.</source><translation>设备以此名称加编号命名。</translation></message>
<message><source>Devices that cannot be reached when the fabric is down: %2 of %3.</source><translation>网络故障时无法访问的设备：%3 台中的 %2 台。</translation></message>
<message><source>Devices that lose out-of-band access: %1.</source><translation>失去带外访问的设备数：%1。</translation></message>
<message><source>Devices that the design lacks: %1, such as %2. Import the cluster's wiring to place them.</source><translation>设计中没有的设备：%1 台，例如 %2。请导入集群的布线以定位它们。</translation></message>
<message><source>Devices whose management port is joined to the rest of the out-of-band network only through another network, or not at all: %2 of %3.</source><translation>管理口只能经其他网络连到其余带外网络、或完全不连通的设备：%3 台中的 %2 台。</translation></message>
<message><source>Devices without a link: %2 of %3.</source><translation>没有链路的设备：%3 台中的 %2 台。</translation></message>
<message><source>Devices without a model that are taken as the %1 of the settings: %2.</source><translation>没有型号、按设置中的 %1 计的设备：%2 台。</translation></message>
<message><source>Devices, from the bottom</source><translation>设备（自下而上）</translation></message>
<message><source>Did you mean %1?</source><translation>您是指 %1 吗？</translation></message>
<message><source>Difference</source><translation>差额</translation></message>
<message><source>Differences</source><translation>差异</translation></message>
<message><source>Direct</source><translation>直接</translation></message>
<message><source>Discard</source><translation>放弃</translation></message>
<message><source>Discount</source><translation>折扣</translation></message>
<message><source>Dismiss</source><translation>关闭</translation></message>
<message><source>Distance</source><translation>距离</translation></message>
<message><source>Distance limits the bandwidth between halls</source><translation>距离限制了机房之间的带宽</translation></message>
<message><source>Do not order this design for this job, which does not fit in GPU memory.</source><translation>该作业超出 GPU 显存容量，请勿为此作业订购本设计。</translation></message>
<message><source>Do not order this design until %1 error is resolved.</source><translation>在解决 %1 项错误之前，请勿按此设计下单。</translation></message>
<message><source>Do not order this design until %1 errors are resolved.</source><translation>在解决 %1 项错误之前，请勿按此设计下单。</translation></message>
<message><source>Do not order this design until an error in a later phase is resolved: %1</source><translation>在解决后续阶段的错误之前，请勿订购此设计：%1</translation></message>
<message><source>Do not order this design until it meets the serving demand.</source><translation>在满足推理服务需求之前，请勿订购此设计。</translation></message>
<message><source>Do not order this design until it passes the acceptance tests (%1).</source><translation>在通过验收测试之前，请勿订购此设计（%1）。</translation></message>
<message><source>Document</source><translation>文档</translation></message>
<message><source>Dots are measured.</source><translation>圆点为实测值。</translation></message>
<message><source>Double-click a finding, or press Enter, to waive or reopen it.</source><translation>双击某项检查结果或按 Enter 键，即可豁免或重新打开它。</translation></message>
<message><source>Double-click a line to change it.</source><translation>双击某一项即可修改。</translation></message>
<message><source>Draft tokens</source><translation>草稿 token 数</translation></message>
<message><source>Drafts accepted</source><translation>草稿接受率</translation></message>
<message><source>Drag around devices.</source><translation>拖动以框住设备。</translation></message>
<message><source>Drag from its tail to what it points at.</source><translation>从箭尾拖到所指之处。</translation></message>
<message><source>Drag from one group to another. Hold Shift for a single link.</source><translation>从一个组拖到另一个组。按住 Shift 可添加单条链路。</translation></message>
<message><source>Drag it into a lane, or press Enter.</source><translation>将其拖入某一层，或按 Enter。</translation></message>
<message><source>Drag to see the links then</source><translation>拖动可查看当时的链路</translation></message>
<message><source>Draw or size a design to see its power.</source><translation>绘制或配置一个设计即可查看其功耗。</translation></message>
<message><source>Draw or size a design, and its parts are listed here.</source><translation>绘制或配置一个设计后，其部件会列在这里。</translation></message>
<message><source>Draw or size a design, and its racks stand here.</source><translation>绘制或配置一个设计后，其机柜会显示在这里。</translation></message>
<message><source>Draw servers, switches and links yourself</source><translation>自行绘制服务器、交换机和链路</translation></message>
<message><source>Draw the cycle</source><translation>画出该环</translation></message>
<message><source>Draw the network of an AI cluster, and see what it costs and how fast it trains.</source><translation>绘制 AI 集群的网络，查看其成本和训练速度。</translation></message>
<message><source>Drawn or imported, not sized.</source><translation>手绘或导入，未经自动配置。</translation></message>
<message><source>Drop the choices that are kept for files with these headings.</source><translation>清除为具有这些列名的文件保存的选择。</translation></message>
<message><source>Drop vLLM's benchmark JSON, or a CSV of vLLM or DCGM metrics, to see it on the curves.</source><translation>拖入 vLLM 的基准测试 JSON，或 vLLM、DCGM 指标的 CSV，即可叠加到曲线上。</translation></message>
<message><source>Drops</source><translation>丢包</translation></message>
<message><source>Duplicate</source><translation>创建副本</translation></message>
<message><source>Duration</source><translation>时长</translation></message>
<message><source>ECMP efficiency</source><translation>ECMP 效率</translation></message>
<message><source>ECMP efficiency is %1.</source><translation>ECMP 效率为 %1。</translation></message>
<message><source>ECN Kmax</source><translation>ECN Kmax</translation></message>
<message><source>ECN Kmin</source><translation>ECN Kmin</translation></message>
<message><source>ECN Pmax</source><translation>ECN Pmax</translation></message>
<message><source>ECN marks</source><translation>ECN 标记</translation></message>
<message><source>ECN would fire after PFC</source><translation>ECN 会晚于 PFC 触发</translation></message>
<message><source>Each %1 has %2 inside, which also serve its scale-up switches and power shelves.</source><translation>每个 %1 内置 %2 台，同时接入其纵向扩展交换机和电源框。</translation></message>
<message><source>Each (W)</source><translation>每件 (W)</translation></message>
<message><source>Each NIC has %1 links. Where they are separate RDMA devices, run ib_write_bw on all of them at once, and add the rates.</source><translation>每个网卡有 %1 条链路。如果它们是各自独立的 RDMA 设备，请在所有链路上同时运行 ib_write_bw，并将速率相加。</translation></message>
<message><source>Each NIC is split over %1 independent planes. A switch then serves more GPUs, and its failure takes only a part of their bandwidth.</source><translation>每块网卡分别接入 %1 个相互独立的平面。这样每台交换机可接入更多的卡，单台故障也只损失部分带宽。</translation></message>
<message><source>Each cell under “%1” is taken as a device and its port.</source><translation>“%1”下的每个单元格按设备及其端口读取。</translation></message>
<message><source>Each dot is a number of users. Curves that are the same lie on each other.</source><translation>每个点对应一个并发用户数。相同的曲线彼此重合。</translation></message>
<message><source>Each figure is a share of what the same servers would reach with perfect switches, where that share is least.</source><translation>每个数值是相对于同样的服务器在理想交换机下所能达到速度的比例，取该比例最低之处。</translation></message>
<message><source>Each flap stalls the job for %1.</source><translation>每次抖动使作业停顿 %1。</translation></message>
<message><source>Each flap stalls the replicas that send that way for %1.</source><translation>每次抖动使经此发送的副本停顿 %1。</translation></message>
<message><source>Each flow has a path that is planned in advance.</source><translation>每条流的路径均预先规划。</translation></message>
<message><source>Each hall has its own spines, under an inter-room layer.</source><translation>每个机房有自己的 Spine，上接跨机房层。</translation></message>
<message><source>Each has %1 links, to ports that the compute network has left.</source><translation>每台有 %1 条链路，连接到计算网络的剩余端口。</translation></message>
<message><source>Each has %1 × %2, to different switches.</source><translation>每台有 %1 × %2，连接到不同的交换机。</translation></message>
<message><source>Each has %1 × %2, to the compute network's switches.</source><translation>每台有 %1 × %2，连接到计算网络的交换机。</translation></message>
<message><source>Each has %3 uplinks for %4 switches, so two of them share few paths or none, and traffic spreads unevenly.</source><translation>每台只有 %3 条上行链路，却对应 %4 台交换机，因此两台之间的共用路径很少甚至没有，流量分布不均。</translation></message>
<message><source>Each has two links to the front end, in a VLAN of their own.</source><translation>每台有两条链路连接到前端网络，使用独立的 VLAN。</translation></message>
<message><source>Each is joined to all the others.</source><translation>每台都与其余各台相连。</translation></message>
<message><source>Each layout of a rack, from the front.</source><translation>每种机柜布局的正视图。</translation></message>
<message><source>Each of %1 interfaces is taken as a cage with one port, although such switches mostly have twin-port cages. Check this in the parts editor.</source><translation>%1 个接口各视为一个单端口笼位，但此类交换机多为双端口笼位。请在部件编辑器中核对。</translation></message>
<message><source>Each of %1 tapped links needs two ports, and a broker has %2.</source><translation>%1 条分光链路各需两个端口，每台分流器有 %2 个。</translation></message>
<message><source>Each of the %1 separate fabrics has as many.</source><translation>%1 个独立网络中的每一个都有同样多。</translation></message>
<message><source>Each rack has a pair of leaves.</source><translation>每个机柜有一对 Leaf。</translation></message>
<message><source>Each row is the worst case of its kind. The time lost is counted until a repair after %1.</source><translation>每行为该类故障中最严重的情形。损失的时间按 %1后修复计算。</translation></message>
<message><source>Each sender</source><translation>每个发送方</translation></message>
<message><source>Each server has %1 links of %2. Planes: %3.</source><translation>每台服务器有 %1 条 %2 链路。平面数：%3。</translation></message>
<message><source>Each server is cabled to a pair of leaves in its rack, which keeps the cables short.</source><translation>每台服务器接入本机柜内的一对 Leaf，线缆较短。</translation></message>
<message><source>Each set of %1 leaves has %2 spines, which keep ports for the cores: %3 in all.</source><translation>每 %1 台 Leaf 配 %2 台 Spine，后者为核心预留端口：共 %3 台。</translation></message>
<message><source>Each test's score. A full bar passes; a shorter one shows how near the test comes.</source><translation>各项测试的得分。满条表示通过；较短的条表示该测试离通过还有多远。</translation></message>
<message><source>Each token visits %1 of %2 experts, drawn evenly. The size counts a copy for each.</source><translation>每个 token 均匀地访问 %2 个专家中的 %1 个。大小按每个专家一份副本计算。</translation></message>
<message><source>Edit a note</source><translation>编辑便笺</translation></message>
<message><source>Edit part</source><translation>编辑部件</translation></message>
<message><source>Edits by hand</source><translation>手动修改</translation></message>
<message><source>Eight accelerators of 400 W, and 2 kW for the host</source><translation>8 张 400 W 加速卡，另加主机 2 kW</translation></message>
<message><source>Either, in turn</source><translation>两者轮流</translation></message>
<message><source>Empty canvas</source><translation>空白画布</translation></message>
<message><source>Empty the list</source><translation>清空列表</translation></message>
<message><source>Empty the price list</source><translation>清空价目表</translation></message>
<message><source>Empty the price list first, and save the project.</source><translation>先清空价目表，并保存项目。</translation></message>
<message><source>Encoding</source><translation>编码</translation></message>
<message><source>End</source><translation>结束</translation></message>
<message><source>Energy</source><translation>电能</translation></message>
<message><source>Energy in a year</source><translation>年耗电量</translation></message>
<message><source>Energy of a million tokens</source><translation>每百万 token 能耗</translation></message>
<message><source>Energy of the job</source><translation>作业耗电量</translation></message>
<message><source>Energy price</source><translation>电价</translation></message>
<message><source>Engine</source><translation>引擎</translation></message>
<message><source>Enlarge the buffers and repeat selectively</source><translation>增大缓冲区并启用选择性重传</translation></message>
<message><source>Enlarge the channel buffers</source><translation>增大通道缓冲区</translation></message>
<message><source>Enough</source><translation>够用</translation></message>
<message><source>Enough in each room for the racks that liquid cools, at %1 kW each. None is in reserve, and pipes are not counted.</source><translation>每个机房按液冷机架的需要配置，每台 %1 kW。不含备用，也不计管路。</translation></message>
<message><source>Entered in the parts editor</source><translation>在部件编辑器中输入</translation></message>
<message><source>Entries in this project's price list: %1</source><translation>本项目价目表的条目数：%1</translation></message>
<message><source>Envelope: no pause below the red line</source><translation>包络：红线以下不会暂停</translation></message>
<message><source>Error</source><translation>错误</translation></message>
<message><source>Error in a later phase</source><translation>后续阶段有错误</translation></message>
<message><source>Estimate</source><translation>估算</translation></message>
<message><source>Estimated prices are each taken as good to ±%1%.</source><translation>各项估算价格的误差按 ±%1% 计。</translation></message>
<message><source>Ethernet</source><translation>以太网</translation></message>
<message><source>Ethernet (RoCE)</source><translation>以太网 (RoCE)</translation></message>
<message><source>Ethernet, InfiniBand</source><translation>以太网、InfiniBand</translation></message>
<message><source>Even for one user, %1. The limit: %2.</source><translation>即使只有一个用户，%1。瓶颈：%2。</translation></message>
<message><source>Even for one user, %2 is over %3. The limit: %4. No number of such replicas meets the target.</source><translation>即使只有一个用户，%2也超过 %3。瓶颈：%4。无论有多少这样的副本，都无法达到目标。</translation></message>
<message><source>Even two senders keep being paused.</source><translation>即使只有两个发送方也会不断被暂停。</translation></message>
<message><source>Every GPU to every other</source><translation>每个 GPU 发往所有其他 GPU</translation></message>
<message><source>Every NIC at once, to another drawn at random: the slowest 1%</source><translation>所有网卡同时发往随机选定的另一网卡：最慢的 1%</translation></message>
<message><source>Every NIC at once, to the same NIC %1 hosts further on: the slowest</source><translation>所有网卡同时发往其后第 %1 台主机的同一网卡：最慢者</translation></message>
<message><source>Every cage of %1 is in use, so another pod means moving cables.</source><translation>%1 的所有笼位都已占用，再加一个 Pod 就要挪线。</translation></message>
<message><source>Every console server has one link.</source><translation>每台串口服务器有一条链路。</translation></message>
<message><source>Every design within the limits fails an acceptance test.</source><translation>限制范围内的每个设计都有验收测试未通过。</translation></message>
<message><source>Every document, into a folder</source><translation>所有文档，导出到文件夹</translation></message>
<message><source>Every document, into a folder…</source><translation>所有文档，导出到文件夹…</translation></message>
<message><source>Every figure is within its limit.</source><translation>所有数值均在限值之内。</translation></message>
<message><source>Every link of %1</source><translation>%1 的所有链路</translation></message>
<message><source>Every one</source><translation>全部</translation></message>
<message><source>Every phase counts for all the years, at today's prices. Speed and tests are those of the first phase.</source><translation>各期均按当前价格和完整年限计算。性能与测试结果取自首期。</translation></message>
<message><source>Every port…</source><translation>所有端口…</translation></message>
<message><source>Every second server is taken to belong to another tenant, which runs incasts.</source><translation>假定每隔一台的服务器属于另一租户，该租户运行多打一流量。</translation></message>
<message><source>Every single failure, the most harmful first</source><translation>所有单点故障，按损失从大到小排列</translation></message>
<message><source>Every switch had a match.</source><translation>每台交换机都有匹配型号。</translation></message>
<message><source>Every switch has a serial console.</source><translation>每台交换机都有一个串口。</translation></message>
<message><source>Every switch of this variant becomes the vendor's nearest model. The servers and the transport stay.</source><translation>本方案的每台交换机都会换成该厂商最接近的型号。服务器和传输方式不变。</translation></message>
<message><source>Every switch that sends pauses also receives them, and this one sends most. The origin is not among the counters, or the pauses form a loop.</source><translation>每台发送暂停帧的交换机也都收到暂停帧，其中这台发得最多。源头不在这些计数器中，或暂停形成了环路。</translation></message>
<message><source>Everything for NetBox, into a folder</source><translation>NetBox 所需的全部表格，导出到文件夹</translation></message>
<message><source>Example</source><translation>示例</translation></message>
<message><source>Examples</source><translation>示例</translation></message>
<message><source>Examples and recent projects</source><translation>示例和最近的项目</translation></message>
<message><source>Exchange rates</source><translation>汇率</translation></message>
<message><source>Expect %1. That range is drawn to hold four in five such jobs, from the error on similar published runs that were left out of the fit (runs: %2).</source><translation>预计为 %1。该范围依据未参与拟合的同类已发表运行的误差得出（运行数：%2），可覆盖五分之四的此类作业。</translation></message>
<message><source>Expected</source><translation>预期</translation></message>
<message><source>Expert combine</source><translation>专家合并</translation></message>
<message><source>Expert dispatch</source><translation>专家分发</translation></message>
<message><source>Expert dispatcher</source><translation>专家分发方式</translation></message>
<message><source>Expert parallel</source><translation>专家并行</translation></message>
<message><source>Expert tensor parallel</source><translation>专家张量并行</translation></message>
<message><source>Experts' gradients</source><translation>专家的梯度</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Export the cables from NetBox as CSV.</source><translation>请从 NetBox 将线缆导出为 CSV。</translation></message>
<message><source>Export the counters</source><translation>导出计数器</translation></message>
<message><source>Export the transport settings</source><translation>导出传输设置</translation></message>
<message><source>Exporting…</source><translation>正在导出…</translation></message>
<message><source>Export…</source><translation>导出…</translation></message>
<message><source>Extra</source><translation>多余</translation></message>
<message><source>FAIL</source><translation>未通过</translation></message>
<message><source>FP4 (TFLOP/s)</source><translation>FP4（TFLOP/s）</translation></message>
<message><source>FP8 (TFLOP/s)</source><translation>FP8 (TFLOP/s)</translation></message>
<message><source>Fabric</source><translation>网络架构</translation></message>
<message><source>Fabric cost</source><translation>网络成本</translation></message>
<message><source>Fabric cost, day one</source><translation>首期网络成本</translation></message>
<message><source>Fabric manager</source><translation>网络管理设备</translation></message>
<message><source>Fabric manager licence, for an adapter</source><translation>网络管理软件许可（每块网卡）</translation></message>
<message><source>Fabric managers</source><translation>网络管理器</translation></message>
<message><source>Facility power</source><translation>机房总功率</translation></message>
<message><source>Facility power over IT power. The default is the average in the 2025 survey of the Uptime Institute.</source><translation>机房总功率与 IT 功率之比。默认值为 Uptime Institute 2025 年调查的平均值。</translation></message>
<message><source>Fail</source><translation>故障</translation></message>
<message><source>Fail or repair a part</source><translation>使部件故障或将其修复</translation></message>
<message><source>Fail or repair the selected part</source><translation>使所选部件故障或将其修复</translation></message>
<message><source>Fail some parts and see what happens, or rank all single failures.</source><translation>使部分部件故障并查看后果，或对所有单点故障排序。</translation></message>
<message><source>Fail some parts with the Fail tool, and save them as a scenario.</source><translation>用故障工具使部分部件故障，然后保存为场景。</translation></message>
<message><source>Fail the link's port</source><translation>使链路的端口故障</translation></message>
<message><source>Fail the links between devices, as in "leaf-1,spine-1;leaf-2,spine-2".</source><translation>使设备之间的链路故障，例如 "leaf-1,spine-1;leaf-2,spine-2"。</translation></message>
<message><source>Fail the port of the first device that holds this link.</source><translation>使第一台设备上承载此链路的端口故障。</translation></message>
<message><source>Failed links and switches</source><translation>故障链路和交换机</translation></message>
<message><source>Fails</source><translation>未通过</translation></message>
<message><source>Fails: %1</source><translation>未通过：%1</translation></message>
<message><source>Fails: %1, limit %2</source><translation>未通过：%1，限值 %2</translation></message>
<message><source>Failure</source><translation>故障</translation></message>
<message><source>Failure and recovery</source><translation>故障与恢复</translation></message>
<message><source>Failures</source><translation>故障</translation></message>
<message><source>Failures in force: %1. These results are for what they leave.</source><translation>生效中的故障：%1 个。以下结果已计入这些故障。</translation></message>
<message><source>Family</source><translation>系列</translation></message>
<message><source>Far cage type</source><translation>远端笼位类型</translation></message>
<message><source>Far label</source><translation>远端标签</translation></message>
<message><source>Fastest</source><translation>最快</translation></message>
<message><source>Fastest on Ethernet (Gb/s)</source><translation>以太网最高速率 (Gb/s)</translation></message>
<message><source>Fastest on InfiniBand (Gb/s)</source><translation>InfiniBand 最高速率 (Gb/s)</translation></message>
<message><source>Fastest port (Gb/s)</source><translation>最快端口 (Gb/s)</translation></message>
<message><source>Fault</source><translation>故障</translation></message>
<message><source>Faults: %1 · skipped: %2 · guessed: %3</source><translation>故障：%1 · 跳过：%2 · 推测：%3</translation></message>
<message><source>Feed current</source><translation>馈线电流</translation></message>
<message><source>Feed loading</source><translation>馈线负载率</translation></message>
<message><source>Feed voltage</source><translation>馈线电压</translation></message>
<message><source>Fibre and copper</source><translation>光纤和铜缆</translation></message>
<message><source>Fibres</source><translation>纤芯数</translation></message>
<message><source>Figure</source><translation>指标</translation></message>
<message><source>Figure %1. %2</source><translation>图 %1：%2</translation></message>
<message><source>Figures that are estimates</source><translation>估算值及其依据</translation></message>
<message><source>File of requests</source><translation>请求文件</translation></message>
<message><source>File, Edit and the other menus (F10)</source><translation>文件、编辑及其他菜单（F10）</translation></message>
<message><source>Fill free ports</source><translation>填充空闲端口</translation></message>
<message><source>Filled as far as the power is used</source><translation>填充程度表示功率占用</translation></message>
<message><source>Finance</source><translation>金融</translation></message>
<message><source>Find a device by name</source><translation>按名称查找设备</translation></message>
<message><source>Find a device…</source><translation>查找设备…</translation></message>
<message><source>Find a setting…</source><translation>查找设置…</translation></message>
<message><source>Find how thin the fabric may be for the served model.</source><translation>查找对所服务的模型而言网络可以精简到什么程度。</translation></message>
<message><source>Find the wiring faults in a topology, and compare it with another.</source><translation>查找拓扑中的布线故障，并与另一个拓扑比较。</translation></message>
<message><source>Finding</source><translation>检查结果</translation></message>
<message><source>Findings</source><translation>检查结果</translation></message>
<message><source>Firewall</source><translation>防火墙</translation></message>
<message><source>Firewalls</source><translation>防火墙数量</translation></message>
<message><source>Firm, logo, tax and terms</source><translation>公司、徽标、税率和条款</translation></message>
<message><source>First token (TTFT)</source><translation>首 token（TTFT）</translation></message>
<message><source>First token in a benchmark</source><translation>基准测试中的首 token</translation></message>
<message><source>First value</source><translation>首个值</translation></message>
<message><source>Fit the design</source><translation>适应窗口</translation></message>
<message><source>Fix: %1.</source><translation>修复：%1。</translation></message>
<message><source>Flap</source><translation>抖动</translation></message>
<message><source>Flash storage node</source><translation>全闪存储节点</translation></message>
<message><source>Floor</source><translation>平面</translation></message>
<message><source>Floor plan</source><translation>平面图</translation></message>
<message><source>Flow %1 uses GPU %2, but its server %3 has failed. Repair it, or leave the flow out.</source><translation>第 %1 条流使用 GPU %2，但其服务器 %3 已故障。请修复它，或去掉这条流。</translation></message>
<message><source>Flow time</source><translation>流完成时间</translation></message>
<message><source>Flow times</source><translation>流完成时间</translation></message>
<message><source>Flowlets</source><translation>Flowlet</translation></message>
<message><source>Flows</source><translation>流数</translation></message>
<message><source>Flows at once</source><translation>并发流数</translation></message>
<message><source>Flows collide on %1 while other paths have room; spraying would give %2.</source><translation>流在 %1 上冲突，而其他路径仍有余量；逐包喷洒可达 %2。</translation></message>
<message><source>Flows done</source><translation>已完成的流</translation></message>
<message><source>Flows on a link</source><translation>链路上的流数</translation></message>
<message><source>Flows that meet on it: %1, so each gets at most %2.</source><translation>汇聚于此的流：%1 条，因此每条最多得到 %2。</translation></message>
<message><source>Flows, slowest first</source><translation>流（从慢到快）</translation></message>
<message><source>Flows: %1</source><translation>流：%1</translation></message>
<message><source>Fold or show the charts</source><translation>收起或展开图表</translation></message>
<message><source>Fold or show the side panel</source><translation>收起或展开侧栏</translation></message>
<message><source>Folder for every document</source><translation>存放所有文档的文件夹</translation></message>
<message><source>Follow a blueprint</source><translation>采用蓝图</translation></message>
<message><source>Follow this blueprint</source><translation>采用此蓝图</translation></message>
<message><source>Following the failures…</source><translation>正在推演故障…</translation></message>
<message><source>Follows the vendor's usual practice; no published table was checked. Dynamic load balancing is simulated as flowlets. Four queue pairs for each connection give the switches flows to spread; that number is an assumption.</source><translation>遵循厂商的通行做法，未与厂商公开的配置表核对。动态负载均衡按 Flowlet 方式仿真。假设每个连接使用 4 个队列对（QP），以便交换机分担流量。</translation></message>
<message><source>Follows the vendor's usual practice; no published table was checked. SONiC's adaptive routing is simulated as flowlets. Four queue pairs for each connection give the switches flows to spread; that number is an assumption.</source><translation>遵循厂商的通行做法，未与厂商公开的配置表核对。SONiC 的自适应路由按 Flowlet 方式仿真。假设每个连接使用 4 个队列对（QP），以便交换机分担流量。</translation></message>
<message><source>Follows the vendor's usual practice; no published table was checked. The source allows several makers' 51.2T switches. The NIC's spraying is simulated as Ultra Ethernet.</source><translation>遵循厂商的通行做法，未与厂商公开的配置表核对。原文档允许选用多家厂商的 51.2T 交换机。网卡的逐包喷洒按超以太网仿真。</translation></message>
<message><source>For %1</source><translation>报价方：%1</translation></message>
<message><source>For a design of this size, the six acceptance tests are in a document of their own: the acceptance criteria.</source><translation>对于此规模的设计，六项验收测试见单独的文档《验收标准》。</translation></message>
<message><source>For each input, when all are full</source><translation>所有入端口都满时，每个入端口</translation></message>
<message><source>For each variant: tokens a second for each GPU and each user, and their cost.</source><translation>各方案每个 GPU 和每个用户的每秒 token 数及其成本。</translation></message>
<message><source>For information</source><translation>提示</translation></message>
<message><source>For other programs</source><translation>供其他程序使用</translation></message>
<message><source>For serving: %1 Slowdown from then on: %2.</source><translation>对推理服务：%1此后减速：%2。</translation></message>
<message><source>For the buyer</source><translation>买方</translation></message>
<message><source>For the engineer</source><translation>技术指标对比</translation></message>
<message><source>For the engineer: the first phase</source><translation>技术指标对比（首期）</translation></message>
<message><source>For the supplier</source><translation>卖方</translation></message>
<message><source>Forces the library's protocol, as NCCL_PROTO does: ll has the least latency and simple the most bandwidth. By default the library chooses by message size.</source><translation>强制指定通信库的协议，同 NCCL_PROTO：ll 时延最低，simple 带宽最高。默认由通信库按消息大小选择。</translation></message>
<message><source>Forget</source><translation>清除</translation></message>
<message><source>Forget what is kept. No project changes.</source><translation>清除保存的资料。任何项目都不受影响。</translation></message>
<message><source>Forget what you ticked?</source><translation>要清除勾选的资料吗？</translation></message>
<message><source>Forget…</source><translation>清除…</translation></message>
<message><source>Forward</source><translation>前向</translation></message>
<message><source>Found</source><translation>实际</translation></message>
<message><source>Found, skipped and guessed</source><translation>发现、跳过和推测的内容</translation></message>
<message><source>Fragmentation</source><translation>碎片化程度</translation></message>
<message><source>From</source><translation>从</translation></message>
<message><source>From %1 into the collective, which then moves at %2 of its usual rate.</source><translation>从集合通信开始后 %1 起，此时速率为正常的 %2。</translation></message>
<message><source>From a failure until a spare server has joined, without reading the checkpoint. The default is an assumption.</source><translation>从故障到备用服务器加入的时间，不含读取检查点。默认值是假设值。</translation></message>
<message><source>From a single failure until the job is back where it was. By default a restart from the last checkpoint is allowed, however long.</source><translation>从单点故障发生到作业回到原有进度的时间。默认允许从最近的检查点重启，不限时长。</translation></message>
<message><source>From the bill</source><translation>按物料清单</translation></message>
<message><source>From the blueprint</source><translation>来自蓝图</translation></message>
<message><source>From the design</source><translation>来自设计</translation></message>
<message><source>From the file</source><translation>来自文件</translation></message>
<message><source>From the start of one burst to the start of the next.</source><translation>从一次突发开始到下一次开始的时间。</translation></message>
<message><source>From then until all routes avoid it. The default is an assumption.</source><translation>从检测到故障至所有路由都避开它的时间。默认值为假设。</translation></message>
<message><source>Front end</source><translation>前端</translation></message>
<message><source>Front-end leaves that face the customer's network, in pairs. By default a small front end does that on the leaves that it has.</source><translation>面向客户网络的前端 Leaf，成对配置。小型前端网络默认由现有的 Leaf 承担。</translation></message>
<message><source>Front-end network</source><translation>前端网络</translation></message>
<message><source>Front-end ports to keep free for the customer's network, as bandwidth for each GPU.</source><translation>为客户网络预留的前端端口，以每个 GPU 的带宽表示。</translation></message>
<message><source>Front-end ratio</source><translation>前端收敛比</translation></message>
<message><source>Front-end switch</source><translation>前端交换机型号</translation></message>
<message><source>Front-end switches</source><translation>前端交换机</translation></message>
<message><source>Full</source><translation>完全</translation></message>
<message><source>Full mesh</source><translation>全互连</translation></message>
<message><source>Fullest link</source><translation>最满的链路</translation></message>
<message><source>Fullest rack</source><translation>负载最高的机柜</translation></message>
<message><source>Fully loaded</source><translation>满载</translation></message>
<message><source>Further layers that each predict one more token in training, through the output layer.</source><translation>额外的层，训练时每层经输出层多预测一个 token。</translation></message>
<message><source>GNSS time server with antenna</source><translation>GNSS 时间服务器（含天线）</translation></message>
<message><source>GNSS time servers</source><translation>GNSS 时间服务器</translation></message>
<message><source>GPU</source><translation>GPU</translation></message>
<message><source>GPU racks</source><translation>GPU 机柜</translation></message>
<message><source>GPU server</source><translation>GPU 服务器</translation></message>
<message><source>GPU servers</source><translation>GPU 服务器</translation></message>
<message><source>GPU time has no price yet</source><translation>GPU 时间尚无价格</translation></message>
<message><source>GPU time is valued as in Compare: at the price of a GPU-hour if you state one, or else at the servers' price over the years of ownership.</source><translation>GPU 时间的估值与“比较”页相同：填写了 GPU 小时单价则按该单价，否则按服务器价格在持有年限内分摊。</translation></message>
<message><source>GPU time lost to the network</source><translation>因网络损失的 GPU 时间</translation></message>
<message><source>GPU-hours a failure</source><translation>故障间隔 GPU 小时</translation></message>
<message><source>GPU-hours and energy</source><translation>GPU 小时与电费</translation></message>
<message><source>GPUs</source><translation>GPU 数</translation></message>
<message><source>GPUs compute for %1 of this time.</source><translation>这段时间中 GPU 有 %1 在计算。</translation></message>
<message><source>GPUs for the job</source><translation>作业的 GPU 数</translation></message>
<message><source>GPUs idle for %1 of a step</source><translation>GPU 每步有 %1 的时间空闲</translation></message>
<message><source>GPUs in a generic server.</source><translation>通用服务器中的 GPU 数。</translation></message>
<message><source>GPUs in a high-bandwidth domain</source><translation>高带宽域内的 GPU 数</translation></message>
<message><source>GPUs in a rack-scale domain</source><translation>机柜级域内的 GPU 数</translation></message>
<message><source>GPUs needed</source><translation>所需 GPU</translation></message>
<message><source>GPUs needed for the demand: %1.</source><translation>满足需求所需的 GPU：%1。</translation></message>
<message><source>GPUs of %1 share NICs</source><translation>%1 的 GPU 共用网卡</translation></message>
<message><source>GPUs of a replica that share each expert. By default all do. With 1, each holds whole experts.</source><translation>副本中共同承担每个专家的 GPU 数。默认为全部。为 1 时，每个 GPU 持有完整的专家。</translation></message>
<message><source>GPUs of each host, all joined by scale-up links</source><translation>每台主机的 GPU 数，全部由纵向扩展链路相连</translation></message>
<message><source>GPUs per server</source><translation>每台 GPU 数</translation></message>
<message><source>GPUs per storage node</source><translation>每个存储节点的 GPU 数</translation></message>
<message><source>GPUs that serve</source><translation>推理用 GPU</translation></message>
<message><source>GPUs that share a NIC each got a fixed share of its speed.</source><translation>共用网卡的 GPU 各分得其速率的固定份额。</translation></message>
<message><source>GPUs that share each expert. By default it is tp.</source><translation>共同承担一个专家的 GPU 数。默认等于 tp。</translation></message>
<message><source>GPUs that share each layer of a replica. By default it is tp, if that is set.</source><translation>分担副本每一层的 GPU 数。若设置了 tp，默认与其相同。</translation></message>
<message><source>GPUs that share each layer.</source><translation>共同承担每一层的 GPU 数。</translation></message>
<message><source>GPUs that share each sequence.</source><translation>共同承担每个序列的 GPU 数。</translation></message>
<message><source>GPUs to an expert</source><translation>每个专家的 GPU 数</translation></message>
<message><source>GPUs used</source><translation>使用的 GPU</translation></message>
<message><source>GPUs wait for the fabric</source><translation>GPU 等待网络</translation></message>
<message><source>GPUs wait for the fabric for %1 of this time.</source><translation>这段时间中 GPU 有 %1 在等待网络。</translation></message>
<message><source>GPUs, at most</source><translation>GPU 数上限</translation></message>
<message><source>GPUs, in %1 phases</source><translation>个 GPU，分 %1 期建成</translation></message>
<message><source>GPUs, in replicas of %1; a GPU holds %2 of weights</source><translation>个 GPU，副本为 %1；每个 GPU 存放 %2 权重</translation></message>
<message><source>GPUs: %1 · fabric switches: %2 · links: %3</source><translation>GPU：%1 · 网络交换机：%2 · 链路：%3</translation></message>
<message><source>Gap between tokens (ITL)</source><translation>token 间隔（ITL）</translation></message>
<message><source>Gated MLP</source><translation>门控 MLP</translation></message>
<message><source>Gateway</source><translation>网关</translation></message>
<message><source>Gather</source><translation>Gather</translation></message>
<message><source>Generic</source><translation>通用</translation></message>
<message><source>Give %1 back to automatic</source><translation>将%1恢复为自动</translation></message>
<message><source>Give a count of at least 1.</source><translation>请给出不小于 1 的数量。</translation></message>
<message><source>Give a reason.</source><translation>请给出理由。</translation></message>
<message><source>Give a size such as 128M or 1G.</source><translation>请给出 128M 或 1G 这样的大小。</translation></message>
<message><source>Give each GPU a NIC</source><translation>为每个 GPU 配一块网卡</translation></message>
<message><source>Give either --on or --at. A zone or an arrow takes --at twice.</source><translation>请给出 --on 或 --at 之一。区域和箭头需要两个 --at。</translation></message>
<message><source>Give one --line at a time.</source><translation>每次只能给出一个 --line。</translation></message>
<message><source>Give one --part, with --price or --buying-price.</source><translation>请给出一个 --part，并带上 --price 或 --buying-price。</translation></message>
<message><source>Give only counts, cost and power.</source><translation>只给出数量、成本和功耗。</translation></message>
<message><source>Give storage a class</source><translation>为存储分配优先级</translation></message>
<message><source>Give the job servers</source><translation>为作业指定服务器</translation></message>
<message><source>Give the values that %1 is to take.</source><translation>请给出 %1 的取值。</translation></message>
<message><source>Give the variant this name.</source><translation>为方案指定此名称。</translation></message>
<message><source>Give the window's five figures, which runs the tests too.</source><translation>给出窗口中的五项指标，同时运行测试。</translation></message>
<message><source>Give them a pair of their own</source><translation>为其配置专用的一对交换机</translation></message>
<message><source>Gives each unit of this many servers a pair of storage leaves. Storage nodes and fabric managers then have pairs of their own.</source><translation>每这么多台服务器配一对存储 Leaf。此时存储节点和网络管理器各有自己的一对。</translation></message>
<message><source>Gives the out-of-band network a serial line to the console of every switch.</source><translation>让带外网络通过串口线连到每台交换机的控制台。</translation></message>
<message><source>Global batch</source><translation>全局批大小</translation></message>
<message><source>Go to: %1</source><translation>转到：%1</translation></message>
<message><source>Go-back-N</source><translation>回退 N</translation></message>
<message><source>Goes on</source><translation>继续运行</translation></message>
<message><source>Goodput</source><translation>有效吞吐量</translation></message>
<message><source>Goods and services</source><translation>货物与服务明细</translation></message>
<message><source>Goods without an ordering code are offered by their description; we name the part before an order.</source><translation>无订货号的货物按描述报价，具体型号将在下单前确定。</translation></message>
<message><source>Gradients and weights</source><translation>梯度和权重</translation></message>
<message><source>Grandmaster clocks, with a place in a rack and an out-of-band port.</source><translation>主时钟，占用机柜位置和一个带外端口。</translation></message>
<message><source>Graphviz DOT</source><translation>Graphviz DOT</translation></message>
<message><source>Group by %1. By phase, it lists the purchases of all phases.</source><translation>按 %1 分组。按期分组时列出所有各期的采购。</translation></message>
<message><source>Grouping</source><translation>分组</translation></message>
<message><source>Groups of %1 NICs that send to one, all at once: the slowest 1%</source><translation>每组 %1 个网卡发往同一网卡，各组同时进行：最慢的 1%</translation></message>
<message><source>Grow to</source><translation>扩容目标</translation></message>
<message><source>Growing to</source><translation>扩容至</translation></message>
<message><source>Grown to %1 GPUs, the network costs %2 in all</source><translation>扩容至 %1 个 GPU 后，网络总成本%2</translation></message>
<message><source>Growth</source><translation>扩容</translation></message>
<message><source>Growth phases</source><translation>扩容分期</translation></message>
<message><source>Guessed</source><translation>推测</translation></message>
<message><source>H3C S9827 RoCE fabric</source><translation>H3C S9827 RoCE 组网</translation></message>
<message><source>H3C's S9827 product pages, quoted second-hand</source><translation>H3C S9827 产品页面（转引）</translation></message>
<message><source>HBM bandwidth</source><translation>HBM 带宽</translation></message>
<message><source>Half as much again as ZR, without the amplifiers of the line</source><translation>ZR 的 1.5 倍，不含线路光放大器</translation></message>
<message><source>Half as much again as a GB300</source><translation>GB300 的 1.5 倍</translation></message>
<message><source>Half of the NICs, leaf by leaf</source><translation>按 Leaf 划分的一半网卡</translation></message>
<message><source>Half of the servers</source><translation>一半服务器</translation></message>
<message><source>Half the bandwidth: one link or PCIe slot at half its speed holds back every rank. Import ibnetdiscover to find a slow link, and check LnkSta with lspci -vv.</source><translation>带宽只有一半：一条链路或一个 PCIe 插槽半速运行就会拖慢所有 rank。请导入 ibnetdiscover 查找慢链路，并用 lspci -vv 检查 LnkSta。</translation></message>
<message><source>Hall</source><translation>机房</translation></message>
<message><source>Hall %1</source><translation>机房 %1</translation></message>
<message><source>Halls</source><translation>机房数</translation></message>
<message><source>Halls, racks and cable lengths are laid out anew, which may change the cost: %1 is in no rack with a name such as B07 or H2-B07.</source><translation>机房、机柜和线缆长度将重新布置，成本可能因此改变：%1 不在名称形如 B07 或 H2-B07 的机柜中。</translation></message>
<message><source>Halls, racks and lengths are the file's. Cables and modules are chosen anew by this project's settings, so the cost may differ from that of its source.</source><translation>机房、机柜和长度取自文件。线缆和光模块按本项目的设置重新选择，因此成本可能与其来源不同。</translation></message>
<message><source>Halving-doubling</source><translation>折半倍增</translation></message>
<message><source>Hand over</source><translation>交付</translation></message>
<message><source>Hardware</source><translation>硬件</translation></message>
<message><source>Harm</source><translation>损失</translation></message>
<message><source>Has an open error</source><translation>有未解决的错误</translation></message>
<message><source>Hash collisions</source><translation>哈希冲突</translation></message>
<message><source>Hash collisions cost %1 of the job</source><translation>哈希冲突占去作业时间的 %1</translation></message>
<message><source>Hash collisions: plain ECMP with one queue pair gives about the measured time. Check that adaptive routing is on, or raise NCCL_IB_QPS_PER_CONNECTION.</source><translation>哈希冲突：单队列对的普通 ECMP 得出的时间与实测接近。请确认已开启自适应路由，或调大 NCCL_IB_QPS_PER_CONNECTION。</translation></message>
<message><source>Hash seeds</source><translation>哈希种子数</translation></message>
<message><source>Hashing puts several large flows on it while other links idle.</source><translation>哈希把多条大流放到了这条链路上，而其他链路闲置。</translation></message>
<message><source>Header</source><translation>表头</translation></message>
<message><source>Headroom covers every cable</source><translation>预留缓存覆盖所有线缆</translation></message>
<message><source>Headroom of a port</source><translation>每端口预留缓存</translation></message>
<message><source>Headroom, %1G over %2 m</source><translation>预留缓存，%1G，%2 m</translation></message>
<message><source>Heads</source><translation>注意力头数</translation></message>
<message><source>Healthcare</source><translation>医疗</translation></message>
<message><source>Heat: %1</source><translation>热度：%1</translation></message>
<message><source>Heat: later steps</source><translation>热度：后续步骤</translation></message>
<message><source>Held back by</source><translation>受限于</translation></message>
<message><source>Here --bytes takes one size.</source><translation>此处 --bytes 只接受一个大小。</translation></message>
<message><source>Here the job is serving: a slowdown is that of its tokens, with the same users.</source><translation>此处的作业是推理服务：减速指用户数不变时 token 产出的减速。</translation></message>
<message><source>Hidden size</source><translation>隐藏维度</translation></message>
<message><source>Hierarchical</source><translation>分层</translation></message>
<message><source>Hierarchical collectives</source><translation>分层集合通信</translation></message>
<message><source>Highest</source><translation>最高值</translation></message>
<message><source>Highest rate</source><translation>最高到达率</translation></message>
<message><source>History</source><translation>历史记录</translation></message>
<message><source>History…</source><translation>历史记录…</translation></message>
<message><source>Hold nccl-tests or rccl-tests output against the prediction.</source><translation>将 nccl-tests 或 rccl-tests 的输出与预测对比。</translation></message>
<message><source>Hop latency</source><translation>每跳时延</translation></message>
<message><source>Host</source><translation>主机</translation></message>
<message><source>Host lists for the acceptance tests, into a folder</source><translation>验收测试用的主机列表，导出到文件夹</translation></message>
<message><source>Host ports</source><translation>主机端口</translation></message>
<message><source>Hosts</source><translation>主机</translation></message>
<message><source>Hot port</source><translation>热点端口</translation></message>
<message><source>Hot ports</source><translation>热点端口</translation></message>
<message><source>Hot ports: double-click one to trace its pauses</source><translation>热点端口：双击可追踪其暂停</translation></message>
<message><source>Hottest links</source><translation>最繁忙的链路</translation></message>
<message><source>How close our predictions have come</source><translation>预测与实测的偏差</translation></message>
<message><source>How far a measured bandwidth may fall as messages grow beyond 128 MiB.</source><translation>消息超过 128 MiB 后，实测带宽允许下跌的幅度。</translation></message>
<message><source>How far below the prediction a run may fall and pass (accept-tolerance).</source><translation>实测结果可低于预测多少仍算通过（accept-tolerance）。</translation></message>
<message><source>How far the collective has come</source><translation>集合通信的进度</translation></message>
<message><source>How far the interrupted collective has come (50).</source><translation>被打断的集合通信已完成的比例（50）。</translation></message>
<message><source>How long each burst lasts.</source><translation>每次突发持续的时间。</translation></message>
<message><source>How long go-back-N waits when its repair is lost too. The default assumes a NIC with adaptive retransmission; without that, NCCL waits 4,300 ms.</source><translation>回退 N 的修复报文也丢失时的等待时间。默认值假定网卡支持自适应重传；否则 NCCL 会等待 4,300 ms。</translation></message>
<message><source>How long it stays down each time.</source><translation>每次中断持续的时间。</translation></message>
<message><source>How long the offer holds, from its date.</source><translation>报价自其日期起的有效天数。</translation></message>
<message><source>How many GPUs of neighbouring servers share one NVLink domain. By default it is 72 for GB200 and GB300, and one server for all others.</source><translation>相邻服务器中有多少个 GPU 共用一个 NVLink 域。GB200 和 GB300 默认为 72，其余为一台服务器。</translation></message>
<message><source>How many GPUs one storage node serves; an assumption.</source><translation>一个存储节点服务多少个 GPU；此为假设。</translation></message>
<message><source>How many connections the library opens on each NIC for a ring or a tree, and to each peer for a send. By default it follows NCCL: 2 for each NIC, and 4 for a lone NIC of 400G. A flow of a traffic file has one, unless this is set.</source><translation>通信库为环或树在每块网卡上建立的连接数，以及点对点发送时到每个对端的连接数。默认与 NCCL 一致：每块网卡 2 个，单块 400G 网卡为 4 个。未设置时，流量文件中的每条流只有一个连接。</translation></message>
<message><source>How many designs to evaluate at once. By default, one on each core.</source><translation>同时评估的设计数。默认每个核心一个。</translation></message>
<message><source>How many flows, each hashed on its own, carry one connection.</source><translation>一个连接由多少条各自哈希的流承载。</translation></message>
<message><source>How many more tokens the busiest GPU's experts get than the average. Benchmarks force 0. About 30% gives the slowdown that real routing shows.</source><translation>最忙的 GPU 上的专家比平均多收到多少 token。基准测试强制为 0。取约 30% 可得到真实路由下的减速。</translation></message>
<message><source>How many of these devices each repetition has.</source><translation>每个重复单元中这类设备的数量。</translation></message>
<message><source>How many of these devices there are.</source><translation>这类设备的数量。</translation></message>
<message><source>How many racks the site has. A design that needs more gets a finding.</source><translation>站点的机柜数量。设计所需更多时会产生检查结果。</translation></message>
<message><source>How many replicas a measured run had. Its users and tokens are scaled to this design's.</source><translation>实测运行有多少个副本。其用户数和 token 数将按本设计的副本数换算。</translation></message>
<message><source>How many times as fast requests arrive during a burst.</source><translation>突发期间请求到达速度的倍数。</translation></message>
<message><source>How many to add</source><translation>添加数量</translation></message>
<message><source>How many to list.</source><translation>列出的数量。</translation></message>
<message><source>How many tokens the job trains on.</source><translation>作业训练的 token 数量。</translation></message>
<message><source>How much worse than predicted the delivered cluster may measure. The contract allows more wherever Weft's own error is larger, and so does the verdict on a log unless you set this.</source><translation>交付的集群实测值可以比预测差多少。凡 Weft 自身误差更大之处，合同允许的偏差也更大；若未设置此项，对日志的判定也是如此。</translation></message>
<message><source>How often a flapping link goes down.</source><translation>抖动链路多久中断一次。</translation></message>
<message><source>How often the job repeats the step of workload-file.</source><translation>作业重复 workload-file 中那一步的次数。</translation></message>
<message><source>How sure the figures are</source><translation>数据的可信程度</translation></message>
<message><source>How thin may the fabric be?</source><translation>网络可以精简到什么程度？</translation></message>
<message><source>How tokens reach their experts. With alltoall, the library sends a copy for each expert. With deepep, a token goes once to each scale-up domain and is passed on inside it. With deepep-low-latency, GPUs send each copy themselves. By default it is deepep on Hopper and later GPUs if a token visits more than two experts, and otherwise alltoall.</source><translation>token 如何到达专家。alltoall：通信库为每个专家发送一份副本。deepep：token 向每个纵向扩展域只发送一次，再在域内转发。deepep-low-latency：GPU 自行发送每份副本。在 Hopper 及更新的 GPU 上，若一个 token 访问两个以上专家，默认为 deepep，否则为 alltoall。</translation></message>
<message><source>Huawei Atlas 800T A2 on CloudEngine</source><translation>华为 Atlas 800T A2 + CloudEngine 组网</translation></message>
<message><source>Huawei CloudMatrix 384</source><translation>华为 CloudMatrix 384</translation></message>
<message><source>Hugging Face configuration</source><translation>Hugging Face 配置</translation></message>
<message><source>Hugging Face configuration (*.json)</source><translation>Hugging Face 配置 (*.json)</translation></message>
<message><source>IT load</source><translation>IT 负载</translation></message>
<message><source>IT load (W)</source><translation>IT 负载 (W)</translation></message>
<message><source>Id</source><translation>ID</translation></message>
<message><source>Id in price lists and scripts: %1</source><translation>价目表和脚本中的 ID：%1</translation></message>
<message><source>Idle, across rooms</source><translation>空闲，跨机房</translation></message>
<message><source>Idle, in a room</source><translation>空闲，机房内</translation></message>
<message><source>Idle: the pipeline's bubble</source><translation>空闲：流水线气泡</translation></message>
<message><source>If %1 keeps the GPUs waiting for %2 more week, %3 costs less.</source><translation>若 %1 使 GPU 多等待 %2 周，则 %3 成本更低。</translation></message>
<message><source>If %1 keeps the GPUs waiting for %2 more weeks, %3 costs less.</source><translation>若 %1 使 GPU 多等待 %2 周，则 %3 成本更低。</translation></message>
<message><source>If %2 fails, some devices are cut off from the rest of its network. Such switches: %3 of %4.</source><translation>如果 %2 故障，部分设备将与所在网络的其余部分断开。此类交换机：%4 台中的 %3 台。</translation></message>
<message><source>If a GPU-hour is worth less than %1, %2 costs less.</source><translation>若每 GPU 小时的价值低于 %1，则 %2 成本更低。</translation></message>
<message><source>If a GPU-hour is worth more than %1, %2 costs less.</source><translation>若每 GPU 小时的价值高于 %1，则 %2 成本更低。</translation></message>
<message><source>If its links allow. The default is an assumption.</source><translation>以其链路允许为限。默认值是假设值。</translation></message>
<message><source>If its links allow. The default is an assumption: what BLOOM's storage wrote for every 128 GPUs.</source><translation>以其链路允许为限。默认值是假设值：BLOOM 的存储为每 128 个 GPU 提供的写入速率。</translation></message>
<message><source>If not stated: GPUs per server</source><translation>未注明时：每台 GPU 数</translation></message>
<message><source>If the cluster never grows, %1 costs least.</source><translation>若集群不再扩容，则 %1 成本最低。</translation></message>
<message><source>Ignored, and not listed: %1 more.</source><translation>另有 %1 项已忽略，未列出。</translation></message>
<message><source>Ignored: %1</source><translation>已忽略：%1</translation></message>
<message><source>Import</source><translation>导入</translation></message>
<message><source>Import %1</source><translation>导入 %1</translation></message>
<message><source>Import a topology</source><translation>导入拓扑</translation></message>
<message><source>Import a topology…</source><translation>导入拓扑…</translation></message>
<message><source>Import it, or use “weft-cli import”.</source><translation>请导入它，或使用“weft-cli import”。</translation></message>
<message><source>Import parts</source><translation>导入部件</translation></message>
<message><source>Import the sheets in the order of their numbers, without the rows of makers and roles that NetBox has already.</source><translation>请按编号顺序导入各表，并去掉 NetBox 中已有的厂商和角色所在的行。</translation></message>
<message><source>Imported</source><translation>已导入</translation></message>
<message><source>Imported from %1</source><translation>导入自 %1</translation></message>
<message><source>Import…</source><translation>导入…</translation></message>
<message><source>In SONiC</source><translation>SONiC 中</translation></message>
<message><source>In a full mesh, the links between each pair; otherwise the links of each lower device.</source><translation>全互连时为每一对之间的链路数；否则为每台下层设备的链路数。</translation></message>
<message><source>In a step</source><translation>每步次数</translation></message>
<message><source>In all, the first phase costs %1 more than it would with no plan to grow.</source><translation>与不考虑扩容相比，首期共多投入 %1。</translation></message>
<message><source>In at the ports</source><translation>端口侧进风</translation></message>
<message><source>In each %1</source><translation>每个 %1</translation></message>
<message><source>In force</source><translation>生效值</translation></message>
<message><source>In its chassis's figure</source><translation>已计入所在机框</translation></message>
<message><source>In its switch's draw</source><translation>已计入所在交换机的功耗</translation></message>
<message><source>In its switch's price</source><translation>已计入所在交换机的价格</translation></message>
<message><source>In no one rack</source><translation>不属于某个机柜</translation></message>
<message><source>In place of a profile: the path of a CSV file with each request's prompt and answer tokens, and perhaps its time. The lengths are copied into the project.</source><translation>代替场景：CSV 文件的路径，其中有每个请求的提示与回答 token 数，也可带时间。这些长度会复制到项目中。</translation></message>
<message><source>In place of the model's step: the path of a table of compute times and collectives, or of an AICB workload. Its rows are copied into the project.</source><translation>用于代替模型的一步：计算时间与集合通信表格或 AICB 工作负载的路径。其各行会复制到项目中。</translation></message>
<message><source>In place of users: requests that arrive at random, at this rate between bursts.</source><translation>代替用户数：随机到达的请求，在突发之间按此速率到达。</translation></message>
<message><source>In the baseline</source><translation>基线中</translation></message>
<message><source>In the baseline's layout</source><translation>采用基线的并行布局</translation></message>
<message><source>In the price of the rack's compute trays</source><translation>已计入整机柜计算托盘的价格</translation></message>
<message><source>In the variant</source><translation>方案中</translation></message>
<message><source>In this project</source><translation>本项目中</translation></message>
<message><source>In this report, “GPU” stands for the %1 accelerator.</source><translation>本报告中的“GPU”均指 %1 加速卡。</translation></message>
<message><source>In three tiers, a spine's bandwidth to its leaves over its bandwidth to the cores.</source><translation>三层网络中，Spine 到 Leaf 的带宽与到核心的带宽之比。</translation></message>
<message><source>In three tiers, gives each rail of a zone its own spines, so that rails meet only in the cores.</source><translation>在三层网络中，为区域内每条轨道配置独立的 Spine，使各轨道只在核心交换机汇合。</translation></message>
<message><source>In two tiers, each plane gets a multiple of this many spines.</source><translation>在两层网络中，每个平面的 Spine 数量为此数的倍数。</translation></message>
<message><source>Incast</source><translation>多打一</translation></message>
<message><source>Incast senders</source><translation>多打一发送方数</translation></message>
<message><source>Inference</source><translation>推理</translation></message>
<message><source>InfiniBand</source><translation>InfiniBand</translation></message>
<message><source>InfiniBand credits</source><translation>InfiniBand 信用流控</translation></message>
<message><source>Inside a scale-up domain</source><translation>机内互连域内</translation></message>
<message><source>Inside a server</source><translation>服务器内</translation></message>
<message><source>Installation, freight and services go here.</source><translation>安装、运费和服务在此填写。</translation></message>
<message><source>Installation, freight, training…</source><translation>安装、运费、培训…</translation></message>
<message><source>Installed</source><translation>已建集群</translation></message>
<message><source>Interconnect</source><translation>互连</translation></message>
<message><source>Interfaces of these types are left out: %1.</source><translation>以下类型的接口已略去：%1。</translation></message>
<message><source>Interleaving</source><translation>交错</translation></message>
<message><source>Internal copy, with buying prices and margin</source><translation>内部副本，含采购价和毛利</translation></message>
<message><source>Internal copy: not for the customer</source><translation>内部副本：不得提供给客户</translation></message>
<message><source>Is it wired as designed?</source><translation>布线是否与设计一致？</translation></message>
<message><source>It %1.</source><translation>它%1。</translation></message>
<message><source>It applies only to a design that grows.</source><translation>仅适用于需要扩容的设计。</translation></message>
<message><source>It applies only to a model with experts.</source><translation>仅适用于混合专家模型。</translation></message>
<message><source>It applies only to a workload of your own.</source><translation>仅适用于自定义工作负载。</translation></message>
<message><source>It applies only to an Ethernet fabric.</source><translation>仅适用于以太网。</translation></message>
<message><source>It applies only to an InfiniBand fabric.</source><translation>仅适用于 InfiniBand 网络。</translation></message>
<message><source>It applies only to numbered switch links.</source><translation>仅适用于配置了地址的交换机链路。</translation></message>
<message><source>It applies only to several rooms.</source><translation>仅适用于多个机房。</translation></message>
<message><source>It applies only to three tiers.</source><translation>仅适用于三层网络。</translation></message>
<message><source>It applies only to three-phase feeds.</source><translation>仅适用于三相供电。</translation></message>
<message><source>It applies only to wiring by rails.</source><translation>仅适用于按轨道布线。</translation></message>
<message><source>It applies only where storage has switches of its own.</source><translation>仅适用于存储有独立交换机的情况。</translation></message>
<message><source>It applies only where storage shares the compute network.</source><translation>仅适用于存储共用计算网络的情况。</translation></message>
<message><source>It applies only with InfiniBand switches.</source><translation>仅适用于有 InfiniBand 交换机的设计。</translation></message>
<message><source>It applies only with a burst factor above 1.</source><translation>仅适用于突发系数大于 1 的情况。</translation></message>
<message><source>It applies only with a front end.</source><translation>仅适用于有前端网络的设计。</translation></message>
<message><source>It applies only with a storage network.</source><translation>仅适用于有存储网络的设计。</translation></message>
<message><source>It applies only with an out-of-band network.</source><translation>仅适用于有带外网络的设计。</translation></message>
<message><source>It applies only with draft tokens.</source><translation>仅适用于使用草稿 token 的情况。</translation></message>
<message><source>It applies only with firewalls.</source><translation>仅适用于有防火墙的设计。</translation></message>
<message><source>It applies only with load balancers.</source><translation>仅适用于有负载均衡器的设计。</translation></message>
<message><source>It applies only with tapped links.</source><translation>仅适用于有分光链路的设计。</translation></message>
<message><source>It carries more than its server's other links.</source><translation>它的流量多于该服务器的其他链路。</translation></message>
<message><source>It carries the traffic that goes round what has failed.</source><translation>它承载了绕开故障的流量。</translation></message>
<message><source>It departs from it in: %1.</source><translation>与该架构的不同之处：%1。</translation></message>
<message><source>It describes “%1”, but the decision recommends “%2”.</source><translation>该文档介绍的是“%1”，但决策推荐的是“%2”。</translation></message>
<message><source>It differs in %1 things at once.</source><translation>它同时有 %1 处不同。</translation></message>
<message><source>It does not hold the job back.</source><translation>它没有拖慢作业。</translation></message>
<message><source>It does not say how many stages it has: two are assumed.</source><translation>文件未说明流水线级数：假定为两级。</translation></message>
<message><source>It draws %2, and a room may draw %3.</source><translation>其功耗为 %2，而每个机房的上限为 %3。</translation></message>
<message><source>It fails no acceptance test, though %1 of the six have nothing to measure in it.</source><translation>没有未通过的验收测试，但六项中有 %1 项在本设计中无可测对象。</translation></message>
<message><source>It fails no acceptance test.</source><translation>它没有未通过的验收测试。</translation></message>
<message><source>It fails these acceptance tests: %1.</source><translation>它未通过以下验收测试：%1。</translation></message>
<message><source>It has %1 GPU.</source><translation>规模为 %1 卡。</translation></message>
<message><source>It has %1 GPUs.</source><translation>规模为 %1 卡。</translation></message>
<message><source>It has %1 and %2.</source><translation>共有 %1、%2。</translation></message>
<message><source>It has %1 pages.</source><translation>共 %1 页。</translation></message>
<message><source>It has %1, on the switches of the %2 network.</source><translation>共有 %1，与%2网络共用交换机。</translation></message>
<message><source>It has %1.</source><translation>共有 %1。</translation></message>
<message><source>It has been adapted to this site.</source><translation>已根据本站点的情况作了调整。</translation></message>
<message><source>It has neither a compute time nor a collective.</source><translation>其中既没有计算时间，也没有集合通信。</translation></message>
<message><source>It has no compute times, so the fabric's share of the step is overstated.</source><translation>其中没有计算时间，因此网络在一步中的占比被高估。</translation></message>
<message><source>It has not been tested.</source><translation>它尚未经过测试。</translation></message>
<message><source>It is 1 when all flows get the same rate.</source><translation>所有流速率相同时为 1。</translation></message>
<message><source>It is built in %1 phases, the first with %2 accelerators.</source><translation>分 %1 期建设，首期 %2 张加速卡。</translation></message>
<message><source>It is full for %1 of the time that the job uses the fabric.</source><translation>在作业使用网络的时间里，它有 %1 处于满载。</translation></message>
<message><source>It is hidden with the buying prices.</source><translation>此项随采购价一起隐藏。</translation></message>
<message><source>It is not sold with these GPUs and NICs, so a generic server stands in.</source><translation>该服务器不提供这些 GPU 和网卡的配置，因此以通用服务器代替。</translation></message>
<message><source>It is one snapshot without times. For a diagnosis, sample the counters during the job into a table with the columns time, device, port and one for each counter.</source><translation>它只是一次没有时间的快照。要做诊断，请在作业运行期间对计数器采样，存为含 time、device、port 列且每个计数器一列的表格。</translation></message>
<message><source>It is spread over %1 halls, each %2 from a core room.</source><translation>设备分布在 %1 个机房，各机房距核心机房 %2。</translation></message>
<message><source>It is spread over %1 rooms, %2 apart.</source><translation>设备分布在 %1 个机房，机房相距 %2。</translation></message>
<message><source>It is wired in rails: the same NIC of neighbouring servers goes to the same leaf, so that much of their traffic crosses only one switch.</source><translation>采用多轨组网：相邻服务器的同号网卡接入同一台 Leaf，它们之间的大部分流量只需经过一台交换机。</translation></message>
<message><source>It leaves out the links for which no cable was found.</source><translation>未包含找不到合适线缆的链路。</translation></message>
<message><source>It passes all six acceptance tests in simulation.</source><translation>六项验收测试在仿真中全部通过。</translation></message>
<message><source>It reaches at most %1 scale-up domains.</source><translation>它最多到达 %1 个纵向扩展域。</translation></message>
<message><source>It runs %2 times, with its own compute times. GPU memory was not checked.</source><translation>该步骤运行 %2 次，采用其自带的计算时间。未校验显存。</translation></message>
<message><source>It runs %2 times. The GPU, the precision and the parallelism settings do not change its compute times, memory is not checked, and the model only sizes checkpoints. %3</source><translation>它运行 %2 次。GPU、精度和并行设置不会改变其计算时间，不检查显存，模型仅用于确定检查点大小。%3</translation></message>
<message><source>It runs InfiniBand, which is lossless without tuning.</source><translation>采用 InfiniBand，无需调参即可无损传输。</translation></message>
<message><source>It runs RDMA over Ethernet (RoCE), and is managed like other Ethernet networks.</source><translation>采用基于以太网的 RDMA（RoCE），运维方式与普通以太网一致。</translation></message>
<message><source>It runs at %1 of its rate.</source><translation>它只以额定速率的 %1 运行。</translation></message>
<message><source>It runs only %1.</source><translation>它只支持 %1。</translation></message>
<message><source>It starts with %1 GPUs, and is to grow to %2.</source><translation>首期 %1 卡，计划扩容至 %2 卡。</translation></message>
<message><source>It takes %2 weeks, so the servers would idle for %3 weeks.</source><translation>其交期为 %2 周，服务器将闲置 %3 周。</translation></message>
<message><source>It trains and serves by turns, and not at the same time.</source><translation>训练与推理分时进行，并非同时运行。</translation></message>
<message><source>It was edited by hand.</source><translation>设计经过手动修改。</translation></message>
<message><source>Item</source><translation>序号</translation></message>
<message><source>Its 3,375 W with optics, less 64 modules of 33.5 W</source><translation>含光模块 3,375 W，减去 64 个 33.5 W 的光模块</translation></message>
<message><source>Its GPUs, and a usual host</source><translation>GPU 加常规主机</translation></message>
<message><source>Its GPUs, and the rest of a DGX H100</source><translation>GPU 加 DGX H100 的其余部分</translation></message>
<message><source>Its cable and its share of the optics cost %1 over %2.</source><translation>其线缆和分摊的光模块成本为 %1，长度 %2。</translation></message>
<message><source>Its compute network has %1 (%2).</source><translation>计算网络由 %1组成（%2）。</translation></message>
<message><source>Its config.json has %1. Weft counts ordinary layers in their place, so sizes and times may be far off.</source><translation>其 config.json 含有 %1。Weft 以普通层代替，因此大小和时间可能偏差很大。</translation></message>
<message><source>Its ep group of %1 does not divide its dp group of %2.</source><translation>其 ep 组大小 %1 不能整除 dp 组大小 %2。</translation></message>
<message><source>Its fastest link there is %4, so these links would not come up.</source><translation>它在该网络上的最高链路速率为 %4，因此这些链路无法建立。</translation></message>
<message><source>Its groups need more than the limit of %1 GPUs.</source><translation>其各组所需的 GPU 超过 %1 个的上限。</translation></message>
<message><source>Its growth to %1 is offered as an option.</source><translation>扩容至 %1 张作为可选项报价。</translation></message>
<message><source>Its links to the %3 would not come up.</source><translation>它与 %3 之间的链路无法建立。</translation></message>
<message><source>Its load alone costs %1 of the job's time, or %2. The job waits for its worst link, so these shares do not add up.</source><translation>仅其负载就造成 %1 的作业时间损失，即 %2。作业等待的是最差的链路，因此这些占比不能相加。</translation></message>
<message><source>Its load alone would make the job %1 longer. The job waits for its worst link, so these times do not add up.</source><translation>仅它的负载就会使作业延长 %1。作业等待的是最差的链路，因此这些时间不能相加。</translation></message>
<message><source>Its maximum, in the Dell data center networking quick reference guide</source><translation>最大值，取自 Dell 数据中心网络速查手册</translation></message>
<message><source>Its measured times of collectives are not used.</source><translation>不使用其中实测的集合通信时间。</translation></message>
<message><source>Its network is not among the networks to size.</source><translation>其所属网络不在要规划的网络之列。</translation></message>
<message><source>Its own</source><translation>独立</translation></message>
<message><source>Its own draw is no IT load</source><translation>自身功耗不计入 IT 负载</translation></message>
<message><source>Its ports are not known</source><translation>端口信息未知</translation></message>
<message><source>Its range</source><translation>其范围</translation></message>
<message><source>Its rough share of an eight-GPU server's street price</source><translation>按八卡服务器的市场价粗略分摊</translation></message>
<message><source>Its set-up is left out.</source><translation>其初始化部分已略去。</translation></message>
<message><source>Its share of a CloudMatrix 384's 559 kW with the scale-up switches, less a usual host</source><translation>按 CloudMatrix 384 的 559 kW（含总线交换设备）分摊，减去常规主机</translation></message>
<message><source>Its share of a CloudMatrix 384's reported $8.2 M with the scale-up switches, less a usual host</source><translation>按报道中 CloudMatrix 384 的 820 万美元（含总线交换设备）分摊，减去常规主机</translation></message>
<message><source>Its share of a CloudMatrix 384's reported 559 kW, with the scale-up switches</source><translation>按报道中 CloudMatrix 384 的 559 kW（含总线交换设备）分摊</translation></message>
<message><source>Its share of four fifths of a full chassis, which is priced by throughput</source><translation>按满配机框的五分之四分摊，机框按交换容量估价</translation></message>
<message><source>Its share of the optics draws %1 over %2.</source><translation>其分摊的光模块功耗为 %1，长度 %2。</translation></message>
<message><source>Its share of the rack's 120 kW, less the NVLink trays and management switches</source><translation>整机柜 120 kW 减去 NVLink 托盘和管理交换机后分摊</translation></message>
<message><source>Its share of the rack's 142 kW, less the NVLink trays and management switches</source><translation>整机柜 142 kW 减去 NVLink 托盘和管理交换机后分摊</translation></message>
<message><source>Its share of the rack's 220 kW, less the NVLink trays and management switches</source><translation>整机柜 220 kW 减去 NVLink 托盘和管理交换机后分摊</translation></message>
<message><source>Its training state of at least %1 must be sharded over %2 servers or more. The job uses %3.</source><translation>其训练状态至少为 %1，必须分片到 %2 台或更多服务器上。该作业使用 %3 台。</translation></message>
<message><source>Its unusual layers are counted as ordinary ones, so sizes and times may be far off.</source><translation>其特殊的层按普通层计算，因此容量和时间可能偏差较大。</translation></message>
<message><source>JSON (*.json)</source><translation>JSON (*.json)</translation></message>
<message><source>Jitter</source><translation>抖动</translation></message>
<message><source>Job</source><translation>作业</translation></message>
<message><source>Job completion time</source><translation>作业完成时间</translation></message>
<message><source>Job completion time: %1, and %2 without the failures.</source><translation>作业完成时间：%1；无故障时为 %2。</translation></message>
<message><source>Job size</source><translation>作业规模</translation></message>
<message><source>Job time lost</source><translation>损失的作业时间</translation></message>
<message><source>Job time lost to the worst single failures</source><translation>最严重的单点故障造成的作业时间损失</translation></message>
<message><source>Job time on the %1 has not been checked against measurements.</source><translation>%1 上的作业时间尚未经实测验证。</translation></message>
<message><source>Job's step</source><translation>作业步时</translation></message>
<message><source>Jobs that cannot run even without a failure</source><translation>即使没有故障也无法运行的作业</translation></message>
<message><source>Jobs that run at the same time, each a preset and its GPUs, as in mixtral-8x7b:256, busy:128. The GPUs of a busy one send to each other at line rate without pause.</source><translation>同时运行的作业，各写明预设模型及其 GPU 数，例如 mixtral-8x7b:256, busy:128。busy 作业的 GPU 之间以线速不间断地互发数据。</translation></message>
<message><source>Juniper AI data center</source><translation>Juniper AI 数据中心</translation></message>
<message><source>Juniper's validated design for AI data centers</source><translation>Juniper AI 数据中心验证设计</translation></message>
<message><source>KV cache</source><translation>KV 缓存</translation></message>
<message><source>KV cache in use</source><translation>KV 缓存占用</translation></message>
<message><source>KV cache precision</source><translation>KV 缓存精度</translation></message>
<message><source>KV heads</source><translation>KV 头数</translation></message>
<message><source>KV transfer</source><translation>KV 传输</translation></message>
<message><source>Keep a PNG, JPEG or SVG in the project as its logo.</source><translation>将 PNG、JPEG 或 SVG 作为徽标存入项目。</translation></message>
<message><source>Keep finished designs in this file, not in the cache.</source><translation>将已完成的设计保存在此文件中，而不是缓存中。</translation></message>
<message><source>Keep for new projects</source><translation>保存供新项目使用</translation></message>
<message><source>Keep for other projects…</source><translation>保存供其他项目使用…</translation></message>
<message><source>Keep these choices for files with the same headings.</source><translation>为列名相同的文件保存这些选择。</translation></message>
<message><source>Keep this project's, so that new projects start with them.</source><translation>保存该项目的资料，供新项目使用。</translation></message>
<message><source>Kept for new projects</source><translation>已为新项目保存</translation></message>
<message><source>Kept in %1.</source><translation>已保存在 %1。</translation></message>
<message><source>Kept in %1: %2.</source><translation>保存在 %1：%2。</translation></message>
<message><source>Kernels and idling</source><translation>内核与空闲</translation></message>
<message><source>Kernels and memory</source><translation>算子效率与访存</translation></message>
<message><source>Key</source><translation>键</translation></message>
<message><source>Kind</source><translation>类别</translation></message>
<message><source>L%1</source><translation>L%1</translation></message>
<message><source>Label</source><translation>标签</translation></message>
<message><source>Lane speed (Gb/s)</source><translation>通道速率 (Gb/s)</translation></message>
<message><source>Lanes of 200G take single-mode modules, or active copper of up to 3 m. The cost of these links is too low.</source><translation>200G 通道需使用单模光模块，或不超过 3 m 的有源铜缆。这些链路的成本被低估了。</translation></message>
<message><source>Language of documents</source><translation>文档语言</translation></message>
<message><source>Language…</source><translation>语言…</translation></message>
<message><source>Last finish</source><translation>最后完成</translation></message>
<message><source>Latency</source><translation>时延</translation></message>
<message><source>Latency (µs)</source><translation>时延（µs）</translation></message>
<message><source>Latency target</source><translation>时延目标</translation></message>
<message><source>Later phases, as options</source><translation>后续各期（可选）</translation></message>
<message><source>Lay out automatically</source><translation>自动布局</translation></message>
<message><source>Layers</source><translation>层数</translation></message>
<message><source>Layout</source><translation>并行布局</translation></message>
<message><source>Layout (prefill → decode)</source><translation>布局（预填充 → 解码）</translation></message>
<message><source>Layout and batch</source><translation>并行布局和批大小</translation></message>
<message><source>Lead time</source><translation>交期</translation></message>
<message><source>Lead time (weeks)</source><translation>交期（周）</translation></message>
<message><source>Lead time in weeks: %1.</source><translation>交期（周）：%1。</translation></message>
<message><source>Lead time, weeks</source><translation>交期（周）</translation></message>
<message><source>Lead times without a unit are read as weeks.</source><translation>没有单位的交货期按周读取。</translation></message>
<message><source>Leaf pair in each rack</source><translation>每柜一对 Leaf</translation></message>
<message><source>Least Jain's index</source><translation>最低 Jain 指数</translation></message>
<message><source>Least collective speed</source><translation>最低集合通信速度</translation></message>
<message><source>Least separate paths</source><translation>最少独立路径数</translation></message>
<message><source>Leave (Esc)</source><translation>退出（Esc）</translation></message>
<message><source>Leave out the measured runs that the project has.</source><translation>不使用项目中已有的实测运行。</translation></message>
<message><source>Leave such a part only degraded-share of its rate.</source><translation>使该部件只保留 degraded-share 的速率。</translation></message>
<message><source>Leave the failures in force, so that every command follows them.</source><translation>保持故障生效，使所有命令都计入它们。</translation></message>
<message><source>Leaves</source><translation>Leaf 交换机</translation></message>
<message><source>Left out</source><translation>不采用</translation></message>
<message><source>Left out: %1.</source><translation>已略去：%1。</translation></message>
<message><source>Left out: breakouts, speeds and MTU; load balancing beyond ECMP; management, passwords and access lists; routes to the outside; and the hosts' own settings.</source><translation>未包含：端口拆分、速率和 MTU；ECMP 以外的负载均衡；管理、密码和访问控制列表；通往外部的路由；以及主机自身的设置。</translation></message>
<message><source>Legal</source><translation>法律</translation></message>
<message><source>Length</source><translation>长度</translation></message>
<message><source>Length (m)</source><translation>长度 (m)</translation></message>
<message><source>Less the tolerance</source><translation>减去容差</translation></message>
<message><source>Let Weft choose the halls</source><translation>由 Weft 决定机房数</translation></message>
<message><source>Let Weft choose the media</source><translation>由 Weft 选择介质</translation></message>
<message><source>Let Weft choose the spines</source><translation>由 Weft 决定 Spine 数</translation></message>
<message><source>Let Weft choose the switches</source><translation>由 Weft 选择交换机</translation></message>
<message><source>Let Weft choose the tiers</source><translation>由 Weft 决定层数</translation></message>
<message><source>Let Weft size them</source><translation>由 Weft 自动配置</translation></message>
<message><source>Let such a part go down and come back, again and again.</source><translation>使该部件反复中断和恢复。</translation></message>
<message><source>Lets the library reduce and multicast inside NVSwitch.</source><translation>允许通信库在 NVSwitch 内进行归约和组播。</translation></message>
<message><source>Lets the library reduce inside InfiniBand switches.</source><translation>允许通信库在 InfiniBand 交换机内做归约。</translation></message>
<message><source>Licence</source><translation>许可证</translation></message>
<message><source>Licences</source><translation>许可证</translation></message>
<message><source>Licences, services</source><translation>许可证、服务</translation></message>
<message><source>Lightly loaded</source><translation>轻载</translation></message>
<message><source>Likely causes</source><translation>可能的原因</translation></message>
<message><source>Likely causes:</source><translation>可能的原因：</translation></message>
<message><source>Limit</source><translation>限值</translation></message>
<message><source>Limit (W)</source><translation>上限 (W)</translation></message>
<message><source>Limits a rack to 45 kW with air and 150 kW with liquid; both are assumptions. By default cooling is taken to match the rack power.</source><translation>风冷时每柜限 45 kW，液冷时限 150 kW；两者均为假设值。默认认为制冷能力与机柜功率匹配。</translation></message>
<message><source>Line</source><translation>行</translation></message>
<message><source>Line added</source><translation>新增</translation></message>
<message><source>Line card</source><translation>线卡</translation></message>
<message><source>Line changed</source><translation>变更</translation></message>
<message><source>Line rate</source><translation>线速</translation></message>
<message><source>Line removed</source><translation>删除</translation></message>
<message><source>Linear optics</source><translation>线性光模块</translation></message>
<message><source>Lines</source><translation>明细</translation></message>
<message><source>Lines priced on request, which come on top of the total: %1.</source><translation>另有 %1 项价格另议，未计入总价。</translation></message>
<message><source>Lines that are not taken: %1.</source><translation>未采用的行：%1。</translation></message>
<message><source>Lines without a price, which the total leaves out: %1.</source><translation>有 %1 项没有价格，未计入总价。</translation></message>
<message><source>Lining the counters up with the steps…</source><translation>正在将计数器与各步对齐…</translation></message>
<message><source>Link</source><translation>链路</translation></message>
<message><source>Link %1 of %2</source><translation>%2 的第 %1 条链路</translation></message>
<message><source>Link efficiency</source><translation>链路效率</translation></message>
<message><source>Link goes down</source><translation>链路中断</translation></message>
<message><source>Link label</source><translation>链路标签</translation></message>
<message><source>Link speed (Gb/s)</source><translation>链路速率 (Gb/s)</translation></message>
<message><source>Links</source><translation>链路</translation></message>
<message><source>Links %1 into the step</source><translation>训练步开始 %1 后的链路</translation></message>
<message><source>Links as busy</source><translation>同样繁忙的链路</translation></message>
<message><source>Links between %1 and %2 are out of reach</source><translation>%1 与 %2 之间的链路超出传输距离</translation></message>
<message><source>Links between %2 and %3 that have no free port, and are neither priced nor simulated: %4.</source><translation>%2 与 %3 之间因没有空闲端口而未计价也未仿真的链路：%4。</translation></message>
<message><source>Links hold the job back most in “%1”</source><translation>“%1”的链路对作业拖累最大</translation></message>
<message><source>Links it pauses</source><translation>被它暂停的链路</translation></message>
<message><source>Links on the wrong rail</source><translation>接错轨道的链路</translation></message>
<message><source>Links that are listed from both ends, and counted once: %1.</source><translation>从两端各列一次、只计一次的链路：%1。</translation></message>
<message><source>Links that get no address, because they join two hosts or lie inside a scheduled fabric: %1.</source><translation>因连接两台主机或位于调度式网络内部而没有地址的链路：%1。</translation></message>
<message><source>Links that now carry more than any did before: %1.</source><translation>负载超过此前任何链路的链路数：%1。</translation></message>
<message><source>Links: %1 as expected, %2 missing, %3 extra, %4 moved, %5 at another speed.</source><translation>链路：%1 条符合预期，%2 条缺失，%3 条多余，%4 条已移动，%5 条速率不同。</translation></message>
<message><source>Liquid</source><translation>液冷</translation></message>
<message><source>List</source><translation>列表</translation></message>
<message><source>List every setting that applies, or also the parts that do not fit.</source><translation>列出所有适用的设置，或同时列出不适配的部件。</translation></message>
<message><source>List every setting with its default and its values.</source><translation>列出每项设置及其默认值和取值。</translation></message>
<message><source>List only the settings or parts with these words.</source><translation>只列出含这些词的设置或部件。</translation></message>
<message><source>List only this kind.</source><translation>只列出此类别。</translation></message>
<message><source>List price</source><translation>目录价</translation></message>
<message><source>List price ($)</source><translation>目录价 ($)</translation></message>
<message><source>List subnets, loopbacks, AS numbers, hosts and links.</source><translation>列出子网、环回地址、AS 号、主机和链路。</translation></message>
<message><source>List the bill of materials.</source><translation>列出物料清单。</translation></message>
<message><source>List the drawing's annotations, or add or remove one and save the project.</source><translation>列出图中的标注，或添加、删除标注并保存项目。</translation></message>
<message><source>List the findings; exit with 1 if one is an error that was not waived.</source><translation>列出检查结果；存在未豁免的错误时以 1 退出。</translation></message>
<message><source>List the fullest links when this much of a step has passed.</source><translation>列出训练步进行到该比例时负载最高的链路。</translation></message>
<message><source>List the links that are hottest, cost most or hold the job back.</source><translation>列出最繁忙、成本最高或拖慢作业的链路。</translation></message>
<message><source>List the out-of-band address plan, or the fabric's.</source><translation>列出带外网络的地址规划，或数据网络的地址规划。</translation></message>
<message><source>List the parts that fit a setting, such as switch.</source><translation>列出适配某项设置（如 switch）的部件。</translation></message>
<message><source>List the project's catalog, or change it.</source><translation>列出或修改项目的目录。</translation></message>
<message><source>List the racks, or move a device.</source><translation>列出机柜，或移动设备。</translation></message>
<message><source>List the saved scenarios.</source><translation>列出已保存的场景。</translation></message>
<message><source>List the vendors' designs and your own, show one, or add one.</source><translation>列出厂商的设计和您自己的设计，或查看、添加其中之一。</translation></message>
<message><source>List total</source><translation>目录总价</translation></message>
<message><source>List what today's catalog would change in a stored project, or take it.</source><translation>列出最新目录会给已保存项目带来的变化，或采用该目录。</translation></message>
<message><source>List, add, rename or remove variants.</source><translation>列出、添加、重命名或移除方案。</translation></message>
<message><source>Lists PDUs for two independent feeds to every rack, and gives each an out-of-band port.</source><translation>为每个机柜列出两路独立供电的 PDU，并为每个 PDU 分配一个带外端口。</translation></message>
<message><source>Lists a cabinet for every rack, and coolant distribution units for what liquid cools. Say no where the site provides them.</source><translation>为每个机架列出机柜，并为液冷设备列出冷量分配单元。若由场地提供，请选“否”。</translation></message>
<message><source>Lists a platform that gathers the counters of the fabric.</source><translation>列出用于采集网络计数器的平台。</translation></message>
<message><source>Lists the licences of the catalog, by switch, adapter or GPU.</source><translation>按交换机、适配器或 GPU 列出目录中的许可证。</translation></message>
<message><source>Load</source><translation>负载</translation></message>
<message><source>Load (W)</source><translation>负载 (W)</translation></message>
<message><source>Load a CSV of requests…</source><translation>载入请求 CSV…</translation></message>
<message><source>Load a config.json…</source><translation>加载 config.json…</translation></message>
<message><source>Load a distributor's quote or price list as it came, as CSV or XLSX, or the workbook from “Request prices” once it is filled in.</source><translation>直接载入分销商的报价单或价目表（CSV 或 XLSX），或已填好的询价单。</translation></message>
<message><source>Load a file…</source><translation>加载文件…</translation></message>
<message><source>Load a model</source><translation>加载模型</translation></message>
<message><source>Load a model's config.json…</source><translation>加载模型的 config.json…</translation></message>
<message><source>Load a price list</source><translation>加载价目表</translation></message>
<message><source>Load a traffic matrix</source><translation>加载流量矩阵</translation></message>
<message><source>Load a traffic matrix…</source><translation>加载流量矩阵…</translation></message>
<message><source>Load balancer</source><translation>负载均衡器</translation></message>
<message><source>Load balancers</source><translation>负载均衡器数量</translation></message>
<message><source>Load balancing</source><translation>负载均衡</translation></message>
<message><source>Load balancing on the switches: %1. Every port carries RDMA packets of %2 bytes.</source><translation>交换机的负载均衡方式：%1。每个端口都能承载 %2 字节的 RDMA 报文。</translation></message>
<message><source>Load of each</source><translation>每间负载</translation></message>
<message><source>Load of the selected or busiest links</source><translation>所选或最繁忙链路的负载</translation></message>
<message><source>Load over a step</source><translation>一步之内的负载</translation></message>
<message><source>Load over time</source><translation>负载随时间的变化</translation></message>
<message><source>Load prices</source><translation>加载价格</translation></message>
<message><source>Load requests</source><translation>载入请求</translation></message>
<message><source>Load your own workload</source><translation>载入自己的工作负载</translation></message>
<message><source>Load your own workload…</source><translation>载入自己的工作负载…</translation></message>
<message><source>Logs (*)</source><translation>日志 (*)</translation></message>
<message><source>Longest flow</source><translation>最长流完成时间</translation></message>
<message><source>Longest recovery</source><translation>最长恢复时间</translation></message>
<message><source>Longest wait between tokens</source><translation>token 间隔上限</translation></message>
<message><source>Longest wait for the first token</source><translation>首 token 时延上限</translation></message>
<message><source>Look for</source><translation>目标</translation></message>
<message><source>Looking for a fix…</source><translation>正在寻找修复方法…</translation></message>
<message><source>Loopback</source><translation>环回地址</translation></message>
<message><source>Loopbacks</source><translation>环回地址</translation></message>
<message><source>Loss</source><translation>丢包</translation></message>
<message><source>Loss and deadlock</source><translation>丢包与死锁</translation></message>
<message><source>Loss on one link</source><translation>单条链路丢包率</translation></message>
<message><source>Lossless</source><translation>无损</translation></message>
<message><source>Lossless at any incast and cable length: a port sends only what the next has room for.</source><translation>任何多打一规模和线缆长度下均无损：端口只发送下一跳容纳得下的数据。</translation></message>
<message><source>Lost GPU time is not in the cost, because the servers have no price.</source><translation>服务器没有价格，因此损失的 GPU 时间未计入成本。</translation></message>
<message><source>Lost to the fabric</source><translation>网络造成的损失</translation></message>
<message><source>Lost work</source><translation>故障回退损失</translation></message>
<message><source>MFU</source><translation>MFU</translation></message>
<message><source>MFU %1</source><translation>MFU %1</translation></message>
<message><source>MFU as it scales</source><translation>MFU 随规模的变化</translation></message>
<message><source>MFU beside published runs</source><translation>MFU 与已发表结果的对比</translation></message>
<message><source>MLP width</source><translation>MLP 宽度</translation></message>
<message><source>MTU</source><translation>MTU</translation></message>
<message><source>Make a blueprint of this name from a project's settings.</source><translation>根据项目的设置生成此名称的蓝图。</translation></message>
<message><source>Make a design from a cable sheet, a dump of a fabric, a lab's topology or Weft's JSON.</source><translation>根据线缆表、网络转储、实验室拓扑或 Weft 的 JSON 生成设计。</translation></message>
<message><source>Make the variant the baseline.</source><translation>将该方案设为基线。</translation></message>
<message><source>Make this variant the baseline</source><translation>将此方案设为基线</translation></message>
<message><source>Makes a generic spine with this many ports at the speed of an uplink.</source><translation>生成一台通用 Spine，具有这么多个上行速率的端口。</translation></message>
<message><source>Makes a generic switch with this many ports at the speed of a server link.</source><translation>生成一台有这么多端口、速率与服务器链路相同的通用交换机。</translation></message>
<message><source>Management</source><translation>管理</translation></message>
<message><source>Management addresses</source><translation>管理地址</translation></message>
<message><source>Management is not kept apart</source><translation>管理网络未隔离</translation></message>
<message><source>Management kept apart</source><translation>隔离管理网络</translation></message>
<message><source>Management node</source><translation>管理节点</translation></message>
<message><source>Management nodes</source><translation>管理节点</translation></message>
<message><source>Management ports</source><translation>管理端口</translation></message>
<message><source>Management ports on each device: %1.</source><translation>每台设备的管理端口数：%1。</translation></message>
<message><source>Management ports, PDUs and consoles: %1</source><translation>管理端口、PDU 和串口：%1</translation></message>
<message><source>Management subnet</source><translation>管理子网</translation></message>
<message><source>Manual</source><translation>手册</translation></message>
<message><source>Manufacturer</source><translation>厂商</translation></message>
<message><source>Many senders, one receiver</source><translation>多打一（Incast）场景</translation></message>
<message><source>Margin</source><translation>毛利</translation></message>
<message><source>Mark as sent</source><translation>标记为已发出</translation></message>
<message><source>Mark earlier</source><translation>提前标记</translation></message>
<message><source>Mark the quote as sent. The next one lists what changed since.</source><translation>将报价标记为已发出。下一版会列出此后的变更。</translation></message>
<message><source>Marking begins at %1, but an input pauses at %2, so pauses spread before senders slow down.</source><translation>标记从 %1 开始，而入端口在 %2 时就会暂停，因此暂停会在发送方降速之前扩散。</translation></message>
<message><source>Matched: %1. Not taken: %2.</source><translation>已匹配：%1。未采用：%2。</translation></message>
<message><source>Matches</source><translation>匹配项</translation></message>
<message><source>Measured</source><translation>测量值</translation></message>
<message><source>Measured and predicted bandwidth</source><translation>实测与预测带宽</translation></message>
<message><source>Measured points: %1</source><translation>实测点：%1</translation></message>
<message><source>Measured runs</source><translation>实测运行</translation></message>
<message><source>Measured users and tokens are multiplied by %1, for this design's replicas.</source><translation>实测的用户数和 token 数已乘以 %1，以对应本设计的副本数。</translation></message>
<message><source>Measurement and command</source><translation>测量项与命令</translation></message>
<message><source>Media</source><translation>介质</translation></message>
<message><source>Media of these links</source><translation>这些链路的介质</translation></message>
<message><source>Median</source><translation>中位数</translation></message>
<message><source>Median error</source><translation>误差中位数</translation></message>
<message><source>Median flow</source><translation>流完成时间中位数</translation></message>
<message><source>Medium</source><translation>介质</translation></message>
<message><source>Megatron on H100</source><translation>H100 上的 Megatron</translation></message>
<message><source>Memory (GB/s)</source><translation>显存带宽 (GB/s)</translation></message>
<message><source>Memory (GiB)</source><translation>显存（GiB）</translation></message>
<message><source>Memory for the cache</source><translation>缓存可用显存</translation></message>
<message><source>Menu</source><translation>菜单</translation></message>
<message><source>Message size</source><translation>消息大小</translation></message>
<message><source>Metered PDU</source><translation>计量型 PDU</translation></message>
<message><source>Mgmt</source><translation>管理</translation></message>
<message><source>Micro-batch</source><translation>微批大小</translation></message>
<message><source>Misses the serving demand</source><translation>未满足推理服务需求</translation></message>
<message><source>Missing</source><translation>缺失</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4</source><translation>MixNet 论文（SIGCOMM 2025）表 4</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, 1.5 times the 800G</source><translation>MixNet 论文（SIGCOMM 2025）表 4，按 800G 的 1.5 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, as one port of twice the speed</source><translation>MixNet 论文（SIGCOMM 2025）表 4，按一个双倍速率的端口计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, doubled from 800G</source><translation>MixNet 论文（SIGCOMM 2025）表 4，按 800G 加倍</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, doubled from 800G, times 1.2 for DR</source><translation>MixNet 论文（SIGCOMM 2025）表 4，按 800G 加倍，DR 按 1.2 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, doubled from 800G, times 1.5 for FR</source><translation>MixNet 论文（SIGCOMM 2025）表 4，按 800G 加倍，FR 按 1.5 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, doubled from 800G, times 2.5 for LR</source><translation>MixNet 论文（SIGCOMM 2025）表 4，按 800G 加倍，LR 按 2.5 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, times 1.1 for DR of 100 m</source><translation>MixNet 论文（SIGCOMM 2025）表 4，100 m DR 按 1.1 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, times 1.2 for DR</source><translation>MixNet 论文（SIGCOMM 2025）表 4，DR 按 1.2 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, times 1.2 for DR, less a fifth for the retimer that it lacks</source><translation>MixNet 论文（SIGCOMM 2025）表 4，DR 按 1.2 倍计，无 DSP 再减五分之一</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, times 1.5 for 2 km</source><translation>MixNet 论文（SIGCOMM 2025）表 4，2 km 按 1.5 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, times 1.5 for FR</source><translation>MixNet 论文（SIGCOMM 2025）表 4，FR 按 1.5 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, times 2.5 for LR</source><translation>MixNet 论文（SIGCOMM 2025）表 4，LR 按 2.5 倍计</translation></message>
<message><source>MixNet paper (SIGCOMM 2025), table 4, times 8 for ZR</source><translation>MixNet 论文（SIGCOMM 2025）表 4，ZR 按 8 倍计</translation></message>
<message><source>MixNet paper, table 4</source><translation>MixNet 论文表 4</translation></message>
<message><source>Mixtures of experts on %1</source><translation>%1 上的混合专家模型</translation></message>
<message><source>Model</source><translation>型号</translation></message>
<message><source>Model shape</source><translation>模型结构</translation></message>
<message><source>Modelled: validate on the hardware</source><translation>模型值：请在硬件上验证</translation></message>
<message><source>More</source><translation>更多</translation></message>
<message><source>More assumptions are not listed.</source><translation>其余假设未列出。</translation></message>
<message><source>More of the job's traffic meets on it than it can carry at once.</source><translation>作业流量在此汇聚，超出了它的瞬时承载能力。</translation></message>
<message><source>Most loss to a neighbour</source><translation>邻居最大损失</translation></message>
<message><source>Most ports in a cage</source><translation>每笼位最多端口数</translation></message>
<message><source>Most slowdown</source><translation>最大减速</translation></message>
<message><source>Most switches on a path</source><translation>路径上最多的交换机数</translation></message>
<message><source>Move</source><translation>移动</translation></message>
<message><source>Move the design to another vendor, and say what had no match.</source><translation>将设计换用其他厂商，并说明哪些没有匹配型号。</translation></message>
<message><source>Move the moment of failure</source><translation>移动故障时刻</translation></message>
<message><source>Move this device, and save the project.</source><translation>移动此设备，并保存项目。</translation></message>
<message><source>Move to %1</source><translation>换用 %1</translation></message>
<message><source>Move to another rack</source><translation>移到另一个机柜</translation></message>
<message><source>Move to another vendor</source><translation>换用其他厂商</translation></message>
<message><source>Move to another vendor…</source><translation>换用其他厂商…</translation></message>
<message><source>Moved</source><translation>已移动</translation></message>
<message><source>Move…</source><translation>移动…</translation></message>
<message><source>Multi-token prediction</source><translation>多 token 预测</translation></message>
<message><source>Multimode fibre (%1)</source><translation>多模光纤（%1）</translation></message>
<message><source>Multimode fibre splitter %1</source><translation>多模分支光纤 %1</translation></message>
<message><source>Multimode trunk, %1 fibres</source><translation>多模主干光缆，%1 芯</translation></message>
<message><source>NCCL sends over TCP sockets, not RDMA (line %1). Check NCCL_IB_HCA, and that the container sees the NICs.</source><translation>NCCL 通过 TCP 套接字而非 RDMA 发送（第 %1 行）。请检查 NCCL_IB_HCA，并确认容器能看到网卡。</translation></message>
<message><source>NIC</source><translation>网卡</translation></message>
<message><source>NIC %1</source><translation>网卡 %1</translation></message>
<message><source>NIC %1 of %2 goes to %3, which serves another rail.</source><translation>%2 的网卡 %1 接到了 %3，而它服务于另一轨道。</translation></message>
<message><source>NIC speed</source><translation>网卡速率</translation></message>
<message><source>NICs</source><translation>网卡</translation></message>
<message><source>NICs are built in</source><translation>网卡为内置</translation></message>
<message><source>NICs of %1 and an oversubscription of %2 are enough, and save %3.</source><translation>%1 的网卡和 %2 的收敛比即已够用，可节省 %3。</translation></message>
<message><source>NICs per server</source><translation>每台网卡数</translation></message>
<message><source>NVIDIA DGX SuperPOD, B200</source><translation>NVIDIA DGX SuperPOD（B200）</translation></message>
<message><source>NVIDIA DGX SuperPOD, B300 on Quantum-X800</source><translation>NVIDIA DGX SuperPOD（B300 + Quantum-X800）</translation></message>
<message><source>NVIDIA DGX SuperPOD, B300 on Spectrum-X</source><translation>NVIDIA DGX SuperPOD（B300 + Spectrum-X）</translation></message>
<message><source>NVIDIA DGX SuperPOD, GB200</source><translation>NVIDIA DGX SuperPOD（GB200）</translation></message>
<message><source>NVIDIA DGX SuperPOD, H100</source><translation>NVIDIA DGX SuperPOD（H100）</translation></message>
<message><source>NVIDIA GB300 NVL72 on Quantum-X800</source><translation>NVIDIA GB300 NVL72 + Quantum-X800</translation></message>
<message><source>NVIDIA GB300 NVL72 on Spectrum-X</source><translation>NVIDIA GB300 NVL72 + Spectrum-X</translation></message>
<message><source>NVL72 AI Factory Enterprise Reference Architecture, March 2026, tables 6, 7, 11 and 12</source><translation>NVL72 AI Factory 企业参考架构（2026 年 3 月），表 6、7、11、12</translation></message>
<message><source>NVLS</source><translation>NVLS</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Name at least one setting to vary.</source><translation>请至少指定一项要变化的设置。</translation></message>
<message><source>Name in the file</source><translation>文件中的名称</translation></message>
<message><source>Name of the tax</source><translation>税种名称</translation></message>
<message><source>Name the project to write with --out.</source><translation>请用 --out 指定要写入的项目。</translation></message>
<message><source>Name, date and signature</source><translation>姓名、日期及签章</translation></message>
<message><source>Names and ranges in the order of the ranks, as in server-1..server-8, server-12.</source><translation>按 rank 顺序给出名称和范围，例如 server-1..server-8, server-12。</translation></message>
<message><source>Needed</source><translation>需要填写</translation></message>
<message><source>Needs liquid</source><translation>需要液冷</translation></message>
<message><source>Neighbour</source><translation>邻居</translation></message>
<message><source>Neither slower NICs nor oversubscription change this design.</source><translation>更慢的网卡和更高的收敛比都不会改变此设计。</translation></message>
<message><source>Net price</source><translation>净价</translation></message>
<message><source>Net total</source><translation>净总价</translation></message>
<message><source>NetBox cables</source><translation>NetBox 线缆</translation></message>
<message><source>NetBox device type</source><translation>NetBox 设备类型</translation></message>
<message><source>NetBox device types and catalog files (*.yaml *.yml *.json)</source><translation>NetBox 设备类型和目录文件 (*.yaml *.yml *.json)</translation></message>
<message><source>NetBox devices</source><translation>NetBox 设备</translation></message>
<message><source>NetBox interfaces</source><translation>NetBox 接口</translation></message>
<message><source>NetBox racks</source><translation>NetBox 机柜</translation></message>
<message><source>Network</source><translation>网络</translation></message>
<message><source>Network equipment</source><translation>网络设备</translation></message>
<message><source>Network operating system licence, for a switch</source><translation>网络操作系统许可（每台交换机）</translation></message>
<message><source>Network price</source><translation>网络价格</translation></message>
<message><source>Network, all phases</source><translation>网络（全部阶段）</translation></message>
<message><source>Networks</source><translation>网络</translation></message>
<message><source>New design</source><translation>新建设计</translation></message>
<message><source>New design…</source><translation>新建设计…</translation></message>
<message><source>New from this one</source><translation>以此为基础新建</translation></message>
<message><source>New option</source><translation>新增可选项</translation></message>
<message><source>New projects start with a copy of what you keep. A project that exists never changes by itself, so a stored quote keeps its total.</source><translation>新项目会带上所保存资料的副本。已有项目不会自行改变，因此已存报价的总价保持不变。</translation></message>
<message><source>New…</source><translation>新建…</translation></message>
<message><source>Next step: confirm the prices of “%1”</source><translation>下一步：确认“%1”的价格</translation></message>
<message><source>Next step: firm prices, to decide</source><translation>下一步：取得正式报价后再作决定</translation></message>
<message><source>Next step: order “%1”</source><translation>下一步：订购“%1”</translation></message>
<message><source>Next step: simulate the acceptance tests</source><translation>下一步：仿真验收测试</translation></message>
<message><source>Next to nothing is bought early: the first phase costs what it would with no plan to grow.</source><translation>几乎没有提前采购：首期投入与不考虑扩容时相当。</translation></message>
<message><source>No</source><translation>否</translation></message>
<message><source>No %1 ports</source><translation>没有 %1 端口</translation></message>
<message><source>No %1 reaches every %2</source><translation>没有一台 %1 能连到每台 %2</translation></message>
<message><source>No NIC is named, so the figures assume such NICs. With others, flows are hashed.</source><translation>未指定网卡，因此各项数字均假定采用此类网卡。若用其他网卡，流量将按哈希选路。</translation></message>
<message><source>No addresses: the design needs an out-of-band switch, and a subnet that is large enough.</source><translation>没有地址：设计需要带外交换机和足够大的子网。</translation></message>
<message><source>No annotations.</source><translation>没有标注。</translation></message>
<message><source>No blueprint</source><translation>不使用蓝图</translation></message>
<message><source>No bottleneck</source><translation>无瓶颈</translation></message>
<message><source>No bottleneck for training</source><translation>训练无瓶颈</translation></message>
<message><source>No bytes cross the fabric.</source><translation>没有数据经过网络。</translation></message>
<message><source>No cable fits between %1 and %2</source><translation>%1 与 %2 之间没有合适的线缆</translation></message>
<message><source>No cable has to move.</source><translation>无需挪动任何线缆。</translation></message>
<message><source>No cable of the compute network has to move as the cluster grows.</source><translation>扩容时，计算网络无需改接任何线缆。</translation></message>
<message><source>No change of balancing, ratio, wiring or spines passes this test. Mend its cause, or agree another limit with the customer.</source><translation>调整负载均衡、收敛比、布线方式或 Spine 数量都无法通过此测试。请消除其原因，或与客户另行商定限值。</translation></message>
<message><source>No cheaper fabric is enough.</source><translation>没有更便宜且够用的网络。</translation></message>
<message><source>No column is read as a price, so the prices stay as they are.</source><translation>没有列被读作价格，因此价格保持不变。</translation></message>
<message><source>No console server reaches %1</source><translation>没有串口服务器连到 %1</translation></message>
<message><source>No cores</source><translation>无核心层</translation></message>
<message><source>No design can be built. %1</source><translation>没有可建设的设计。%1</translation></message>
<message><source>No design is faster.</source><translation>没有更快的设计。</translation></message>
<message><source>No design stays within %1 a rack. The nearest needs %2.</source><translation>没有设计能将每柜控制在 %1 以内。最接近的需要 %2。</translation></message>
<message><source>No design stays within %1 in all. The nearest draws %2.</source><translation>没有设计能将总功耗控制在 %1 以内。最接近的为 %2。</translation></message>
<message><source>No design stays within the budget of %1. The cheapest costs %2.</source><translation>没有设计能控制在 %1 的预算内。最便宜的为 %2。</translation></message>
<message><source>No design within the other limits finishes in %1. The fastest takes %2.</source><translation>满足其他限制的设计都无法在 %1内完成。最快的需要 %2。</translation></message>
<message><source>No design within the other limits meets the serving demand. The highest ceiling is %1.</source><translation>在其他限制之内，没有设计能满足推理需求。最高的并发上限为 %1。</translation></message>
<message><source>No dip of over %1 from 128 MiB up</source><translation>128 MiB 以上没有超过 %1 的跌落</translation></message>
<message><source>No discount on its network would put %1 first.</source><translation>无论网络如何降价，%1 都无法领先。</translation></message>
<message><source>No error and no warning is open.</source><translation>没有未解决的错误或警告。</translation></message>
<message><source>No errors</source><translation>没有错误</translation></message>
<message><source>No exchange rate for %1</source><translation>没有 %1 的汇率</translation></message>
<message><source>No failed test has a fix.</source><translation>没有可修复的未通过测试。</translation></message>
<message><source>No failure scenario is saved. Try --down spine-1 --save NAME.</source><translation>没有已保存的故障场景。可试试 --down spine-1 --save NAME。</translation></message>
<message><source>No finding has a fix.</source><translation>没有可修复的检查结果。</translation></message>
<message><source>No finding with a fix has the code "%1".</source><translation>可修复的检查结果中没有代码为“%1”的。</translation></message>
<message><source>No findings.</source><translation>没有检查结果。</translation></message>
<message><source>No growth</source><translation>不扩容</translation></message>
<message><source>No job sends anything over it.</source><translation>没有作业经它发送数据。</translation></message>
<message><source>No layout keeps the latency target, even for one user. The nearest: %1.</source><translation>即使只有一个用户，也没有布局能达到时延目标。最接近的：%1。</translation></message>
<message><source>No layout of %1 GPUs and a batch of %2 has the given tp, cp, pp, vpp and ep.</source><translation>在 %1 个 GPU、批大小 %2 下，没有符合给定 tp、cp、pp、vpp 和 ep 的布局。</translation></message>
<message><source>No layout on %1 GPUs has room for the weights and a request.</source><translation>%1 个 GPU 上没有任何布局能容纳权重和一个请求。</translation></message>
<message><source>No limit</source><translation>不限</translation></message>
<message><source>No line of the bill changes.</source><translation>物料清单没有任何变化。</translation></message>
<message><source>No link joins "%1" and "%2".</source><translation>“%1”与“%2”之间没有链路。</translation></message>
<message><source>No link of %1 leaves its room.</source><translation>%1 没有通往其他机房的链路。</translation></message>
<message><source>No links join "%1".</source><translation>“%1”之间没有链路。</translation></message>
<message><source>No longer in the design, and so ignored: %1.</source><translation>已不在设计中，因此忽略：%1。</translation></message>
<message><source>No management switch</source><translation>不是管理交换机</translation></message>
<message><source>No margin is set, so the customer sees the prices that you pay.</source><translation>尚未设置毛利率，客户看到的将是您的进价。</translation></message>
<message><source>No measured error is on record for this version of the model. Confirm its times with a benchmark before committing to them.</source><translation>此版本的模型尚无实测误差记录。在依据这些时间做出承诺之前，请通过基准测试加以确认。</translation></message>
<message><source>No number of such replicas meets the demand of %1.</source><translation>无论有多少这样的副本，都无法满足 %1的需求。</translation></message>
<message><source>No option can be recommended yet</source><translation>目前尚无可推荐的方案</translation></message>
<message><source>No option can be recommended: none passes every check and test.</source><translation>暂无可推荐的方案：没有一个方案通过全部检查和测试。</translation></message>
<message><source>No option is ready to order</source><translation>各方案均不具备下单条件</translation></message>
<message><source>No overlay</source><translation>无叠加层</translation></message>
<message><source>No part has a price yet.</source><translation>尚无任何部件有价格。</translation></message>
<message><source>No part matches.</source><translation>没有匹配的部件。</translation></message>
<message><source>No part that fits matches.</source><translation>没有匹配的适配部件。</translation></message>
<message><source>No port gets more than it can send.</source><translation>没有端口收到超出其发送能力的流量。</translation></message>
<message><source>No port shows a queue, a pause, an ECN mark or a drop.</source><translation>没有任何端口出现排队、暂停帧、ECN 标记或丢包。</translation></message>
<message><source>No prices have been read from %1.</source><translation>尚未从 %1 读到价格。</translation></message>
<message><source>No published table was checked, and most figures of the parts are estimates. Dynamic load balancing is simulated as flowlets. Four queue pairs for each connection give the switches flows to spread; that number is an assumption.</source><translation>未与厂商公开的配置表核对，部件的多数参数为估算值。动态负载均衡按 Flowlet 方式仿真。假设每个连接使用 4 个队列对（QP），以便交换机分担流量。</translation></message>
<message><source>No published table was checked, and most figures of the parts are estimates. Huawei's controller places flows so that they do not collide, which is simulated as flowlets. Four queue pairs for each connection give the switches flows to spread; that number is an assumption.</source><translation>未与厂商公开的配置表核对，部件的多数参数为估算值。华为控制器通过统一规划路径避免流冲突，此处按 Flowlet 方式仿真。假设每个连接使用 4 个队列对（QP），以便交换机分担流量。</translation></message>
<message><source>No published table was checked, and most figures of the parts are estimates. The cabinets of the scale-up bus are not laid out. Four queue pairs for each connection give the switches flows to spread; that number is an assumption.</source><translation>未与厂商公开的配置表核对，部件的多数参数为估算值。未布置总线设备柜。假设每个连接使用 4 个队列对（QP），以便交换机分担流量。</translation></message>
<message><source>No quote is marked as sent.</source><translation>没有标记为已发出的报价。</translation></message>
<message><source>No request can reach the serving servers through the front-end network and its gateways.</source><translation>没有任何请求能经前端网络及其网关到达推理服务器。</translation></message>
<message><source>No room to grow</source><translation>没有扩容余地</translation></message>
<message><source>No room to grow to %2 GPUs</source><translation>无法扩容到 %2 个 GPU</translation></message>
<message><source>No setting brings the prediction nearer to this run.</source><translation>没有哪项设置能使预测更接近此次运行。</translation></message>
<message><source>No shortest path from %1 to %2 climbs to %3.</source><translation>从 %1 到 %2 的最短路径都不经过 %3。</translation></message>
<message><source>No spines</source><translation>无 Spine</translation></message>
<message><source>No such part</source><translation>没有此部件</translation></message>
<message><source>No such run may report a wrong value. In one over several sizes, busbw may not dip by over %1 as messages grow.</source><translation>任何一次此类运行都不得报告错误值。在包含多种消息大小的运行中，busbw 随消息增大而下降的幅度不得超过 %1。</translation></message>
<message><source>No switch can take the links of one %1.</source><translation>没有交换机能接入一台 %1 的链路。</translation></message>
<message><source>No switch of this design routes IP. InfiniBand gets its routes from the subnet manager.</source><translation>此设计中没有做 IP 路由的交换机。InfiniBand 的路由由子网管理器下发。</translation></message>
<message><source>No time is added for filling the pipeline.</source><translation>未计入填充流水线的时间。</translation></message>
<message><source>No time is added for its activation checkpoints.</source><translation>未计入其激活重计算的时间。</translation></message>
<message><source>No training job runs, so there is no step.</source><translation>没有运行训练作业，因此没有训练步。</translation></message>
<message><source>No trunk leads to a room called "%1". The rooms are: %2.</source><translation>没有主干光缆通往名为“%1”的机房。现有机房：%2。</translation></message>
<message><source>No two servers are connected, so there is no network to test.</source><translation>没有任何两台服务器相连，因此没有可测试的网络。</translation></message>
<message><source>No user can be served: the weights leave no room in GPU memory for a request's KV cache.</source><translation>无法服务任何用户：权重占满显存，放不下一个请求的 KV 缓存。</translation></message>
<message><source>No wiring faults.</source><translation>没有布线故障。</translation></message>
<message><source>No workload runs on this design, so it has not been tested.</source><translation>此设计上没有可运行的工作负载，因此未经测试。</translation></message>
<message><source>No wrong values</source><translation>没有错误值</translation></message>
<message><source>Non-blocking</source><translation>无阻塞</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>None in the catalog has the ports and the transport, so the design uses %3.</source><translation>目录中没有端口和传输方式都匹配的型号，因此设计使用 %3。</translation></message>
<message><source>None of these links could be laid. The findings say why.</source><translation>这些链路一条也未能连上。原因见检查结果。</translation></message>
<message><source>None yet</source><translation>尚无</translation></message>
<message><source>North-south path</source><translation>南北向路径</translation></message>
<message><source>Not everything had a match</source><translation>部分设备没有匹配型号</translation></message>
<message><source>Not linked</source><translation>未连接</translation></message>
<message><source>Not lossless, by design: a full queue trims packets, which are sent again, and nothing is paused.</source><translation>设计上并非无损：队列满时裁剪报文并重传，不会暂停任何端口。</translation></message>
<message><source>Not lossless: the buffers cover %1 and cables of up to %2, against %3 senders and %4 here.</source><translation>并非无损：缓存可应对%1和最长 %2 的线缆，而此处有 %3 个发送方和 %4 的线缆。</translation></message>
<message><source>Not priced</source><translation>未定价</translation></message>
<message><source>Not sold in</source><translation>不销往</translation></message>
<message><source>Not stated</source><translation>未注明</translation></message>
<message><source>Not tested</source><translation>未测试</translation></message>
<message><source>Not the network: look at data loading, storage, placement or the model</source><translation>不是网络问题：请检查数据加载、存储、放置或模型</translation></message>
<message><source>Not tuned yet.</source><translation>尚未调优。</translation></message>
<message><source>Not used</source><translation>未使用</translation></message>
<message><source>Not used: %1</source><translation>未使用：%1</translation></message>
<message><source>Note</source><translation>备注</translation></message>
<message><source>Nothing found</source><translation>未找到</translation></message>
<message><source>Nothing has failed, so there is nothing to save.</source><translation>没有任何故障，因此无可保存。</translation></message>
<message><source>Nothing is kept between projects.</source><translation>没有跨项目保存的资料。</translation></message>
<message><source>Nothing is paused, so nothing can deadlock.</source><translation>不会发生暂停，因此不会死锁。</translation></message>
<message><source>Nothing matches.</source><translation>没有匹配项。</translation></message>
<message><source>Nothing of that is kept. Keep it first, with --keep PROJECT.</source><translation>尚未保存这些资料。请先用 --keep PROJECT 保存。</translation></message>
<message><source>Nothing says that the site has any: the servers are cooled by air.</source><translation>没有信息表明场地具备液冷：服务器为风冷。</translation></message>
<message><source>Nothing was changed. --take stores this.</source><translation>未作任何更改。使用 --take 可保存。</translation></message>
<message><source>Nothing was saved, since it would not open again. %1</source><translation>未保存任何内容，因为保存后将无法再次打开。%1</translation></message>
<message><source>Nothing was wrong, skipped or guessed.</source><translation>没有错误、跳过或推测的内容。</translation></message>
<message><source>Notification</source><translation>通知</translation></message>
<message><source>Notification interval</source><translation>通知间隔</translation></message>
<message><source>Notifications</source><translation>通知</translation></message>
<message><source>Number of subnets</source><translation>子网数</translation></message>
<message><source>Numbered</source><translation>有编号</translation></message>
<message><source>Numbered links</source><translation>有编号链路</translation></message>
<message><source>OCP training fabric, one plane</source><translation>OCP 训练网络（单平面）</translation></message>
<message><source>OCP training fabric, two planes</source><translation>OCP 训练网络（双平面）</translation></message>
<message><source>OCP's open cluster designs for training, composition xoc-256</source><translation>OCP 开放训练集群设计，xoc-256 组合</translation></message>
<message><source>OCP's open cluster designs for training, compositions opg-256 and xoc-1024</source><translation>OCP 开放训练集群设计，opg-256 和 xoc-1024 组合</translation></message>
<message><source>OK</source><translation>确定</translation></message>
<message><source>OSFP finned</source><translation>带散热片 OSFP</translation></message>
<message><source>OSFP flat</source><translation>平顶 OSFP</translation></message>
<message><source>OVERLOADED:</source><translation>过载：</translation></message>
<message><source>Of %1 layouts and pairs of pools that were estimated, these were run. Figures are at each one's ceiling, which is found to within %2.</source><translation>在估算过的 %1 种布局和资源池组合中，对以上这些做了仿真。数据取自各自的并发上限，其精度在 %2 以内。</translation></message>
<message><source>Of that, headroom</source><translation>其中预留缓存</translation></message>
<message><source>Of the SN5600D, in the Dell data center networking quick reference guide</source><translation>SN5600D 的数值，取自 Dell 数据中心网络速查手册</translation></message>
<message><source>Of the limit</source><translation>占上限比例</translation></message>
<message><source>Of these %1, the click takes %2. Zoom in to choose another.</source><translation>这 %1 台中，点击选中的是 %2。放大后可选择其他设备。</translation></message>
<message><source>Offer the line as an option, outside the total.</source><translation>将该项作为可选项，不计入总价。</translation></message>
<message><source>Offered by</source><translation>报价方</translation></message>
<message><source>Offered to</source><translation>客户</translation></message>
<message><source>Offloading</source><translation>卸载</translation></message>
<message><source>On %1 published runs, each left out of the fit with its whole source, the model is %2 off in the median and %3 at worst.</source><translation>在 %1 次已发表的运行上（每次均连同其整个来源排除在拟合之外），模型误差的中位数为 %2，最差为 %3。</translation></message>
<message><source>On Ethernet, each host port has a /31 of its rail's subnet, with the leaf at the odd address.</source><translation>在以太网上，每个主机端口从所属轨道的子网中获得一个 /31，Leaf 使用其中的奇数地址。</translation></message>
<message><source>On InfiniBand, each rail is one subnet for IPoIB, and no switch routes.</source><translation>在 InfiniBand 上，每条轨道是一个 IPoIB 子网，交换机不做 IP 路由。</translation></message>
<message><source>On SONiC, set docker_routing_config_mode to split-unified, and enter the addresses in its configuration database too, with lo as Loopback0. On Cumulus Linux, NVUE overwrites frr.conf unless it is told to ignore that file.</source><translation>在 SONiC 上，请将 docker_routing_config_mode 设为 split-unified，并把地址也写入其配置数据库，其中 lo 写作 Loopback0。在 Cumulus Linux 上，除非让 NVUE 忽略 frr.conf，否则它会覆盖该文件。</translation></message>
<message><source>On a NIC</source><translation>网卡上</translation></message>
<message><source>On the fabric</source><translation>经过网络</translation></message>
<message><source>On the other networks, %1 cable moves.</source><translation>其他网络需改接 %1 根线缆。</translation></message>
<message><source>On the other networks, %1 cables move.</source><translation>其他网络需改接 %1 根线缆。</translation></message>
<message><source>On the shelf</source><translation>库存备用</translation></message>
<message><source>Once a job runs over switches, the links that cost it time show here.</source><translation>作业经交换机运行后，拖慢它的链路将显示在这里。</translation></message>
<message><source>Once settled, up to %1 senders need no pause.</source><translation>稳定后，最多 %1 个发送方无需暂停。</translation></message>
<message><source>One US dollar buys</source><translation>1 美元可兑换</translation></message>
<message><source>One cable for each pair of cages, with its ends included. Links in it: %1.</source><translation>每对笼位一根线缆，含两端接头。其中的链路数：%1。</translation></message>
<message><source>One fibre for each link; between rooms, one at each end, to the patch panel.</source><translation>每条链路一根光纤；跨机房时两端各一根，连到配线架。</translation></message>
<message><source>One for each rack that does not come with its own.</source><translation>每个不自带机柜的机架一个。</translation></message>
<message><source>One for each slot of a chassis whose cages are in use.</source><translation>机框中每个有端口在用的槽位一块。</translation></message>
<message><source>One for each supply. Where their number is not known, two for each 3.6 kW.</source><translation>每个电源一根。电源数量未知时，每 3.6 kW 两根。</translation></message>
<message><source>One leaf</source><translation>一台 Leaf</translation></message>
<message><source>One link from %1 to %2.</source><translation>从 %1 到 %2 的一条链路。</translation></message>
<message><source>One link to each of the pair.</source><translation>到这一对中的每台各一条链路。</translation></message>
<message><source>One module for each cage in use. Links in a module: up to %1.</source><translation>每个在用笼位一个模块。每个模块的链路数：最多 %1。</translation></message>
<message><source>One node for every %1 GPUs, and at least two; an assumption.</source><translation>每 %1 个 GPU 一个节点，且至少两个；此为假设。</translation></message>
<message><source>One of %1 links on this line.</source><translation>此连线上 %1 条链路之一。</translation></message>
<message><source>One of %1.</source><translation>%1 之一。</translation></message>
<message><source>One pair %1</source><translation>点对点，%1</translation></message>
<message><source>One pair in a server</source><translation>服务器内单对</translation></message>
<message><source>One pair lacks the ports for %1 access switches, so there are two.</source><translation>一对交换机的端口不足以连接 %1 台接入交换机，因此使用两对。</translation></message>
<message><source>One pair of leaves has the ports, so there is no spine.</source><translation>一对 Leaf 的端口已够用，因此没有 Spine。</translation></message>
<message><source>One pair on the fabric</source><translation>网络上单对</translation></message>
<message><source>One pool has %1 replicas and the other %2. The limit is %3 to 1.</source><translation>一个池有 %1 个副本，另一个有 %2 个。比例上限为 %3 比 1。</translation></message>
<message><source>One rack for fine-tuning</source><translation>单机柜微调集群</translation></message>
<message><source>One room</source><translation>一个机房</translation></message>
<message><source>One runs Ethernet and the other InfiniBand.</source><translation>一端是以太网，另一端是 InfiniBand。</translation></message>
<message><source>One server's link runs at %1 of its rate, and the job waits for it.</source><translation>一台服务器的链路只以额定速率的 %1 运行，作业在等它。</translation></message>
<message><source>One set of spines</source><translation>一组 Spine</translation></message>
<message><source>One slow GPU</source><translation>一个慢 GPU</translation></message>
<message><source>One slow link</source><translation>一条慢链路</translation></message>
<message><source>One slow server, link or miswired rail sets the pace for all. Halve the node list until the shortfall goes, and compare the wiring with the design.</source><translation>一台慢服务器、一条慢链路或接错的轨道会决定整体速度。请不断将节点列表减半直到问题消失，并对照设计检查布线。</translation></message>
<message><source>One splitter carries up to %1 links from one cage or connector.</source><translation>一根分支线缆最多承载来自一个笼位或连接器的 %1 条链路。</translation></message>
<message><source>One step</source><translation>一步</translation></message>
<message><source>One step, %1</source><translation>一个训练步，%1</translation></message>
<message><source>One tier of switches is enough at this size, so no spines are bought.</source><translation>此规模下单层交换机即可满足需要，无需采购 Spine。</translation></message>
<message><source>One-page comparison as PDF</source><translation>单页比较 (PDF)</translation></message>
<message><source>One-page decision as PDF</source><translation>单页决策建议（PDF）</translation></message>
<message><source>Only DCQCN has thresholds to tune.</source><translation>只有 DCQCN 有可调的阈值。</translation></message>
<message><source>Only InfiniBand switches reduce.</source><translation>只有 InfiniBand 交换机能执行归约。</translation></message>
<message><source>Only a VLAN keeps management apart, and it is lost if the front end fails.</source><translation>管理流量仅靠 VLAN 隔离，前端网络故障时管理也会中断。</translation></message>
<message><source>Only a spine</source><translation>只能作 Spine</translation></message>
<message><source>Only its first step is read.</source><translation>只读取其第一步。</translation></message>
<message><source>Only one of the two files gives a time zone; the other is read as UTC.</source><translation>两个文件中只有一个给出了时区；另一个按 UTC 读取。</translation></message>
<message><source>Only rail wiring shares leaves among rails.</source><translation>只有轨道式布线才会让多条轨道共用 Leaf。</translation></message>
<message><source>Only sold in</source><translation>仅销往</translation></message>
<message><source>Only some of %1.</source><translation>仅限 %1 中的若干项。</translation></message>
<message><source>Only the fabric leads to %1</source><translation>只能经业务网络访问 %1</translation></message>
<message><source>Only the first %1 are shown.</source><translation>仅显示前 %1 项。</translation></message>
<message><source>Only the variant %1 is taken, without the file's workload and prices. Open the file to have all of it.</source><translation>只采用方案 %1，不含文件中的工作负载和价格。要获得全部内容，请直接打开该文件。</translation></message>
<message><source>Open a design from JSON</source><translation>从 JSON 打开设计</translation></message>
<message><source>Open a design from JSON…</source><translation>从 JSON 打开设计…</translation></message>
<message><source>Open a log…</source><translation>打开日志…</translation></message>
<message><source>Open a project</source><translation>打开项目</translation></message>
<message><source>Open a project…</source><translation>打开项目…</translation></message>
<message><source>Open a table of port counters over time (time, device, port, and depth, pauses, ECN marks and drops), and one of the job's step times.</source><translation>请打开一份随时间变化的端口计数器表（时间、设备、端口，以及队列深度、暂停帧、ECN 标记和丢包），再打开一份作业的步时表。</translation></message>
<message><source>Open counters…</source><translation>打开计数器…</translation></message>
<message><source>Open it on the Audit page, or with “weft-cli measured”.</source><translation>请在审计页打开它，或使用“weft-cli measured”。</translation></message>
<message><source>Open nccl-tests output</source><translation>打开 nccl-tests 输出</translation></message>
<message><source>Open points</source><translation>待确认事项</translation></message>
<message><source>Open port counters</source><translation>打开端口计数器</translation></message>
<message><source>Open step times…</source><translation>打开步时…</translation></message>
<message><source>Open the job's step times</source><translation>打开作业的步时</translation></message>
<message><source>Open the output of nccl-tests or rccl-tests.</source><translation>请打开 nccl-tests 或 rccl-tests 的输出。</translation></message>
<message><source>Open…</source><translation>打开…</translation></message>
<message><source>Optic</source><translation>光学类型</translation></message>
<message><source>Optical modules</source><translation>光模块</translation></message>
<message><source>Optics</source><translation>光模块</translation></message>
<message><source>Optimiser</source><translation>优化器</translation></message>
<message><source>Option changed</source><translation>可选项变更</translation></message>
<message><source>Option removed</source><translation>删除可选项</translation></message>
<message><source>Option “%1”</source><translation>方案“%1”</translation></message>
<message><source>Option: %1</source><translation>可选：%1</translation></message>
<message><source>Optional items</source><translation>可选项目</translation></message>
<message><source>Options</source><translation>选项</translation></message>
<message><source>Options and alternatives</source><translation>可选项与备选方案</translation></message>
<message><source>Options marked ≈ rest on budget prices, which we confirm before an order.</source><translation>标有 ≈ 的可选项基于预算价，我方将在下单前确认。</translation></message>
<message><source>Options, not in the total</source><translation>可选项（不计入总价）</translation></message>
<message><source>Or drop one, or a cable sheet, on this window</source><translation>也可将项目或布线表拖到此窗口</translation></message>
<message><source>Or its place, in percent from the top left.</source><translation>或给出位置，以距左上角的百分比表示。</translation></message>
<message><source>Order all switches as %4 and %5</source><translation>所有交换机按 %4 和 %5 订购</translation></message>
<message><source>Ordering</source><translation>订购状态</translation></message>
<message><source>Ordering code</source><translation>订货号</translation></message>
<message><source>Ordering code: %1.</source><translation>订货号来源：%1。</translation></message>
<message><source>Ordering codes</source><translation>订货号</translation></message>
<message><source>Orders linear modules (LPO) between switches whose vendor sells them. They draw about half the power, and must be qualified with the switch.</source><translation>若厂商有售，则为交换机订购线性光模块（LPO）。其功耗约为一半，但须与交换机一起验证。</translation></message>
<message><source>Orders the switch vendor's own modules and cables where the catalog has them. Otherwise they are generic or from a third party.</source><translation>目录中有交换机厂商的原厂模块和线缆时选用原厂产品，否则使用通用或第三方产品。</translation></message>
<message><source>Origin</source><translation>来源</translation></message>
<message><source>Other code</source><translation>其他编码</translation></message>
<message><source>Other jobs</source><translation>其他作业</translation></message>
<message><source>Other jobs' traffic shares it.</source><translation>其他作业的流量也经过它。</translation></message>
<message><source>Other lines: %1</source><translation>其余 %1 项</translation></message>
<message><source>Other speed</source><translation>速率不同</translation></message>
<message><source>Other steps</source><translation>其他步</translation></message>
<message><source>Other terms</source><translation>其他条款</translation></message>
<message><source>Other variants as options</source><translation>列出其他方案</translation></message>
<message><source>Others of this kind: %1</source><translation>同类其他项：%1</translation></message>
<message><source>Our largest error on other hardware and jobs would allow %1. We advise a trial run before a date is promised.</source><translation>按我们在其他硬件和作业上的最大误差推算，可能的范围为 %1。建议先试运行，再承诺工期。</translation></message>
<message><source>Our own design</source><translation>自行设计</translation></message>
<message><source>Our recommendation</source><translation>我们的建议</translation></message>
<message><source>Out at the ports</source><translation>端口侧出风</translation></message>
<message><source>Out-of-band</source><translation>带外</translation></message>
<message><source>Out-of-band misses %1</source><translation>带外网络未覆盖 %1</translation></message>
<message><source>Out-of-band misses PDUs</source><translation>带外网络未覆盖 PDU</translation></message>
<message><source>Out-of-band uplinks</source><translation>带外上行链路</translation></message>
<message><source>Out-of-band: access</source><translation>带外网接入</translation></message>
<message><source>Out-of-band: aggregation</source><translation>带外网汇聚</translation></message>
<message><source>Outlets</source><translation>插座数</translation></message>
<message><source>Outside, per GPU</source><translation>每 GPU 外联带宽</translation></message>
<message><source>Over %1 hash seeds</source><translation>%1 个哈希种子的范围</translation></message>
<message><source>Over %1 hash seeds it takes %2 to %3.</source><translation>在 %1 个哈希种子下用时 %2 至 %3。</translation></message>
<message><source>Over a limit</source><translation>超过上限</translation></message>
<message><source>Over all replicas. Each sends a new request as soon as the last is answered. Without a demand, the figures are those at the ceiling.</source><translation>所有副本合计。每个用户在收到回答后立即发送新请求。未设置需求时，显示并发上限处的数据。</translation></message>
<message><source>Over how many seeds a hashed job, collective or traffic pattern is run, for its median and range.</source><translation>使用哈希的作业、集合通信或流量模式要运行多少个种子，以得到中位数和范围。</translation></message>
<message><source>Overlap experts' traffic</source><translation>重叠专家通信</translation></message>
<message><source>Overlay</source><translation>叠加层</translation></message>
<message><source>Overlay a measured run</source><translation>叠加实测运行</translation></message>
<message><source>Overlay a measured run…</source><translation>叠加实测运行…</translation></message>
<message><source>Overlay a measured serving run…</source><translation>叠加实测的推理运行…</translation></message>
<message><source>Overlay vLLM's benchmark JSON, or vLLM or DCGM metrics as a table or Prometheus text.</source><translation>叠加 vLLM 基准测试的 JSON，或表格、Prometheus 文本形式的 vLLM 或 DCGM 指标。</translation></message>
<message><source>Overloaded</source><translation>过载</translation></message>
<message><source>Oversub.</source><translation>收敛比</translation></message>
<message><source>Oversubscription</source><translation>收敛比</translation></message>
<message><source>Oversubscription %1.</source><translation>收敛比 %1。</translation></message>
<message><source>Oversubscription costs %1 of the job</source><translation>带宽收敛占用了作业时间的 %1</translation></message>
<message><source>Overwrite</source><translation>覆盖</translation></message>
<message><source>P%1</source><translation>P%1</translation></message>
<message><source>PCIe from NIC %1 of %2</source><translation>来自 %2 的网卡 %1 的 PCIe</translation></message>
<message><source>PCIe generation</source><translation>PCIe 代次</translation></message>
<message><source>PCIe limits the NICs to %1</source><translation>PCIe 将网卡限制在 %1</translation></message>
<message><source>PCIe to NIC %1 of %2</source><translation>到 %2 的网卡 %1 的 PCIe</translation></message>
<message><source>PDF…</source><translation>PDF…</translation></message>
<message><source>PDU</source><translation>PDU</translation></message>
<message><source>PDU cables</source><translation>PDU 线缆</translation></message>
<message><source>PDUs</source><translation>PDU</translation></message>
<message><source>PDUs without a free copper port within 100 m in their room: %1 of %2. Add an out-of-band switch.</source><translation>所在机房 100 m 内没有空闲电口的 PDU：%2 个中的 %1 个。请添加带外交换机。</translation></message>
<message><source>PFC Xoff</source><translation>PFC Xoff</translation></message>
<message><source>PFC alone</source><translation>仅 PFC</translation></message>
<message><source>PFC headroom</source><translation>PFC 预留缓存</translation></message>
<message><source>PUE</source><translation>PUE</translation></message>
<message><source>Packed</source><translation>紧凑</translation></message>
<message><source>Packet broker</source><translation>报文分流器</translation></message>
<message><source>Packet broker, %1 ports</source><translation>报文分流器，%1 口</translation></message>
<message><source>Packet loss</source><translation>丢包率</translation></message>
<message><source>Packets are sprayed over all paths, so that large flows do not collide.</source><translation>报文逐包喷洒到所有路径上，避免大流相互冲突。</translation></message>
<message><source>Packets sent</source><translation>已发送报文</translation></message>
<message><source>Page %1 of %2</source><translation>第 %1 页，共 %2 页</translation></message>
<message><source>Pairs of devices in two rooms whose links get another length than the file's, from the trunk and the way to each room's panels: %1.</source><translation>分处两个机房、且链路长度按主干和到各机房配线架的距离计算而与文件不同的设备对：%1。</translation></message>
<message><source>Paper</source><translation>纸张</translation></message>
<message><source>Parallelism</source><translation>并行方式</translation></message>
<message><source>Parameter</source><translation>参数</translation></message>
<message><source>Parameter sheet…</source><translation>参数表…</translation></message>
<message><source>Pareto front</source><translation>帕累托前沿</translation></message>
<message><source>Part</source><translation>部件</translation></message>
<message><source>Part id</source><translation>部件编号</translation></message>
<message><source>Part-filled leaves would carry the same GPUs for less</source><translation>不满配的 Leaf 能以更低成本承载同样多的 GPU</translation></message>
<message><source>Part-filled leaves would cost %1.</source><translation>采用不满配的 Leaf，成本为 %1。</translation></message>
<message><source>Partial recomputation</source><translation>部分重计算</translation></message>
<message><source>Parts</source><translation>部件</translation></message>
<message><source>Parts editor</source><translation>部件编辑器</translation></message>
<message><source>Parts editor…</source><translation>部件编辑器…</translation></message>
<message><source>Parts of the model are approximated</source><translation>模型的部分结构作了近似处理</translation></message>
<message><source>Parts of the model are not understood</source><translation>模型的某些部分无法识别</translation></message>
<message><source>Parts of your own</source><translation>自建部件</translation></message>
<message><source>Parts that differ</source><translation>不同的部件</translation></message>
<message><source>Parts with no price are left out.</source><translation>没有价格的部件未计入。</translation></message>
<message><source>Pass</source><translation>通过</translation></message>
<message><source>Pass over designs that fail an acceptance test.</source><translation>跳过未通过验收测试的设计。</translation></message>
<message><source>Passes</source><translation>通过</translation></message>
<message><source>Passes all</source><translation>全部通过</translation></message>
<message><source>Passes all that can run</source><translation>可运行的测试全部通过</translation></message>
<message><source>Passive optical tap, %1 links</source><translation>无源分光器，%1 路</translation></message>
<message><source>Passive taps on this many links of the top compute tier, and packet brokers for them.</source><translation>在计算网络最上层的这么多条链路上加装无源分光器，并配备报文分流器。</translation></message>
<message><source>Past %1 concurrent users, %2 is over %3. The limit: %4. No number of such replicas meets the demand of %5.</source><translation>并发用户超过 %1 后，%2超过 %3。瓶颈：%4。无论有多少这样的副本，都无法满足 %5的需求。</translation></message>
<message><source>Past %1 concurrent users, %2 is over %3. The limit: %4. The demand of %5 is not met, though %6 GPUs would do with a wider path to the users.</source><translation>并发用户超过 %1 后，%2超过 %3。瓶颈：%4。%5的需求未满足；若通往用户的路径更宽，%6 个 GPU 即可。</translation></message>
<message><source>Past %1 concurrent users, %2 is over %3. The limit: %4. The demand of %5 is not met: it needs %6 GPUs, and has %7.</source><translation>并发用户超过 %1 后，%2超过 %3。瓶颈：%4。%5的需求未满足：需要 %6 个 GPU，现有 %7 个。</translation></message>
<message><source>Past %1 concurrent users, %2. The limit: %3.</source><translation>并发用户超过 %1 后，%2。瓶颈：%3。</translation></message>
<message><source>Past a limit</source><translation>超出限制</translation></message>
<message><source>Paste</source><translation>粘贴</translation></message>
<message><source>Patch panel</source><translation>配线架</translation></message>
<message><source>Patch panel, %1 fibres</source><translation>光纤配线架，%1 芯</translation></message>
<message><source>Paths between two leaves that share no link.</source><translation>两台 Leaf 之间不共用链路的路径数。</translation></message>
<message><source>Pattern</source><translation>连接方式</translation></message>
<message><source>Pause frames</source><translation>暂停帧</translation></message>
<message><source>Paused</source><translation>暂停时间占比</translation></message>
<message><source>Paused, settled</source><translation>暂停（稳定后）</translation></message>
<message><source>Pauses</source><translation>暂停</translation></message>
<message><source>Pauses and loss</source><translation>暂停与丢包</translation></message>
<message><source>Pauses or loss hold the traffic back; the busiest place is %1.</source><translation>暂停或丢包限制了流量；最忙之处是 %1。</translation></message>
<message><source>Pauses received</source><translation>收到的暂停帧</translation></message>
<message><source>Pauses sent</source><translation>发出的暂停帧</translation></message>
<message><source>Pauses spread along %1.</source><translation>暂停帧沿 %1 扩散。</translation></message>
<message><source>Pauses start at %1</source><translation>暂停帧始于 %1</translation></message>
<message><source>Payload bytes in a packet.</source><translation>每个报文的载荷字节数。</translation></message>
<message><source>Payment</source><translation>付款</translation></message>
<message><source>Payment: %1</source><translation>付款：%1</translation></message>
<message><source>Per output token (TPOT)</source><translation>每个输出 token（TPOT）</translation></message>
<message><source>Percentile</source><translation>百分位</translation></message>
<message><source>Perfect scaling</source><translation>理想扩展</translation></message>
<message><source>Performance</source><translation>性能</translation></message>
<message><source>Permutation</source><translation>置换</translation></message>
<message><source>Phase</source><translation>期</translation></message>
<message><source>Phase %1</source><translation>第 %1 期</translation></message>
<message><source>Phase %1, before tax</source><translation>第 %1 期合计（不含税）</translation></message>
<message><source>Phase %1: %2</source><translation>第 %1 期：%2</translation></message>
<message><source>Phase %1: %2 accelerators</source><translation>第 %1 期：%2 张加速卡</translation></message>
<message><source>Phase %1: growth to %2 accelerators</source><translation>第 %1 期：扩容至 %2 张加速卡</translation></message>
<message><source>Phases</source><translation>分期</translation></message>
<message><source>Phases in the total</source><translation>计入总价的分期</translation></message>
<message><source>Pictures</source><translation>图片</translation></message>
<message><source>Pictures (*.png *.jpg *.jpeg *.svg)</source><translation>图片 (*.png *.jpg *.jpeg *.svg)</translation></message>
<message><source>Pictures (*.png *.svg)</source><translation>图片 (*.png *.svg)</translation></message>
<message><source>Pinned spines make a fabric of two tiers.</source><translation>固定 Spine 数量后，网络为两层。</translation></message>
<message><source>Pins how many servers a leaf serves.</source><translation>固定每台 Leaf 接入的服务器数。</translation></message>
<message><source>Pins the number of rooms that hold servers.</source><translation>固定放置服务器的机房数量。</translation></message>
<message><source>Pins the number of spines in a two-tier fabric.</source><translation>固定两层网络中的 Spine 数。</translation></message>
<message><source>Pins the tiers of switches. With 2 and too many leaves, no leaf reaches every spine.</source><translation>固定交换机的层数。设为 2 且 Leaf 过多时，没有一台 Leaf 能连到每台 Spine。</translation></message>
<message><source>Pipeline</source><translation>流水线</translation></message>
<message><source>Pipeline bubble</source><translation>流水线气泡</translation></message>
<message><source>Pipeline parallel</source><translation>流水线并行</translation></message>
<message><source>Pipeline sends</source><translation>流水线传输</translation></message>
<message><source>Placement</source><translation>放置</translation></message>
<message><source>Plane</source><translation>平面</translation></message>
<message><source>Plane %1</source><translation>平面 %1</translation></message>
<message><source>Planes</source><translation>平面数</translation></message>
<message><source>Planning the phases…</source><translation>正在规划各期…</translation></message>
<message><source>Please confirm</source><translation>请确认</translation></message>
<message><source>Please fill in the shaded cells for what you can supply, with the price of one piece before tax, and leave the other columns as they are. A row without an ordering code asks for any part that fits its description.</source><translation>请就贵方可供应的部件填写带底色的单元格，价格为不含税单价，其余各列请保持不变。无订货号的行可报任何符合描述的部件。</translation></message>
<message><source>Pod</source><translation>Pod</translation></message>
<message><source>Port</source><translation>端口</translation></message>
<message><source>Port %1 of %2</source><translation>%2 的端口 %1</translation></message>
<message><source>Port names</source><translation>端口名称</translation></message>
<message><source>Ports</source><translation>端口</translation></message>
<message><source>Ports in use</source><translation>已用端口</translation></message>
<message><source>Ports that are cabled but not active, from this line on: %1. Their links are kept.</source><translation>自本行起，已连线但未激活的端口：%1 个。其链路予以保留。</translation></message>
<message><source>Ports that have no link in the design: %1, such as %2.</source><translation>在设计中没有链路的端口：%1 个，例如 %2。</translation></message>
<message><source>Ports that run slower than both ends could, from this line on: %1.</source><translation>自本行起，速率低于两端能力的端口：%1 个。</translation></message>
<message><source>Power</source><translation>功耗</translation></message>
<message><source>Power (W)</source><translation>功耗 (W)</translation></message>
<message><source>Power and ownership</source><translation>功耗与拥有成本</translation></message>
<message><source>Power cord</source><translation>电源线</translation></message>
<message><source>Power cord, device to PDU</source><translation>电源线（设备至 PDU）</translation></message>
<message><source>Power cords</source><translation>电源线数</translation></message>
<message><source>Power of a GPU</source><translation>单个 GPU 功率</translation></message>
<message><source>Power of a link</source><translation>链路功耗</translation></message>
<message><source>Power shelf</source><translation>电源框</translation></message>
<message><source>Power, an estimate: %1.</source><translation>功耗（估算）：%1。</translation></message>
<message><source>Power: %1.</source><translation>功耗：%1。</translation></message>
<message><source>Precision</source><translation>精度</translation></message>
<message><source>Predicted</source><translation>预测值</translation></message>
<message><source>Predicting the run…</source><translation>正在预测此次运行…</translation></message>
<message><source>Preempt</source><translation>抢占</translation></message>
<message><source>Prefill GPUs</source><translation>预填充 GPU 数</translation></message>
<message><source>Prefill expert parallel</source><translation>预填充专家并行</translation></message>
<message><source>Prefill pipeline parallel</source><translation>预填充流水线并行</translation></message>
<message><source>Prefill pool</source><translation>预填充池</translation></message>
<message><source>Prefill replicas</source><translation>预填充副本</translation></message>
<message><source>Prefill tensor parallel</source><translation>预填充张量并行</translation></message>
<message><source>Prepared by</source><translation>编制人</translation></message>
<message><source>Prepared for</source><translation>客户</translation></message>
<message><source>Present</source><translation>演示</translation></message>
<message><source>Press reports, and a public bill of quantities for the Atlas 900 A3</source><translation>媒体报道，以及一份公开的 Atlas 900 A3 配置清单</translation></message>
<message><source>Press reports; NVIDIA gives none</source><translation>媒体报道；NVIDIA 未公布</translation></message>
<message><source>Price</source><translation>价格</translation></message>
<message><source>Price list</source><translation>价目表</translation></message>
<message><source>Price list, rates and margin</source><translation>价格表、汇率和毛利率</translation></message>
<message><source>Price lists (*.csv *.tsv *.txt *.xlsx)</source><translation>价目表 (*.csv *.tsv *.txt *.xlsx)</translation></message>
<message><source>Price list…</source><translation>价目表…</translation></message>
<message><source>Price of a GPU-hour</source><translation>每 GPU 小时价格</translation></message>
<message><source>Price per metre ($)</source><translation>每米价格 ($)</translation></message>
<message><source>Price, an estimate: %1.</source><translation>价格（估算）：%1。</translation></message>
<message><source>Price: %1.</source><translation>价格：%1。</translation></message>
<message><source>Priced lines, with tax</source><translation>已报价项目含税合计</translation></message>
<message><source>Priced per</source><translation>计价单位</translation></message>
<message><source>Prices</source><translation>价格</translation></message>
<message><source>Prices are converted at these rates for one US dollar: %1.</source><translation>价格按以下汇率折算（每 1 美元）：%1。</translation></message>
<message><source>Prices are in %1, before any tax or duty.</source><translation>价格以 %1 计，不含任何税费。</translation></message>
<message><source>Prices are in %1, without tax, freight or duty. Electricity is counted at %2 %1 a kilowatt-hour.</source><translation>价格以 %1 计，不含税费、运费和关税。电费按每千瓦时 %2 %1 计。</translation></message>
<message><source>Prices are in %1, without tax. Freight and duty are included only where the bill lists them. Electricity is counted at %2 %1 a kilowatt-hour.</source><translation>价格以 %1 计，不含税费。运费和关税仅在物料清单列出时计入。电费按每千瓦时 %2 %1 计。</translation></message>
<message><source>Prices are in %1. Unit prices and options are before tax.</source><translation>价格以 %1 计。单价和可选项均不含税。</translation></message>
<message><source>Prices marked ≈ are budget prices, which we confirm before an order. They make up %1 of the net total.</source><translation>标有 ≈ 的价格为预算价，我方将在下单前确认。不含税总价中有 %1 属于此类。</translation></message>
<message><source>Prices that cannot be converted count as missing. Lines without a price: %2.</source><translation>无法换算的价格按缺价处理。缺价的行数：%2。</translation></message>
<message><source>Prices that cannot be converted count as missing. Lines without a price: %2. Set the exchange rates, under Terms and extras on the bill.</source><translation>无法换算的价格按缺失处理。没有价格的行：%2。请在物料清单的“商务条件与附加项”中设置汇率。</translation></message>
<message><source>Prices without a currency are taken in %1, which the file names elsewhere.</source><translation>未标币种的价格按文件其他位置提到的 %1 计。</translation></message>
<message><source>Prices without a currency are taken in the project's, %1.</source><translation>未标币种的价格按项目的币种 %1 计。</translation></message>
<message><source>Print one JSON object.</source><translation>输出一个 JSON 对象。</translation></message>
<message><source>Print the reference page, with each setting's meaning.</source><translation>输出参考页，含每项设置的含义。</translation></message>
<message><source>Print this blueprint's settings and source.</source><translation>显示此蓝图的设置和来源。</translation></message>
<message><source>Priorities</source><translation>优先级</translation></message>
<message><source>Priority class</source><translation>优先级</translation></message>
<message><source>Profile</source><translation>综合评分</translation></message>
<message><source>Project</source><translation>项目</translation></message>
<message><source>Projects keep their own copies.</source><translation>各项目仍保留自己的副本。</translation></message>
<message><source>Prometheus query result</source><translation>Prometheus 查询结果</translation></message>
<message><source>Prometheus text</source><translation>Prometheus 文本</translation></message>
<message><source>Promised domain</source><translation>承诺的互连域</translation></message>
<message><source>Promised oversubscription</source><translation>承诺的收敛比</translation></message>
<message><source>Prompt tokens</source><translation>提示 token 数</translation></message>
<message><source>Protocol</source><translation>协议</translation></message>
<message><source>Public test reports and bills of quantities</source><translation>公开的测试报告和配置清单</translation></message>
<message><source>Published training runs</source><translation>公开的训练实测</translation></message>
<message><source>Pull all parallel links</source><translation>拔出所有并行链路</translation></message>
<message><source>Put %1 servers on a leaf</source><translation>每台 Leaf 接 %1 台服务器</translation></message>
<message><source>Put all back</source><translation>全部放回</translation></message>
<message><source>Put an optional line into the total.</source><translation>将可选项计入总价。</translation></message>
<message><source>Put back the settings that a calibration changed.</source><translation>恢复被校准修改过的设置。</translation></message>
<message><source>Put back what was moved there</source><translation>将移入的设备放回原处</translation></message>
<message><source>Put devices back</source><translation>将设备放回</translation></message>
<message><source>Quantity</source><translation>数量</translation></message>
<message><source>Queue</source><translation>队列</translation></message>
<message><source>Queue delay, settled</source><translation>排队时延（稳定后）</translation></message>
<message><source>Queue depth</source><translation>队列深度</translation></message>
<message><source>Queue pairs</source><translation>队列对数</translation></message>
<message><source>Queues add %1; the deepest is on %2.</source><translation>排队增加 %1；最深的队列在 %2。</translation></message>
<message><source>Quit</source><translation>退出</translation></message>
<message><source>Quotation</source><translation>报价单</translation></message>
<message><source>Quotation %1</source><translation>报价单 %1</translation></message>
<message><source>Quotation no.</source><translation>报价单号</translation></message>
<message><source>Quote</source><translation>报价</translation></message>
<message><source>Quote as PDF</source><translation>报价单（PDF）</translation></message>
<message><source>Quote as a workbook</source><translation>报价单（工作簿）</translation></message>
<message><source>Quote date</source><translation>报价日期</translation></message>
<message><source>Quote number</source><translation>报价单号</translation></message>
<message><source>Quoted second-hand</source><translation>转引</translation></message>
<message><source>Quoted second-hand, both ends</source><translation>转引，含两端</translation></message>
<message><source>RDMA over Ethernet, or InfiniBand. A switch from the catalog brings its own.</source><translation>以太网上的 RDMA，或 InfiniBand。目录中的交换机自带其传输方式。</translation></message>
<message><source>RDMA slows sharply when packets are lost, so we checked the switches' buffers against many senders that send to one receiver (incast).</source><translation>RDMA 对丢包十分敏感，因此我们按多打一（Incast）场景校验了交换机缓存。</translation></message>
<message><source>Rack</source><translation>机柜</translation></message>
<message><source>Rack %1</source><translation>机柜 %1</translation></message>
<message><source>Rack %2 has %3. Racks over the limit: %4.</source><translation>机柜 %2 为 %3。超限机柜数：%4。</translation></message>
<message><source>Rack elevation</source><translation>机柜立面图</translation></message>
<message><source>Rack power</source><translation>机柜功率</translation></message>
<message><source>Rack units</source><translation>机柜 U 数</translation></message>
<message><source>Rack weight</source><translation>机柜承重</translation></message>
<message><source>Racks</source><translation>机柜</translation></message>
<message><source>Racks and power</source><translation>机柜与功耗</translation></message>
<message><source>Racks and services</source><translation>机柜与服务</translation></message>
<message><source>Racks are over their limit of %1</source><translation>机柜超过了 %1 的上限</translation></message>
<message><source>Racks are too hot for air alone</source><translation>仅靠风冷无法带走机柜的热量</translation></message>
<message><source>Racks available</source><translation>可用机柜数</translation></message>
<message><source>Racks in each</source><translation>每间机柜数</translation></message>
<message><source>Racks, power and cooling</source><translation>机柜、供电与制冷</translation></message>
<message><source>Racks, spares</source><translation>机柜、备件</translation></message>
<message><source>Racks: %1 · %2</source><translation>机柜：%1 · %2</translation></message>
<message><source>Rail</source><translation>轨道</translation></message>
<message><source>Rail: the same NIC of every server meets on one leaf. Top of rack: all of a server's links go to one leaf. Full mesh: every pair is linked.</source><translation>轨道：每台服务器的同号网卡接到同一台 Leaf。柜顶：一台服务器的全部链路接到同一台 Leaf。全互连：每一对都相连。</translation></message>
<message><source>Rails</source><translation>多轨道</translation></message>
<message><source>Rails only</source><translation>仅轨道</translation></message>
<message><source>Rails per leaf</source><translation>每 Leaf 轨道数</translation></message>
<message><source>Rails share a leaf where they fit.</source><translation>端口足够时，多条轨道共用一台 Leaf。</translation></message>
<message><source>Raised in the slow steps</source><translation>在慢步中升高</translation></message>
<message><source>Random pairs</source><translation>随机配对</translation></message>
<message><source>Random pairs of one tenant while another runs those incasts: the mean rate, as a share of that alone</source><translation>另一租户运行上述多打一时，本租户随机配对的平均速率占其单独运行时的比例</translation></message>
<message><source>Range of the difference</source><translation>差值的范围</translation></message>
<message><source>Range of the first token</source><translation>首 token 时间的范围</translation></message>
<message><source>Range of tokens a second</source><translation>每秒 token 数的范围</translation></message>
<message><source>Rank %1 has read another project than rank 0.</source><translation>Rank %1 读到的项目与 rank 0 不同。</translation></message>
<message><source>Rank all single failures by their harm.</source><translation>按损失对所有单点故障排序。</translation></message>
<message><source>Ranks</source><translation>Rank 数</translation></message>
<message><source>Ranks that its groups leave over are taken as tensor parallel.</source><translation>各组之外剩余的 rank 视为张量并行。</translation></message>
<message><source>Rate</source><translation>速率</translation></message>
<message><source>Ratio</source><translation>收敛比</translation></message>
<message><source>Reach (m)</source><translation>传输距离 (m)</translation></message>
<message><source>Reached by</source><translation>接入设备</translation></message>
<message><source>Read %1</source><translation>已读取 %1</translation></message>
<message><source>Read as</source><translation>读作</translation></message>
<message><source>Reading the dataset costs %1 of the job</source><translation>读取数据集占去作业时间的 %1</translation></message>
<message><source>Reading the file…</source><translation>正在读取文件…</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Recent</source><translation>最近</translation></message>
<message><source>Recommendation</source><translation>建议</translation></message>
<message><source>Recomputation</source><translation>重计算</translation></message>
<message><source>Recover</source><translation>恢复</translation></message>
<message><source>Recover unsaved work?</source><translation>是否恢复未保存的工作？</translation></message>
<message><source>Recovery time</source><translation>恢复时间</translation></message>
<message><source>Redo</source><translation>重做</translation></message>
<message><source>Reduce in each hall first</source><translation>先在各机房内归约</translation></message>
<message><source>Reduce-scatter</source><translation>Reduce-scatter</translation></message>
<message><source>Remark</source><translation>备注</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>Remove %1</source><translation>移除 %1</translation></message>
<message><source>Remove a failure scenario</source><translation>删除故障场景</translation></message>
<message><source>Remove a line of your own.</source><translation>删除一个自定义项目。</translation></message>
<message><source>Remove a link</source><translation>移除链路</translation></message>
<message><source>Remove a part that you added.</source><translation>移除您添加的部件。</translation></message>
<message><source>Remove a saved scenario.</source><translation>删除一个已保存的场景。</translation></message>
<message><source>Remove all</source><translation>全部移除</translation></message>
<message><source>Remove it from the project</source><translation>从项目中移除</translation></message>
<message><source>Remove part</source><translation>移除部件</translation></message>
<message><source>Remove the calibration</source><translation>移除校准</translation></message>
<message><source>Remove the failures in force.</source><translation>清除生效中的故障。</translation></message>
<message><source>Remove the line</source><translation>删除项目</translation></message>
<message><source>Remove the logo</source><translation>移除徽标</translation></message>
<message><source>Remove the measured runs</source><translation>移除实测运行</translation></message>
<message><source>Remove the variant.</source><translation>移除该方案。</translation></message>
<message><source>Remove this annotation.</source><translation>删除这条标注。</translation></message>
<message><source>Remove this link alone</source><translation>仅移除此链路</translation></message>
<message><source>Remove this setting</source><translation>移除此设置</translation></message>
<message><source>Removed %1.</source><translation>已移除 %1。</translation></message>
<message><source>Removed: %1.</source><translation>已移除：%1。</translation></message>
<message><source>Rename</source><translation>重命名</translation></message>
<message><source>Rename the variant</source><translation>重命名方案</translation></message>
<message><source>Rename the variant…</source><translation>重命名方案…</translation></message>
<message><source>Reopen</source><translation>重新打开</translation></message>
<message><source>Reopen a finding</source><translation>重新打开检查结果</translation></message>
<message><source>Repair</source><translation>修复</translation></message>
<message><source>Repair all</source><translation>全部修复</translation></message>
<message><source>Repair everything</source><translation>修复所有故障</translation></message>
<message><source>Repeat as a pod</source><translation>作为 Pod 重复</translation></message>
<message><source>Repeat as a pod…</source><translation>作为 Pod 重复…</translation></message>
<message><source>Repeats in a million</source><translation>每百万报文重传数</translation></message>
<message><source>Replace</source><translation>替换</translation></message>
<message><source>Replace the documents in this folder?</source><translation>是否替换此文件夹中的文档？</translation></message>
<message><source>Replace the file if it exists.</source><translation>文件已存在时将其替换。</translation></message>
<message><source>Replace the project if it exists.</source><translation>项目已存在时将其替换。</translation></message>
<message><source>Replace this variant</source><translation>替换当前方案</translation></message>
<message><source>Replaced %1 as %2.</source><translation>已替换 %1，ID 为 %2。</translation></message>
<message><source>Replaces the model's number of attention heads.</source><translation>替换模型的注意力头数。</translation></message>
<message><source>Replaces the model's number of key and value heads.</source><translation>替换模型的键值头数。</translation></message>
<message><source>Replaces the model's number of layers.</source><translation>替换模型的层数。</translation></message>
<message><source>Replaces the model's width.</source><translation>替换模型的宽度。</translation></message>
<message><source>Replaces the profile's mean length of a prompt.</source><translation>替换场景中提示的平均长度。</translation></message>
<message><source>Replaces the profile's mean length of an answer.</source><translation>替换场景中回答的平均长度。</translation></message>
<message><source>Replaces the size of the model's vocabulary.</source><translation>替换模型的词表大小。</translation></message>
<message><source>Replaces the width of the model's feed-forward block.</source><translation>替换模型前馈模块的宽度。</translation></message>
<message><source>Replicas</source><translation>副本</translation></message>
<message><source>Replicas measured</source><translation>实测副本数</translation></message>
<message><source>Replicas of %3 do not fill them.</source><translation>%3 的副本无法占满它们。</translation></message>
<message><source>Replicas on %3 of the serving GPUs lose their requests and restart, which takes %1 (%2).</source><translation>占推理 GPU %3 的副本丢失其请求并重启，耗时 %1（%2）。</translation></message>
<message><source>Replicas that only read prompts, and send the KV cache to the others. With 0, every replica does both.</source><translation>只读取提示、并把 KV 缓存发送给其他副本的副本。为 0 时，每个副本两者都做。</translation></message>
<message><source>Replicas that share one set of experts, and so step together. Each attends to its own requests. A dense model ignores it.</source><translation>共用一组专家、因而同步推进的副本数。每个副本只对自己的请求计算注意力。稠密模型忽略此项。</translation></message>
<message><source>Replicas, links and the north-south path</source><translation>副本、链路与南北向路径</translation></message>
<message><source>Reply to</source><translation>回复地址</translation></message>
<message><source>Report</source><translation>报告</translation></message>
<message><source>Report and documents</source><translation>报告和文档</translation></message>
<message><source>Report with preview…</source><translation>报告及预览…</translation></message>
<message><source>Reports give 310 to 400 W</source><translation>各方报道为 310 至 400 W</translation></message>
<message><source>Request for prices</source><translation>询价单</translation></message>
<message><source>Request for prices, for a distributor</source><translation>给分销商的询价单</translation></message>
<message><source>Request prices…</source><translation>询价…</translation></message>
<message><source>Requests</source><translation>请求</translation></message>
<message><source>Requests (*.csv *.tsv *.txt *.xlsx *.jsonl *.json)</source><translation>请求 (*.csv *.tsv *.txt *.xlsx *.jsonl *.json)</translation></message>
<message><source>Requests a second</source><translation>每秒请求数</translation></message>
<message><source>Requests a second: %1</source><translation>每秒请求数：%1</translation></message>
<message><source>Requests cannot reach %1 of the serving servers</source><translation>请求无法到达 %1 台推理服务器</translation></message>
<message><source>Requests in a benchmark</source><translation>基准测试中的请求数</translation></message>
<message><source>Requests in a step</source><translation>每步请求数</translation></message>
<message><source>Requirement</source><translation>需求</translation></message>
<message><source>Requirements</source><translation>需求</translation></message>
<message><source>Reroutes</source><translation>重新路由</translation></message>
<message><source>Rerouting</source><translation>重新路由</translation></message>
<message><source>Reserve</source><translation>预留</translation></message>
<message><source>Reset the panels</source><translation>重置面板</translation></message>
<message><source>Resets of a counter, which count as no events: %1.</source><translation>计数器重置（不计为事件）：%1。</translation></message>
<message><source>Restart</source><translation>重启</translation></message>
<message><source>Restarts</source><translation>重启</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Results</source><translation>结果</translation></message>
<message><source>Results by size</source><translation>各大小的结果</translation></message>
<message><source>Resumed</source><translation>恢复后</translation></message>
<message><source>Resuming. Designs already done: %1.</source><translation>继续上次的扫描。已完成的设计：%1。</translation></message>
<message><source>Retransmission</source><translation>重传方式</translation></message>
<message><source>Retransmissions</source><translation>重传</translation></message>
<message><source>Retransmit timeout</source><translation>重传超时</translation></message>
<message><source>Retries</source><translation>重试次数</translation></message>
<message><source>Ring</source><translation>环</translation></message>
<message><source>RoCE Ethernet</source><translation>RoCE 以太网</translation></message>
<message><source>RoCE MTU</source><translation>RoCE MTU</translation></message>
<message><source>Room</source><translation>机房</translation></message>
<message><source>Room distance</source><translation>机房间距</translation></message>
<message><source>Room power</source><translation>机房功率</translation></message>
<message><source>Rooms</source><translation>机房数</translation></message>
<message><source>Round trip</source><translation>往返时间</translation></message>
<message><source>Routes to its hosts</source><translation>通往其主机的路由</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Run a failure scenario</source><translation>运行故障场景</translation></message>
<message><source>Run each test on an otherwise idle cluster, unless it names a load. Where paths are hashed, take the median of %1 runs.</source><translation>除非注明负载，每项测试都应在空闲的集群上运行。路径经哈希选择时，取 %1 次运行的中位数。</translation></message>
<message><source>Run it with --save-result, and bring the JSON file.</source><translation>请加上 --save-result 运行，并提供生成的 JSON 文件。</translation></message>
<message><source>Run on the canvas</source><translation>在画布上运行</translation></message>
<message><source>Run the acceptance tests</source><translation>运行验收测试</translation></message>
<message><source>Run the acceptance tests however large the design is.</source><translation>无论设计规模多大都运行验收测试。</translation></message>
<message><source>Run the job on the selected servers</source><translation>在所选服务器上运行作业</translation></message>
<message><source>Run the six acceptance tests; exit with 1 if one fails.</source><translation>运行六项验收测试；有一项未通过则以 1 退出。</translation></message>
<message><source>Run the tests</source><translation>运行测试</translation></message>
<message><source>Running the acceptance tests…</source><translation>正在运行验收测试…</translation></message>
<message><source>Running the job with loss, and trying failures…</source><translation>正在带丢包运行作业，并尝试各种故障…</translation></message>
<message><source>Runs</source><translation>运行数</translation></message>
<message><source>Runs no Ethernet</source><translation>不支持以太网</translation></message>
<message><source>Runs no InfiniBand</source><translation>不支持 InfiniBand</translation></message>
<message><source>Runs no workload</source><translation>无法运行工作负载</translation></message>
<message><source>Runs: %1</source><translation>运行：%1</translation></message>
<message><source>S%1</source><translation>S%1</translation></message>
<message><source>SHARP</source><translation>SHARP</translation></message>
<message><source>SONiC configuration…</source><translation>SONiC 配置…</translation></message>
<message><source>Samples skipped because their time repeats: %1.</source><translation>因时间重复而跳过的样本：%1。</translation></message>
<message><source>Samples with the same time are averaged. If they are of several engines or pods, choose the column that tells them apart.</source><translation>时间相同的样本已取平均。若它们来自多个引擎或 Pod，请指定区分它们的列。</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>Save a failure scenario</source><translation>保存故障场景</translation></message>
<message><source>Save as CSV…</source><translation>另存为 CSV…</translation></message>
<message><source>Save as PNG or SVG…</source><translation>另存为 PNG 或 SVG…</translation></message>
<message><source>Save as baseline…</source><translation>另存为基线…</translation></message>
<message><source>Save as picture</source><translation>另存为图片</translation></message>
<message><source>Save as…</source><translation>另存为…</translation></message>
<message><source>Save its table as XLSX or CSV.</source><translation>请将其中的表格另存为 XLSX 或 CSV。</translation></message>
<message><source>Save the address plan</source><translation>保存地址规划</translation></message>
<message><source>Save the changes to %1?</source><translation>是否保存对 %1 的修改？</translation></message>
<message><source>Save the failures as a scenario</source><translation>将故障保存为场景</translation></message>
<message><source>Save the failures as a scenario…</source><translation>将故障保存为场景…</translation></message>
<message><source>Save the failures in the project as a scenario.</source><translation>将故障作为场景保存到项目中。</translation></message>
<message><source>Save the links as a cable sheet</source><translation>将链路保存为布线表</translation></message>
<message><source>Save the project</source><translation>保存项目</translation></message>
<message><source>Save this design as a blueprint…</source><translation>将此设计保存为蓝图…</translation></message>
<message><source>Saved %1.</source><translation>已保存 %1。</translation></message>
<message><source>Saved scenarios</source><translation>已保存的场景</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>Saving would overwrite other changes</source><translation>保存将覆盖其他修改</translation></message>
<message><source>Saving…</source><translation>正在保存…</translation></message>
<message><source>Say how many GPUs the customer is heading for.</source><translation>请填写客户计划达到的 GPU 数。</translation></message>
<message><source>Say which variant to choose, and show each against the baseline.</source><translation>给出应选的方案，并将各方案与基准对比。</translation></message>
<message><source>Say whose traffic crosses each.</source><translation>说明每条链路上是谁的流量。</translation></message>
<message><source>Say why each count is what it is.</source><translation>说明每个数量的由来。</translation></message>
<message><source>Scale-up</source><translation>纵向互联</translation></message>
<message><source>Scale-up (GB/s)</source><translation>机内互连 (GB/s)</translation></message>
<message><source>Scale-up domain</source><translation>机内互连域</translation></message>
<message><source>Scale-up links</source><translation>机内互连链路</translation></message>
<message><source>Scale-up switch</source><translation>纵向扩展交换机</translation></message>
<message><source>Scaling</source><translation>扩展性</translation></message>
<message><source>Scattered</source><translation>分散</translation></message>
<message><source>Scenario</source><translation>场景</translation></message>
<message><source>Score</source><translation>综合评分</translation></message>
<message><source>Score and contract</source><translation>评分与合同</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Search by name, GPU, speed or ordering code…</source><translation>按名称、GPU、速率或订货号搜索…</translation></message>
<message><source>Search by name, kind or ports…</source><translation>按名称、类别或端口搜索…</translation></message>
<message><source>Search by vendor, GPU or switch…</source><translation>按厂商、GPU 或交换机搜索…</translation></message>
<message><source>Search for the cheapest or the fastest design.</source><translation>搜索最便宜或最快的设计。</translation></message>
<message><source>Search the ECN and PFC settings for this design.</source><translation>为本设计搜索 ECN 和 PFC 设置。</translation></message>
<message><source>Search the manual…</source><translation>搜索手册（英文）…</translation></message>
<message><source>Search the parts</source><translation>搜索部件</translation></message>
<message><source>Searches the ECN thresholds and the headroom for this design's cables, buffers and traffic.</source><translation>针对本设计的线缆、缓存和流量搜索 ECN 阈值和预留缓存。</translation></message>
<message><source>Searching thresholds…</source><translation>正在搜索阈值…</translation></message>
<message><source>Sections</source><translation>章节</translation></message>
<message><source>Sections left out</source><translation>略去的章节</translation></message>
<message><source>Seed</source><translation>随机种子</translation></message>
<message><source>Seeds the hashes, the scattered placement and serving's requests. The same seed gives the same figures.</source><translation>用于哈希、分散放置和推理请求。种子相同则结果相同。</translation></message>
<message><source>Segments that are not isolated</source><translation>未隔离的分区</translation></message>
<message><source>Select</source><translation>选择</translation></message>
<message><source>Select a server or a group of servers on the canvas first.</source><translation>请先在画布上选择一台或一组服务器。</translation></message>
<message><source>Select all</source><translation>全选</translation></message>
<message><source>Select the groups that make one pod.</source><translation>请选择构成一个 Pod 的各组。</translation></message>
<message><source>Selective</source><translation>选择性</translation></message>
<message><source>Selective repeat</source><translation>选择性重传</translation></message>
<message><source>Send/receive</source><translation>Send/Recv</translation></message>
<message><source>Senders</source><translation>发送方</translation></message>
<message><source>Sensitivity: latency just past the ceiling, with twice the resource</source><translation>敏感度：某项资源加倍后，刚过上限处的时延</translation></message>
<message><source>Sent besides text</source><translation>文本以外的上传量</translation></message>
<message><source>Separate</source><translation>独立</translation></message>
<message><source>Separate paths between two leaves</source><translation>两台 Leaf 之间的独立路径</translation></message>
<message><source>Sequence length</source><translation>序列长度</translation></message>
<message><source>Sequence parallel</source><translation>序列并行</translation></message>
<message><source>Sequences in a step, over all GPUs. By default it is 512, or one for every two GPUs if that is more. DeepSeek-V3 and Kimi K2 have at least the tokens of the batch that they were trained with.</source><translation>一步中所有 GPU 处理的序列总数。默认为 512，或每两个 GPU 一条（取较大者）。DeepSeek-V3 和 Kimi K2 至少采用其实际训练时每批的 token 数。</translation></message>
<message><source>Sequences that a GPU works on at once.</source><translation>每个 GPU 一次处理的序列数。</translation></message>
<message><source>Server</source><translation>服务器</translation></message>
<message><source>Server lead time</source><translation>服务器交期</translation></message>
<message><source>Server: %1</source><translation>服务器：%1</translation></message>
<message><source>Servers</source><translation>服务器</translation></message>
<message><source>Servers and storage</source><translation>服务器与存储</translation></message>
<message><source>Servers and storage nodes</source><translation>服务器和存储节点</translation></message>
<message><source>Servers count at their maximum draw and switches at their typical draw, with every transceiver added. A running job usually draws less.</source><translation>服务器按最大功耗计，交换机按典型功耗计，并加上每个光模块。作业运行时的功耗通常更低。</translation></message>
<message><source>Servers for provisioning, scheduling and logins, on the front end. By default a design with a front end has two, and above 256 GPUs four.</source><translation>用于部署、调度和登录的服务器，接在前端网络上。带前端网络的设计默认两台，超过 256 个 GPU 时四台。</translation></message>
<message><source>Servers for the job</source><translation>作业的服务器</translation></message>
<message><source>Servers in each</source><translation>每间服务器数</translation></message>
<message><source>Servers in the total</source><translation>总价含服务器</translation></message>
<message><source>Servers left out: %1.</source><translation>被排除的服务器数：%1。</translation></message>
<message><source>Servers per leaf</source><translation>每 Leaf 服务器数</translation></message>
<message><source>Servers per storage pair</source><translation>每对存储 Leaf 的服务器数</translation></message>
<message><source>Servers per zone</source><translation>每个区域的服务器数</translation></message>
<message><source>Servers that lack a rail</source><translation>缺少轨道的服务器</translation></message>
<message><source>Servers, energy and support</source><translation>服务器、电费与维保</translation></message>
<message><source>Servers, links and leaves that cost more than a restart</source><translation>代价超过一次重启的服务器、链路和 Leaf</translation></message>
<message><source>Service</source><translation>服务</translation></message>
<message><source>Services and other items</source><translation>服务及其他</translation></message>
<message><source>Serving</source><translation>推理服务</translation></message>
<message><source>Serving goes on without a break.</source><translation>推理服务不中断地继续。</translation></message>
<message><source>Serving is given %1 GPUs, and the design has %2.</source><translation>推理分得 %1 个 GPU，而设计只有 %2 个。</translation></message>
<message><source>Serving keeps them as narrow as they are. Training is sized and timed in %2.</source><translation>推理沿用其量化位宽，训练按 %2 估算容量和时间。</translation></message>
<message><source>Serving keeps them as narrow as they are. Training sizes and times them as precision=%2.</source><translation>推理服务保持其位宽不变。训练按 precision=%2 计算其大小和耗时。</translation></message>
<message><source>Serving lacks a firewall or a load balancer</source><translation>推理缺少防火墙或负载均衡器</translation></message>
<message><source>Serving misses its latency target</source><translation>推理未达到时延目标</translation></message>
<message><source>Serving sends nothing over it.</source><translation>推理服务不经此链路发送数据。</translation></message>
<message><source>Serving sends nothing that way.</source><translation>推理服务不经此处发送数据。</translation></message>
<message><source>Serving stops and cannot restart. %1</source><translation>推理服务停止且无法重启。%1</translation></message>
<message><source>Serving takes %1 of %2 GPUs, which leaves none for training. Lower serving-gpus, or set workload=serving.</source><translation>推理占用 %2 个 GPU 中的 %1 个，训练无 GPU 可用。请调低 serving-gpus，或设置 workload=serving。</translation></message>
<message><source>Serving takes %1 of its rate on average.</source><translation>推理服务平均占用其速率的 %1。</translation></message>
<message><source>Serving uses %1 of its %2 GPUs</source><translation>推理使用了 %2 个 GPU 中的 %1 个</translation></message>
<message><source>Sessions</source><translation>会话数</translation></message>
<message><source>Set either concurrency or arrival-rate, not both.</source><translation>concurrency 与 arrival-rate 只能设置其一。</translation></message>
<message><source>Set price</source><translation>设置价格</translation></message>
<message><source>Set price…</source><translation>设置价格…</translation></message>
<message><source>Set the price of this part: an ordering code, a model or an id.</source><translation>设置该部件的价格：可用订货号、型号或编号。</translation></message>
<message><source>Sets how efficient the kernels are, and which traffic overlaps compute. megatron is that of 2021 and 2022.</source><translation>决定算子的效率，以及哪些流量与计算重叠。megatron 指 2021 和 2022 年的版本。</translation></message>
<message><source>Setting</source><translation>设置</translation></message>
<message><source>Setting to vary</source><translation>要变化的设置</translation></message>
<message><source>Settings that differ</source><translation>不同的设置</translation></message>
<message><source>Settled peak</source><translation>稳定后的峰值</translation></message>
<message><source>Several</source><translation>多个值</translation></message>
<message><source>Severity</source><translation>严重程度</translation></message>
<message><source>Share of a GPU in use</source><translation>GPU 各资源的占用</translation></message>
<message><source>Share of its fair rate that each flow gets</source><translation>每条流获得的速率占其公平速率的比例</translation></message>
<message><source>Share of the line rate</source><translation>占线速的比例</translation></message>
<message><source>Shared</source><translation>共用</translation></message>
<message><source>Sharing the cluster</source><translation>共用集群</translation></message>
<message><source>Shift steps by</source><translation>步时偏移</translation></message>
<message><source>Short report for the buyer, as PDF</source><translation>面向决策者的简版报告（PDF）</translation></message>
<message><source>Short report for the buyer, for Word</source><translation>面向决策者的简版报告（Word）</translation></message>
<message><source>Shortest flow</source><translation>最短流完成时间</translation></message>
<message><source>Show a part's fields, and change those given.</source><translation>显示部件的字段，并修改给定的字段。</translation></message>
<message><source>Show buying prices</source><translation>显示进价</translation></message>
<message><source>Show buying prices and margin. Not for the customer.</source><translation>显示采购价和毛利。不得提供给客户。</translation></message>
<message><source>Show buying prices too.</source><translation>同时显示采购价。</translation></message>
<message><source>Show its heat on the canvas</source><translation>在画布上显示其热度</translation></message>
<message><source>Show on canvas</source><translation>在画布上显示</translation></message>
<message><source>Show on the canvas</source><translation>在画布上显示</translation></message>
<message><source>Show or change what is kept between projects: your details, prices and parts.</source><translation>显示或修改跨项目保存的资料：公司信息、价格和部件。</translation></message>
<message><source>Show or hide the names of the pages</source><translation>显示或隐藏页面名称</translation></message>
<message><source>Show or hide this network</source><translation>显示或隐藏此网络</translation></message>
<message><source>Show power, cooling, energy and the cost of ownership.</source><translation>显示功耗、制冷、耗电量和总体拥有成本。</translation></message>
<message><source>Show queues, pauses, loss and deadlock on the compute network.</source><translation>显示计算网络上的队列、暂停、丢包和死锁。</translation></message>
<message><source>Show the fixes of the acceptance tests that fail instead.</source><translation>改为显示未通过的验收测试的修复方法。</translation></message>
<message><source>Show the next variant</source><translation>显示下一个方案</translation></message>
<message><source>Show the phases up to grow-to, and the cables that must move.</source><translation>显示到 grow-to 为止的各期，以及必须挪动的线缆。</translation></message>
<message><source>Show the project's price list, or load one.</source><translation>显示或加载项目的价目表。</translation></message>
<message><source>Show the quote, add lines of your own to it, or mark it as sent.</source><translation>显示报价、添加自定义项目，或将其标记为已发出。</translation></message>
<message><source>Show the scoreboard.</source><translation>显示关键指标。</translation></message>
<message><source>Show the values in force, and whose they are.</source><translation>显示生效的值及其来源。</translation></message>
<message><source>Show this help.</source><translation>显示此帮助。</translation></message>
<message><source>Show what each finding's fix does to time and money, or apply one.</source><translation>显示每项修复对时间和成本的影响，或应用其中一项。</translation></message>
<message><source>Signature</source><translation>签名</translation></message>
<message><source>Signatures</source><translation>签署</translation></message>
<message><source>SimAI knows only the A100, A800, H100 and H800, and not the %1.</source><translation>SimAI 只认识 A100、A800、H100 和 H800，不认识 %1。</translation></message>
<message><source>SimAI needs at least one GPU server.</source><translation>SimAI 至少需要一台 GPU 服务器。</translation></message>
<message><source>SimAI needs the same number of GPUs in every server.</source><translation>SimAI 要求每台服务器的 GPU 数量相同。</translation></message>
<message><source>SimAI stops at a link speed that has no ECN thresholds. Add these lines, which the export simai-ecn writes, to the end of SimAI.conf:</source><translation>遇到没有 ECN 阈值的链路速率，SimAI 会中止。请把以下几行（导出格式 simai-ecn 会写出）添加到 SimAI.conf 末尾：</translation></message>
<message><source>SimAI takes one link between two nodes, so parallel links became one faster link. It will show fewer hash collisions.</source><translation>SimAI 在两个节点间只接受一条链路，因此并行链路被合并为一条更快的链路，显示的哈希冲突会偏少。</translation></message>
<message><source>SimAI topology</source><translation>SimAI 拓扑</translation></message>
<message><source>SimAI's ECN thresholds</source><translation>SimAI 的 ECN 阈值</translation></message>
<message><source>Simple</source><translation>Simple</translation></message>
<message><source>Simulate again</source><translation>重新仿真</translation></message>
<message><source>Simulate serving, and find the concurrency ceiling and what sets it.</source><translation>模拟推理，找出并发上限及其瓶颈。</translation></message>
<message><source>Simulate the training job and say where its time goes.</source><translation>仿真训练作业，并说明其时间去向。</translation></message>
<message><source>Simulating</source><translation>正在仿真</translation></message>
<message><source>Simulating…</source><translation>正在仿真…</translation></message>
<message><source>Single failures</source><translation>单点故障</translation></message>
<message><source>Single links</source><translation>单条链路</translation></message>
<message><source>Single-mode fibre (%1)</source><translation>单模光纤（%1）</translation></message>
<message><source>Single-mode fibre splitter %1</source><translation>单模分支光纤 %1</translation></message>
<message><source>Single-mode trunk, %1 fibres</source><translation>单模主干光缆，%1 芯</translation></message>
<message><source>Site</source><translation>站点</translation></message>
<message><source>Sixteen line cards of 904 W, quoted second-hand, and a third more for fabric and fans</source><translation>16 块 904 W 的线卡（转引），另加三分之一用于网板和风扇</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Size a design and save it as a new project.</source><translation>配置一个设计并保存为新项目。</translation></message>
<message><source>Size automatically</source><translation>自动配置</translation></message>
<message><source>Size automatically again</source><translation>恢复自动配置</translation></message>
<message><source>Size for %1 GPUs</source><translation>按 %1 个 GPU 配置</translation></message>
<message><source>Size for %2 GPUs</source><translation>按 %2 个 GPU 配置</translation></message>
<message><source>Size for 1:1</source><translation>按 1:1 配置</translation></message>
<message><source>Size for NICs of %1</source><translation>按 %1 网卡配置</translation></message>
<message><source>Size it by cable</source><translation>按线缆配置</translation></message>
<message><source>Sized anew by Weft's rules: %1.</source><translation>已按 Weft 的规则重新规划：%1。</translation></message>
<message><source>Sizing needs the part %1 to be a %2 with %3 banks of ports. Change a copy instead.</source><translation>规模计算要求部件 %1 是 %2，且有 %3 组端口。请改为修改其副本。</translation></message>
<message><source>Skipped</source><translation>已跳过</translation></message>
<message><source>Slides for PowerPoint</source><translation>PowerPoint 幻灯片</translation></message>
<message><source>Slow steps</source><translation>慢步</translation></message>
<message><source>Slowdown</source><translation>性能下降</translation></message>
<message><source>Slowdown from then on: %1 over %2 hash seeds.</source><translation>此后的减速：%1（%2 个哈希种子）。</translation></message>
<message><source>Slowdown from then on: %1.</source><translation>此后的减速：%1。</translation></message>
<message><source>Slowdown without one spine, core or uplink</source><translation>单台 Spine、核心交换机或单条上行链路故障后的性能下降</translation></message>
<message><source>Slower for sharing the fabric</source><translation>因共用网络而变慢</translation></message>
<message><source>Slowest percentile</source><translation>最慢百分位</translation></message>
<message><source>Slurm needs at least one GPU server.</source><translation>Slurm 至少需要一台 GPU 服务器。</translation></message>
<message><source>Slurm topology.conf</source><translation>Slurm topology.conf</translation></message>
<message><source>Slurm topology.conf in blocks</source><translation>按块划分的 Slurm topology.conf</translation></message>
<message><source>Slurm's block topology, which names no switches or links</source><translation>Slurm 的块拓扑，其中没有交换机和链路</translation></message>
<message><source>Slurm's file says what hangs off which switch, not by how many cables, and one of its switches may stand for several. One link is assumed for each, so the bill and the bandwidth are not those of the real cluster.</source><translation>Slurm 的文件只说明什么连在哪台交换机上，不说明线缆数量，而且其中一台交换机可能代表多台。每处按一条链路计，因此清单和带宽并非真实集群的数值。</translation></message>
<message><source>Slurm's list of nodes, which has no links</source><translation>Slurm 的节点列表，其中没有链路</translation></message>
<message><source>Slurm's topology.yaml</source><translation>Slurm 的 topology.yaml</translation></message>
<message><source>So far</source><translation>累计</translation></message>
<message><source>So it keeps its parts and its total, but has no ordering codes, cabinets or cords. “Take the new catalog” in the Design menu, or “weft-cli catalog”, lists what would change.</source><translation>因此它保留原有部件和总价，但没有订货号、机柜和电源线。“设计”菜单中的“采用新目录”或“weft-cli catalog”会列出将发生的变化。</translation></message>
<message><source>Softmax speed-up</source><translation>Softmax 加速比</translation></message>
<message><source>Software</source><translation>软件</translation></message>
<message><source>Software and support</source><translation>软件与维保</translation></message>
<message><source>Sold by the rack</source><translation>按整机柜销售</translation></message>
<message><source>Sold in</source><translation>销往</translation></message>
<message><source>Some bytes are not %1, the first on line %2. Choose the file's encoding (--encoding).</source><translation>部分字节不是 %1，首次出现在第 %2 行。请指定文件的编码（--encoding）。</translation></message>
<message><source>Some management ports are left out: oob-subnet needs a /%1.</source><translation>部分管理端口未列出：oob-subnet 需要 /%1。</translation></message>
<message><source>Some of the project's data could not be read</source><translation>项目的部分数据无法读取</translation></message>
<message><source>Some of these GPUs cannot reach each other.</source><translation>其中部分 GPU 互不可达。</translation></message>
<message><source>Some prices are estimates; each line says which.</source><translation>部分价格为估算值；各行均有注明。</translation></message>
<message><source>Some products are still to be chosen</source><translation>部分产品尚待选型</translation></message>
<message><source>Some switches are not from %1</source><translation>部分交换机不是 %1 的产品</translation></message>
<message><source>Some switches name their ports in a way that FRR cannot. Their files have SONiC's names, or the nearest to those that were imported, with the switch's own in each description.</source><translation>部分交换机的端口名称是 FRR 无法使用的。这些文件采用 SONiC 的名称，或与导入名称最接近的名称，交换机自己的名称写在各端口的描述中。</translation></message>
<message><source>Sort by one of %1.</source><translation>按 %1 之一排序。</translation></message>
<message><source>Source</source><translation>来源</translation></message>
<message><source>Source of the architecture: %1.</source><translation>架构来源：%1。</translation></message>
<message><source>Source of the price</source><translation>价格来源</translation></message>
<message><source>Source: %1</source><translation>来源：%1</translation></message>
<message><source>Sources</source><translation>来源数</translation></message>
<message><source>Spare</source><translation>备件</translation></message>
<message><source>Spare optics, cables</source><translation>光模块、线缆备件</translation></message>
<message><source>Spare parts</source><translation>备件</translation></message>
<message><source>Spare switches</source><translation>交换机备件</translation></message>
<message><source>Spare switches and NICs, rounded up for each part.</source><translation>交换机和网卡的备件，按每种部件向上取整。</translation></message>
<message><source>Spare transceivers and cables, rounded up for each part. No share is published; 0 lists none.</source><translation>光模块和线缆的备件，按每种部件向上取整。没有公开的比例；0 表示不列出。</translation></message>
<message><source>Spare: %1</source><translation>备件：%1</translation></message>
<message><source>Spares</source><translation>备件</translation></message>
<message><source>Speculative decoding: tokens that one further layer guesses for each answer, and the next step checks.</source><translation>投机解码：由额外一层为每个回答猜测、并由下一步校验的 token 数。</translation></message>
<message><source>Speed</source><translation>速率</translation></message>
<message><source>Speed (Gb/s)</source><translation>速率 (Gb/s)</translation></message>
<message><source>Speed lost by a tenant that does not use the part</source><translation>不使用该部件的租户损失的速度</translation></message>
<message><source>Speed lost to another tenant's incast</source><translation>因另一租户的多打一而损失的速度</translation></message>
<message><source>Spine ports</source><translation>Spine 端口数</translation></message>
<message><source>Spine switch</source><translation>Spine 交换机</translation></message>
<message><source>Spines</source><translation>Spine 交换机</translation></message>
<message><source>Spines as needed</source><translation>按需配置 Spine</translation></message>
<message><source>Spines by rail</source><translation>按轨道划分 Spine</translation></message>
<message><source>Spines in sets of</source><translation>Spine 每组台数</translation></message>
<message><source>Spines, cores and uplinks that stop the job</source><translation>会使作业停止的 Spine、核心交换机和上行链路</translation></message>
<message><source>Split each NIC into %5 planes</source><translation>将每块网卡拆分为 %5 个平面</translation></message>
<message><source>Splits an all-reduce, all-gather or reduce-scatter that spans rooms into a ring in each room and an exchange between rooms, in which every GPU carries its own share.</source><translation>把跨机房的 All-reduce、All-gather 或 Reduce-scatter 拆成各机房内的环和机房之间的一次交换，交换时每个 GPU 传输自己的那一份。</translation></message>
<message><source>Splits each NIC over this many separate fabrics: 1, 2, 4 or 8. By default there are as few as let the NIC run at its full speed.</source><translation>将每块网卡拆分到这么多个独立网络：1、2、4 或 8。默认取能让网卡全速运行的最小数量。</translation></message>
<message><source>Splitter</source><translation>分支线缆</translation></message>
<message><source>Spraying</source><translation>逐包喷洒</translation></message>
<message><source>Spread in turn</source><translation>轮流分配</translation></message>
<message><source>Spread of lengths</source><translation>长度离散度</translation></message>
<message><source>Spread them over %1 switches</source><translation>分摊到 %1 台交换机</translation></message>
<message><source>Stage %1</source><translation>阶段 %1</translation></message>
<message><source>Stage 1 shards the optimiser, 2 the gradients too, and 3 (FSDP) the weights too.</source><translation>阶段 1 切分优化器，阶段 2 再切分梯度，阶段 3（FSDP）再切分权重。</translation></message>
<message><source>Stages that the layers are divided among. Data parallelism takes the remaining GPUs.</source><translation>各层划分成的阶段数。其余 GPU 用于数据并行。</translation></message>
<message><source>Stalled</source><translation>停顿中</translation></message>
<message><source>Stalls</source><translation>停顿</translation></message>
<message><source>Start</source><translation>开始</translation></message>
<message><source>Start from</source><translation>起点</translation></message>
<message><source>Start from an example: %1.</source><translation>从示例开始：%1。</translation></message>
<message><source>Start from this example.</source><translation>从此示例开始。</translation></message>
<message><source>Start from this saved scenario.</source><translation>从这个已保存的场景开始。</translation></message>
<message><source>Start with the details, prices and parts that "firm" keeps.</source><translation>使用 "firm" 保存的公司信息、价格和部件创建项目。</translation></message>
<message><source>State the GPUs and the site; Weft draws the fabric</source><translation>给出 GPU 数和站点条件，由 Weft 绘制网络</translation></message>
<message><source>Stated</source><translation>已给定</translation></message>
<message><source>Static</source><translation>静态</translation></message>
<message><source>Step</source><translation>步</translation></message>
<message><source>Step time</source><translation>单步时间</translation></message>
<message><source>Step time (s)</source><translation>步时 (s)</translation></message>
<message><source>Step times</source><translation>步时</translation></message>
<message><source>Steps of your workload</source><translation>自有工作负载的步数</translation></message>
<message><source>Steps outside the time of the counters, and left out: %1.</source><translation>不在计数器时间范围内而被略去的步数：%1。</translation></message>
<message><source>Steps: %1</source><translation>步数：%1</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stopped, so the grey figures are out of date. F5 simulates again.</source><translation>已停止，灰色数据已过期。按 F5 重新仿真。</translation></message>
<message><source>Stopped.</source><translation>已停止。</translation></message>
<message><source>Stopped. Run again to go on from here.</source><translation>已停止。再次运行将从此处继续。</translation></message>
<message><source>Stops</source><translation>停止</translation></message>
<message><source>Storage</source><translation>存储</translation></message>
<message><source>Storage class</source><translation>存储优先级</translation></message>
<message><source>Storage manager</source><translation>存储网管理器</translation></message>
<message><source>Storage managers</source><translation>存储网管理器</translation></message>
<message><source>Storage node</source><translation>存储节点</translation></message>
<message><source>Storage nodes</source><translation>存储节点</translation></message>
<message><source>Storage rate</source><translation>存储速率</translation></message>
<message><source>Storage ratio</source><translation>存储收敛比</translation></message>
<message><source>Storage shares the compute network's switches and NICs, in priority class %1. Each node has %2 links.</source><translation>存储共用计算网络的交换机和网卡，优先级为 %1。每个节点有 %2 条链路。</translation></message>
<message><source>Storage shares the training queue</source><translation>存储与训练共用队列</translation></message>
<message><source>Storage switch</source><translation>存储交换机型号</translation></message>
<message><source>Storage switches</source><translation>存储交换机</translation></message>
<message><source>Storage traffic</source><translation>存储流量</translation></message>
<message><source>Storage writes</source><translation>存储写入速率</translation></message>
<message><source>Storage, in-band and management are taken as in the H100 design.</source><translation>存储、带内和管理网络沿用 H100 的设计。</translation></message>
<message><source>Store a copy of the variant, with the changes of --set.</source><translation>保存该方案的副本，并带上 --set 的改动。</translation></message>
<message><source>Store the choice in the project.</source><translation>把所选结果存入项目。</translation></message>
<message><source>Store the fix of the first finding with this code.</source><translation>保存具有此代码的第一项检查结果的修复。</translation></message>
<message><source>Store the new catalog, for all variants.</source><translation>为所有方案保存新目录。</translation></message>
<message><source>Store the settings given with --set.</source><translation>保存用 --set 给出的设置。</translation></message>
<message><source>Store the settings that fit this run of the log, counted from 1.</source><translation>保存与日志中此次运行（从 1 计）相符的设置。</translation></message>
<message><source>Store those two changes in the project.</source><translation>将这两项更改存入项目。</translation></message>
<message><source>Stragglers</source><translation>慢节点</translation></message>
<message><source>Strict priority</source><translation>严格优先级</translation></message>
<message><source>Striped</source><translation>条带</translation></message>
<message><source>Subnet</source><translation>子网</translation></message>
<message><source>Subnets</source><translation>子网</translation></message>
<message><source>Subtotal</source><translation>小计</translation></message>
<message><source>Summary</source><translation>摘要</translation></message>
<message><source>SuperPOD-style InfiniBand, 128 DGX H100</source><translation>SuperPOD 式 InfiniBand 组网，128 台 DGX H100</translation></message>
<message><source>Support</source><translation>维保</translation></message>
<message><source>Support for every switch; 0 lists none.</source><translation>每台交换机的维保；0 表示不列出。</translation></message>
<message><source>Support renewals</source><translation>维保续费</translation></message>
<message><source>Support, for a fabric switch and year</source><translation>业务交换机维保（每台每年）</translation></message>
<message><source>Support, for a management switch and year</source><translation>管理交换机维保（每台每年）</translation></message>
<message><source>Sweeping on several ranks needs Open MPI, and a Weft that was built with it. %1</source><translation>在多个 rank 上扫描需要 Open MPI，以及带有它构建的 Weft。%1</translation></message>
<message><source>Switch</source><translation>交换机</translation></message>
<message><source>Switch airflow</source><translation>交换机风向</translation></message>
<message><source>Switch buffer</source><translation>交换机缓存</translation></message>
<message><source>Switch configurations for FRR, into a folder</source><translation>FRR 交换机配置，导出到文件夹</translation></message>
<message><source>Switch configurations…</source><translation>交换机配置…</translation></message>
<message><source>Switch links</source><translation>交换机间链路</translation></message>
<message><source>Switch port</source><translation>交换机端口</translation></message>
<message><source>Switch ports</source><translation>交换机端口数</translation></message>
<message><source>Switch supplies</source><translation>交换机电源</translation></message>
<message><source>Switches</source><translation>交换机</translation></message>
<message><source>Switches and NICs</source><translation>交换机和网卡</translation></message>
<message><source>Switches and NICs trust DSCP, and put %1 into priority %2. Its congestion control is %3, with the thresholds of the design report.</source><translation>交换机和网卡信任 DSCP，并把 %1 映射到优先级 %2。其拥塞控制为 %3，阈值见设计报告。</translation></message>
<message><source>Switches peer by BGP over a /31 on each link.</source><translation>交换机之间通过每条链路上的 /31 建立 BGP 邻居。</translation></message>
<message><source>Switches peer by BGP over unnumbered links.</source><translation>交换机之间通过无编号链路建立 BGP 邻居。</translation></message>
<message><source>Switches whose serial console is not connected: %2 of %3.</source><translation>串口未连接的交换机：%3 台中的 %2 台。</translation></message>
<message><source>Switches, by network</source><translation>交换机（按网络）</translation></message>
<message><source>System</source><translation>系统</translation></message>
<message><source>TP %1</source><translation>TP %1</translation></message>
<message><source>TPOT, 95th</source><translation>TPOT，P95</translation></message>
<message><source>TPOT, 99th</source><translation>TPOT，P99</translation></message>
<message><source>TPOT, mean</source><translation>TPOT，平均值</translation></message>
<message><source>TPOT, median</source><translation>TPOT，中位数</translation></message>
<message><source>TRAFFIC is a file, or one of %1.</source><translation>TRAFFIC 是一个文件，或 %1 之一。</translation></message>
<message><source>TTFT, 95th</source><translation>TTFT，P95</translation></message>
<message><source>TTFT, 99th</source><translation>TTFT，P99</translation></message>
<message><source>TTFT, mean</source><translation>TTFT，平均值</translation></message>
<message><source>TTFT, median</source><translation>TTFT，中位数</translation></message>
<message><source>Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)</source><translation>表格 (*.csv *.tsv *.txt *.xlsx);;所有文件 (*)</translation></message>
<message><source>Tables with src, dst and bytes (*.csv *.xlsx)</source><translation>含 src、dst 和 bytes 的表格 (*.csv *.xlsx)</translation></message>
<message><source>Take a name in a quote as this part, or with “own” as a line of your own.</source><translation>将报价中的名称对应到此部件，或用“own”保留为自定义行。</translation></message>
<message><source>Take a waiver back, and save the project.</source><translation>撤回豁免，并保存项目。</translation></message>
<message><source>Take back the last such mark.</source><translation>撤回最近一次标记。</translation></message>
<message><source>Take down</source><translation>中断</translation></message>
<message><source>Take down a device (spine-3), a link (leaf-1,spine-3), another link between the two (leaf-1,spine-3,2) or all of them (leaf-1,spine-3,all).</source><translation>中断一台设备（spine-3）、一条链路（leaf-1,spine-3）、两者之间的另一条链路（leaf-1,spine-3,2）或全部链路（leaf-1,spine-3,all）。</translation></message>
<message><source>Take the blueprint's settings</source><translation>采用蓝图的设置</translation></message>
<message><source>Take the file</source><translation>采用此文件</translation></message>
<message><source>Take the new catalog</source><translation>采用新目录</translation></message>
<message><source>Take the new catalog…</source><translation>采用新目录…</translation></message>
<message><source>Take these prices</source><translation>采用这些价格</translation></message>
<message><source>Taken as</source><translation>对应为</translation></message>
<message><source>Taken as a server with 8 × %1 and %2 built-in NICs, each with its own cage. Check these in the parts editor.</source><translation>按配备 8 × %1 和 %2 块内置网卡（各有独立笼位）的服务器处理。请在部件编辑器中核对。</translation></message>
<message><source>Tap</source><translation>分光器</translation></message>
<message><source>Tap split</source><translation>分光比</translation></message>
<message><source>Tapped links</source><translation>分光链路数</translation></message>
<message><source>Tapped links on each: %1.</source><translation>每件的分光链路数：%1。</translation></message>
<message><source>Tax</source><translation>税</translation></message>
<message><source>Tax, freight and interest are not included.</source><translation>不含税费、运费和利息。</translation></message>
<message><source>Telemetry</source><translation>遥测</translation></message>
<message><source>Telemetry platform</source><translation>遥测平台</translation></message>
<message><source>Telemetry platform, for a GPU</source><translation>遥测平台（每卡）</translation></message>
<message><source>Tell from port counters whether the network slowed a job.</source><translation>根据端口计数器判断网络是否拖慢了作业。</translation></message>
<message><source>Tenants %1 and %2 are not kept apart</source><translation>租户 %1 与 %2 未隔离</translation></message>
<message><source>Tenants keep apart in</source><translation>租户隔离级别</translation></message>
<message><source>Tenants together</source><translation>多租户同时运行</translation></message>
<message><source>Tensor parallel</source><translation>张量并行</translation></message>
<message><source>Terms</source><translation>条款</translation></message>
<message><source>Terms and extras</source><translation>商务条件与附加项</translation></message>
<message><source>Test</source><translation>测试</translation></message>
<message><source>Tests</source><translation>测试</translation></message>
<message><source>Text</source><translation>文本</translation></message>
<message><source>Text takes about 4. Images and video take thousands.</source><translation>文本约为 4。图像和视频为数千。</translation></message>
<message><source>That cost leaves out parts with no price.</source><translation>该成本不含没有价格的部件。</translation></message>
<message><source>That costs this job %1 of its time.</source><translation>本作业因此损失 %1 的时间。</translation></message>
<message><source>That does not meet the demand of %1.</source><translation>不能满足 %1的需求。</translation></message>
<message><source>That is %1 for each GPU.</source><translation>折合每卡 %1。</translation></message>
<message><source>That is for %1 servers; the %2 of today need %3 of the %4.</source><translation>这是按 %1 台服务器计算的；当前的 %2 台需要 %4 台中的 %3 台。</translation></message>
<message><source>That is what sizing chose; it has since been changed by hand.</source><translation>这是自动配置的结果；此后已被手动修改。</translation></message>
<message><source>That is with the job retuned. In the baseline's layout it finishes %1 sooner than the baseline.</source><translation>这是重新调优作业后的结果。采用基线的并行布局时，它比基线提前 %1 完成。</translation></message>
<message><source>That is with the job retuned. In the baseline's layout it takes %1 longer than the baseline.</source><translation>这是重新调优作业后的结果。采用基线的并行布局时，它比基线多用 %1。</translation></message>
<message><source>That is with the job retuned: it cannot run in the baseline's layout.</source><translation>这是重新调优作业后的结果：它无法以基线的并行布局运行。</translation></message>
<message><source>That is within %1 of the fastest, which costs %2.</source><translation>与最快的设计相差 %1，后者的成本为 %2。</translation></message>
<message><source>That lead may be off by %1.</source><translation>这一优势可能有 %1 的误差。</translation></message>
<message><source>That link stays in one room, so it is in no trunk.</source><translation>该链路不出机房，因此不在任何主干光缆中。</translation></message>
<message><source>That makes too many links.</source><translation>这样会产生过多链路。</translation></message>
<message><source>That meets the demand of %1.</source><translation>可满足 %1的需求。</translation></message>
<message><source>That needs NICs from the same maker, so flows are hashed instead.</source><translation>这需要同一厂商的网卡，因此改为按流哈希。</translation></message>
<message><source>That test does not fail.</source><translation>该测试并非未通过。</translation></message>
<message><source>The %1 cannot run %2 on %3</source><translation>%1 无法在 %3 上以 %2 运行</translation></message>
<message><source>The %1 does not run %2</source><translation>%1 不支持 %2</translation></message>
<message><source>The %2 has %3 cages for Ethernet. Its other %4 carry cells, and join only the leaves and spines of a scheduled fabric.</source><translation>%2 有 %3 个以太网端口笼。其余 %4 个传输信元，只能连接调度式网络的叶交换机和脊交换机。</translation></message>
<message><source>The %2 servers draw %3 before any switch, and a rack takes %4. So the design has %5 racks, not %6.</source><translation>不算交换机，%2 台服务器已耗电 %3，而每个机柜可供 %4。因此设计有 %5 个机柜，而不是 %6 个。</translation></message>
<message><source>The Bill page lists what each phase buys: group it by phase.</source><translation>在“物料清单”页按分期分组，可查看每期的采购内容。</translation></message>
<message><source>The GPUs are taken as busy all year, and times are predicted by simulation.</source><translation>假定 GPU 全年满负荷运行；时间由仿真预测。</translation></message>
<message><source>The GPUs of one scale-up domain. By default it is what the GPU's racks offer, and at least the job's tensor parallelism.</source><translation>一个机内互连域的 GPU 数。默认为该 GPU 的机柜所提供的数量，且不小于作业的张量并行度。</translation></message>
<message><source>The GPUs that the customer is heading for. Spines and rooms are sized for it, and the rest for today.</source><translation>客户计划达到的 GPU 数。Spine 和机房按该规模配置，其余按当前规模配置。</translation></message>
<message><source>The GPUs' maximum, and the rest of a DGX H100 for every eight</source><translation>GPU 的最大功耗，每 8 卡另加 DGX H100 其余部分的功耗</translation></message>
<message><source>The IPv4 range of numbered links between switches.</source><translation>交换机之间有编号链路的 IPv4 地址范围。</translation></message>
<message><source>The IPv4 range of the hosts' ports. Half is for the compute network, and a quarter each for storage and the front end. Each rail and plane has a subnet of it.</source><translation>主机端口的 IPv4 地址范围。一半用于计算网络，存储网络和前端网络各占四分之一。每个轨道和平面各有其中一个子网。</translation></message>
<message><source>The IPv4 range of the out-of-band address plan.</source><translation>带外地址规划的 IPv4 地址段。</translation></message>
<message><source>The IPv4 range of the switches' own addresses.</source><translation>交换机自身地址的 IPv4 范围。</translation></message>
<message><source>The IT load of servers and networks, without cooling.</source><translation>服务器和网络的 IT 负载，不含制冷。</translation></message>
<message><source>The KV cache's share of the GPU memory that weights and workspace leave.</source><translation>权重和工作区之外的显存中，KV 缓存所占的比例。</translation></message>
<message><source>The NIC %1 does not run the transport %2.</source><translation>网卡 %1 不支持传输方式 %2。</translation></message>
<message><source>The NIC does not run its transport</source><translation>网卡不支持其传输方式</translation></message>
<message><source>The NIC sends pauses: it cannot pass data on to its host fast enough. Look at its PCIe link and firmware.</source><translation>网卡在发送暂停帧：它来不及把数据交给主机。请检查其 PCIe 链路和固件。</translation></message>
<message><source>The NICs of %1 cannot be split into %2 planes.</source><translation>%1 的网卡无法拆分为 %2 个平面。</translation></message>
<message><source>The NICs of every server.</source><translation>每台服务器的网卡。</translation></message>
<message><source>The NICs' own rate</source><translation>网卡自身的速率</translation></message>
<message><source>The NICs' rate costs %1</source><translation>网卡速率造成 %1 的损失</translation></message>
<message><source>The SHARP aggregation manager runs, and the library has its SHARP plug-in.</source><translation>SHARP 聚合管理器正在运行，且通信库装有 SHARP 插件。</translation></message>
<message><source>The accelerator. One that is sold by the rack brings its racks, and a named server gives way to its maker's model with this GPU.</source><translation>加速器。按机柜销售的加速器会带来其机柜；已指定的服务器会换成同一厂商搭载此 GPU 的型号。</translation></message>
<message><source>The allocated draw of one supply, in its NetBox device type</source><translation>其 NetBox 设备类型中单个电源的分配功率</translation></message>
<message><source>The alternatives</source><translation>替代方案</translation></message>
<message><source>The alternatives, once settled</source><translation>各替代方案（稳定后）</translation></message>
<message><source>The answer waits for the acceptance tests.</source><translation>结论需等待验收测试完成。</translation></message>
<message><source>The audit lists all that the import found. The first: %2</source><translation>审计中列出了导入时发现的全部故障。第一个：%2</translation></message>
<message><source>The axis whose ranks lie farthest apart, so that its traffic crosses pods and rooms.</source><translation>各 rank 相距最远的维度，其流量会跨越 Pod 和机房。</translation></message>
<message><source>The bandwidth of one NIC, where each server has %1: check NCCL_IB_HCA and the topology file.</source><translation>带宽只相当于一块网卡，而每台服务器有 %1 块：请检查 NCCL_IB_HCA 和拓扑文件。</translation></message>
<message><source>The batch of %1 sequences is assumed. Ask for the real one: a larger batch can be much faster.</source><translation>每批 %1 条序列是假设值。请确认实际批大小：更大的批可能快得多。</translation></message>
<message><source>The best layout: %1.</source><translation>最佳布局：%1。</translation></message>
<message><source>The best must pass the tests</source><translation>最优设计须通过测试</translation></message>
<message><source>The blueprint %1 is not on this machine</source><translation>本机上没有蓝图 %1</translation></message>
<message><source>The blueprint's settings</source><translation>蓝图的设置</translation></message>
<message><source>The buffer cannot hold the headroom</source><translation>缓存容纳不下预留量</translation></message>
<message><source>The cable's share only: the platform's own profile, with the chip's delays, is several times larger</source><translation>仅为线缆所需的部分：平台自带的配置计入了芯片时延，要大数倍</translation></message>
<message><source>The cables take %1; the longest is %2, at %3.</source><translation>线缆耗时 %1；最长的是 %2，长 %3。</translation></message>
<message><source>The calibration to %1 is removed.</source><translation>已移除按 %1 所做的校准。</translation></message>
<message><source>The catalog does not say what ports the %1 has.</source><translation>目录未说明 %1 有哪些端口。</translation></message>
<message><source>The catalog has no %1 "%2". It has: %3.</source><translation>目录中没有%1“%2”。现有：%3。</translation></message>
<message><source>The catalog has no optics or cables from %1, so they are generic.</source><translation>目录中没有 %1 的光模块或线缆，因此使用通用部件。</translation></message>
<message><source>The catalog has no part “%1”.</source><translation>目录中没有部件“%1”。</translation></message>
<message><source>The catalog has no switch from "%1". It has: %2.</source><translation>目录中没有“%1”的交换机。现有：%2。</translation></message>
<message><source>The catalog has no “%1”. It is taken as %2, by “%3”.</source><translation>目录中没有“%1”。根据“%3”，将其视为 %2。</translation></message>
<message><source>The catalog knows none for %2 and %3, so the bill lists a stand-in. Ask the vendor whether it is sold so.</source><translation>目录中没有 %2 和 %3 的订货号，因此物料清单列出的是占位部件。请向厂商确认是否有此配置。</translation></message>
<message><source>The catalog part that every device of the group is.</source><translation>组内每台设备所用的目录部件。</translation></message>
<message><source>The catalog switch for the leaves, and for spines and cores unless they have their own.</source><translation>Leaf 所用的目录交换机；Spine 和核心交换机未另行指定时也使用它。</translation></message>
<message><source>The catalog switch of a separate storage network. By default it is the vendor's that makes it cheapest.</source><translation>独立存储网络所用的目录交换机。默认选用该厂商总价最低的型号。</translation></message>
<message><source>The catalog switch of the front end. By default it is the vendor's that makes it cheapest.</source><translation>前端网络所用的目录交换机。默认选用该厂商总价最低的型号。</translation></message>
<message><source>The ceiling</source><translation>并发上限</translation></message>
<message><source>The ceiling is %1 concurrent users. More keep the target only because the fabric slows their answers, and are not counted. The limit: %2.</source><translation>并发上限为 %1 个用户。更多用户之所以仍能达标，只是因为网络拖慢了回答，故不计入。瓶颈：%2。</translation></message>
<message><source>The chance that a draft token is right, if those before it were. The default is an assumption.</source><translation>在之前的草稿都正确时，一个草稿 token 正确的概率。默认值是假设。</translation></message>
<message><source>The cheaper designs within the limits fail a test.</source><translation>限制范围内更便宜的设计未通过测试。</translation></message>
<message><source>The cheapest</source><translation>最便宜的</translation></message>
<message><source>The cheapest design is %1. It costs %2 and takes %3.</source><translation>最便宜的设计是 %1。成本为 %2，用时 %3。</translation></message>
<message><source>The cheapest design is %1. It costs %2, and its ceiling is %3.</source><translation>最便宜的设计是 %1。造价 %2，并发上限为 %3。</translation></message>
<message><source>The checks found no error, but the acceptance tests are still to be simulated before ordering.</source><translation>检查未发现错误，但下单前仍需对验收测试进行仿真。</translation></message>
<message><source>The choices hold for this file only</source><translation>这些选择仅对此文件有效</translation></message>
<message><source>The clipboard</source><translation>剪贴板</translation></message>
<message><source>The clocks may disagree by %1, and the slow spells last only %2.</source><translation>时钟可能相差 %1，而变慢的时段只持续 %2。</translation></message>
<message><source>The cluster grows from %1 to %2 GPUs in %3 phases. At today's prices its network costs %4 in all, of which %5 is due now.</source><translation>集群分 %3 期从 %1 卡扩容至 %2 卡。按当前价格，网络总投入为 %4，其中首期 %5。</translation></message>
<message><source>The cluster has %1, in %2.</source><translation>集群由 %2 组成，共 %1。</translation></message>
<message><source>The cluster is for training. We judge it by a run of %1, for which we assume %2 tokens.</source><translation>本集群用于模型训练。评估以 %1 为例，训练数据量假设为 %2 token。</translation></message>
<message><source>The cluster is to run the customer's own training job.</source><translation>本集群用于运行客户自有的训练作业。</translation></message>
<message><source>The cluster is to serve %1.</source><translation>本集群用于提供 %1 的推理服务。</translation></message>
<message><source>The cluster is to train %1 on %2 tokens, and to serve %3.</source><translation>本集群用于以 %2 token 训练 %1，并提供 %3 的推理服务。</translation></message>
<message><source>The cluster is to train %1 on %2 tokens, and to serve it.</source><translation>本集群用于以 %2 token 训练 %1，并提供其推理服务。</translation></message>
<message><source>The cluster is to train %1 on %2 tokens.</source><translation>本集群用于以 %2 token 训练 %1。</translation></message>
<message><source>The cluster serves %1 to about %2 users at once</source><translation>集群可同时为约 %2 名用户提供 %1 推理服务</translation></message>
<message><source>The cluster serves %1 to about %2 users at once, within targets of %3 to the first token and %4 between tokens.</source><translation>在首 token 时延不超过 %3、token 间隔不超过 %4 的目标下，%1 推理服务可支持约 %2 个并发用户。</translation></message>
<message><source>The clusters differ in their GPUs, so each cost is scaled to the work of the largest.</source><translation>各集群的 GPU 不同，因此各项成本均按最大集群的工作量折算。</translation></message>
<message><source>The collective library is %1, with its defaults but for the variables in each command.</source><translation>集合通信库为 %1，除各命令中的变量外均用默认值。</translation></message>
<message><source>The collective needs %1 GPUs, and the design has %2.</source><translation>该集合通信需要 %1 个 GPU，而设计只有 %2 个。</translation></message>
<message><source>The collective needs %1 GPUs, and the failures in force leave %2.</source><translation>该集合通信需要 %1 个 GPU，而计入生效中的故障后只剩 %2 个。</translation></message>
<message><source>The collective, where the log does not name it.</source><translation>日志未指明时的集合通信类型。</translation></message>
<message><source>The coloured links hold the job back</source><translation>着色的链路拖慢了作业</translation></message>
<message><source>The commands are those for NVIDIA's GPUs. For these, use their maker's programs with the same ranks and sizes.</source><translation>这些命令适用于 NVIDIA 的 GPU。对于本设计的 GPU，请使用其厂商的程序，并保持相同的进程数和消息大小。</translation></message>
<message><source>The compute NIC from the catalog, in place of the server's own.</source><translation>目录中的计算网卡，用以取代服务器自带的网卡。</translation></message>
<message><source>The compute network cannot be ordered as it stands</source><translation>计算网络目前无法直接订购</translation></message>
<message><source>The compute network carries the traffic between GPUs, and so sets the pace of a job.</source><translation>计算网络（参数面）承载卡间通信，直接影响作业速度。</translation></message>
<message><source>The compute network has %1 separate parts, and Slurm starts no job across them.</source><translation>计算网络分为 %1 个互不相连的部分，Slurm 不会跨这些部分启动作业。</translation></message>
<message><source>The compute network has no linked switch, so it has no queues.</source><translation>计算网络中没有已连接的交换机，因此没有队列。</translation></message>
<message><source>The compute network was irregular, and is regular now.</source><translation>计算网络原先不规则，现已规整。</translation></message>
<message><source>The compute times of %1 hold for one size of job, so it cannot be scaled.</source><translation>%1 的计算时间只适用于一种作业规模，因此无法缩放。</translation></message>
<message><source>The cost leaves out %2 of them.</source><translation>成本未计入其中 %2 件。</translation></message>
<message><source>The counter %1 is read as: %2.</source><translation>计数器 %1 读作：%2。</translation></message>
<message><source>The counters and the steps cover different times: their starts are %1 apart. If the clocks or time zones differ, give the offset.</source><translation>计数器和各步覆盖的时间不同：两者的起点相差 %1。如果时钟或时区不同，请给出偏移量。</translation></message>
<message><source>The counters are sampled every %1, too seldom to tell slow steps from their neighbours.</source><translation>计数器每 %1 采样一次，频率太低，无法区分慢步与相邻的步。</translation></message>
<message><source>The counters cover too few steps to know the job's usual pace.</source><translation>计数器覆盖的步数太少，无法得知作业的正常节奏。</translation></message>
<message><source>The counts are read as running totals.</source><translation>计数按累计值读取。</translation></message>
<message><source>The counts rise and fall, so they are read as counts for each interval.</source><translation>计数有升有降，因此按每个间隔的计数读取。</translation></message>
<message><source>The course of a failure</source><translation>故障过程</translation></message>
<message><source>The currency of every figure, as a code such as EUR. The catalog is in dollars, so any other needs an exchange rate.</source><translation>所有金额的币种，用 EUR 这样的代码表示。目录以美元计价，其他币种需要汇率。</translation></message>
<message><source>The customer is not named.</source><translation>尚未填写客户名称。</translation></message>
<message><source>The customer's address and contact, on any lines.</source><translation>客户的地址和联系人，可分多行。</translation></message>
<message><source>The customer's own training step was not available</source><translation>未取得客户自有的训练步骤</translation></message>
<message><source>The damaged record %1 is ignored</source><translation>已忽略损坏的记录 %1</translation></message>
<message><source>The dashed line is the ceiling.</source><translation>虚线为并发上限。</translation></message>
<message><source>The date on the cover, as it should read. By default it is the day of the export.</source><translation>封面上的日期，按所填内容显示。默认为导出当天。</translation></message>
<message><source>The delay of one switch with its link. By default it follows the transport.</source><translation>一台交换机及其链路的时延。默认取决于传输方式。</translation></message>
<message><source>The demand of %1 is met. GPUs needed: %2 of %3.</source><translation>%1的需求已满足。所需 GPU：%2 / %3。</translation></message>
<message><source>The demand of %1 is not met, though %2 GPUs would do with a wider path to the users.</source><translation>%1的需求未满足；若通往用户的路径更宽，%2 个 GPU 即可。</translation></message>
<message><source>The demand of %1 is not met: it needs %2 GPUs, and has %3.</source><translation>%1的需求未满足：需要 %2 个 GPU，现有 %3 个。</translation></message>
<message><source>The design</source><translation>设计方案</translation></message>
<message><source>The design and its figures are made without it.</source><translation>本设计及其数据均未考虑该项。</translation></message>
<message><source>The design at a glance.</source><translation>整体组网图。</translation></message>
<message><source>The design departs from %1</source><translation>设计偏离了 %1</translation></message>
<message><source>The design does not fit the address ranges that were given, so its address plan is still to be agreed.</source><translation>给定的地址段容纳不下本设计，地址规划有待商定。</translation></message>
<message><source>The design does not grow.</source><translation>该设计没有扩容计划。</translation></message>
<message><source>The design fails this test. %1</source><translation>设计未通过此项测试。%1</translation></message>
<message><source>The design follows the architecture “%1”.</source><translation>本设计遵循“%1”架构。</translation></message>
<message><source>The design has changed since this sweep. Run it again.</source><translation>本次扫描之后设计已有改动。请重新运行。</translation></message>
<message><source>The design has more GPUs already.</source><translation>设计现有的 GPU 已多于此数。</translation></message>
<message><source>The design has no InfiniBand network that an appliance of the catalog can manage.</source><translation>设计中没有可由目录内设备管理的 InfiniBand 网络。</translation></message>
<message><source>The design has no cores.</source><translation>设计中没有核心交换机。</translation></message>
<message><source>The design has no device "%1".</source><translation>设计中没有设备“%1”。</translation></message>
<message><source>The design has no device called "%1".</source><translation>设计中没有名为“%1”的设备。</translation></message>
<message><source>The design has no devices yet.</source><translation>设计中还没有设备。</translation></message>
<message><source>The design has no group or device called "%1".</source><translation>设计中没有名为“%1”的组或设备。</translation></message>
<message><source>The design has no links "%1".</source><translation>设计中没有链路“%1”。</translation></message>
<message><source>The design has no separate front end.</source><translation>设计中没有独立的前端网络。</translation></message>
<message><source>The design has no separate storage network.</source><translation>设计中没有独立的存储网络。</translation></message>
<message><source>The design has no servers.</source><translation>设计中没有服务器。</translation></message>
<message><source>The design has no spines.</source><translation>设计中没有 Spine。</translation></message>
<message><source>The design has no such finding as "%1".</source><translation>设计中没有“%1”这项检查结果。</translation></message>
<message><source>The design has nothing that this test could measure.</source><translation>设计中没有此项测试可测量的内容。</translation></message>
<message><source>The design has only one room.</source><translation>该设计只有一个机房。</translation></message>
<message><source>The design has other GPUs than the run, and perhaps faster NICs.</source><translation>设计中的 GPU 与此次运行不同，网卡也可能更快。</translation></message>
<message><source>The design is just past a step in cost, at %1 GPUs</source><translation>设计刚刚越过 %1 个 GPU 处的成本台阶</translation></message>
<message><source>The design is ready to order</source><translation>本设计已具备下单条件</translation></message>
<message><source>The design is sound, and its prices are to be confirmed</source><translation>本设计可行，价格有待确认</translation></message>
<message><source>The design is still being laid out. Try again in a moment.</source><translation>设计仍在布局中，请稍后再试。</translation></message>
<message><source>The design itself does not pass every test</source><translation>设计本身并未通过所有测试</translation></message>
<message><source>The design keeps its settings, but cannot be compared with it.</source><translation>设计保留其设置，但无法与蓝图比较。</translation></message>
<message><source>The design may be this much slower than the fastest, as in 5%.</source><translation>设计最多可比最快者慢这么多，例如 5%。</translation></message>
<message><source>The design needs %1 racks</source><translation>该设计需要 %1 个机柜</translation></message>
<message><source>The design needs %3 of them.</source><translation>该设计需要 %3 件。</translation></message>
<message><source>The design no longer has %1, so your changes to it are gone.</source><translation>设计中已没有 %1，您对它的修改已丢弃。</translation></message>
<message><source>The design no longer has %1, which you had moved.</source><translation>设计中已没有您移动过的 %1。</translation></message>
<message><source>The design passes every check.</source><translation>该设计通过了所有检查。</translation></message>
<message><source>The design report has %1 pages.</source><translation>设计报告共 %1 页。</translation></message>
<message><source>The design rests on these requirements. Please confirm those that we have assumed.</source><translation>本设计以下列需求为依据。标为“假设”的各项，请予确认。</translation></message>
<message><source>The design takes %1 and draws about %2</source><translation>本设计占用 %1，功耗约 %2</translation></message>
<message><source>The design that serves most users is %1. It costs %2, and its ceiling is %3.</source><translation>服务用户最多的设计是 %1。造价 %2，并发上限为 %3。</translation></message>
<message><source>The design would have %1 %2; the limit is %3.</source><translation>该设计将有 %1 个%2；上限为 %3。</translation></message>
<message><source>The difference lies within the range of the prediction: ask for a measured run.</source><translation>差额在预测的误差范围之内：请索取实测结果。</translation></message>
<message><source>The drawing as one slide</source><translation>拓扑图（单页幻灯片）</translation></message>
<message><source>The drawing for draw.io</source><translation>拓扑图（draw.io）</translation></message>
<message><source>The drawing has no annotation "%1".</source><translation>图中没有标注“%1”。</translation></message>
<message><source>The earlier file</source><translation>较早的文件</translation></message>
<message><source>The empty cell is taken as merged with “%1” above it.</source><translation>空单元格视为与上方的“%1”合并。</translation></message>
<message><source>The energy of a job or of tokens is that of the IT load. Facility power and the cost over the years include cooling, at a PUE of %1.</source><translation>作业和 token 的耗电量仅按 IT 负载计。机房总功率和多年总成本含制冷，按 PUE %1 计。</translation></message>
<message><source>The equipment takes %1 in %2, and draws %3.</source><translation>设备占用 %2中的 %1，功耗为 %3。</translation></message>
<message><source>The export failed.</source><translation>导出失败。</translation></message>
<message><source>The export netbox also writes the site, makers, roles, types and console ports that this sheet needs.</source><translation>导出格式 netbox 还会写出此表所需的站点、厂商、角色、类型和控制台端口。</translation></message>
<message><source>The fabric as a whole costs %1</source><translation>网络整体造成 %1 的损失</translation></message>
<message><source>The fabric has no port left for its managers</source><translation>网络没有剩余端口可接其管理器</translation></message>
<message><source>The fabric is in use for %1 of this time.</source><translation>这段时间中网络有 %1 在使用。</translation></message>
<message><source>The failures stop serving</source><translation>故障使推理服务停止</translation></message>
<message><source>The failures stop the job</source><translation>故障使作业停止</translation></message>
<message><source>The fastest</source><translation>最快的</translation></message>
<message><source>The fastest design is %1. It costs %2 and takes %3.</source><translation>最快的设计是 %1。成本为 %2，用时 %3。</translation></message>
<message><source>The fewest are between %1 and %2.</source><translation>最少的是 %1 与 %2 之间。</translation></message>
<message><source>The fewest leaves that take all hosts, the ports kept free and their uplinks.</source><translation>能容纳全部主机、预留端口及其上行链路的最少 Leaf。</translation></message>
<message><source>The fewest leaves, in pairs, that take these hosts and their uplinks.</source><translation>能容纳这些主机及其上行链路的最少 Leaf，成对配置。</translation></message>
<message><source>The field “%1” has no unit to choose.</source><translation>字段“%1”没有可选的单位。</translation></message>
<message><source>The field “%1” takes one of the units %2.</source><translation>字段“%1”的单位须为 %2 之一。</translation></message>
<message><source>The figure is on the clipboard.</source><translation>此图已复制到剪贴板。</translation></message>
<message><source>The figures here are those of “%1”.</source><translation>以下指标为方案“%1”的数据。</translation></message>
<message><source>The figures include failures</source><translation>数值已计入故障</translation></message>
<message><source>The file does not say how a cage splits, so up to four ports are assumed.</source><translation>文件未说明笼位如何拆分，假定最多四个端口。</translation></message>
<message><source>The file does not say how far apart its rooms are, so it is %1 m.</source><translation>文件未说明机房之间的距离，因此取 %1 m。</translation></message>
<message><source>The file has %1 pods, hosts or models. The figures are those of one, on average.</source><translation>文件包含 %1 个 Pod、主机或模型。所示数据为单个的平均值。</translation></message>
<message><source>The file has no draw, only ratings of supplies at most, so the power is an estimate.</source><translation>文件没有功耗，至多只有电源额定值，因此功耗为估算值。</translation></message>
<message><source>The file has no draw. Give the part a power figure.</source><translation>文件没有功耗。请为该部件填写功耗。</translation></message>
<message><source>The file has no weight, so 12 kg for each rack unit is assumed.</source><translation>文件未给出重量，按每 U 12 kg 假定。</translation></message>
<message><source>The file is not UTF-8, and is read as %1. If names look garbled, choose its encoding (--encoding).</source><translation>文件不是 UTF-8，按 %1 读取。若名称出现乱码，请指定其编码（--encoding）。</translation></message>
<message><source>The file lists no data interface, so a NIC with 2 × 100G is assumed.</source><translation>文件未列出数据接口，假定有一块 2 × 100G 网卡。</translation></message>
<message><source>The file names no GPU, so this is taken as a storage node.</source><translation>文件未指明 GPU，因此按存储节点处理。</translation></message>
<message><source>The file shows no rate of requests, so the settings give the demand.</source><translation>文件未体现请求速率，因此需求由设置给出。</translation></message>
<message><source>The file's prices replace those typed for the same parts.</source><translation>文件中的价格将取代为相同部件手工输入的价格。</translation></message>
<message><source>The file's rows hold buying prices. Tick “Show buying prices” to see how it was read, what was assumed, and why a row or the whole file was not taken.</source><translation>文件各行含有进价。勾选“显示进价”可查看读取方式、所作假设，以及某一行或整个文件未被采用的原因。</translation></message>
<message><source>The files hosts, hosts-placed and addresses come with these criteria. A host of a rack-scale system is a tray.</source><translation>本验收标准随附 hosts、hosts-placed 和 addresses 三个文件。整机柜系统中，一个托盘即一台主机。</translation></message>
<message><source>The first</source><translation>首期</translation></message>
<message><source>The first %1 differences are listed; “weft-cli wiring” lists them all.</source><translation>已列出前 %1 处差异；“weft-cli wiring”会全部列出。</translation></message>
<message><source>The first %1 of %2; the saved file has them all.</source><translation>%2 项中的前 %1 项；保存的文件包含全部内容。</translation></message>
<message><source>The first and the last AS number, as in 64512-65534. Each switch has one of its own.</source><translation>第一个和最后一个 AS 号，例如 64512-65534。每台交换机各用一个。</translation></message>
<message><source>The first phase buys %1 spines and cores, where today's GPUs alone would need %2. Their free ports are kept for the later phases.</source><translation>首期即采购 %1 台 Spine 和核心交换机，而仅按首期规模只需 %2 台。空闲端口留给后续各期。</translation></message>
<message><source>The first phase buys %1 spines, where today's GPUs alone would need %2. Their free ports are kept for the later phases.</source><translation>首期即采购 %1 台 Spine 交换机，而仅按首期规模只需 %2 台。空闲端口留给后续各期。</translation></message>
<message><source>The first phase buys %1 switches above the leaves, which only the later phases need.</source><translation>首期购入 %1 台 Leaf 之上的交换机，供后续各期使用。</translation></message>
<message><source>The first phase of growth, with the later ones as options, or all of them.</source><translation>只计首期并将后续各期列为可选项，或计入全部分期。</translation></message>
<message><source>The first power of two that takes all uplinks, with %1 on each.</source><translation>能接入全部上行链路的第一个 2 的幂，每台接 %1 条。</translation></message>
<message><source>The first row is read as data, not as headings.</source><translation>第一行按数据读取，而非列名。</translation></message>
<message><source>The first: %1.</source><translation>第一项：%1。</translation></message>
<message><source>The format, where the extension does not say it: %1, all.</source><translation>扩展名不能说明时使用的格式：%1、all。</translation></message>
<message><source>The front end can share only a compute network that is one Ethernet fabric.</source><translation>前端网络只能与单一以太网平面的计算网络共用交换机。</translation></message>
<message><source>The front end joins the out-of-band switches</source><translation>带外交换机经由前端网络互联</translation></message>
<message><source>The front-end network carries logins, job control and users' requests.</source><translation>前端网络（业务面）承载登录、作业调度和用户请求。</translation></message>
<message><source>The gap rests on estimated prices. To decide, ask for a firm price of: %1.</source><translation>该差距基于估算价格。如需定夺，请索取以下部件的正式报价：%1。</translation></message>
<message><source>The gaps are kept for later phases.</source><translation>空位留给后续各期。</translation></message>
<message><source>The groups in %1 need %2 GPUs, and the job has %3.</source><translation>%1 中的各组需要 %2 个 GPU，而作业有 %3 个。</translation></message>
<message><source>The halls are pinned; each holds %1 servers.</source><translation>机房数已固定；每个机房放置 %1 台服务器。</translation></message>
<message><source>The headroom is too small for a link of %1</source><translation>预留缓存不足以支持 %1 的链路</translation></message>
<message><source>The hidden sheet “%1” is not read.</source><translation>未读取隐藏的工作表“%1”。</translation></message>
<message><source>The hottest gives off %1, and air takes about %2. Say how the site is cooled.</source><translation>最热的机柜发热 %1，而风冷约能带走 %2。请指明站点的制冷方式。</translation></message>
<message><source>The hottest gives off %1, and air takes about %2. The site's cooling is to be confirmed.</source><translation>最热的机柜发热 %1，而风冷约可带走 %2。机房的制冷方式有待确认。</translation></message>
<message><source>The imported port names and cable lengths no longer apply.</source><translation>导入的端口名称和线缆长度不再适用。</translation></message>
<message><source>The in-place and out-of-place times differ by %1, so something varies: other jobs, or a flapping link.</source><translation>原地与非原地操作的时间相差 %1，说明存在波动：其他作业，或链路抖动。</translation></message>
<message><source>The incast before and after tuning</source><translation>调优前后的多打一</translation></message>
<message><source>The incast that is plotted, and the largest that the tuner prepares for beside the job's own.</source><translation>图中绘制的多打一规模，也是调优器在作业自身之外要应对的最大规模。</translation></message>
<message><source>The interrupted collective (%1) never ends.</source><translation>被打断的集合通信（%1）永远无法结束。</translation></message>
<message><source>The interrupted collective (%1) takes %2 in place of %3.</source><translation>被打断的集合通信（%1）耗时 %2，而非 %3。</translation></message>
<message><source>The job</source><translation>作业</translation></message>
<message><source>The job cannot run</source><translation>作业无法运行</translation></message>
<message><source>The job cannot run even without a failure. "weft-cli check" says why.</source><translation>即使没有故障，作业也无法运行。“weft-cli check”会说明原因。</translation></message>
<message><source>The job cannot run even without the failures.</source><translation>即使没有这些故障，作业也无法运行。</translation></message>
<message><source>The job does not fit in GPU memory</source><translation>作业超出 GPU 显存</translation></message>
<message><source>The job does not fit in the memory of these GPUs. If it did, it would take about %1.</source><translation>该作业超出这些 GPU 的显存容量。若显存足够，约需 %1。</translation></message>
<message><source>The job follows the model until workload-file is set again.</source><translation>在重新设置 workload-file 之前，作业按模型计算。</translation></message>
<message><source>The job goes on without a break.</source><translation>作业不间断地继续运行。</translation></message>
<message><source>The job hangs and cannot restart. %1</source><translation>作业挂起且无法重启。%1</translation></message>
<message><source>The job hangs and restarts, which costs %1 (%2).</source><translation>作业挂起后重启，代价为 %1（%2）。</translation></message>
<message><source>The job is predicted from the shape of the model instead.</source><translation>改按模型结构预测该作业。</translation></message>
<message><source>The job is predicted to take about %1.</source><translation>预计作业约需 %1。</translation></message>
<message><source>The job is the customer's own training step</source><translation>作业为客户自有的训练步骤</translation></message>
<message><source>The job is the step in %1</source><translation>作业为 %1 中的一步</translation></message>
<message><source>The job is timed in %2.</source><translation>作业按 %2 计时。</translation></message>
<message><source>The job is training. To judge serving instead, set the workload to serving.</source><translation>这里的作业是训练。如需评估推理服务，请将工作负载设为推理服务。</translation></message>
<message><source>The job must finish in this time.</source><translation>作业必须在此时间内完成。</translation></message>
<message><source>The job runs as %3 with a batch of %4.</source><translation>作业以 %3 运行，批大小为 %4。</translation></message>
<message><source>The job runs on %1.</source><translation>作业在 %1 上运行。</translation></message>
<message><source>The job runs on no design. %1</source><translation>作业在任何设计上都无法运行。%1</translation></message>
<message><source>The job runs on no variant.</source><translation>作业在任何方案上都无法运行。</translation></message>
<message><source>The job sends nothing over it.</source><translation>作业不经它发送任何数据。</translation></message>
<message><source>The job sends nothing that way.</source><translation>作业没有流量经过那里。</translation></message>
<message><source>The job uses %1 of the %2 GPUs.</source><translation>作业使用 %2 个 GPU 中的 %1 个。</translation></message>
<message><source>The job waits for NICs of %1, on this link and on those like it.</source><translation>在这条及同类链路上，作业受限于 %1 网卡。</translation></message>
<message><source>The job waits for this NIC, whose rate costs %1 of its time. Faster NICs, or a layout that sends less, would save it.</source><translation>作业在等待这块网卡，其速率耗去作业时间的 %1。改用更快的网卡或通信量更少的并行布局即可省下。</translation></message>
<message><source>The job's GPUs send in random pairs while the other jobs' run incasts.</source><translation>本作业的 GPU 随机配对发送，其他作业的 GPU 运行多打一。</translation></message>
<message><source>The job's step times, as CSV or XLSX.</source><translation>作业的步时，CSV 或 XLSX 格式。</translation></message>
<message><source>The job's steps are drawn here.</source><translation>作业的各步显示在这里。</translation></message>
<message><source>The job's time has not been checked against measurements.</source><translation>作业时间尚未经实测验证。</translation></message>
<message><source>The job's time is simulated, and is likely to lie in the range of %1. Four in five similar published runs fall within such a range.</source><translation>作业时间为仿真结果，预计在 %1之间。同类公开实测中有八成落在这样的范围内。</translation></message>
<message><source>The job's traffic needs more links between the switches, or a placement that keeps it off them.</source><translation>作业的流量需要交换机之间有更多链路，或者需要一种避开这些链路的放置方式。</translation></message>
<message><source>The job's transfers stay inside the servers, so no link of the network carries them.</source><translation>作业的传输都在服务器内部完成，不经过任何网络链路。</translation></message>
<message><source>The jobs need %1 GPUs, and the design has %2.</source><translation>这些作业需要 %1 个 GPU，而设计只有 %2 个。</translation></message>
<message><source>The kind of cable or optics for these links alone.</source><translation>仅用于这些链路的线缆或光模块类型。</translation></message>
<message><source>The lab has %1 nodes, and one Linux bridge manages at most %2. Start a part of it with containerlab's --node-filter.</source><translation>此实验环境有 %1 个节点，而一个 Linux 网桥最多管理 %2 个。请用 containerlab 的 --node-filter 启动其中一部分。</translation></message>
<message><source>The language of reports, quotes, slides and workbooks. By default it is the window's.</source><translation>报告、报价单、幻灯片和工作簿的语言。默认与窗口相同。</translation></message>
<message><source>The largest differences in parts</source><translation>主要部件差异</translation></message>
<message><source>The largest loss is %1, at %2.</source><translation>最大的损失是%1，占 %2。</translation></message>
<message><source>The largest message is only %1, where latency still counts. Run up to 8 GiB.</source><translation>最大的消息只有 %1，时延仍有明显影响。请运行到 8 GiB。</translation></message>
<message><source>The last of %1 flows ends after %2; the median takes %3 and the 99th percentile %4.</source><translation>%1 条流中最后一条在 %2 后结束；中位数为 %3，第 99 百分位为 %4。</translation></message>
<message><source>The later file</source><translation>较新的文件</translation></message>
<message><source>The layer of its network that the switch belongs to.</source><translation>该交换机在其网络中所属的层。</translation></message>
<message><source>The layout in force is the best: %1.</source><translation>当前布局即为最佳：%1。</translation></message>
<message><source>The lead times known so far are up to %1 weeks. We confirm those of the other goods before an order.</source><translation>目前已知的交货期最长为 %1 周，其余货物的交货期将在下单前确认。</translation></message>
<message><source>The least share of its fair rate that the slowest 1% of flows get.</source><translation>最慢的 1% 的流至少应获得其公平速率的比例。</translation></message>
<message><source>The least share of the NIC's line rate.</source><translation>至少应达到网卡线速的比例。</translation></message>
<message><source>The least share of the line rate, for the slowest pair.</source><translation>最慢的一对至少应达到线速的比例。</translation></message>
<message><source>The least share of the scale-up link's rate.</source><translation>至少应达到机内互连链路速率的比例。</translation></message>
<message><source>The leaves are now %1.</source><translation>Leaf 交换机的收敛比现为 %1。</translation></message>
<message><source>The leaves have no %1 ports</source><translation>Leaf 没有 %1 端口</translation></message>
<message><source>The leaves have no uplinks, so oversubscription does not apply.</source><translation>Leaf 交换机没有上行链路，因此收敛比不适用。</translation></message>
<message><source>The leaves now have uplinks to spare.</source><translation>Leaf 交换机的上行链路现在有富余。</translation></message>
<message><source>The leaves stay at %1, the nearest ratio that even uplinks allow.</source><translation>Leaf 保持 %1，这是上行链路均匀分配时最接近的收敛比。</translation></message>
<message><source>The length is the run between the racks with slack, rounded up to one that is sold.</source><translation>长度为机柜间的走线距离加余量，向上取整到在售长度。</translation></message>
<message><source>The length of each trunk between two rooms. Where halls meet in a core room, from hall to hall is twice this.</source><translation>两个机房之间每条主干的长度。若各机房在核心机房汇合，机房之间的距离为此值的两倍。</translation></message>
<message><source>The library uses only the compute NICs. Where hosts have other RDMA devices, as for storage, list the compute ones in NCCL_IB_HCA.</source><translation>通信库只使用计算网卡。若主机还有其他 RDMA 设备（如用于存储的），请在 NCCL_IB_HCA 中列出计算网卡。</translation></message>
<message><source>The limit is %1.</source><translation>瓶颈是 %1。</translation></message>
<message><source>The limits allow for the error of the prediction: %1 for one pair of NICs, %2 for many pairs and for collectives from 1 GB (%3 on rack-scale systems), and %4 for smaller ones and for a pair in a host. Latencies and recovery times were not compared with measurements, and may be %5 longer. Where paths are hashed, this is counted from the worst of the simulated runs.</source><translation>限值已计入预测误差：单对网卡为 %1；多对网卡及 1 GB 以上的集合通信为 %2（整机柜系统为 %3）；更小的消息及主机内的一对为 %4。时延和恢复时间未经实测对比，允许长 %5。采用哈希选路时，以仿真中最差的一次为基准。</translation></message>
<message><source>The line of a table's headings, or 0 if it has none.</source><translation>表格列名所在的行；没有列名则为 0。</translation></message>
<message><source>The line's quantity; 1 by default.</source><translation>该项的数量，默认为 1。</translation></message>
<message><source>The link at %1 goes down in %2 of %3 slow steps, and in %4 of %5 others.</source><translation>%1 的链路在 %3 个慢步中的 %2 个里中断，在其他 %5 步中的 %4 个里中断。</translation></message>
<message><source>The link ends at “%1”, not at another node.</source><translation>该链路止于“%1”，而不是另一个节点。</translation></message>
<message><source>The link has no speed, and is given the usual %1.</source><translation>该链路没有速率，按常见的 %1 处理。</translation></message>
<message><source>The link is already on line %1.</source><translation>该链路已出现在第 %1 行。</translation></message>
<message><source>The link leads out of the lab, not to another node.</source><translation>该链路通向实验环境之外，而非另一个节点。</translation></message>
<message><source>The links between switches are oversubscribed: %1 is full.</source><translation>交换机之间的链路存在收敛：%1 已满。</translation></message>
<message><source>The links to the cores are oversubscribed %1, which saves switches and optics.</source><translation>至核心层的收敛比为 %1，可节省交换机和光模块。</translation></message>
<message><source>The log does not list all ranks; %1 follows from its bandwidths.</source><translation>日志未列出全部 rank；根据带宽推算为 %1。</translation></message>
<message><source>The log does not name its collective; its columns fit scatter and gather alike.</source><translation>日志未指明集合通信类型；其各列同时符合 scatter 和 gather。</translation></message>
<message><source>The log does not name its collective; its columns show %1.</source><translation>日志未指明集合通信类型；从各列来看是 %1。</translation></message>
<message><source>The log does not show the ranks on each node, so they are taken to fill %1 of the design's servers.</source><translation>日志未显示每个节点的 rank 数，因此假定它们占满设计中的 %1 台服务器。</translation></message>
<message><source>The log does not show two or more ranks. Give their number.</source><translation>日志未显示两个或更多 rank。请给出其数量。</translation></message>
<message><source>The log gives CPU times, so the times are worked out from algbw.</source><translation>日志给出的是 CPU 时间，因此耗时由 algbw 推算。</translation></message>
<message><source>The log is from %1 and the design has %2, so they may not be the same cluster.</source><translation>日志来自 %1，而设计使用 %2，两者可能不是同一个集群。</translation></message>
<message><source>The log lists %1 ranks, but its table is of %2. It is taken as a split run whose groups have %3 on each host.</source><translation>日志列出 %1 个 rank，但表格对应 %2 个。按分组运行处理，每组在每台主机上有 %3 个。</translation></message>
<message><source>The logo %1 is not a valid SVG picture.</source><translation>徽标 %1 不是有效的 SVG 图片。</translation></message>
<message><source>The longest lead time that our suppliers state is %1 weeks.</source><translation>供应商给出的最长交期为 %1 周。</translation></message>
<message><source>The longest requests do not fit in the KV cache</source><translation>最长的请求放不进 KV 缓存</translation></message>
<message><source>The longest way between two servers. Three tiers have five.</source><translation>两台服务器之间最长的路径。三层网络为五台。</translation></message>
<message><source>The longest way is from %1 to %2.</source><translation>最长的路径是从 %1 到 %2。</translation></message>
<message><source>The lossless class of training traffic.</source><translation>训练流量的无损类别。</translation></message>
<message><source>The lossless priority of storage on the compute network. With that of training, they share a queue.</source><translation>计算网络上存储流量的无损优先级。若与训练相同，则二者共用一个队列。</translation></message>
<message><source>The management subnet is too small</source><translation>管理子网太小</translation></message>
<message><source>The model "%1" is neither a file nor a preset. The presets are: %2.</source><translation>模型“%1”既不是文件也不是预设。预设有：%2。</translation></message>
<message><source>The model cannot be served</source><translation>无法提供此模型的推理服务</translation></message>
<message><source>The model does not fit on one server</source><translation>单台服务器容纳不下该模型</translation></message>
<message><source>The model's weights are quantised to %1 bits</source><translation>模型权重已量化为 %1 位</translation></message>
<message><source>The moment that the heat shows</source><translation>热度所显示的时刻</translation></message>
<message><source>The most equipment that one rack may carry.</source><translation>单个机柜最多可承载的设备重量。</translation></message>
<message><source>The most heat that can be taken from one rack, where you know it.</source><translation>已知时，单个机柜最多可带走的热量。</translation></message>
<message><source>The most oversubscription of the front end's leaves.</source><translation>前端 Leaf 的最大收敛比。</translation></message>
<message><source>The most oversubscription of the storage leaves that serve GPU servers. Storage nodes get 1:1.</source><translation>接入 GPU 服务器的存储 Leaf 的最大收敛比。存储节点为 1:1。</translation></message>
<message><source>The most servers that share spines. A larger design gets three tiers.</source><translation>共用 Spine 的服务器数量上限。更大的设计采用三层。</translation></message>
<message><source>The most telling counter is drawn here.</source><translation>最能说明问题的计数器显示在这里。</translation></message>
<message><source>The most that a replica works on at once. By default as many as the KV cache holds, up to 4,096.</source><translation>一个副本同时处理的请求数上限。默认取 KV 缓存能容纳的数量，最多 4,096。</translation></message>
<message><source>The most that a small message may take to another room.</source><translation>小消息到另一机房允许的最长时间。</translation></message>
<message><source>The most that a small message may take, one way.</source><translation>小消息单向允许的最长时间。</translation></message>
<message><source>The most that a step takes: one for each answer under way, and the rest in chunks of prompts.</source><translation>每步处理的 token 上限：每个进行中的回答占一个，其余用于提示的分块。</translation></message>
<message><source>The most that it may take on average while every GPU sends at line rate.</source><translation>所有 GPU 都以线速发送时允许的最长平均时间。</translation></message>
<message><source>The most that one rack may draw.</source><translation>单个机柜的功率上限。</translation></message>
<message><source>The most that one rack may draw. Unless this is set, a rack-scale system is given what it needs.</source><translation>单个机柜的功率上限。未设置时，机柜级系统按其所需供电。</translation></message>
<message><source>The most that one room may draw. A larger design is split into halls under an inter-room layer.</source><translation>单个机房的功率上限。更大的设计会拆分到多个机房，由跨机房层互连。</translation></message>
<message><source>The most that the fabric may cost.</source><translation>网络成本的上限。</translation></message>
<message><source>The most that the whole cluster may draw.</source><translation>整个集群的功率上限。</translation></message>
<message><source>The most that the worst cut of the drawn graph may show. By default it is oversubscription, times core-oversubscription if there are cores.</source><translation>所绘拓扑中最差的割允许的最大收敛比。默认为 oversubscription，有核心层时再乘以 core-oversubscription。</translation></message>
<message><source>The name of the firm that makes the offer.</source><translation>报价公司的名称。</translation></message>
<message><source>The named part has its own ports.</source><translation>所指定的部件有其自己的端口。</translation></message>
<message><source>The nearest is %1, which fails: %2.</source><translation>最接近的是 %1，未通过：%2。</translation></message>
<message><source>The need</source><translation>需求概述</translation></message>
<message><source>The need: %1 to serve %2</source><translation>需求：用 %1 提供 %2 推理服务</translation></message>
<message><source>The need: %1 to train %2</source><translation>需求：用 %1 训练 %2</translation></message>
<message><source>The need: %1 to train and serve %2</source><translation>需求：用 %1 训练 %2 并提供推理服务</translation></message>
<message><source>The need: a network for %1</source><translation>需求：为 %1 组网</translation></message>
<message><source>The neighbour %1 sends no name, and is taken as a device of its own.</source><translation>邻居 %1 没有发送名称，按一台独立的设备计。</translation></message>
<message><source>The neighbour lacks a name or a local port.</source><translation>该邻居缺少名称或本地端口。</translation></message>
<message><source>The net total falls by %1, from %2 to %3.</source><translation>不含税总价减少 %1，由 %2 变为 %3。</translation></message>
<message><source>The net total is unchanged.</source><translation>不含税总价不变。</translation></message>
<message><source>The net total rises by %1, from %2 to %3.</source><translation>不含税总价增加 %1，由 %2 变为 %3。</translation></message>
<message><source>The net total was %1, and is now %2.</source><translation>不含税总价原为 %1，现为 %2。</translation></message>
<message><source>The network costs %1</source><translation>网络成本%1</translation></message>
<message><source>The network costs %1 on day one</source><translation>首期网络成本%1</translation></message>
<message><source>The network costs the job %1 of its time. The largest cause in the network is %2, at %3.</source><translation>网络使作业损失 %1 的时间，其中最主要的原因是%2，占 %3。</translation></message>
<message><source>The network is lossless for %1, with cables of up to %2; the longest here is %3.</source><translation>线缆不超过 %2 时，网络在%1下均可保持无损；本设计中最长为 %3。</translation></message>
<message><source>The network is no bottleneck for training: even unlimited bandwidth would save only %1 of the time.</source><translation>网络不是训练的瓶颈：即使带宽无限，也只能节省 %1 的时间。</translation></message>
<message><source>The network is no bottleneck for training: more bandwidth would save next to no time.</source><translation>网络不是训练的瓶颈：增加带宽几乎不能节省时间。</translation></message>
<message><source>The network is non-blocking (1:1): the links between switches can carry all that the servers can send.</source><translation>网络无收敛（1:1）：交换机之间的链路足以承载所有服务器同时满速发送。</translation></message>
<message><source>The network is oversubscribed %1, which saves switches and optics.</source><translation>网络收敛比为 %1，可节省交换机和光模块。</translation></message>
<message><source>The network, here: %1</source><translation>是网络问题，位置：%1</translation></message>
<message><source>The network, with its racks and services, costs %1 before tax.</source><translation>网络（含机柜和服务）的税前价格为 %1。</translation></message>
<message><source>The networks and their switches</source><translation>各网络及其交换机</translation></message>
<message><source>The networks at selling prices, without the servers. %1 % of it has a price from a price list or a named source; the rest is estimated.</source><translation>各网络按售价计，不含服务器。其中 %1% 的价格来自价目表或注明的来源，其余为估算。</translation></message>
<message><source>The networks to size. The compute network is always there.</source><translation>需要配置的网络。计算网络始终包含在内。</translation></message>
<message><source>The number format of matrix multiplications. mxfp8 and fp4 have a scale for each small block. A GPU that lacks a format uses the next wider one.</source><translation>矩阵乘法的数值格式。mxfp8 和 fp4 的每个小块各有一个缩放因子。GPU 不支持某格式时，使用更宽一级的格式。</translation></message>
<message><source>The number format of the KV cache. By default it follows precision, down to 8 bits.</source><translation>KV 缓存的数值格式。默认跟随 precision，最低 8 位。</translation></message>
<message><source>The number of management nodes is pinned.</source><translation>管理节点的数量已固定。</translation></message>
<message><source>The number of ranks, where the log does not show it.</source><translation>日志未显示时的 rank 数。</translation></message>
<message><source>The number of servers sets the size.</source><translation>规模由服务器数量决定。</translation></message>
<message><source>The number of spines is pinned.</source><translation>Spine 数量已固定。</translation></message>
<message><source>The number of storage nodes is pinned.</source><translation>存储节点数量已固定。</translation></message>
<message><source>The number of users is simulated, and depends strongly on the length of the requests.</source><translation>并发用户数为仿真结果，受请求长度的影响很大。</translation></message>
<message><source>The numbers under “%1” are multiplied by %2.</source><translation>“%1”下的数字已乘以 %2。</translation></message>
<message><source>The offers %1 and %2 cannot be told apart.</source><translation>方案 %1 与 %2 目前难分高下。</translation></message>
<message><source>The options compared</source><translation>方案对比</translation></message>
<message><source>The other option</source><translation>对比方案</translation></message>
<message><source>The out-of-band network does not reach %1.</source><translation>带外网络无法到达 %1。</translation></message>
<message><source>The out-of-band network meets a data network at %1. Such links: %2.</source><translation>带外网络在 %1 处与数据网络相连。此类链路数：%2。</translation></message>
<message><source>The out-of-band network reaches the management ports of the devices.</source><translation>带外管理网络连接各设备的管理口。</translation></message>
<message><source>The packet memory of every switch. By default it is the catalog's, or else estimated as 3.125 MB for each Tb/s, and at least 12 MB.</source><translation>每台交换机的报文缓存。默认取目录中的值；没有时按每 Tb/s 3.125 MB 估算，且不少于 12 MB。</translation></message>
<message><source>The page size of reports and workbooks.</source><translation>报告和工作簿的页面大小。</translation></message>
<message><source>The pair is joined at %1 or better.</source><translation>这一对之间按 %1 或更优的比例互连。</translation></message>
<message><source>The part %1 cannot be of the kind %2.</source><translation>部件 %1 不能属于%2类。</translation></message>
<message><source>The parts below come to %1, %2.</source><translation>下列部件合计 %1，%2。</translation></message>
<message><source>The parts of one step. In the coloured ones, GPUs wait for transfers or for the slowest of them.</source><translation>单步耗时的构成。彩色部分为等待通信或等待慢卡的时间。</translation></message>
<message><source>The parts of the network have no price yet.</source><translation>网络各部件尚无价格。</translation></message>
<message><source>The patch panel %1 is kept as a switch: the file does not say where its %2 cables lead on.</source><translation>配线架 %1 按交换机保留：文件未说明它的 %2 根线缆通向何处。</translation></message>
<message><source>The patch panel %1 is left out. Links traced through it by port number: %2.</source><translation>已略去配线架 %1。按端口编号穿过它追踪到的链路：%2。</translation></message>
<message><source>The person or firm on the report's cover.</source><translation>报告封面上的个人或公司。</translation></message>
<message><source>The picture was not saved</source><translation>未能保存图片</translation></message>
<message><source>The port</source><translation>端口</translation></message>
<message><source>The port is up, but the line does not name its peer.</source><translation>端口已连通，但该行没有给出对端。</translation></message>
<message><source>The port “%1” looks like a name that a spreadsheet turned into a date.</source><translation>端口“%1”像是被电子表格转成日期的名称。</translation></message>
<message><source>The port's rate</source><translation>端口速率</translation></message>
<message><source>The ports have other names, so only the devices that each link joins are compared.</source><translation>端口名称不同，因此只比较每条链路所连接的设备。</translation></message>
<message><source>The ports of %1 need %2 of headroom for their long links, and it has an estimated %3, so congestion there drops packets.</source><translation>%1 的端口因长距离链路需要 %2 的预留缓存，而其缓存估计只有 %3，因此该处拥塞时会丢包。</translation></message>
<message><source>The ports of %1 need %2 of headroom, and it has %3.</source><translation>%1 的端口需要 %2 预留缓存，而它只有 %3。</translation></message>
<message><source>The ports of %1 need %2 of headroom, and it has an estimated %3. Enter the data sheet's buffer on the Transport page.</source><translation>%1 的端口需要 %2 预留缓存，而它估计只有 %3。请在“传输”页输入数据手册中的缓存大小。</translation></message>
<message><source>The ports of %1 need %2 of headroom, and its buffer is taken as %3.</source><translation>%1 的端口需要 %2 的预留缓存，而其缓存按 %3 计。</translation></message>
<message><source>The prediction leaves out the failures in force: a run is held against the design as it should work.</source><translation>预测未计入当前生效的故障：实测结果与正常工作时的设计方案对比。</translation></message>
<message><source>The prefill layout is ignored</source><translation>预填充布局被忽略</translation></message>
<message><source>The prefill layout needs %1 GPUs, and prefill-gpus is %2.</source><translation>预填充布局需要 %1 个 GPU，而 prefill-gpus 为 %2。</translation></message>
<message><source>The present design misses the latency target even for one user.</source><translation>即使只有一个用户，当前设计也达不到时延目标。</translation></message>
<message><source>The prices are read as %1.</source><translation>价格按 %1 读取。</translation></message>
<message><source>The programs that end in _perf are those of nccl-tests, or of rccl-tests for AMD GPUs. Read the column busbw of the last line. A pause needs a version that has the option -I, which times each iteration.</source><translation>以 _perf 结尾的程序来自 nccl-tests，AMD GPU 则来自 rccl-tests。请读取最后一行的 busbw 列。测量停顿需要带有 -I 选项的版本，该选项为每次迭代计时。</translation></message>
<message><source>The project for --save.</source><translation>--save 所用的项目。</translation></message>
<message><source>The project has no copy of %1</source><translation>项目中没有 %1 的副本</translation></message>
<message><source>The project has no copy of %1. Set requests again.</source><translation>项目中没有 %1 的副本。请重新设置 requests。</translation></message>
<message><source>The project has no name. Give it one to keep it apart from other designs in NetBox.</source><translation>项目没有名称。请为其命名，以便在 NetBox 中与其他设计区分。</translation></message>
<message><source>The project has the catalog of an earlier Weft</source><translation>项目使用的是旧版 Weft 的目录</translation></message>
<message><source>The project has today's catalog.</source><translation>项目已使用最新目录。</translation></message>
<message><source>The project now has today's catalog.</source><translation>项目现已采用最新目录。</translation></message>
<message><source>The project starts with %1.</source><translation>本项目已带入：%1。</translation></message>
<message><source>The project starts without your firm's data. %1</source><translation>本项目未带入公司资料。%1</translation></message>
<message><source>The project to open.</source><translation>要打开的项目。</translation></message>
<message><source>The project to write. With --variant, one to add to.</source><translation>要写入的项目。带 --variant 时为要添加到的项目。</translation></message>
<message><source>The project was not opened</source><translation>未能打开项目</translation></message>
<message><source>The project was not saved</source><translation>未能保存项目</translation></message>
<message><source>The project's catalog has no part "%1".</source><translation>项目的目录中没有部件“%1”。</translation></message>
<message><source>The project's logo is damaged. Choose it again.</source><translation>项目的徽标已损坏。请重新选择。</translation></message>
<message><source>The project's name, shown in the window and in exports.</source><translation>项目名称，显示在窗口和导出文件中。</translation></message>
<message><source>The project's price list</source><translation>项目的价目表</translation></message>
<message><source>The purchases in which to reach the final size, counting the first.</source><translation>达到最终规模所需的采购次数，含首次。</translation></message>
<message><source>The quantities include spares.</source><translation>数量含备件。</translation></message>
<message><source>The queue above which every packet is marked. A value below Kmin acts as Kmin.</source><translation>超过此队列深度时标记所有报文。低于 Kmin 的值按 Kmin 处理。</translation></message>
<message><source>The queue at a port when %1 senders start at once. The table below has the same incast once it has settled.</source><translation>%1 个发送方同时开始时某端口的队列。下表是同一多打一稳定后的情况。</translation></message>
<message><source>The queue at which marking begins. The three ECN defaults are those of Cumulus Linux.</source><translation>开始标记时的队列深度。三项 ECN 默认值取自 Cumulus Linux。</translation></message>
<message><source>The queue by senders</source><translation>队列与发送方数的关系</translation></message>
<message><source>The queue over time</source><translation>队列随时间的变化</translation></message>
<message><source>The queue, when all senders start at once</source><translation>所有发送方同时开始时的队列</translation></message>
<message><source>The quote expired on %1. Give it a new date.</source><translation>报价已于 %1 过期。请填写新的日期。</translation></message>
<message><source>The quoted services count with the network. Tax and interest are not included.</source><translation>报价中的服务计入网络费用。不含税费和利息。</translation></message>
<message><source>The rack for %1. An empty place gets a new rack.</source><translation>放置 %1 的机柜。空位上会新增一个机柜。</translation></message>
<message><source>The rack to move it to, which may be an empty place.</source><translation>目标机柜，可以是空位。</translation></message>
<message><source>The racks from the front: %1 of their %2 layouts.</source><translation>机柜正视图：共 %2 种布局，图中为其中 %1 种。</translation></message>
<message><source>The racks of the first %1 rooms, from above.</source><translation>前 %1 个机房的机柜俯视图。</translation></message>
<message><source>The racks, from above.</source><translation>机柜俯视图。</translation></message>
<message><source>The rails are not joined to each other. That saves switches, and traffic changes rail inside the servers.</source><translation>各轨道之间不互连，以节省交换机；跨轨流量在服务器内部转发。</translation></message>
<message><source>The rails of the DGX SuperPOD B300 XDR reference architecture, with the side networks of the NVL72 AI Factory Enterprise Reference Architecture</source><translation>轨道取自 DGX SuperPOD B300 XDR 参考架构，其余网络取自 NVL72 AI Factory 企业参考架构</translation></message>
<message><source>The ranks on each node, likewise.</source><translation>同上，每个节点的 rank 数。</translation></message>
<message><source>The rates</source><translation>速率</translation></message>
<message><source>The rates over time</source><translation>速率随时间的变化</translation></message>
<message><source>The rating of one power feed and its PDU, in amperes.</source><translation>单路供电及其 PDU 的额定电流，单位为安培。</translation></message>
<message><source>The report has no figure "%1". It has: %2.</source><translation>报告中没有图“%1”。现有：%2。</translation></message>
<message><source>The report's sections to leave out, with commas between, as in bom,findings.</source><translation>要略去的报告章节，以逗号分隔，例如 bom,findings。</translation></message>
<message><source>The rooms are joined by fibre trunks on patch panels, so that no single cable has to be pulled between them.</source><translation>机房之间通过主干光缆和配线架互连，无需逐根敷设线缆。</translation></message>
<message><source>The routes can now deadlock.</source><translation>现在的路由可能死锁。</translation></message>
<message><source>The row does not name a device at both ends: “%1”.</source><translation>该行未同时指明两端设备：“%1”。</translation></message>
<message><source>The row has %1 ends on one side and %2 on the other.</source><translation>该行一侧有 %1 个端点，另一侧有 %2 个。</translation></message>
<message><source>The row is taken as %1 links, paired in order, of %2 each.</source><translation>该行按顺序配对为 %1 条链路，每条 %2。</translation></message>
<message><source>The row is taken as %1 links, paired in order.</source><translation>该行按顺序配对为 %1 条链路。</translation></message>
<message><source>The run did not check its values, so wrong ones would not show.</source><translation>该次运行没有校验数值，即使有错也不会显示。</translation></message>
<message><source>The run has %1 ranks, and the design has room for only %2 of them.</source><translation>此次运行有 %1 个 rank，而设计只能容纳其中 %2 个。</translation></message>
<message><source>The run is split into %1 groups that run at once. The table is that of the first, which is predicted as if it ran alone.</source><translation>该次运行分为同时进行的 %1 组。表格属于第一组，按其单独运行来预测。</translation></message>
<message><source>The run moved no data.</source><translation>此次运行没有传输数据。</translation></message>
<message><source>The run stays inside one server, so it is not the network. Check NVLink with nvidia-smi nvlink -s.</source><translation>此次运行在单台服务器内完成，因此不是网络问题。请用 nvidia-smi nvlink -s 检查 NVLink。</translation></message>
<message><source>The scale-up domains differ in size, so each server became one.</source><translation>各纵向扩展域大小不一，因此每台服务器各成一个域。</translation></message>
<message><source>The scale-up links are in use for %1 of this time.</source><translation>这段时间中纵向互联链路有 %1 在使用。</translation></message>
<message><source>The selected groups and the links between them make one pod. How many pods are there?</source><translation>所选的组及其间的链路构成一个 Pod。共有多少个 Pod？</translation></message>
<message><source>The senders of an incast.</source><translation>多打一的发送方数量。</translation></message>
<message><source>The served model does not fit in GPU memory</source><translation>推理模型放不进显存</translation></message>
<message><source>The server %1 names no GPU or no NIC.</source><translation>服务器 %1 未指明 GPU 或网卡。</translation></message>
<message><source>The server has no ports for storage alone, so storage is on the front end.</source><translation>服务器没有存储专用端口，因此存储走前端网络。</translation></message>
<message><source>The servers and storage nodes are not included.</source><translation>不含服务器和存储节点。</translation></message>
<message><source>The servers and storage nodes are not part of this quotation.</source><translation>本报价不含服务器和存储节点。</translation></message>
<message><source>The servers have no link to this network, so cost and power leave it out.</source><translation>服务器没有连到该网络的链路，因此成本和功耗未将其计入。</translation></message>
<message><source>The servers of %1 stay as they are.</source><translation>%1 中的服务器保持不变。</translation></message>
<message><source>The setting %1 does not apply to the import of %2: %3</source><translation>设置 %1 不适用于 %2 的导入：%3</translation></message>
<message><source>The setting %1 does not apply to this import: the file decides which devices and links there are.</source><translation>设置 %1 不适用于本次导入：有哪些设备和链路由文件决定。</translation></message>
<message><source>The setting %1=%2 does not apply</source><translation>设置 %1=%2 不起作用</translation></message>
<message><source>The share of a packed job's servers that trade places with others at random. At 100% the job is scattered.</source><translation>紧凑放置的作业中，与其他服务器随机互换位置的服务器比例。100% 时即为分散放置。</translation></message>
<message><source>The share of each network link's bandwidth, after packet headers, that traffic achieves. Calibrating to a measurement can lower it.</source><translation>扣除报文头后，流量实际达到的链路带宽比例。按实测校准可能会降低此值。</translation></message>
<message><source>The share of each prompt that is found in a prefix cache, and need not be computed.</source><translation>每个提示词中命中前缀缓存、无需计算的比例。</translation></message>
<message><source>The share of its rate that is left, as when an optic loses lanes.</source><translation>剩余的速率比例，例如光模块丢失部分通道时。</translation></message>
<message><source>The share of its rating that a feed may carry without pause.</source><translation>馈线可持续承载的额定值比例。</translation></message>
<message><source>The share of packets that is marked just below Kmax.</source><translation>队列略低于 Kmax 时被标记的报文比例。</translation></message>
<message><source>The share of requests that must keep each target.</source><translation>必须达到每项目标的请求比例。</translation></message>
<message><source>The share of spares that is set, rounded up for each part and length.</source><translation>按设置的备件比例，对每种部件和长度向上取整。</translation></message>
<message><source>The share of the job's time that a fabric of endless bandwidth would save.</source><translation>若网络带宽无限，作业时间可节省的比例。</translation></message>
<message><source>The share of the job's time that each link costs, on one scale.</source><translation>各链路造成的作业时间损失占比（同一色标）。</translation></message>
<message><source>The sheet “%1” is not read.</source><translation>未读取工作表“%1”。</translation></message>
<message><source>The site has %2. The servers alone draw %3, and a rack takes %4.</source><translation>站点只有 %2 个。仅服务器就耗电 %3，而每个机柜可供 %4。</translation></message>
<message><source>The site has liquid cooling.</source><translation>机房具备液冷条件。</translation></message>
<message><source>The site is cooled by air.</source><translation>机房采用风冷。</translation></message>
<message><source>The six tests</source><translation>六项测试</translation></message>
<message><source>The size of each flow of a pattern.</source><translation>流量模式中每条流的大小。</translation></message>
<message><source>The size of the cluster in servers, in place of a GPU count. A rack-scale system counts as one.</source><translation>以服务器数量表示的集群规模，代替 GPU 数量。一个机柜级系统计为一台。</translation></message>
<message><source>The size of the cluster, rounded up to whole servers.</source><translation>集群规模，向上取整到整台服务器。</translation></message>
<message><source>The slowest of all pairs at once</source><translation>全部点对点并发时的最慢一对</translation></message>
<message><source>The software that serves. By default it is TensorRT-LLM on NVIDIA's GPUs, and SGLang on others.</source><translation>提供推理服务的软件。默认在 NVIDIA GPU 上为 TensorRT-LLM，在其他 GPU 上为 SGLang。</translation></message>
<message><source>The source gives only the number of storage switches; their split into tiers is inferred. Its racks hold four servers.</source><translation>原文档只给出存储交换机的数量，其分层为推断。每个机柜放四台服务器。</translation></message>
<message><source>The speed of each compute NIC in a generic server.</source><translation>通用服务器中每块计算网卡的速率。</translation></message>
<message><source>The speed of each link, such as 400G. Left empty, it is the fastest that both ends run.</source><translation>每条链路的速率，例如 400G。留空则取两端都支持的最高速率。</translation></message>
<message><source>The speed of links between switches. By default it is that of a server link.</source><translation>交换机之间的链路速率。默认与服务器链路相同。</translation></message>
<message><source>The speed of one of the job's GPUs, against the others.</source><translation>作业中某个 GPU 相对于其他 GPU 的速度。</translation></message>
<message><source>The speed of the link of the job's first GPU, against the others.</source><translation>作业第一个 GPU 的链路相对于其他链路的速度。</translation></message>
<message><source>The speed that a tenant may lose to another's incast, or to the failure of a part that it does not use.</source><translation>租户因其他租户的多打一，或因其不使用的部件故障而允许损失的速度。</translation></message>
<message><source>The speed “%1” has no unit, and is taken as %2.</source><translation>速率“%1”没有单位，按 %2 计。</translation></message>
<message><source>The spines of a scheduled fabric take no storage or front end. Give those their own switches.</source><translation>调度式网络的 Spine 不能接入存储或前端网络。请为它们配置独立的交换机。</translation></message>
<message><source>The stages of a replica.</source><translation>一个副本的流水线级数。</translation></message>
<message><source>The standard deviation of one GPU's compute time in a step. The slowest sets the pace.</source><translation>单个 GPU 每步计算时间的标准差。最慢者决定整体速度。</translation></message>
<message><source>The standard deviation of the lengths over their mean. By default it is the profile's, or 0 if both lengths are set and no profile is.</source><translation>长度的标准差与平均值之比。默认取场景的值；若两个长度都已设置且未设场景，则为 0。</translation></message>
<message><source>The storage cannot keep up, or its traffic is in the training's way.</source><translation>存储跟不上，或其流量妨碍了训练。</translation></message>
<message><source>The storage network carries training data and checkpoints.</source><translation>存储网络（样本面）承载训练数据和检查点。</translation></message>
<message><source>The storage takes %2. With endless speed it would save %3 of the job.</source><translation>存储的写入速率为 %2。若其速度无限，可节省作业时间的 %3。</translation></message>
<message><source>The stored value of %1 is ignored</source><translation>已忽略 %1 的存储值</translation></message>
<message><source>The stored value of %1 is ignored until you set it again. %2</source><translation>已忽略 %1 的存储值，直到重新设置为止。%2</translation></message>
<message><source>The switch %1 does not run the transport %2.</source><translation>交换机 %1 不支持 %2 传输方式。</translation></message>
<message><source>The switch %1 has no %2 ports.</source><translation>交换机 %1 没有 %2 端口。</translation></message>
<message><source>The switch %1 lacks the ports or speeds for this network.</source><translation>交换机 %1 缺少此网络所需的端口或速率。</translation></message>
<message><source>The switch sends pauses and receives none. The counters do not show which of its queues fills.</source><translation>该交换机发送暂停帧但没有收到。计数器未显示是哪个队列在堆积。</translation></message>
<message><source>The switches are no bottleneck for training, but the speed of the NICs is: unlimited bandwidth would save %1 of the time.</source><translation>训练的瓶颈不在交换机，而在网卡速率：若带宽无限，可节省 %1 的时间。</translation></message>
<message><source>The switches balance the load dynamically, moving flows away from busy links.</source><translation>交换机进行动态负载均衡，将流量从繁忙链路上移开。</translation></message>
<message><source>The switches choose paths by hashing (ECMP), which any make supports, though large flows may then share a link.</source><translation>交换机按哈希（ECMP）选路，各厂商均支持，但大流可能挤在同一条链路上。</translation></message>
<message><source>The system whose port names the switches print, if it is not the one in the catalog. With position, every port is named by its cage alone, as in p12s2.</source><translation>交换机所用的端口命名系统，仅在与目录中的不同时设置。选 position 时，每个端口只按其笼位命名，例如 p12s2。</translation></message>
<message><source>The system's</source><translation>跟随系统</translation></message>
<message><source>The target for the mean time between the tokens of an answer. The default is an assumption: about as fast as people read.</source><translation>一个回答中 token 平均间隔的目标。默认值是假设：约为人的阅读速度。</translation></message>
<message><source>The target for the time to the first token. By default it is the profile's.</source><translation>首 token 时间的目标。默认取场景的值。</translation></message>
<message><source>The terms have changed; those of this revision apply.</source><translation>条款已变更，以本修订版为准。</translation></message>
<message><source>The test's curves</source><translation>测试曲线</translation></message>
<message><source>The test's figures</source><translation>测试数值</translation></message>
<message><source>The tests leave out the failures in force.</source><translation>测试不计入生效中的故障。</translation></message>
<message><source>The text does not say whose neighbours these are, so that device is called %1. Copy the prompt with the output to name it.</source><translation>文本没有说明这些是哪台设备的邻居，因此该设备命名为 %1。连同提示符一起复制即可为它命名。</translation></message>
<message><source>The time of a job of this kind has not been checked against measurements.</source><translation>此类作业的时间尚未经实测验证。</translation></message>
<message><source>The total leaves out %1 line that has no price.</source><translation>总计未包含 %1 个没有价格的行。</translation></message>
<message><source>The total leaves out %1 lines that have no price.</source><translation>总计未包含 %1 个没有价格的行。</translation></message>
<message><source>The traffic has %1 flows, counting each queue pair; the limit is %2.</source><translation>按每个队列对计，该流量有 %1 条流；上限为 %2。</translation></message>
<message><source>The training job</source><translation>训练作业</translation></message>
<message><source>The type %1 names no cage, so %2 is assumed.</source><translation>类型 %1 未指明笼位，假定为 %2。</translation></message>
<message><source>The typed price is below what you pay for: %1.</source><translation>以下部件的手填售价低于采购价：%1。</translation></message>
<message><source>The units of a file's fields, as in time=ms or price=per-100.</source><translation>文件中各字段的单位，如 time=ms 或 price=per-100。</translation></message>
<message><source>The uplinks are now even, whatever they were before.</source><translation>无论原先如何，上行链路现已均匀分配。</translation></message>
<message><source>The uplinks are oversubscribed, so the job's traffic queues on them.</source><translation>上行链路有收敛，作业流量在此排队。</translation></message>
<message><source>The usable height of a rack.</source><translation>机柜的可用高度。</translation></message>
<message><source>The users and tokens of %1 engines are added up. If each is a replica, set measured-replicas to that number.</source><translation>%1 个引擎的用户数和 token 数已相加。若每个引擎是一个副本，请将 measured-replicas 设为该数。</translation></message>
<message><source>The users that each variant can serve, and its cost.</source><translation>各方案能服务的用户数及其成本。</translation></message>
<message><source>The variant is not calibrated.</source><translation>该方案未经校准。</translation></message>
<message><source>The vendor is to confirm that it is sold with %2 and %3.</source><translation>是否有%2、%3的型号，有待厂商确认。</translation></message>
<message><source>The voltage of a feed, measured as the next setting says.</source><translation>馈线的电压，测量方式见下一项设置。</translation></message>
<message><source>The wait between tokens (target: %1)</source><translation>token 间隔（目标：%1）</translation></message>
<message><source>The wait for the first token (target: %1)</source><translation>首 token 时延（目标：%1）</translation></message>
<message><source>The way has %1 switches, which take %2.</source><translation>路径上有 %1 台交换机，耗时 %2。</translation></message>
<message><source>The whole design as JSON</source><translation>完整设计 (JSON)</translation></message>
<message><source>The whole run</source><translation>完整运行</translation></message>
<message><source>The window and the reports change the next time you start Weft.</source><translation>窗口和报告将在下次启动 Weft 时切换。</translation></message>
<message><source>The wiring is irregular, so the parts of a class differ somewhat.</source><translation>布线不规则，因此同一类中的部件略有差异。</translation></message>
<message><source>The work was not recovered</source><translation>未能恢复工作</translation></message>
<message><source>The workbook lists each length and each spare with its own price.</source><translation>工作簿中列有每种长度和每种备件各自的价格。</translation></message>
<message><source>The worksheet “%1” has other headings.</source><translation>工作表“%1”的表头不同。</translation></message>
<message><source>The worksheet “%1” has the same headings, and is read too.</source><translation>工作表“%1”的表头相同，已一并读取。</translation></message>
<message><source>The worst link costs %1</source><translation>最差链路造成 %1 的损失</translation></message>
<message><source>The worst link is %1. Its load alone costs %2 of the job's time.</source><translation>影响最大的链路是 %1，仅其负载就占去作业时间的 %2。</translation></message>
<message><source>The worst of %1 links on this line.</source><translation>此连线上 %1 条链路中最差的一条。</translation></message>
<message><source>The worst single failures</source><translation>最严重的单点故障</translation></message>
<message><source>The years over which the cost of ownership is summed.</source><translation>累计总体拥有成本的年数。</translation></message>
<message><source>Their limits, latency, price and power are not counted.</source><translation>未计入它们的限制、时延、价格和功率。</translation></message>
<message><source>Their ports do not both run the speed of these links.</source><translation>两端端口并非都支持这些链路的速率。</translation></message>
<message><source>Then %1 of 6 tests pass.</source><translation>此后 6 项测试中有 %1 项通过。</translation></message>
<message><source>There are more GPUs than experts, so experts are taken to be replicated.</source><translation>GPU 多于专家，因此视为专家有多份副本。</translation></message>
<message><source>There are no servers to test yet.</source><translation>还没有可测试的服务器。</translation></message>
<message><source>There are no terms of payment.</source><translation>尚未填写付款条款。</translation></message>
<message><source>There are too few large flows for ECMP to spread.</source><translation>大流太少，ECMP 无法将其分散开。</translation></message>
<message><source>There is already a line “%1”.</source><translation>已有名为“%1”的项目。</translation></message>
<message><source>There is no blueprint "%1". There are: %2.</source><translation>没有蓝图“%1”。现有：%2。</translation></message>
<message><source>There is no command "%1". "weft-cli --help" lists them.</source><translation>没有命令“%1”。“weft-cli --help”会列出所有命令。</translation></message>
<message><source>There is no encoding “%1”. Usual ones are UTF-8, windows-1252 and GB18030.</source><translation>没有编码“%1”。常用的有 UTF-8、windows-1252 和 GB18030。</translation></message>
<message><source>There is no example "%1". There are: %2.</source><translation>没有示例“%1”。现有：%2。</translation></message>
<message><source>There is no exchange rate for %1, so the prices that need it are not used.</source><translation>缺少 %1 的汇率，需要换算的价格未被采用。</translation></message>
<message><source>There is no failure scenario "%1". The project has: %2.</source><translation>没有故障场景“%1”。项目中有：%2。</translation></message>
<message><source>There is no field “%1”. The fields are %2.</source><translation>没有字段“%1”。字段有 %2。</translation></message>
<message><source>There is no line of your own called “%1”.</source><translation>没有名为“%1”的自定义项目。</translation></message>
<message><source>There is no prediction. %1</source><translation>没有预测值。%1</translation></message>
<message><source>There is no prefill pool. Set prefill-gpus.</source><translation>没有预填充池。请设置 prefill-gpus。</translation></message>
<message><source>There is no setting "%1". %2</source><translation>没有设置“%1”。%2</translation></message>
<message><source>There is no variant "%1". The project has: %2.</source><translation>没有方案“%1”。项目中现有：%2。</translation></message>
<message><source>There is nothing of what you ticked.</source><translation>所勾选的资料均不存在。</translation></message>
<message><source>There is nothing to paste. Copy a group or a note first.</source><translation>没有可粘贴的内容。请先复制组或便笺。</translation></message>
<message><source>There is nothing to quote. Draw or size a design first.</source><translation>没有可报价的内容。请先绘制或生成设计。</translation></message>
<message><source>There is one variant. Try --what-if oversubscription=2, or add one with "weft-cli variant".</source><translation>只有一个方案。可尝试 --what-if oversubscription=2，或用“weft-cli variant”添加一个。</translation></message>
<message><source>There is too little memory for this.</source><translation>内存不足，无法完成此操作。</translation></message>
<message><source>These GPUs cannot fill a NIC of %2.</source><translation>这些 GPU 无法跑满 %2 的网卡。</translation></message>
<message><source>These GPUs cannot multiply in %1</source><translation>这些 GPU 不支持 %1 乘法</translation></message>
<message><source>These are the same in all options. %1.</source><translation>以下指标各方案相同。%1。</translation></message>
<message><source>These criteria apply to %1. The cluster is accepted when every measurement below is within its limit. Each expected value was predicted by simulating the design. Its limit allows a tolerance of %2, or more where the prediction is less certain than that. Counts have no tolerance.</source><translation>本标准适用于%1。下列每项测量值均在限值之内时，集群即通过验收。各期望值由对设计的仿真预测得出。其限值允许 %2 的容差，预测不确定性更大之处则更宽。数量没有容差。</translation></message>
<message><source>These figures are calculated, and not measured on this hardware. The thresholds are to be confirmed on the switches before production.</source><translation>以上数据为计算结果，并非在该硬件上实测。投产前应在交换机上验证各项门限。</translation></message>
<message><source>These figures are out of date.</source><translation>这些数据已过期。</translation></message>
<message><source>These files are the deployment team's starting point. They have not run on this hardware: review them before any goes on a switch.</source><translation>这些文件是部署团队的起点。它们未在此硬件上运行过：下发到交换机之前请先审查。</translation></message>
<message><source>These items cover the first phase only: %1.</source><translation>以下项目仅涵盖第一期：%1。</translation></message>
<message><source>These switches and NICs are not known to balance that way, and the price leaves out parts that do.</source><translation>尚不知这些交换机和网卡是否支持这种负载均衡，价格也未计入支持它的部件。</translation></message>
<message><source>They also take the links of other networks.</source><translation>它们还承载其他网络的链路。</translation></message>
<message><source>They are bought for %1, which leaves a margin of %2.</source><translation>其采购额为 %1，毛利为 %2。</translation></message>
<message><source>They are lost otherwise.</source><translation>否则这些修改将会丢失。</translation></message>
<message><source>They can neither read the dataset nor write a checkpoint. The job's time is given as if they could.</source><translation>它们既不能读取数据集，也不能写入检查点。给出的作业时间假定它们可以。</translation></message>
<message><source>They come in sets of %1.</source><translation>它们每 %1 台为一组。</translation></message>
<message><source>They cost practically the same.</source><translation>它们的成本基本相同。</translation></message>
<message><source>They face the customer's network, whose links are not on the bill.</source><translation>它们面向客户网络，相应链路不在清单中。</translation></message>
<message><source>They have no way through the front-end network. The figures count their replicas all the same.</source><translation>它们在前端网络中没有通路。各项数字仍计入了它们的副本。</translation></message>
<message><source>They have up to %1 tokens, and were cut to %2.</source><translation>它们最长有 %1 个 token，已截为 %2 个。</translation></message>
<message><source>They share the requests to a served model, and have two links each to the front-end network.</source><translation>它们分担发往推理模型的请求，每台有两条链路连到前端网络。</translation></message>
<message><source>Thin the fabric</source><translation>精简网络</translation></message>
<message><source>This changes the file, so it does not go with --set. Use "weft-cli set" first.</source><translation>此操作会更改文件，因此不能与 --set 同用。请先使用“weft-cli set”。</translation></message>
<message><source>This computer has too little memory for that.</source><translation>本机内存不足以完成此操作。</translation></message>
<message><source>This data cannot tell</source><translation>这些数据不足以判断</translation></message>
<message><source>This design can be built as described.</source><translation>本设计可按所述方案实施。</translation></message>
<message><source>This design can be built as described. Before ordering, weigh %1 warning:</source><translation>此设计可按所述建设。下单前请权衡 %1 项警告：</translation></message>
<message><source>This design can be built as described. Before ordering, weigh %1 warnings.</source><translation>此设计可按所述建设。下单前请权衡 %1 项警告。</translation></message>
<message><source>This design has no ECN thresholds to tune. The tuner needs transport=roce and congestion=dcqcn.</source><translation>本设计没有可调的 ECN 阈值。调优需要 transport=roce 和 congestion=dcqcn。</translation></message>
<message><source>This design has no queue for %1: see storage-path and cnp-class.</source><translation>该设计没有 %1 的队列：请参见 storage-path 和 cnp-class。</translation></message>
<message><source>This design has no servers, so %1 does not change it.</source><translation>此设计没有服务器，因此 %1 不会改变它。</translation></message>
<message><source>This design has none to address.</source><translation>此设计没有需要分配地址的此类对象。</translation></message>
<message><source>This design is not ready to order</source><translation>本设计尚不具备下单条件</translation></message>
<message><source>This design takes no slower NICs.</source><translation>此设计无法换用更慢的网卡。</translation></message>
<message><source>This is a power cable.</source><translation>这是电源线。</translation></message>
<message><source>This is the deployment team's starting point, not a finished configuration. README.txt says what it leaves out.</source><translation>这是部署团队的起点，而不是最终配置。README.txt 说明了未包含的内容。</translation></message>
<message><source>This is the time that it would take if it did fit.</source><translation>这是假设显存足够时所需的时间。</translation></message>
<message><source>This job</source><translation>本作业</translation></message>
<message><source>This layout needs %1 GPUs, and serving has %2.</source><translation>此布局需要 %1 个 GPU，而推理只有 %2 个。</translation></message>
<message><source>This layout sends nothing over the compute fabric.</source><translation>此布局不经计算网络发送任何数据。</translation></message>
<message><source>This link runs %1 here and %2 on line %3; the slower is taken.</source><translation>该链路在此处为 %1，在第 %3 行为 %2；取较慢者。</translation></message>
<message><source>This port's queue fills although nothing pauses it: more arrives than the link carries.</source><translation>该端口没有被暂停，队列却在堆积：到达的流量超过了链路的承载能力。</translation></message>
<message><source>This project only serves. To train too, change the workload on the Serving page.</source><translation>此项目只做推理。若也要训练，请在“推理”页更改工作负载。</translation></message>
<message><source>This project only trains. Here is what the whole cluster could serve.</source><translation>此项目只做训练。以下是整个集群用于推理时的能力。</translation></message>
<message><source>This quotation is for design “%1”.</source><translation>本报价对应方案“%1”。</translation></message>
<message><source>This quotation is valid until %1.</source><translation>本报价有效期至 %1。</translation></message>
<message><source>This quote</source><translation>本报价</translation></message>
<message><source>This quote is marked as sent.</source><translation>本报价已标记为已发出。</translation></message>
<message><source>This quote shows what %1 was offered. For another customer, give it a new number.</source><translation>此报价单会显示向 %1 提供的报价。如用于其他客户，请更换报价单编号。</translation></message>
<message><source>This room is kept for a later phase.</source><translation>该机房留待后期使用。</translation></message>
<message><source>This time is not checked against measurements: no published run is like this job. The largest error on other runs would allow %1.</source><translation>该时间未经实测验证：没有与此作业类似的已发表运行。按其他运行的最大误差，可能为 %1。</translation></message>
<message><source>This was edited by hand, so it no longer follows the requirements.</source><translation>此项已手动修改，不再随需求变化。</translation></message>
<message><source>This would take</source><translation>所需配置</translation></message>
<message><source>Three quarters of two SR transceivers</source><translation>两个 SR 光模块的四分之三</translation></message>
<message><source>Three tiers are pinned.</source><translation>已固定为三层。</translation></message>
<message><source>Three tiers of %1-port switches cannot connect %2 servers. Choose a switch with more ports.</source><translation>三层 %1 端口交换机无法连接 %2 台服务器。请选择端口更多的交换机。</translation></message>
<message><source>Three tiers of switches, leaves, spines and cores, keep every path to five switches at most.</source><translation>采用 Leaf、Spine、核心三层架构，任意路径最多经过五台交换机。</translation></message>
<message><source>Three-phase</source><translation>三相</translation></message>
<message><source>Thresholds</source><translation>阈值</translation></message>
<message><source>Thresholds and buffers</source><translation>阈值与缓存</translation></message>
<message><source>Throughput</source><translation>吞吐量</translation></message>
<message><source>Throughput (Gb/s)</source><translation>吞吐量（Gb/s）</translation></message>
<message><source>Throughput, first %1</source><translation>吞吐量（最初 %1）</translation></message>
<message><source>Throughput, settled</source><translation>吞吐量（稳定后）</translation></message>
<message><source>Tier</source><translation>层级</translation></message>
<message><source>Tiers</source><translation>层数</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>Time (s)</source><translation>时间 (s)</translation></message>
<message><source>Time a collective, as nccl-tests would.</source><translation>像 nccl-tests 那样为集合通信计时。</translation></message>
<message><source>Time a traffic matrix from a file, or a permutation, incast or bisection.</source><translation>为文件中的流量矩阵，或置换、多打一、对分流量计时。</translation></message>
<message><source>Time and cost of each variant. Shorter is better.</source><translation>各方案的时间和成本。越短越好。</translation></message>
<message><source>Time in the step</source><translation>一步内的时刻</translation></message>
<message><source>Time lost to the network</source><translation>网络造成的时间损失</translation></message>
<message><source>Time of one</source><translation>单次用时</translation></message>
<message><source>Time paused</source><translation>暂停时长</translation></message>
<message><source>Time server</source><translation>时间服务器</translation></message>
<message><source>Time since the start</source><translation>时间</translation></message>
<message><source>Time: %1.</source><translation>时间：%1。</translation></message>
<message><source>Timeouts in a million</source><translation>每百万报文超时数</translation></message>
<message><source>Times are predictions of a simulation that follows each transfer over this network's own links. They are not measurements.</source><translation>各项时间均为仿真预测值，仿真沿本网络的实际链路跟踪每次传输。它们不是实测值。</translation></message>
<message><source>Title</source><translation>标题</translation></message>
<message><source>Title and content</source><translation>标题和内容</translation></message>
<message><source>Title only</source><translation>仅标题</translation></message>
<message><source>Title slide</source><translation>标题幻灯片</translation></message>
<message><source>To</source><translation>到</translation></message>
<message><source>To %1</source><translation>到 %1</translation></message>
<message><source>To buy</source><translation>待采购</translation></message>
<message><source>To keep it: weft-cli set PROJECT%1</source><translation>如需保留：weft-cli set PROJECT%1</translation></message>
<message><source>To lay single links, hold Shift while you drag with the Connect tool.</source><translation>要添加单条链路，请在用“连接”工具拖动时按住 Shift。</translation></message>
<message><source>To neutral</source><translation>相电压</translation></message>
<message><source>To see it in money, price the servers or a GPU-hour.</source><translation>填写服务器价格或 GPU 小时单价，即可折算为金额。</translation></message>
<message><source>To try the routing in containers, run "containerlab deploy" in this folder.</source><translation>要在容器中试验路由，请在此文件夹中运行“containerlab deploy”。</translation></message>
<message><source>Tokens</source><translation>Token 数</translation></message>
<message><source>Tokens a second</source><translation>每秒 token 数</translation></message>
<message><source>Tokens a second for each GPU</source><translation>每个 GPU 每秒 token 数</translation></message>
<message><source>Tokens a second for each user</source><translation>每个用户每秒 token 数</translation></message>
<message><source>Tokens are at the ceiling, with no more users than the present design has there. Times are at the target's percentile. Only serving is judged, in its present layout, with no training beside it.</source><translation>token 速率取并发上限处的值，用户数不超过当前设计的上限。时间取目标百分位数。只评估当前布局下的推理服务，不含同时运行的训练。</translation></message>
<message><source>Tokens are taken to spread evenly over the experts</source><translation>假定 token 均匀分布到各专家</translation></message>
<message><source>Tokens in a sequence. By default it is 8,192, or 4,096 for the presets of DeepSeek-V3, Kimi K2 and Qwen3, as they were trained.</source><translation>一个序列中的 token 数。默认为 8,192；DeepSeek-V3、Kimi K2 和 Qwen3 的预设与其训练时一致，为 4,096。</translation></message>
<message><source>Tokens in a step</source><translation>每步 token 数</translation></message>
<message><source>Tokens served a second</source><translation>推理每秒 token 数</translation></message>
<message><source>Tokens to train on</source><translation>训练 token 数</translation></message>
<message><source>Tokens/s</source><translation>token/秒</translation></message>
<message><source>Tokens/s a GPU</source><translation>每 GPU token/秒</translation></message>
<message><source>Tokens/s a user</source><translation>每用户 token/秒</translation></message>
<message><source>Tolerance</source><translation>容差</translation></message>
<message><source>Too few ports on %1</source><translation>%1 的端口不足</translation></message>
<message><source>Too few servers are left for it.</source><translation>剩余的服务器太少。</translation></message>
<message><source>Tools</source><translation>工具</translation></message>
<message><source>Top of rack</source><translation>柜顶</translation></message>
<message><source>Topologies and cable sheets (*)</source><translation>拓扑和布线表 (*)</translation></message>
<message><source>Topology</source><translation>拓扑</translation></message>
<message><source>Topology canvas</source><translation>拓扑画布</translation></message>
<message><source>Total</source><translation>总计</translation></message>
<message><source>Total before tax</source><translation>不含税合计</translation></message>
<message><source>Total of phase %1</source><translation>第 %1 期合计</translation></message>
<message><source>Total of the priced lines</source><translation>已报价项目合计</translation></message>
<message><source>Total with tax</source><translation>含税总价</translation></message>
<message><source>Total, without the lines that have no price</source><translation>总计（不含没有价格的行）</translation></message>
<message><source>Trace only those between two devices, as in leaf-1,spine-2.</source><translation>只追踪两台设备之间的链路，例如 leaf-1,spine-2。</translation></message>
<message><source>Tracing its traffic…</source><translation>正在追踪其流量…</translation></message>
<message><source>Traffic</source><translation>流量</translation></message>
<message><source>Traffic and placement</source><translation>流量与放置</translation></message>
<message><source>Traffic needs at least two GPUs.</source><translation>产生流量至少需要两个 GPU。</translation></message>
<message><source>Traffic queues on the uplinks of %3.</source><translation>流量会在 %3 的上行链路排队。</translation></message>
<message><source>Traffic reroutes after %1 (%2).</source><translation>流量在 %1 后重新路由（%2）。</translation></message>
<message><source>Traffic that was meant for the scale-up links must cross the fabric.</source><translation>本应走机内互连链路的流量必须经过网络。</translation></message>
<message><source>Training</source><translation>训练</translation></message>
<message><source>Training %1</source><translation>训练 %1</translation></message>
<message><source>Training %1 on %2 tokens is predicted to take about %3.</source><translation>以 %2 token 训练 %1，预计约需 %3。</translation></message>
<message><source>Training is taken to have %1% of the GPUs' time, and serving the rest.</source><translation>按训练占 %1% 的卡时、其余用于推理计算。</translation></message>
<message><source>Training priority</source><translation>训练优先级</translation></message>
<message><source>Training runs left out of the fit</source><translation>未参与拟合的训练运行</translation></message>
<message><source>Training software refuses such a tensor-parallel degree. The job is timed as if they could.</source><translation>训练框架不接受这样的张量并行度。作业时间按可以均分计算。</translation></message>
<message><source>Training software refuses such a tp. The job is timed as if they could.</source><translation>训练软件会拒绝这样的 tp。作业按可以均分来计时。</translation></message>
<message><source>Training time between checkpoints. By default it is what finishes the job soonest.</source><translation>两次检查点之间的训练时间。默认取使作业最早完成的值。</translation></message>
<message><source>Transceiver</source><translation>光模块</translation></message>
<message><source>Transport</source><translation>传输</translation></message>
<message><source>Transport timeout</source><translation>传输超时</translation></message>
<message><source>Tree</source><translation>树</translation></message>
<message><source>Trimming</source><translation>裁剪</translation></message>
<message><source>True oversubscription</source><translation>实际收敛比</translation></message>
<message><source>Trunk</source><translation>主干光缆</translation></message>
<message><source>Trunk (m)</source><translation>主干（m）</translation></message>
<message><source>Trunks</source><translation>主干光缆</translation></message>
<message><source>Try as a variant</source><translation>作为新方案试用</translation></message>
<message><source>Try every combination of some settings, or search for the best.</source><translation>尝试若干设置的所有组合，或搜索最佳设计。</translation></message>
<message><source>Try spraying</source><translation>尝试逐包喷洒</translation></message>
<message><source>Tune</source><translation>调优</translation></message>
<message><source>Tune the transport</source><translation>传输调优</translation></message>
<message><source>Tuned for incasts of %1 senders; each result is the worst of them. It is a starting point, to be validated on the hardware.</source><translation>针对 %1 个发送方的多打一调优；每项结果取其中最差者。这只是起点，须在硬件上验证。</translation></message>
<message><source>Tuner</source><translation>调优器</translation></message>
<message><source>Tuning</source><translation>调优</translation></message>
<message><source>Tuning and validation, for a day</source><translation>调优与验证服务（每天）</translation></message>
<message><source>Twice a ConnectX-7</source><translation>ConnectX-7 的两倍</translation></message>
<message><source>Twice a switch of its size</source><translation>同规格交换机的两倍</translation></message>
<message><source>Twice its wide end, in the Dell networking transceivers and cables specification sheet</source><translation>其高速端的两倍，取自 Dell 光模块与线缆规格表</translation></message>
<message><source>Twisted pair</source><translation>双绞线</translation></message>
<message><source>Two leaves suffice, so they are joined directly and no spine is bought.</source><translation>两台 Leaf 已足够，因此直接互连，无需购买 Spine。</translation></message>
<message><source>Two sides in each rack, each with as many feeds of %1 kVA as the rack needs with a module in every cage.</source><translation>每个机柜两路供电，每路按所有笼位插满模块时的需要配置若干 %1 kVA 馈线。</translation></message>
<message><source>Two switch chips with their cooling and controller</source><translation>两颗交换芯片及其散热和控制器</translation></message>
<message><source>Two switches are joined directly.</source><translation>两台交换机直接互连。</translation></message>
<message><source>Two tiers of switches, leaves and spines, keep every path to three switches at most.</source><translation>采用 Leaf-Spine 两层架构，任意路径最多经过三台交换机。</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Type a command</source><translation>输入命令</translation></message>
<message><source>Type, then press Enter</source><translation>输入后按回车</translation></message>
<message><source>Typed price</source><translation>手工输入价</translation></message>
<message><source>Ultra Ethernet</source><translation>超以太网</translation></message>
<message><source>Ultra Ethernet does not run on InfiniBand.</source><translation>Ultra Ethernet 不能在 InfiniBand 上运行。</translation></message>
<message><source>Unaffected</source><translation>不受影响</translation></message>
<message><source>Under load</source><translation>满载</translation></message>
<message><source>Under load, all other NICs run the random pairs of the congestion test.</source><translation>有负载时，其余所有网卡运行拥塞测试中的随机配对。</translation></message>
<message><source>Under load, every NIC sends at line rate to another drawn at random.</source><translation>满载时，每个网卡都以线速发往随机选定的另一网卡。</translation></message>
<message><source>Under one leaf</source><translation>同一 Leaf 下</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Undo all moves, and save the project.</source><translation>撤销所有移动，并保存项目。</translation></message>
<message><source>Uneven routing</source><translation>路由不均</translation></message>
<message><source>Unit</source><translation>单位</translation></message>
<message><source>Unit price</source><translation>单价</translation></message>
<message><source>Unit price (%1)</source><translation>单价（%1）</translation></message>
<message><source>Units</source><translation>U 数</translation></message>
<message><source>Units used</source><translation>已用 U 数</translation></message>
<message><source>Unnumbered</source><translation>无编号</translation></message>
<message><source>Unnumbered links between switches peer over IPv6 link-local addresses. Numbered ones each get a /31 from link-pool.</source><translation>交换机之间的无编号链路通过 IPv6 链路本地地址建立邻居。有编号链路各从 link-pool 获得一个 /31。</translation></message>
<message><source>Unpack it first.</source><translation>请先解压。</translation></message>
<message><source>Unsaved changes</source><translation>有未保存的修改</translation></message>
<message><source>Until a failed part is replaced. A failure's harm is the job time lost until then. The default is an assumption.</source><translation>更换故障部件所需的时间。故障的损失即在此之前作业损失的时间。默认值为假设。</translation></message>
<message><source>Until the switches notice a dead link. The default is an assumption.</source><translation>交换机发现链路中断所需的时间。默认值为假设。</translation></message>
<message><source>Untitled</source><translation>未命名</translation></message>
<message><source>Uplink speed</source><translation>上行速率</translation></message>
<message><source>Usage: %1 [OPTIONS]</source><translation>用法：%1 [选项]</translation></message>
<message><source>Usage: weft-cli COMMAND [ARGUMENTS] [OPTIONS]</source><translation>用法：weft-cli 命令 [参数] [选项]</translation></message>
<message><source>Use %4</source><translation>使用 %4</translation></message>
<message><source>Use %8</source><translation>使用 %8</translation></message>
<message><source>Use 10.0.0.0/%1</source><translation>使用 10.0.0.0/%1</translation></message>
<message><source>Use deep-buffer switches</source><translation>使用大缓存交换机</translation></message>
<message><source>Use leaf pairs</source><translation>使用成对的 Leaf</translation></message>
<message><source>Use only this many GPUs.</source><translation>只使用这么多个 GPU。</translation></message>
<message><source>Use the %3 for both</source><translation>两者都使用 %3</translation></message>
<message><source>Use the %4</source><translation>使用 %4</translation></message>
<message><source>Use the best interval</source><translation>使用最佳间隔</translation></message>
<message><source>Use the hardware's domain</source><translation>使用硬件的域大小</translation></message>
<message><source>Use this variant, not the baseline.</source><translation>使用此方案，而不是基线。</translation></message>
<message><source>Use two spines</source><translation>使用两台 Spine</translation></message>
<message><source>Use unbranded optics</source><translation>使用第三方光模块</translation></message>
<message><source>Used: %1</source><translation>已使用：%1</translation></message>
<message><source>Users</source><translation>用户数</translation></message>
<message><source>Users at once</source><translation>并发用户数</translation></message>
<message><source>Usual for a 24-port access switch</source><translation>24 口接入交换机的常见水平</translation></message>
<message><source>Usual for a 48-port console server</source><translation>48 口串口服务器的常见水平</translation></message>
<message><source>Usual for a 48-port management switch</source><translation>48 口管理交换机的常见水平</translation></message>
<message><source>Usual for a PTP grandmaster</source><translation>PTP 主时钟的常见水平</translation></message>
<message><source>Usual for a busway tap-off</source><translation>母线插接箱的常见水平</translation></message>
<message><source>Usual for a data-centre firewall</source><translation>数据中心防火墙的常见水平</translation></message>
<message><source>Usual for a data-centre firewall that inspects TLS</source><translation>带 TLS 检测的数据中心防火墙的常见水平</translation></message>
<message><source>Usual for a data-centre layer-7 load balancer</source><translation>数据中心七层负载均衡器的常见水平</translation></message>
<message><source>Usual for a data-centre load balancer</source><translation>数据中心负载均衡器的常见水平</translation></message>
<message><source>Usual for a loaded one-unit panel</source><translation>满配 1U 配线架的常见水平</translation></message>
<message><source>Usual for a locking cord</source><translation>带锁扣电源线的常见水平</translation></message>
<message><source>Usual for a metered PDU</source><translation>计量型 PDU 的常见水平</translation></message>
<message><source>Usual for a one-unit firewall</source><translation>1U 防火墙的常见水平</translation></message>
<message><source>Usual for a one-unit firewall that inspects TLS</source><translation>带 TLS 检测的 1U 防火墙的常见水平</translation></message>
<message><source>Usual for a one-unit layer-7 load balancer</source><translation>1U 七层负载均衡器的常见水平</translation></message>
<message><source>Usual for a one-unit load balancer</source><translation>1U 负载均衡器的常见水平</translation></message>
<message><source>Usual for a server cabinet</source><translation>服务器机柜的常见水平</translation></message>
<message><source>Usual for a tap cassette</source><translation>分光器模块的常见水平</translation></message>
<message><source>Usual for a trunk with its connectors</source><translation>带连接器的主干光缆的常见水平</translation></message>
<message><source>Usual for a two-socket server</source><translation>双路服务器的常见水平</translation></message>
<message><source>Usual for a two-socket server with two NICs</source><translation>配两块网卡的双路服务器的常见水平</translation></message>
<message><source>Usual for a two-unit NVMe appliance</source><translation>2U NVMe 存储设备的常见水平</translation></message>
<message><source>Usual for a unit that serves a row</source><translation>列级设备的常见水平</translation></message>
<message><source>Usual for a unit that serves one or two racks</source><translation>供一至两个机柜的设备的常见水平</translation></message>
<message><source>Usual for an industrial access switch</source><translation>工业接入交换机的常见水平</translation></message>
<message><source>Usual for compatible copper cables</source><translation>兼容铜缆的常见水平</translation></message>
<message><source>Usual for patch cables</source><translation>跳线的常见水平</translation></message>
<message><source>Usual in NVIDIA and Dell data sheets</source><translation>NVIDIA 和 Dell 数据手册中的常见值</translation></message>
<message><source>Usual street price</source><translation>常见市场价</translation></message>
<message><source>Usual street price, times 2.5 for LR</source><translation>常见市场价，LR 按 2.5 倍计</translation></message>
<message><source>Utilisation</source><translation>利用率</translation></message>
<message><source>Utilisation of the busiest links</source><translation>最繁忙链路的利用率</translation></message>
<message><source>Utilisation: %1</source><translation>利用率：%1</translation></message>
<message><source>Valid until</source><translation>有效期至</translation></message>
<message><source>Value</source><translation>取值</translation></message>
<message><source>Values</source><translation>取值</translation></message>
<message><source>Values as 1,2,4 or 1..4 or 1..16*2 or all.</source><translation>取值形如 1,2,4 或 1..4 或 1..16*2 或 all。</translation></message>
<message><source>Values that DCGM marks as blank: %1.</source><translation>DCGM 标记为空的值：%1 个。</translation></message>
<message><source>Values that stand for “no reading”, and are left out: %1.</source><translation>表示“无读数”而被略去的值：%1 个。</translation></message>
<message><source>Variant</source><translation>方案</translation></message>
<message><source>Variant %1 goes from %2 to %3, and %4.</source><translation>方案 %1 从 %2 变为 %3，%4。</translation></message>
<message><source>Variant %1 uses %2.</source><translation>方案 %1 使用了 %2。</translation></message>
<message><source>Vary</source><translation>变化项</translation></message>
<message><source>Vendor</source><translation>厂商</translation></message>
<message><source>Vendors leave out one server for them. Otherwise the subnet manager must run on a switch or a server.</source><translation>厂商会为此少配一台服务器。否则子网管理器必须运行在交换机或服务器上。</translation></message>
<message><source>Victim flows</source><translation>受害流</translation></message>
<message><source>Vocabulary</source><translation>词表大小</translation></message>
<message><source>WEFT_FIRM is none, so nothing can be kept.</source><translation>WEFT_FIRM 为 none，因此无法保存。</translation></message>
<message><source>Wait</source><translation>排队时延</translation></message>
<message><source>Waiting for delivery</source><translation>等待交货</translation></message>
<message><source>Waiting for the slowest</source><translation>等待最慢者</translation></message>
<message><source>Waiting for traffic</source><translation>等待通信</translation></message>
<message><source>Waiting on transfers</source><translation>通信等待占比</translation></message>
<message><source>Waive a finding</source><translation>豁免检查结果</translation></message>
<message><source>Waive findings</source><translation>豁免检查结果</translation></message>
<message><source>Waive findings…</source><translation>豁免检查结果…</translation></message>
<message><source>Waive the findings with this code, and save the project.</source><translation>豁免具有此代码的检查结果，并保存项目。</translation></message>
<message><source>Waived: %1</source><translation>已豁免：%1</translation></message>
<message><source>Waive…</source><translation>豁免…</translation></message>
<message><source>Warning</source><translation>警告</translation></message>
<message><source>Warranty and other conditions, a paragraph on each line.</source><translation>保修及其他条件，每行一段。</translation></message>
<message><source>Was it the network?</source><translation>是网络的问题吗？</translation></message>
<message><source>Ways in which a layer's experts are divided, among etp × ep GPUs. A dense model ignores it.</source><translation>一层的专家被分成的份数，分布在 etp × ep 个 GPU 上。稠密模型忽略此项。</translation></message>
<message><source>We checked the design for ports, cages and reach, the load of racks and rooms, single points of failure, the supply of parts, and the fit of the job.</source><translation>我们检查了端口、封装与传输距离，机柜和机房的负载，单点故障，部件供货，以及作业与集群的匹配情况。</translation></message>
<message><source>We compared %1 options under the same workload. The rest of this report describes “%2”.</source><translation>我们在相同的工作负载下对比了 %1 个方案。本报告的其余部分介绍“%2”。</translation></message>
<message><source>We know of no model of theirs with the ports needed, so the design uses the %3.</source><translation>据我们所知，该厂商没有端口符合要求的型号，因此采用 %3。</translation></message>
<message><source>We offer a cluster of %1 accelerators, with its servers and networks.</source><translation>本报价涵盖 %1 张加速卡的集群，含服务器和网络。</translation></message>
<message><source>We offer the networks for a cluster of %1 accelerators.</source><translation>本报价涵盖 %1 张加速卡集群的网络。</translation></message>
<message><source>We predicted the step time of published training runs, each without using any data from its source. Hardware and jobs that are not listed, and the time lost to failures, are not checked against measurements, and the error on this design may be larger.</source><translation>我们对公开的训练实测逐一预测了单步时间，预测时不使用同一来源的任何数据。表中未列出的硬件和作业，以及故障造成的时间损失，均未经实测验证，本设计的误差可能更大。</translation></message>
<message><source>We recommend “%1”</source><translation>我们推荐“%1”</translation></message>
<message><source>We simulated the six acceptance tests on this design: %1. Bandwidth is given as a share of the link's rate, and collectives as a share of their speed on perfect switches.</source><translation>我们对本设计仿真了六项验收测试：%1。带宽以占链路速率的比例表示，集合通信以占理想交换网络下速率的比例表示。</translation></message>
<message><source>Weeks</source><translation>周数</translation></message>
<message><source>Weeks until the servers arrive, in place of what the price list says. Parts that take longer get a finding.</source><translation>服务器到货所需周数，代替价目表中的值。交期更长的部件会产生检查结果。</translation></message>
<message><source>Weft checks the design as you draw.</source><translation>Weft 会在您绘制时检查设计。</translation></message>
<message><source>Weft chooses</source><translation>由 Weft 选择</translation></message>
<message><source>Weft chooses the parts that you leave open.</source><translation>未指定的部件由 Weft 选择。</translation></message>
<message><source>Weft does not know what to do with %1.</source><translation>Weft 无法处理 %1。</translation></message>
<message><source>Weft does not simulate %1.</source><translation>Weft 不仿真 %1。</translation></message>
<message><source>Weft has no cheaper part-filled design with these settings.</source><translation>在这些设置下，Weft 没有更便宜的不满配设计。</translation></message>
<message><source>Weft manual</source><translation>Weft 手册</translation></message>
<message><source>Weft projects (*.weft)</source><translation>Weft 项目 (*.weft)</translation></message>
<message><source>Weft was not closed properly. It kept a copy of your work from %1.</source><translation>Weft 上次未正常关闭。它保留了您在 %1 的工作副本。</translation></message>
<message><source>Weighed and accepted</source><translation>已评估并接受</translation></message>
<message><source>Weight</source><translation>重量</translation></message>
<message><source>Weight (kg)</source><translation>重量 (kg)</translation></message>
<message><source>Weighted for</source><translation>权重侧重</translation></message>
<message><source>What</source><translation>内容</translation></message>
<message><source>What a click does</source><translation>单击的作用</translation></message>
<message><source>What a file's columns mean, by heading or number, as in net-price=Cost,part=3 or ignore=Notes. A wrong field lists the right ones.</source><translation>按列名或列号指定各列的含义，如 net-price=Cost,part=3 或 ignore=Notes。字段有误时会列出正确的字段。</translation></message>
<message><source>What a kilowatt-hour costs, in the project's currency. The default is an assumption, in dollars, and is converted.</source><translation>每千瓦时的价格，以项目货币计。默认值是以美元计的假设值，会自动换算。</translation></message>
<message><source>What a request uploads besides its prompt: headers, and any images or documents.</source><translation>请求在提示之外上传的内容：头部，以及图片或文档。</translation></message>
<message><source>What changed</source><translation>变更类型</translation></message>
<message><source>What each change does</source><translation>每项改动的影响</translation></message>
<message><source>What each cut can carry, as a share of its NICs' rate</source><translation>每个割的承载能力占其网卡速率的比例</translation></message>
<message><source>What each option is</source><translation>各方案的构成</translation></message>
<message><source>What each option is on day one</source><translation>各方案的首期构成</translation></message>
<message><source>What each phase buys</source><translation>各期采购内容</translation></message>
<message><source>What each phase buys, without the servers.</source><translation>每期的采购额，不含服务器。</translation></message>
<message><source>What each port keeps for the bytes that arrive after a pause. By default each port gets what its speed and cable need.</source><translation>每个端口为暂停后仍会到达的字节预留的缓存。默认按各端口的速率和线缆所需分配。</translation></message>
<message><source>What follows the first graph is not read.</source><translation>第一个图之后的内容未读取。</translation></message>
<message><source>What if: %1</source><translation>假设：%1</translation></message>
<message><source>What if…</source><translation>假设分析…</translation></message>
<message><source>What is bought early for growth</source><translation>为扩容提前采购的部分</translation></message>
<message><source>What it costs</source><translation>成本</translation></message>
<message><source>What it delivers</source><translation>性能</translation></message>
<message><source>What it follows, as in spine, leaf-3, server-1..8 or leaf:spine.</source><translation>它所跟随的对象，如 spine、leaf-3、server-1..8 或 leaf:spine。</translation></message>
<message><source>What it means</source><translation>含义</translation></message>
<message><source>What it says.</source><translation>标注的文字。</translation></message>
<message><source>What its slot supplies</source><translation>所在插槽的供电能力</translation></message>
<message><source>What limits the number of users: %1.</source><translation>并发用户数受限于：%1。</translation></message>
<message><source>What losing one spine, core or uplink may add to a step. By default there is no limit.</source><translation>失去一台 Spine、核心交换机或一条上行链路时，每步允许增加的时间比例。默认不限。</translation></message>
<message><source>What loss would cost</source><translation>丢包的代价</translation></message>
<message><source>What one US dollar buys, as in "EUR 0.92; CNY 7.2". A price that cannot be converted counts as missing.</source><translation>一美元可兑换的金额，例如 "EUR 0.92; CNY 7.2"。无法换算的价格视为缺失。</translation></message>
<message><source>What one US dollar buys, as in EUR 0.92</source><translation>一美元可兑换的金额，例如 EUR 0.92</translation></message>
<message><source>What one channel of a ring or a tree keeps in flight, as NCCL_BUFFSIZE sets it. A send keeps a quarter of that, as if NCCL's other buffer sizes were raised in step. Long links need more, and it takes GPU memory.</source><translation>环或树的一个通道的在途数据量，即 NCCL_BUFFSIZE 所设的值。点对点发送为其四分之一，相当于 NCCL 的其他缓冲区同比增大。长距离链路需要更大的值，这会占用显存。</translation></message>
<message><source>What one input may hold before it pauses its sender. By default it is the dynamic threshold when every input is full.</source><translation>一个入端口在暂停其发送方之前可缓存的量。默认为所有入端口都满时的动态阈值。</translation></message>
<message><source>What sets it</source><translation>瓶颈</translation></message>
<message><source>What slows a request most</source><translation>对请求拖慢最多的部分</translation></message>
<message><source>What the backward pass computes again to save memory: attention with selective, and the whole layer with full.</source><translation>反向传播为节省显存而重新计算的内容：selective 为注意力，full 为整层。</translation></message>
<message><source>What the catalog has</source><translation>目录中现有的</translation></message>
<message><source>What the checks found in it has been weighed and accepted.</source><translation>检查发现的问题均已评估并接受。</translation></message>
<message><source>What the customer pays for one %1, in %2. Empty takes a typed price back.</source><translation>%1 的客户单价，以 %2 计。留空则撤回手工输入的价格。</translation></message>
<message><source>What the customer pays for one, in the project's currency.</source><translation>客户支付的单价，以项目币种计。</translation></message>
<message><source>What the customer pays; empty is on request</source><translation>客户支付的价格；留空表示另议</translation></message>
<message><source>What the job and the other jobs must not share. With servers, that is a server or scale-up domain. With links, a link too, and with switches, a switch too. A finding says where they meet.</source><translation>本作业与其他作业不得共用的资源。servers 指服务器或机内互连域；links 还包括链路；switches 还包括交换机。检查结果会指出它们在何处相遇。</translation></message>
<message><source>What the links' colours show</source><translation>链路颜色的含义</translation></message>
<message><source>What the network costs</source><translation>各方案的网络成本</translation></message>
<message><source>What the network costs on day one</source><translation>各方案的首期网络成本</translation></message>
<message><source>What the predictions assume</source><translation>预测所依据的假设</translation></message>
<message><source>What the storage system reads or writes for this job, in place of the nodes' own rates. Where a design has no storage nodes, it is by default 0.15 GB/s for each GPU, as when BLOOM was trained.</source><translation>存储系统为此作业提供的读写速率，用来代替各节点自身的速率。设计中没有存储节点时，默认每个 GPU 0.15 GB/s，与训练 BLOOM 时相同。</translation></message>
<message><source>What this marked has been deleted.</source><translation>所标注的对象已被删除。</translation></message>
<message><source>What to run</source><translation>运行内容</translation></message>
<message><source>What training and serving cost each other</source><translation>训练与推理彼此的代价</translation></message>
<message><source>What waits in the host's memory. It saves the GPU's, and takes time on the link to the host. Of the activations, as many go as do not fit. By default only GPUs with a Grace host offload, and only if the job would not fit otherwise.</source><translation>暂存在主机内存中的内容。这节省显存，但占用到主机链路的时间。激活值只卸载放不下的部分。默认仅配有 Grace 主机的 GPU 会卸载，且仅在否则放不下时。</translation></message>
<message><source>What was built</source><translation>实际建成情况</translation></message>
<message><source>What was found, skipped and guessed in the file.</source><translation>文件中发现、跳过和推测的内容。</translation></message>
<message><source>What we assumed</source><translation>我方的假设</translation></message>
<message><source>What we understood</source><translation>我们对需求的理解</translation></message>
<message><source>What would change the answer</source><translation>哪些因素会改变结论</translation></message>
<message><source>What you pay for one. The margin is added to it.</source><translation>您的进货单价，毛利在此基础上另加。</translation></message>
<message><source>When and how the customer pays.</source><translation>客户的付款时间和方式。</translation></message>
<message><source>Where</source><translation>位置</translation></message>
<message><source>Where a step goes</source><translation>单步耗时分解</translation></message>
<message><source>Where each option's network costs time</source><translation>各方案的网络耗时分布</translation></message>
<message><source>Where the money goes</source><translation>成本构成</translation></message>
<message><source>Where the money goes, without the servers</source><translation>成本构成（不含服务器）</translation></message>
<message><source>Where the money goes. Each network counts with its optics, cables, spares and support.</source><translation>成本构成。各网络的金额均含其光模块、线缆、备件和维保。</translation></message>
<message><source>Where the network costs time</source><translation>网络瓶颈分布</translation></message>
<message><source>Where the power goes. Servers count at their maximum, with their NICs.</source><translation>功耗构成。服务器连同网卡按最大功耗计。</translation></message>
<message><source>Where the site is, as a code such as DE or CN. Parts that are not sold there get a finding.</source><translation>站点所在地，用 DE 或 CN 这样的代码表示。不在当地销售的部件会产生检查结果。</translation></message>
<message><source>Where, when and at whose risk you deliver.</source><translation>交货的地点、时间及风险承担。</translation></message>
<message><source>Whether a feed has three phases or one.</source><translation>馈线是三相还是单相。</translation></message>
<message><source>Whether one micro-batch computes while another's tokens travel to and from their experts.</source><translation>一个微批次的 token 往返专家时，另一个微批次是否同时计算。</translation></message>
<message><source>Whether switches run on AC or on DC. It picks the ordering code.</source><translation>交换机使用交流还是直流供电。它决定订货号。</translation></message>
<message><source>Whether switches take air in or blow it out at their ports. It picks the ordering code. Most 800G switches are sold with intake at the ports only.</source><translation>交换机从端口侧进风还是出风。它决定订货号。多数 800G 交换机只有端口侧进风的型号。</translation></message>
<message><source>Whether tensor-parallel ranks also share the norms and their activations.</source><translation>张量并行的 rank 是否也分担归一化层及其激活值。</translation></message>
<message><source>Whether the backward pass computes the cheap parts again to save memory: norms, activation functions and latent attention's expansion.</source><translation>反向传播是否重算开销小的部分以节省显存：归一化、激活函数和潜在注意力的展开。</translation></message>
<message><source>Whether the feed-forward block has three matrices, not two.</source><translation>前馈模块是否有三个矩阵而不是两个。</translation></message>
<message><source>Whether the quote also gives the other variants' totals.</source><translation>报价单是否同时列出其他方案的总价。</translation></message>
<message><source>Whether the quote offers the servers and storage nodes too. The bill stays as is.</source><translation>报价是否包含服务器和存储节点。物料清单不受影响。</translation></message>
<message><source>Whether what joins the halls has a room of its own, or stands in the first hall. By default three or more halls have one, and two only if the first lacks the power.</source><translation>连接各机房的设备是独占一个机房，还是放在第一个机房。默认三个及以上机房时设核心机房；两个机房时仅在第一个供电不足时才设。</translation></message>
<message><source>Which language should Weft use?</source><translation>Weft 应使用哪种语言？</translation></message>
<message><source>Which of the report's figures an SVG or PNG shows.</source><translation>SVG 或 PNG 显示报告中的哪幅图。</translation></message>
<message><source>Which of the six tests count most in the score. By default it follows the workload.</source><translation>六项测试中哪些在评分中权重最大。默认随工作负载而定。</translation></message>
<message><source>Which queue's counters to show: training, storage or notifications.</source><translation>显示哪个队列的计数器：training、storage 或 notifications。</translation></message>
<message><source>Which voltage of a three-phase feed is meant: 400 V between lines is 230 V to neutral.</source><translation>所指的是三相馈线的哪种电压：线电压 400 V 即相电压 230 V。</translation></message>
<message><source>Who the design is for.</source><translation>该设计面向的对象。</translation></message>
<message><source>Whole cost over %1 years</source><translation>%1 年总成本</translation></message>
<message><source>Whole cost over one year</source><translation>一年总成本</translation></message>
<message><source>Whole site</source><translation>站点公共部分</translation></message>
<message><source>Whose</source><translation>来源</translation></message>
<message><source>Whose counters to show: job, incast or permutation.</source><translation>显示哪种流量的计数器：job、incast 或 permutation。</translation></message>
<message><source>Whose switches to choose where none is named, such as Arista, or "generic". Where the vendor has no match, a generic switch stands in and a finding says so.</source><translation>未指定交换机时选用哪家的产品，例如 Arista 或 "generic"。该厂商没有匹配型号时，以通用交换机代替，并给出检查结果。</translation></message>
<message><source>Why it does not fit</source><translation>不适配的原因</translation></message>
<message><source>Why it is accepted</source><translation>接受的理由</translation></message>
<message><source>Why it was waived</source><translation>豁免的理由</translation></message>
<message><source>Why sizing chooses this</source><translation>自动配置的依据</translation></message>
<message><source>Why they are waived.</source><translation>豁免的理由。</translation></message>
<message><source>Why this design</source><translation>设计理由</translation></message>
<message><source>Wiring</source><translation>布线</translation></message>
<message><source>Wiring faults</source><translation>布线故障</translation></message>
<message><source>Wiring faults are listed here, by line.</source><translation>布线故障按行列在这里。</translation></message>
<message><source>Wiring faults in %1</source><translation>%1 中的布线故障</translation></message>
<message><source>With %1 of %2 GPUs on prefill, none is left to decode.</source><translation>%2 个 GPU 中有 %1 个用于预填充，没有剩余的用于解码。</translation></message>
<message><source>With %1 of %2 replicas on prefill, none is left to decode.</source><translation>%2 个副本中有 %1 个用于预填充，没有副本用于解码。</translation></message>
<message><source>With %1 servers on a leaf and only the uplinks that they need, the design takes %2 compute switches and costs %3. Growth then means moving cables.</source><translation>每台 Leaf 接 %1 台服务器且只配所需的上行链路时，设计需要 %2 台计算交换机，成本为 %3。此后扩容需要移动线缆。</translation></message>
<message><source>With %1 there would be %2 measured points; the limit is %3.</source><translation>加上 %1 将有 %2 个实测点；上限为 %3。</translation></message>
<message><source>With %1, %2 less is due now.</source><translation>选择 %1，首期可少付 %2。</translation></message>
<message><source>With %1, a GPU holds %2 of weights in %3. The figures are as if one request at a time fitted.</source><translation>采用 %1 时，每个 GPU 要在 %3 显存中存放 %2 的权重。数据按每次能放下一个请求计算。</translation></message>
<message><source>With %1, a GPU needs %2 and has %3, of which %4 is overhead.</source><translation>采用 %1 时，每个 GPU 需要 %2，而只有 %3，其中 %4 为开销。</translation></message>
<message><source>With --copy or --edit, set a field.</source><translation>与 --copy 或 --edit 同用，设置一个字段。</translation></message>
<message><source>With all links up, the routing cannot deadlock.</source><translation>所有链路正常时，路由不会产生死锁。</translation></message>
<message><source>With auto, each link gets the cheapest medium that reaches. With optics, every link gets transceivers and fibre.</source><translation>auto：每条链路使用距离够用的最便宜介质。optics：每条链路都使用光模块和光纤。</translation></message>
<message><source>With dcqcn, switches mark packets and senders slow down, with PFC as the last resort. With pfc, only pauses hold senders back; on InfiniBand that means credits alone. With uec, Ultra Ethernet trims packets and never pauses.</source><translation>dcqcn：交换机标记报文，发送方降速，PFC 作为最后手段。pfc：只靠暂停帧抑制发送方；在 InfiniBand 上即只靠信用。uec：超以太网裁剪报文，从不暂停。</translation></message>
<message><source>With ecmp, each flow is hashed on to one path. With flowlet, each switch gives a new message its least loaded link. With spray, packets use all shortest paths equally, and with adaptive they avoid slow and busy ones. With static, the destination fixes the path. By default a switch does what it is sold with; with generic switches, Ethernet hashes, InfiniBand adapts, and Ultra Ethernet sprays and adapts.</source><translation>ecmp：每条流按哈希选定一条路径。flowlet：每台交换机把新消息放到负载最轻的链路上。spray：报文均匀使用所有最短路径；adaptive：报文还会避开缓慢和繁忙的路径。static：由目的地决定路径。默认按交换机出厂所具备的方式；对通用交换机，以太网按哈希，InfiniBand 自适应，超以太网则喷洒并自适应。</translation></message>
<message><source>With either, training and serving each get the whole cluster in turn. With both, they share it. By default it is both if serving-gpus is set, either if a demand is set, and otherwise training.</source><translation>either 表示训练与推理轮流独占整个集群，both 表示两者共用。默认：设置了 serving-gpus 时为 both，设置了需求时为 either，否则为 training。</translation></message>
<message><source>With frontend, a small site has the fewest out-of-band switches, and they are joined by the front end instead of a pair of their own.</source><translation>选 frontend 时，小型站点使用最少的带外交换机，并由前端网络而非专用的一对交换机互联。</translation></message>
<message><source>With its share of the network a server may draw %1, so a room of %2 takes at most %3. In whole pods, shared evenly, a hall holds %4.</source><translation>连同其分摊的网络，每台服务器最多耗电 %1，因此 %2 的机房最多容纳 %3 台。按整 Pod 均分后，每个机房放置 %4 台。</translation></message>
<message><source>With own, storage has its own switches and NICs. With shared, it uses the compute network's, in a priority class of its own. With frontend, storage and in-band are one Ethernet network, as they always are for a server that has no storage ports.</source><translation>own：存储有独立的交换机和网卡。shared：使用计算网络的，并有独立的优先级。frontend：存储与带内管理合为一个以太网；没有存储端口的服务器总是如此。</translation></message>
<message><source>With packed, neighbouring ranks get neighbouring servers. With scattered, the job's servers are in random order, as on a busy cluster.</source><translation>packed：相邻 rank 使用相邻服务器。scattered：作业的服务器顺序随机，如同繁忙的集群。</translation></message>
<message><source>With preempt, a request starts once its prompt fits, and the newest is computed again if the cache fills. With reserve, its answer must fit too. By default it is reserve only where all answers have one length.</source><translation>preempt：提示放得下即开始，缓存满时重新计算最新的请求。reserve：回答也必须放得下。默认仅在所有回答等长时为 reserve。</translation></message>
<message><source>With rail, the same NIC of every server in a block meets on one leaf. With tor, all of a server's NICs go to one leaf. With tor-pair, each rack has two leaves. With rail-only, the rails are not joined.</source><translation>rail：同一单元内每台服务器的同号网卡接到同一台 Leaf。tor：一台服务器的全部网卡接到同一台 Leaf。tor-pair：每个机柜两台 Leaf。rail-only：各轨道互不相连。</translation></message>
<message><source>With real routing, published jobs ran 9 to 24% slower.</source><translation>在真实的专家路由下，公开的作业要慢 9% 至 24%。</translation></message>
<message><source>With separate, it has its own network. With priority, it gets what training leaves of the compute network. With shared, it is in the same queues. By default it follows the design.</source><translation>separate：使用独立网络。priority：使用计算网络中训练剩下的带宽。shared：与训练共用队列。默认取决于设计。</translation></message>
<message><source>With servers and storage</source><translation>含服务器和存储</translation></message>
<message><source>With shared, the front end's links go to the switches of a compute network of one Ethernet plane.</source><translation>选 shared 时，前端链路接到单一以太网平面的计算网络交换机上。</translation></message>
<message><source>With spines-first, no compute cable moves later. With as-needed, each phase buys only the spines that it fills.</source><translation>spines-first：以后无需挪动任何计算线缆。as-needed：每期只购买用得上的 Spine。</translation></message>
<message><source>With the fabric switched off: management addresses that do not answer</source><translation>关闭网络后：没有响应的管理地址数</translation></message>
<message><source>With their repeats, its rows pass the limit of %1.</source><translation>计入重复后，其行数超过 %1 的上限。</translation></message>
<message><source>With this many flows, close finishes may be taken as one, which moves a flow's time by about 1%.</source><translation>流的数量如此之多时，相近的完成时刻可能合并处理，这会使单条流的时间偏移约 1%。</translation></message>
<message><source>With yes, a link between the out-of-band network and a data network gets a finding.</source><translation>设为 yes 时，带外网络与数据网络之间的链路会产生一条检查结果。</translation></message>
<message><source>With yes, congestion notifications overtake data in priority 6. With no, they wait in its queues.</source><translation>yes：拥塞通知以优先级 6 越过数据。no：它们在数据队列中排队。</translation></message>
<message><source>With yes, only a lost packet is sent again. With no, all since are too (go-back-N). By default only Ultra Ethernet has it.</source><translation>yes：只重传丢失的报文。no：其后的报文也全部重传（回退 N）。默认只有超以太网支持。</translation></message>
<message><source>With yes, training stops only while a checkpoint is copied to the hosts. With no, it waits for the storage.</source><translation>yes：训练只在检查点复制到主机期间暂停。no：训练要等待存储写完。</translation></message>
<message><source>Within % of fastest</source><translation>与最快者相差 %</translation></message>
<message><source>Within target</source><translation>达到目标</translation></message>
<message><source>Within the target it serves %1 users, with %2 tokens a second.</source><translation>在目标内可服务 %1 个用户，每秒 %2 个 token。</translation></message>
<message><source>Without energy. If it is given, the cost of a job counts its GPUs' time too.</source><translation>不含电费。给出后，作业成本也会计入 GPU 时间。</translation></message>
<message><source>Without the job's step times, nothing shows whether these events slowed it.</source><translation>没有作业的每步耗时，就无法判断这些事件是否拖慢了作业。</translation></message>
<message><source>Workbook…</source><translation>工作簿…</translation></message>
<message><source>Working out its effect…</source><translation>正在计算其效果…</translation></message>
<message><source>Working out the preview…</source><translation>正在生成预览…</translation></message>
<message><source>Working out the queues…</source><translation>正在计算队列…</translation></message>
<message><source>Working out the quote…</source><translation>正在生成报价…</translation></message>
<message><source>Working out what each change adds…</source><translation>正在计算各项改动的影响…</translation></message>
<message><source>Working…</source><translation>正在计算…</translation></message>
<message><source>Workload</source><translation>工作负载</translation></message>
<message><source>Workload: %1</source><translation>工作负载：%1</translation></message>
<message><source>Worst</source><translation>最差</translation></message>
<message><source>Worst seed</source><translation>最差的种子</translation></message>
<message><source>Write SONiC's QoS and buffer tables to a JSON file.</source><translation>将 SONiC 的 QoS 和缓存表写入 JSON 文件。</translation></message>
<message><source>Write a report, a bill of materials or a topology; into a folder, all of them.</source><translation>写出报告、物料清单或拓扑；写入文件夹时则全部写出。</translation></message>
<message><source>Write the counters of every port and queue to a CSV file.</source><translation>将每个端口和队列的计数器写入 CSV 文件。</translation></message>
<message><source>Write the links as a cable sheet, to keep as a baseline.</source><translation>将链路写成布线表，留作基线。</translation></message>
<message><source>Write the parameters to a CSV file.</source><translation>将参数写入 CSV 文件。</translation></message>
<message><source>Write while training</source><translation>边训练边写入</translation></message>
<message><source>Wrong values</source><translation>错误值</translation></message>
<message><source>Wrote %1 files into %2.</source><translation>已将 %1 个文件写入 %2。</translation></message>
<message><source>Wrote %1.</source><translation>已写入 %1。</translation></message>
<message><source>Years of ownership</source><translation>使用年限</translation></message>
<message><source>Years of support</source><translation>维保年数</translation></message>
<message><source>Yes</source><translation>是</translation></message>
<message><source>You asked for %1.</source><translation>您要求的是 %1。</translation></message>
<message><source>Your address</source><translation>公司地址</translation></message>
<message><source>Your discount from list prices, where the price list states none.</source><translation>价目表未注明时，您相对目录价享有的折扣。</translation></message>
<message><source>Your earlier choices for a file with these headings hold for this one too.</source><translation>您此前为具有这些列名的文件所做的选择也适用于此文件。</translation></message>
<message><source>Your firm</source><translation>公司名称</translation></message>
<message><source>Your firm is not named.</source><translation>尚未填写公司名称。</translation></message>
<message><source>Your firm's address, contact and tax number, on any lines.</source><translation>公司的地址、联系人和税号，可分多行。</translation></message>
<message><source>Your firm's data</source><translation>公司资料</translation></message>
<message><source>Your firm's data…</source><translation>公司资料…</translation></message>
<message><source>Your links between %1 and %2 no longer have a place.</source><translation>您在 %1 与 %2 之间画的链路已无处安放。</translation></message>
<message><source>Your own are files in %1.</source><translation>您自己的蓝图是 %1 中的文件。</translation></message>
<message><source>Your own lines</source><translation>自定义项目</translation></message>
<message><source>Your own parts and your price list stay, and so do the prices, draws and codes that you entered. Other changes to Weft's parts are replaced.</source><translation>您自己的部件和价目表会保留，您输入的价格、功耗和订货号也会保留。对 Weft 自带部件的其他修改将被替换。</translation></message>
<message><source>Your own words, in place of the recommendation that Weft draws from the figures.</source><translation>用您自己的话代替 Weft 根据数据得出的建议。</translation></message>
<message><source>Your own workload</source><translation>自有工作负载</translation></message>
<message><source>Your share of the selling price, where the price list states none.</source><translation>价目表未注明时，您在售价中所占的毛利比例。</translation></message>
<message><source>Yours</source><translation>您的设定</translation></message>
<message><source>ZeRO %1</source><translation>ZeRO %1</translation></message>
<message><source>ZeRO stage</source><translation>ZeRO 阶段</translation></message>
<message><source>Zone</source><translation>区域</translation></message>
<message><source>Zoom in</source><translation>放大</translation></message>
<message><source>Zoom in to see each.</source><translation>放大可逐台查看。</translation></message>
<message><source>Zoom in until single devices show, then drag between two.</source><translation>请放大到显示单台设备，再在两台之间拖动。</translation></message>
<message><source>Zoom out</source><translation>缩小</translation></message>
<message><source>a NetBox device type</source><translation>NetBox 设备类型</translation></message>
<message><source>a PDF document</source><translation>PDF 文档</translation></message>
<message><source>a Parquet table</source><translation>Parquet 表</translation></message>
<message><source>a SimAI or ns-3 topology</source><translation>SimAI 或 ns-3 拓扑</translation></message>
<message><source>a Visio or draw.io drawing</source><translation>Visio 或 draw.io 图</translation></message>
<message><source>a Word document</source><translation>Word 文档</translation></message>
<message><source>a comment is never closed.</source><translation>注释未闭合。</translation></message>
<message><source>a compressed archive</source><translation>压缩包</translation></message>
<message><source>a dump of forwarding tables</source><translation>转发表的转储</translation></message>
<message><source>a file of ibdiagnet or OpenSM</source><translation>ibdiagnet 或 OpenSM 的文件</translation></message>
<message><source>a graph in GraphML, GEXF or GML</source><translation>GraphML、GEXF 或 GML 格式的图</translation></message>
<message><source>a layer needs %1 fields, and this has %2</source><translation>一层需要 %1 个字段，此处有 %2 个</translation></message>
<message><source>a line of your own takes a whole quantity of up to a million.</source><translation>自定义行的数量须为不超过一百万的整数。</translation></message>
<message><source>a link needs exactly two endpoints.</source><translation>链路必须恰好有两个端点。</translation></message>
<message><source>a list of CDP neighbours</source><translation>CDP 邻居列表</translation></message>
<message><source>a list of InfiniBand nodes without their links</source><translation>不含链路的 InfiniBand 节点列表</translation></message>
<message><source>a name</source><translation>名称</translation></message>
<message><source>a number from %1 to %2</source><translation>%1 到 %2 之间的数</translation></message>
<message><source>a packet capture</source><translation>抓包文件</translation></message>
<message><source>a part of it could not be stored</source><translation>其中一部分未能写入</translation></message>
<message><source>a picture</source><translation>图片</translation></message>
<message><source>a port comes before any Switch or CA line.</source><translation>端口出现在任何 Switch 或 CA 行之前。</translation></message>
<message><source>a price per “%1” is not that of a piece. Choose the price's unit.</source><translation>按“%1”计的价格不是单件价格。请指定价格的单位。</translation></message>
<message><source>a quotation mark is never closed.</source><translation>引号未闭合。</translation></message>
<message><source>a ratio from %1 to %2</source><translation>%1 到 %2 之间的比值</translation></message>
<message><source>a scrape of Prometheus metrics</source><translation>抓取的 Prometheus 指标</translation></message>
<message><source>a switch's configuration</source><translation>交换机的配置</translation></message>
<message><source>a switch's printout of its counters</source><translation>交换机打印的计数器</translation></message>
<message><source>a topology</source><translation>拓扑</translation></message>
<message><source>a web page</source><translation>网页</translation></message>
<message><source>a whole number from %1 to %2</source><translation>%1 到 %2 之间的整数</translation></message>
<message><source>a “&lt;” is never closed.</source><translation>“&lt;”未闭合。</translation></message>
<message><source>about %1 failures are expected</source><translation>预计约发生 %1 次故障</translation></message>
<message><source>about the same</source><translation>基本相同</translation></message>
<message><source>across servers; busiest: %1</source><translation>跨服务器；最繁忙：%1</translation></message>
<message><source>add --acceptance to run the tests</source><translation>加上 --acceptance 以运行测试</translation></message>
<message><source>after repair</source><translation>修复之后</translation></message>
<message><source>against unlimited bandwidth</source><translation>相对于无限带宽</translation></message>
<message><source>algbw (GB/s)</source><translation>algbw (GB/s)</translation></message>
<message><source>aliases expand to more than the limit of %1 items.</source><translation>别名展开后超过了 %1 项的上限。</translation></message>
<message><source>all estimated</source><translation>全部为估算</translation></message>
<message><source>all_gpus is no multiple of model_parallel_NPU_group × pp</source><translation>all_gpus 不是 model_parallel_NPU_group × pp 的倍数</translation></message>
<message><source>also the heat to remove</source><translation>即所需制冷量</translation></message>
<message><source>an ASTRA-sim network</source><translation>ASTRA-sim 网络</translation></message>
<message><source>an IBDM topology file</source><translation>IBDM 拓扑文件</translation></message>
<message><source>an OpenDocument file</source><translation>OpenDocument 文件</translation></message>
<message><source>an alias refers to no node that ends before it.</source><translation>别名未指向任何在它之前结束的节点。</translation></message>
<message><source>an answer of NetBox's API</source><translation>NetBox API 的响应</translation></message>
<message><source>an answer of UFM's API</source><translation>UFM API 的响应</translation></message>
<message><source>an entry of “%1” must have a name and a type.</source><translation>“%1”的每一项都必须有名称和类型。</translation></message>
<message><source>an estimated %1</source><translation>估计为 %1</translation></message>
<message><source>an htsim topology</source><translation>htsim 拓扑</translation></message>
<message><source>an nccl-tests log</source><translation>nccl-tests 日志</translation></message>
<message><source>an old or encrypted Office file</source><translation>旧版或加密的 Office 文件</translation></message>
<message><source>and %1</source><translation>耗电 %1</translation></message>
<message><source>any incast</source><translation>任意规模的多打一</translation></message>
<message><source>as logged</source><translation>按日志</translation></message>
<message><source>as set</source><translation>按设置值</translation></message>
<message><source>as the baseline</source><translation>与基线相同</translation></message>
<message><source>as the servers</source><translation>与服务器相同</translation></message>
<message><source>assumed: the job reaches no storage node</source><translation>假设值：作业无法到达任何存储节点</translation></message>
<message><source>at a PUE of %1</source><translation>按 PUE %1 计</translation></message>
<message><source>at an IT load of %1, with servers at their maximum draw</source><translation>IT 负载为 %1，服务器按最大功耗计</translation></message>
<message><source>at full load; it costs %1</source><translation>按满载计；费用为 %1</translation></message>
<message><source>automatic</source><translation>自动</translation></message>
<message><source>bandwidth</source><translation>带宽</translation></message>
<message><source>batch assumed</source><translation>批大小为假设值</translation></message>
<message><source>belongs to a project, not to a blueprint</source><translation>属于项目，而不属于蓝图</translation></message>
<message><source>beyond it, every packet is marked</source><translation>超过后每个报文都被标记</translation></message>
<message><source>built in</source><translation>内置</translation></message>
<message><source>busbw (GB/s)</source><translation>busbw (GB/s)</translation></message>
<message><source>by length</source><translation>按长度</translation></message>
<message><source>by max-flow</source><translation>按最大流计算</translation></message>
<message><source>bytes</source><translation>字节</translation></message>
<message><source>cages</source><translation>笼位</translation></message>
<message><source>cannot run</source><translation>无法运行</translation></message>
<message><source>checked</source><translation>已验证</translation></message>
<message><source>checked on runs like it</source><translation>已用同类实测验证</translation></message>
<message><source>collectives</source><translation>集合通信</translation></message>
<message><source>congestion</source><translation>拥塞</translation></message>
<message><source>containerlab topology</source><translation>containerlab 拓扑</translation></message>
<message><source>core</source><translation>核心</translation></message>
<message><source>costs %1</source><translation>费用 %1</translation></message>
<message><source>costs %1 more</source><translation>多花 %1</translation></message>
<message><source>costs the same</source><translation>成本相同</translation></message>
<message><source>d MMMM yyyy</source><translation>yyyy年M月d日</translation></message>
<message><source>detection %1</source><translation>检测 %1</translation></message>
<message><source>devices</source><translation>设备</translation></message>
<message><source>domains: %1</source><translation>互连域数：%1</translation></message>
<message><source>double-click a price to type it</source><translation>双击价格即可输入</translation></message>
<message><source>each needs %1 of its %2</source><translation>每卡占用显存 %1（共 %2）</translation></message>
<message><source>ep is %1, which does not divide the model's %2 experts.</source><translation>ep 为 %1，不能整除模型的 %2 个专家。</translation></message>
<message><source>estimated power</source><translation>估算功耗</translation></message>
<message><source>estimated price</source><translation>估算价格</translation></message>
<message><source>estimated, unless the price list has them</source><translation>价目表中没有时为估算值</translation></message>
<message><source>estimated, without servers</source><translation>估算值，不含服务器</translation></message>
<message><source>etp × ep × pp is %1, and the job has %2 GPUs.</source><translation>etp × ep × pp 为 %1，而作业有 %2 个 GPU。</translation></message>
<message><source>expected %1, not “%2”.</source><translation>应为 %1，而不是“%2”。</translation></message>
<message><source>expected [port] "peer"[port] below a Switch or Ca line.</source><translation>Switch 或 Ca 行下方应为 [port] "peer"[port]。</translation></message>
<message><source>fabric</source><translation>交换网络</translation></message>
<message><source>finishes %1 sooner</source><translation>提前 %1完成</translation></message>
<message><source>first on line %1</source><translation>首次出现在第 %1 行</translation></message>
<message><source>for a mean prompt</source><translation>按平均提示词计</translation></message>
<message><source>for each token</source><translation>每个 token</translation></message>
<message><source>for the years after those in the bill</source><translation>清单所含年限之后的年份</translation></message>
<message><source>for this demand, in replicas like these</source><translation>以同样的副本满足此需求</translation></message>
<message><source>four in five of %1 similar published runs fall within such a range</source><translation>%1 项同类公开实测中有八成落在这样的范围内</translation></message>
<message><source>four servers</source><translation>四台服务器</translation></message>
<message><source>from %1</source><translation>来自 %1</translation></message>
<message><source>front-end network</source><translation>前端网络</translation></message>
<message><source>full recomputation</source><translation>完全重计算</translation></message>
<message><source>further sessions are refused</source><translation>更多的会话会被拒绝</translation></message>
<message><source>has fewer entries than the model has layers</source><translation>的条目少于模型的层数</translation></message>
<message><source>has more than the limit of %1 cages</source><translation>超过了 %1 个笼位的上限</translation></message>
<message><source>has more than the limit of %1 entries</source><translation>超过 %1 个条目的上限</translation></message>
<message><source>head the sizes "bytes", and write a unit in the cell, as in 64 MB</source><translation>请将大小列命名为“bytes”，并在单元格中写明单位，如 64 MB</translation></message>
<message><source>hosts %1, switches %2, cables %3</source><translation>主机 %1，交换机 %2，线缆 %3</translation></message>
<message><source>hot links: %1</source><translation>热点链路：%1</translation></message>
<message><source>ib_write_bw and ib_write_lat are those of perftest. Start the same command on the receiver first, with its own NIC and GPU and without the host. Read the average bandwidth or latency.</source><translation>ib_write_bw 和 ib_write_lat 来自 perftest。先在接收端用其自己的网卡和 GPU 运行不带主机名的同一命令。读取平均带宽或时延。</translation></message>
<message><source>ibqueryerrors output</source><translation>ibqueryerrors 的输出</translation></message>
<message><source>in %1 room</source><translation>位于 %1 个机房</translation></message>
<message><source>in %1 rooms</source><translation>位于 %1 个机房</translation></message>
<message><source>in flight on average: %1</source><translation>平均在途请求：%1</translation></message>
<message><source>in halls</source><translation>（机房级）</translation></message>
<message><source>in pods</source><translation>Pod 内</translation></message>
<message><source>in racks</source><translation>（柜内）</translation></message>
<message><source>in simulation</source><translation>仿真结果</translation></message>
<message><source>in the price of the rack-scale system</source><translation>已含在整机柜系统的价格中</translation></message>
<message><source>in the server</source><translation>含在服务器内</translation></message>
<message><source>in the server's power</source><translation>已计入服务器的功耗</translation></message>
<message><source>in the server's price and power</source><translation>已计入服务器的价格和功耗</translation></message>
<message><source>in zones</source><translation>区域内</translation></message>
<message><source>in “%1”, either number may be the month. Write dates as 2025-01-31.</source><translation>“%1”中两个数字都可能是月份。请将日期写成 2025-01-31。</translation></message>
<message><source>incasts of up to %1 senders</source><translation>最多 %1 个发送方的多打一</translation></message>
<message><source>included</source><translation>已包含</translation></message>
<message><source>is empty</source><translation>为空</translation></message>
<message><source>is empty or used twice</source><translation>为空或重复</translation></message>
<message><source>is missing</source><translation>缺失</translation></message>
<message><source>is missing, so this is not a transformer's config.json</source><translation>缺失，因此这不是 Transformer 的 config.json</translation></message>
<message><source>is no PNG picture</source><translation>不是 PNG 图片</translation></message>
<message><source>is no currency code</source><translation>不是币种代码</translation></message>
<message><source>is no date</source><translation>不是日期</translation></message>
<message><source>is no field of a blueprint</source><translation>不是蓝图的字段</translation></message>
<message><source>is no workload. %1</source><translation>不是工作负载。%1</translation></message>
<message><source>is refused: %1</source><translation>被拒绝：%1</translation></message>
<message><source>it announces %1 layers, and %2 follow</source><translation>文件声明有 %1 层，实际有 %2 层</translation></message>
<message><source>it gives its uplinks other speeds.</source><translation>文件为上行链路给出了其他速率。</translation></message>
<message><source>it has no model</source><translation>其中没有模型</translation></message>
<message><source>it holds a view</source><translation>其中含有视图</translation></message>
<message><source>it is larger than the system's limit on the size of a file</source><translation>超过了系统对文件大小的限制</translation></message>
<message><source>it names a %1, and the design has none</source><translation>其中指定了 %1，但设计中没有</translation></message>
<message><source>it names other models, or has links that a %1 cannot take.</source><translation>文件给出了其他型号，或含有 %1 无法连接的链路。</translation></message>
<message><source>it shares the training queues</source><translation>与训练共用队列</translation></message>
<message><source>its GPUs are %1.</source><translation>其中有 %1 个 GPU。</translation></message>
<message><source>its default</source><translation>其默认值</translation></message>
<message><source>its servers are %1.</source><translation>其中有 %1 台服务器。</translation></message>
<message><source>its spines are %1.</source><translation>其中有 %1 台脊交换机。</translation></message>
<message><source>its switches run another transport.</source><translation>其中的交换机使用另一种传输方式。</translation></message>
<message><source>its tiers of switches are %1.</source><translation>其中有 %1 层交换机。</translation></message>
<message><source>job-servers has "%1". A range names both its ends, as in server-1..server-8.</source><translation>job-servers 含有“%1”。范围须写明两端，例如 server-1..server-8。</translation></message>
<message><source>job-servers names "%1", which is no server of this design.</source><translation>job-servers 中的“%1”不是本设计中的服务器。</translation></message>
<message><source>joined by trunks of %1</source><translation>以 %1 的主干光缆互连</translation></message>
<message><source>kW a rack</source><translation>每柜 kW</translation></message>
<message><source>kW in all</source><translation>总计 kW</translation></message>
<message><source>latency</source><translation>时延</translation></message>
<message><source>leaf</source><translation>Leaf</translation></message>
<message><source>leaves</source><translation>Leaf</translation></message>
<message><source>leaves out parts with no price</source><translation>不含没有价格的部件</translation></message>
<message><source>less than the model's error</source><translation>小于模型的误差</translation></message>
<message><source>likely %1</source><translation>预计 %1</translation></message>
<message><source>limit: %1</source><translation>瓶颈：%1</translation></message>
<message><source>limited by the links between switches</source><translation>受交换机之间的链路限制</translation></message>
<message><source>limited by the servers' links</source><translation>受服务器的链路限制</translation></message>
<message><source>limited by the storage nodes</source><translation>受存储节点限制</translation></message>
<message><source>limited by the storage nodes' links</source><translation>受存储节点的链路限制</translation></message>
<message><source>line %1: %2</source><translation>第 %1 行：%2</translation></message>
<message><source>links</source><translation>链路</translation></message>
<message><source>links up: %1</source><translation>上行链路：%1</translation></message>
<message><source>margin %1</source><translation>毛利 %1</translation></message>
<message><source>marked at Kmax</source><translation>在 Kmax 处的标记比例</translation></message>
<message><source>may deadlock</source><translation>可能死锁</translation></message>
<message><source>mean %1, variance %2</source><translation>均值 %1，方差 %2</translation></message>
<message><source>mean, if all users start at once and send %1 requests each</source><translation>所有用户同时开始、各发送 %1 个请求时的平均值</translation></message>
<message><source>median; 95th percentile %1, 99th %2</source><translation>中位数；P95 为 %1，P99 为 %2</translation></message>
<message><source>metric</source><translation>指标</translation></message>
<message><source>micro-batch %1</source><translation>微批 %1</translation></message>
<message><source>milliseconds</source><translation>毫秒</translation></message>
<message><source>more than %1</source><translation>超过 %1</translation></message>
<message><source>more than the limit of %1 links.</source><translation>超过了 %1 条链路的上限。</translation></message>
<message><source>must be a list</source><translation>必须是列表</translation></message>
<message><source>must be a list of objects</source><translation>必须是对象列表</translation></message>
<message><source>must be a list of text</source><translation>必须是文本列表</translation></message>
<message><source>must be a list of texts such as 7:swp1</source><translation>必须是形如 7:swp1 的文本列表</translation></message>
<message><source>must be a number from %1 to %2</source><translation>必须是 %1 到 %2 之间的数</translation></message>
<message><source>must be a whole number</source><translation>必须是整数</translation></message>
<message><source>must be an object</source><translation>必须是对象</translation></message>
<message><source>must be one of %1</source><translation>必须是 %1 之一</translation></message>
<message><source>must be text</source><translation>必须是文本</translation></message>
<message><source>must be true or false</source><translation>必须是 true 或 false</translation></message>
<message><source>must start with a bank of data ports</source><translation>必须以一组数据端口开头</translation></message>
<message><source>names an unknown field</source><translation>指向未知字段</translation></message>
<message><source>names no block</source><translation>未指向任何单元</translation></message>
<message><source>names no group</source><translation>未指向任何组</translation></message>
<message><source>nccl-tests</source><translation>nccl-tests</translation></message>
<message><source>nested deeper than the limit of %1.</source><translation>嵌套深度超过了 %1 的上限。</translation></message>
<message><source>never</source><translation>永不完成</translation></message>
<message><source>no change</source><translation>不变</translation></message>
<message><source>no column holds a price. Head one of them “list price”.</source><translation>没有价格列。请将其中一列命名为“list price”。</translation></message>
<message><source>no column holds “%1”. Head one of them %2, or choose it (--columns %3=HEADING).</source><translation>没有列包含“%1”。请将某列命名为 %2，或直接指定（--columns %3=列名）。</translation></message>
<message><source>no column names the part. Head one of them “part”.</source><translation>没有列给出部件。请将某列命名为“part”。</translation></message>
<message><source>no column says when each step ran. Head one of them start, end or timestamp.</source><translation>没有一列说明每步的运行时间。请将其中一列命名为 start、end 或 timestamp。</translation></message>
<message><source>no date given</source><translation>未提供交货期</translation></message>
<message><source>no errors or warnings</source><translation>无错误或警告</translation></message>
<message><source>no free port</source><translation>没有空闲端口</translation></message>
<message><source>no header</source><translation>无表头</translation></message>
<message><source>no incast</source><translation>不含多打一的流量</translation></message>
<message><source>no layers follow</source><translation>其后没有任何层</translation></message>
<message><source>no power figure</source><translation>无功耗数据</translation></message>
<message><source>no price</source><translation>无价格</translation></message>
<message><source>no published run is like this job</source><translation>没有与此作业类似的已发表运行</translation></message>
<message><source>no published run is like this one, so it may be further off</source><translation>没有同类的公开测试，实际偏差可能更大</translation></message>
<message><source>no row gives the ranks of the group %1</source><translation>没有任何一行给出组 %1 的 rank 数</translation></message>
<message><source>no servers yet</source><translation>尚无服务器</translation></message>
<message><source>no source given</source><translation>未注明来源</translation></message>
<message><source>node leaves</source><translation>节点 Leaf</translation></message>
<message><source>non-blocking</source><translation>无阻塞</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>not all priced</source><translation>部分无价格</translation></message>
<message><source>not checked</source><translation>未验证</translation></message>
<message><source>not checked against measurements</source><translation>未经实测验证</translation></message>
<message><source>not checked on any run like it</source><translation>无同类实测可验证</translation></message>
<message><source>not in the design, so it sets no limit</source><translation>不在设计中，因此不构成限制</translation></message>
<message><source>not in the total</source><translation>未计入总计</translation></message>
<message><source>not in total</source><translation>未计入总计</translation></message>
<message><source>not included</source><translation>未包含</translation></message>
<message><source>not run</source><translation>未运行</translation></message>
<message><source>not run: %1</source><translation>未运行：%1</translation></message>
<message><source>not stated</source><translation>未给定</translation></message>
<message><source>not yet sent</source><translation>尚未发出</translation></message>
<message><source>nothing in the catalog fits</source><translation>目录中没有合适的部件</translation></message>
<message><source>notifications %1</source><translation>通知 %1</translation></message>
<message><source>nvidia-smi output</source><translation>nvidia-smi 的输出</translation></message>
<message><source>nvls needs NVIDIA GPUs from Hopper on.</source><translation>nvls 需要 Hopper 及以后的 NVIDIA GPU。</translation></message>
<message><source>of %1, adding %2</source><translation>总容量 %1，增加时延 %2</translation></message>
<message><source>of answers, with their prompts; %1</source><translation>按回答计，含其提示；%1</translation></message>
<message><source>of answers; %1 for each GPU</source><translation>按回答计；每个 GPU %1</translation></message>
<message><source>of its fair rate</source><translation>占其公平速率</translation></message>
<message><source>of which optics and active cables: %1</source><translation>其中光模块和有源线缆：%1</translation></message>
<message><source>on request</source><translation>另议</translation></message>
<message><source>on scale-up links</source><translation>经机内互连链路</translation></message>
<message><source>one for each NIC</source><translation>每块网卡一个</translation></message>
<message><source>one of %1</source><translation>%1 之一</translation></message>
<message><source>one pod of leaves</source><translation>一个 Pod 的 Leaf</translation></message>
<message><source>one room</source><translation>一个机房</translation></message>
<message><source>one scale-up domain</source><translation>一个机内互连域</translation></message>
<message><source>one server</source><translation>一台服务器</translation></message>
<message><source>one set of spines</source><translation>一组 Spine</translation></message>
<message><source>one switch</source><translation>1 台交换机</translation></message>
<message><source>only if it fitted in GPU memory</source><translation>前提是显存足够</translation></message>
<message><source>orderable</source><translation>可订购</translation></message>
<message><source>other-jobs can have at most %1 jobs.</source><translation>other-jobs 最多可有 %1 个作业。</translation></message>
<message><source>other-jobs has "%1". Each job is a name and its GPUs, as in busy:128; the names are busy, %2.</source><translation>other-jobs 中有“%1”。每个作业应写明名称及其 GPU 数，例如 busy:128；可用名称有 busy、%2。</translation></message>
<message><source>out of date</source><translation>已过期</translation></message>
<message><source>output tokens</source><translation>输出 token 数</translation></message>
<message><source>over seeds</source><translation>各种子范围</translation></message>
<message><source>parts of your own (%1)</source><translation>自建部件（%1 个）</translation></message>
<message><source>pat needs one rank in each scale-up domain.</source><translation>pat 要求每个机内互连域中只有一个 rank。</translation></message>
<message><source>per node</source><translation>每节点</translation></message>
<message><source>perfquery output</source><translation>perfquery 的输出</translation></message>
<message><source>perftest output</source><translation>perftest 的输出</translation></message>
<message><source>pp is %1, and the model has %2 layers.</source><translation>pp 为 %1，而模型有 %2 层。</translation></message>
<message><source>predicted</source><translation>预测值</translation></message>
<message><source>predicted, within the latency targets</source><translation>预测值，满足时延目标</translation></message>
<message><source>price times quantity is not “%1”. The price is taken.</source><translation>单价乘以数量不等于“%1”。采用单价。</translation></message>
<message><source>prices (%1) for quoting in %2</source><translation>价格（%1 条，以 %2 报价）</translation></message>
<message><source>prices (%1) for quoting in %2, kept on %3</source><translation>价格（%1 条，以 %2 报价，保存于 %3）</translation></message>
<message><source>prompt tokens</source><translation>提示 token 数</translation></message>
<message><source>qos.json always has SONiC's port names. To run SONiC on a switch that comes with another system, set port-names to sonic, so that frr.conf has them too. If a switch was imported with other names, check the ports in its qos.json.</source><translation>qos.json 始终采用 SONiC 的端口名称。若要在自带其他系统的交换机上运行 SONiC，请将 port-names 设为 sonic，使 frr.conf 也采用这些名称。若交换机导入时带有其他名称，请核对其 qos.json 中的端口。</translation></message>
<message><source>queues %1</source><translation>排队 %1</translation></message>
<message><source>rack %1</source><translation>机柜 %1</translation></message>
<message><source>racks %1</source><translation>机柜 %1</translation></message>
<message><source>racks: %1</source><translation>机柜：%1</translation></message>
<message><source>rail %1</source><translation>轨道 %1</translation></message>
<message><source>ready in week %1</source><translation>第 %1 周到齐</translation></message>
<message><source>recovery</source><translation>恢复</translation></message>
<message><source>requests a second within the target, with such bursts</source><translation>在此类突发下，达到目标的每秒请求数</translation></message>
<message><source>requests running: %1; preemptions for each 100: %2</source><translation>运行中的请求：%1；每 100 个请求的抢占次数：%2</translation></message>
<message><source>rerouting %1</source><translation>重新路由 %1</translation></message>
<message><source>restart %1</source><translation>重启 %1</translation></message>
<message><source>revision %1 of %2</source><translation>%2第 %1 次修订</translation></message>
<message><source>rounded; the simulated parts add up to %1</source><translation>已取整；仿真的各部分合计 %1</translation></message>
<message><source>run on request at this size</source><translation>此规模下按需运行</translation></message>
<message><source>same cost</source><translation>成本不变</translation></message>
<message><source>same time</source><translation>时间不变</translation></message>
<message><source>saves %1</source><translation>节省 %1</translation></message>
<message><source>scale-up link from GPU %1 of %2</source><translation>%2 的 GPU %1 的机内互连出方向</translation></message>
<message><source>scale-up link to GPU %1 of %2</source><translation>%2 的 GPU %1 的机内互连入方向</translation></message>
<message><source>scale-up links</source><translation>纵向扩展链路</translation></message>
<message><source>scale-up-gpus asks for %3, and nothing in this design joins that many. The simulation uses %2.</source><translation>scale-up-gpus 要求 %3 个，但本设计中没有任何设备能连接这么多。仿真使用 %2 个。</translation></message>
<message><source>seconds</source><translation>秒</translation></message>
<message><source>selective recomputation</source><translation>选择性重计算</translation></message>
<message><source>sent on %1</source><translation>已于 %1 发出</translation></message>
<message><source>sequence parallel</source><translation>序列并行</translation></message>
<message><source>serial</source><translation>串口</translation></message>
<message><source>server</source><translation>服务器</translation></message>
<message><source>servers and fabric over %1 years, and energy</source><translation>服务器和网络按 %1 年分摊，加上电费</translation></message>
<message><source>serves %1 fewer users</source><translation>少服务 %1 个用户</translation></message>
<message><source>serves %1 more users</source><translation>多服务 %1 个用户</translation></message>
<message><source>serves as many users</source><translation>服务的用户数相同</translation></message>
<message><source>serving-etp is %1, and must divide a replica's %2 tensor-parallel GPUs.</source><translation>serving-etp 为 %1，必须能整除副本的 %2 个张量并行 GPU。</translation></message>
<message><source>sessions</source><translation>会话数</translation></message>
<message><source>share</source><translation>比例</translation></message>
<message><source>sharp needs InfiniBand switches.</source><translation>sharp 需要 InfiniBand 交换机。</translation></message>
<message><source>similar runs left out of the fit: %1</source><translation>未参与拟合的同类运行：%1</translation></message>
<message><source>size (B)</source><translation>大小 (B)</translation></message>
<message><source>some of %1</source><translation>%1 中的若干项</translation></message>
<message><source>some parts unpriced</source><translation>部分部件无价格</translation></message>
<message><source>speed</source><translation>速率</translation></message>
<message><source>spine</source><translation>Spine</translation></message>
<message><source>spines</source><translation>Spine</translation></message>
<message><source>stand-in</source><translation>占位部件</translation></message>
<message><source>start times need a unit: head the column start_us or start_ms, or choose one (--units).</source><translation>开始时间需要单位：请将该列命名为 start_us 或 start_ms，或指定单位（--units）。</translation></message>
<message><source>stopped</source><translation>已停止</translation></message>
<message><source>storage %1</source><translation>存储 %1</translation></message>
<message><source>switches/NAME/frr.conf has a switch's addresses and its BGP sessions. qos.json beside it, on a compute network with PFC, has the QoS tables for SONiC.</source><translation>switches/NAME/frr.conf 包含交换机的地址及其 BGP 会话。在启用 PFC 的计算网络中，同目录下的 qos.json 包含 SONiC 的 QoS 表。</translation></message>
<message><source>taken out</source><translation>已拆除</translation></message>
<message><source>takes %1 longer</source><translation>多用 %1</translation></message>
<message><source>takes as long</source><translation>用时相同</translation></message>
<message><source>takes as long, within the spread over hash seeds</source><translation>用时相同（在哈希种子的波动范围内）</translation></message>
<message><source>target: %1</source><translation>目标：%1</translation></message>
<message><source>testing: %1</source><translation>正在测试：%1</translation></message>
<message><source>testing…</source><translation>正在测试…</translation></message>
<message><source>text</source><translation>文本</translation></message>
<message><source>text of up to %1 characters</source><translation>不超过 %1 个字符的文本</translation></message>
<message><source>the JSON report of nccl-tests</source><translation>nccl-tests 的 JSON 报告</translation></message>
<message><source>the best checkpoint interval is %1</source><translation>最佳检查点间隔为 %1</translation></message>
<message><source>the catalog has no part “%1”.</source><translation>目录中没有部件“%1”。</translation></message>
<message><source>the design</source><translation>该设计</translation></message>
<message><source>the details of %1</source><translation>%1 的公司信息</translation></message>
<message><source>the disk is full</source><translation>磁盘已满</translation></message>
<message><source>the endpoint “%1” has no port. Write it as "%1:PORT".</source><translation>端点“%1”没有端口。请写成 "%1:PORT"。</translation></message>
<message><source>the fabric does not hold the job up</source><translation>网络未拖慢作业</translation></message>
<message><source>the fabric over %1 years, and energy; the servers have no price</source><translation>网络按 %1 年分摊，加上电费；服务器没有价格</translation></message>
<message><source>the fabric's load does not reach it</source><translation>不受网络负载影响</translation></message>
<message><source>the figures below are at the ceiling</source><translation>以下数据均为并发上限时的值</translation></message>
<message><source>the file ends where %1 should follow.</source><translation>文件在应出现 %1 的位置结束。</translation></message>
<message><source>the first token takes longer than %1</source><translation>首 token 时间超过 %1</translation></message>
<message><source>the fullest draws %1</source><translation>单柜最高 %1</translation></message>
<message><source>the group %1 has %2 ranks here, and %3 in an earlier row</source><translation>组 %1 在此处有 %2 个 rank，而在前面某行有 %3 个</translation></message>
<message><source>the groups do not fit together: dp must be a multiple of cp, and equal to ep × edp</source><translation>各组不匹配：dp 必须是 cp 的倍数，且等于 ep × edp</translation></message>
<message><source>the job cannot run</source><translation>作业无法运行</translation></message>
<message><source>the job does not fit in GPU memory</source><translation>作业超出 GPU 显存</translation></message>
<message><source>the limit is %1</source><translation>上限为 %1</translation></message>
<message><source>the line is indented with a tab, and YAML takes only spaces.</source><translation>该行用制表符缩进，而 YAML 只接受空格。</translation></message>
<message><source>the line is not a metric with its value.</source><translation>该行不是带数值的指标。</translation></message>
<message><source>the line is not a whole JSON object.</source><translation>该行不是完整的 JSON 对象。</translation></message>
<message><source>the link names “%1”, which is not among the nodes.</source><translation>链路指向“%1”，但节点中没有它。</translation></message>
<message><source>the log of a serving engine</source><translation>推理引擎的日志</translation></message>
<message><source>the net price is %1 below the list price, not %2. The net price is taken.</source><translation>净价比目录价低 %1，而不是 %2。采用净价。</translation></message>
<message><source>the net price is above the list price, and is taken.</source><translation>净价高于目录价，采用净价。</translation></message>
<message><source>the node “%1” is already declared on line %2.</source><translation>节点“%1”已在第 %2 行声明。</translation></message>
<message><source>the number of sessions</source><translation>会话数</translation></message>
<message><source>the output of the OSU benchmarks</source><translation>OSU 基准测试的输出</translation></message>
<message><source>the output of “ethtool -S”</source><translation>“ethtool -S”的输出</translation></message>
<message><source>the peer “%1” has no record of its own. Is the file cut short?</source><translation>对端“%1”没有自己的记录。文件是否被截断？</translation></message>
<message><source>the price is in %1, but the currency says %2.</source><translation>价格以 %1 计，但币种写的是 %2。</translation></message>
<message><source>the queue grows without end, and times are those after %1</source><translation>队列无限增长，所示为 %1 之后的时间</translation></message>
<message><source>the quotation of %1</source><translation>%1报价单</translation></message>
<message><source>the row names no device.</source><translation>该行没有指明设备。</translation></message>
<message><source>the settings for quoting in %1</source><translation>以 %1 报价的设置</translation></message>
<message><source>the share of the GPUs' peak that does useful work</source><translation>有效算力占峰值算力的比例</translation></message>
<message><source>the standard output</source><translation>标准输出</translation></message>
<message><source>the state of one host's adapters</source><translation>单台主机的网卡状态</translation></message>
<message><source>the step does not end after it starts.</source><translation>该步的结束时间不晚于开始时间。</translation></message>
<message><source>the step has no duration in seconds or milliseconds.</source><translation>该步没有以秒或毫秒计的时长。</translation></message>
<message><source>the switch “%1” has no line of its own.</source><translation>交换机“%1”没有自己的一行。</translation></message>
<message><source>the time per output token (TPOT)</source><translation>每个输出 token 的时延（TPOT）</translation></message>
<message><source>the time to first token (TTFT)</source><translation>首 token 时延（TTFT）</translation></message>
<message><source>the topology inside one server</source><translation>单台服务器内部的拓扑</translation></message>
<message><source>the whole cluster</source><translation>整个集群</translation></message>
<message><source>the workbook</source><translation>工作簿</translation></message>
<message><source>there are no counters of queue depth, pauses, ECN marks or drops.</source><translation>没有队列深度、暂停帧、ECN 标记或丢包的计数器。</translation></message>
<message><source>there are no steps below the header.</source><translation>表头下方没有任何步。</translation></message>
<message><source>this design</source><translation>本设计</translation></message>
<message><source>this is no NetBox device type, which has a “model”.</source><translation>这不是 NetBox 设备类型，后者应有“model”。</translation></message>
<message><source>this is no workload. A table of one has the columns compute_ms, op, bytes, group and ranks.</source><translation>这不是工作负载。工作负载表格应有 compute_ms、op、bytes、group 和 ranks 列。</translation></message>
<message><source>this is not valid YAML (%1).</source><translation>这不是有效的 YAML（%1）。</translation></message>
<message><source>this row and %1 more have no price, so none is taken for their parts.</source><translation>本行及另外 %1 行没有价格，因此不为这些部件取价。</translation></message>
<message><source>time</source><translation>时间</translation></message>
<message><source>time (us)</source><translation>时间 (us)</translation></message>
<message><source>tokens come more than %1 apart</source><translation>token 间隔超过 %1</translation></message>
<message><source>tokens in %3 on a replica; a GPU has %1 for it beside %2 of weights</source><translation>每个副本的 token 数（%3）；每个 GPU 在 %2 权重之外有 %1 可用于缓存</translation></message>
<message><source>topology</source><translation>拓扑</translation></message>
<message><source>tp is %1, and the model has %2 heads.</source><translation>tp 为 %1，而模型有 %2 个注意力头。</translation></message>
<message><source>tp × cp × pp is %1, and the job has %2 GPUs.</source><translation>tp × cp × pp 为 %1，而作业有 %2 个 GPU。</translation></message>
<message><source>transport timeout %1</source><translation>传输超时 %1</translation></message>
<message><source>tray</source><translation>托盘</translation></message>
<message><source>trunk</source><translation>主干光缆</translation></message>
<message><source>two nodes “%1” have the same LID, so their links cannot be told apart. Bring the output of “iblinkinfo --line”.</source><translation>两个节点“%1”的 LID 相同，无法区分它们的链路。请提供“iblinkinfo --line”的输出。</translation></message>
<message><source>type the rate of %1 under Prices</source><translation>请在“价格”中输入 %1 的汇率</translation></message>
<message><source>under the same load, from training's traffic alone</source><translation>相同负载下，仅训练流量的影响</translation></message>
<message><source>unknown</source><translation>未知</translation></message>
<message><source>unless you chose a server</source><translation>除非您已选择服务器</translation></message>
<message><source>up to %1</source><translation>最长 %1</translation></message>
<message><source>uplinks</source><translation>上行链路</translation></message>
<message><source>users at once</source><translation>并发用户</translation></message>
<message><source>users within %1</source><translation>个用户，满足%1</translation></message>
<message><source>vLLM benchmark</source><translation>vLLM 基准测试</translation></message>
<message><source>vLLM benchmark, or vLLM or DCGM metrics (*.json *.jsonl *.csv *.tsv *.xlsx *.prom *.txt)</source><translation>vLLM 基准测试，或 vLLM、DCGM 指标 (*.json *.jsonl *.csv *.tsv *.xlsx *.prom *.txt)</translation></message>
<message><source>value</source><translation>值</translation></message>
<message><source>varies</source><translation>不等</translation></message>
<message><source>waits for the simulation</source><translation>等待仿真</translation></message>
<message><source>warnings: %1</source><translation>警告：%1</translation></message>
<message><source>was %1</source><translation>原为 %1</translation></message>
<message><source>what endless NICs and switches would save</source><translation>网卡和交换机带宽无限时可节省的部分</translation></message>
<message><source>what “dmon” prints</source><translation>“dmon”的输出</translation></message>
<message><source>what “vllm bench serve” prints</source><translation>“vllm bench serve”的屏幕输出</translation></message>
<message><source>where an input pauses</source><translation>入端口暂停阈值</translation></message>
<message><source>where marking begins</source><translation>开始标记的阈值</translation></message>
<message><source>without servers</source><translation>不含服务器</translation></message>
<message><source>without the failures in force</source><translation>不计生效中的故障</translation></message>
<message><source>without the servers and storage nodes</source><translation>不含服务器和存储节点</translation></message>
<message><source>without the servers, the storage nodes and the lines that have no price: %1</source><translation>不含服务器、存储节点以及没有价格的行：%1</translation></message>
<message><source>work since the checkpoint %1</source><translation>检查点之后的工作 %1</translation></message>
<message><source>years: %1</source><translation>年数：%1</translation></message>
<message><source>your details</source><translation>您的公司信息</translation></message>
<message><source>your quota on the disk is used up</source><translation>您的磁盘配额已用完</translation></message>
<message><source>“%1”</source><translation>“%1”</translation></message>
<message><source>“%1” and “%2” cannot be told apart yet</source><translation>“%1”与“%2”目前难分高下</translation></message>
<message><source>“%1” and “%2” do not pair up as devices and their ports.</source><translation>“%1”与“%2”无法配对为设备及其端口。</translation></message>
<message><source>“%1” cannot be a price.</source><translation>“%1”不可能是价格。</translation></message>
<message><source>“%1” costs least, but is not tested yet</source><translation>“%1”成本最低，但尚未经过测试</translation></message>
<message><source>“%1” does not describe a switch.</source><translation>“%1”不是对交换机的描述。</translation></message>
<message><source>“%1” does not name a port, a neighbour and its port.</source><translation>“%1”没有给出端口、邻居及邻居的端口。</translation></message>
<message><source>“%1” does not say whose it is. Column %2 is taken to go with “%3” (--columns).</source><translation>“%1”未说明属于哪一端。第 %2 列被视为属于“%3”（--columns）。</translation></message>
<message><source>“%1” has values above 1, and is read in percent.</source><translation>“%1”含有大于 1 的值，按百分比读取。</translation></message>
<message><source>“%1” includes tax, which is not taken out.</source><translation>“%1”为含税价，税额未扣除。</translation></message>
<message><source>“%1” is a formula's error.</source><translation>“%1”是公式错误。</translation></message>
<message><source>“%1” is a running total, and gives no rate without two samples and their times.</source><translation>“%1”是累计值，没有两个样本及其时间就得不出速率。</translation></message>
<message><source>“%1” is a total, and the row has no quantity.</source><translation>“%1”是总价，而该行没有数量。</translation></message>
<message><source>“%1” is less than price times quantity, and is taken as what is paid.</source><translation>“%1”小于单价乘以数量，视为实付金额。</translation></message>
<message><source>“%1” is neither a node nor a port.</source><translation>“%1”既不是节点也不是端口。</translation></message>
<message><source>“%1” is no country code such as DE or CN.</source><translation>“%1”不是 DE 或 CN 这样的国家代码。</translation></message>
<message><source>“%1” is no lead time in days, weeks or months.</source><translation>“%1”不是以天、周或月计的交期。</translation></message>
<message><source>“%1” is no length in metres.</source><translation>“%1”不是以米计的长度。</translation></message>
<message><source>“%1” is no price. Type a number without a currency, such as 1250.50.</source><translation>“%1”不是价格。请输入不带币种的数字，例如 1250.50。</translation></message>
<message><source>“%1” is not DEVICE/PORT.</source><translation>“%1”不是“设备/端口”的形式。</translation></message>
<message><source>“%1” is not a date, or not written like those above it.</source><translation>“%1”不是日期，或写法与上方的不同。</translation></message>
<message><source>“%1” is not a length in metres; the link is kept.</source><translation>“%1”不是以米为单位的长度；该链路已保留。</translation></message>
<message><source>“%1” is not a link speed; the link is kept.</source><translation>“%1”不是链路速率；链路已保留。</translation></message>
<message><source>“%1” is not a list of at most %2 names, such as gpu[01-32].</source><translation>“%1”不是至多 %2 个名称的列表（如 gpu[01-32]）。</translation></message>
<message><source>“%1” is not a time.</source><translation>“%1”不是时间。</translation></message>
<message><source>“%1” is not read, so a row is one cable. For several, write their ports, as in swp[1-4].</source><translation>未读取“%1”，因此每行视为一根线缆。如有多根，请写出端口，例如 swp[1-4]。</translation></message>
<message><source>“%1” is read in fractions, so that 0.25 is 25%.</source><translation>“%1”按小数读取，即 0.25 为 25%。</translation></message>
<message><source>“%1” is ruled out (%2).</source><translation>“%1”已被排除（%2）。</translation></message>
<message><source>“%1” is taken as an ordering code of %2.</source><translation>“%1”视为 %2 的订货编码。</translation></message>
<message><source>“%1” is taken as one port. Write a range of ports as in swp[1-4].</source><translation>“%1”按一个端口计。端口范围请写成 swp[1-4]。</translation></message>
<message><source>“%1” is taken as the list price, so discounts apply to it.</source><translation>“%1”视为目录价，因此折扣适用于它。</translation></message>
<message><source>“%1” is taken as the net price, so no discount is taken off it again.</source><translation>“%1”视为净价，因此不再扣除折扣。</translation></message>
<message><source>“%1” is taken as the price of %2 pieces.</source><translation>“%1”视为 %2 件的价格。</translation></message>
<message><source>“%1” is taken to be “%2”.</source><translation>“%1”视为“%2”。</translation></message>
<message><source>“%1” looks like a price or a discount, and is not used. If it counts, choose what it means (--columns).</source><translation>“%1”像是价格或折扣，但未被使用。如需计入，请选择其含义（--columns）。</translation></message>
<message><source>“%1” may be seconds or a spreadsheet's day number. Format the column as a date and time, or end its heading in “(s)”.</source><translation>“%1”可能是秒数，也可能是电子表格的日期序号。请将该列设为日期时间格式，或在表头末尾加上“(s)”。</translation></message>
<message><source>“%1” may have decimals or a thousands separator. Write it without the separator, or with another number of decimals.</source><translation>“%1”中的符号可能是小数点，也可能是千位分隔符。请去掉分隔符，或改用其他小数位数。</translation></message>
<message><source>“%1” may mean %2. Write one of these ids.</source><translation>“%1”可能指 %2。请写出其中一个 ID。</translation></message>
<message><source>“%1” must be a list of at most %2 entries.</source><translation>“%1”必须是最多 %2 项的列表。</translation></message>
<message><source>“%1” must be a number from 0 to %2.</source><translation>“%1”必须是 0 到 %2 之间的数。</translation></message>
<message><source>“%1” names no host, so the adapter %2 is taken as a server of its own.</source><translation>“%1”未指明主机，因此适配器 %2 按独立服务器处理。</translation></message>
<message><source>“%1” names no one currency. Write a code such as CNY in a column “currency”.</source><translation>“%1”不能确定唯一币种。请在“currency”列中写出 CNY 这样的代码。</translation></message>
<message><source>“%1” names no unit, and is read in %2 (--units).</source><translation>“%1”未注明单位，按%2读取（--units）。</translation></message>
<message><source>“%1” should only rise, but often falls. If it is of several engines or pods, choose the column that tells them apart.</source><translation>“%1”应只增不减，却经常下降。若它来自多个引擎或 Pod，请指定区分它们的列。</translation></message>
<message><source>“%1” under “%2” is no share from 0 to %3%.</source><translation>“%2”下的“%1”不是 0 到 %3% 之间的比例。</translation></message>
<message><source>“%1” under “%2” is not a number.</source><translation>“%2”下的“%1”不是数字。</translation></message>
<message><source>“1” may mean 1% or 100%. Add the percent sign.</source><translation>“1”可能指 1% 或 100%。请加上百分号。</translation></message>
<message><source>“weft-cli growth” lists the rest.</source><translation>“weft-cli growth”会列出其余内容。</translation></message>
<message><source>“weight_unit” must be kg, g, lb or oz.</source><translation>“weight_unit”必须是 kg、g、lb 或 oz。</translation></message>
<message><source>≈ marks an estimate</source><translation>≈ 表示估算值</translation></message>
<message><source>≈ marks an estimate.</source><translation>≈ 表示估算值。</translation></message>
<message><source>≈ marks an estimate. Changes belong to this project, and can be undone.</source><translation>≈ 表示估算值。修改仅属于本项目，可以撤销。</translation></message>
</context>
</TS>
