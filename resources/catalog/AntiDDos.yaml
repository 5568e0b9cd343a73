service: {name: Anti-DDoS, name_zh: Anti-DDoS流量清洗, category: security}

elements:
  AntiDDos.Service:
    name: Anti-DDoS protection
    name_zh: Anti-DDoS流量清洗
    about: Policy that turns on DDoS traffic scrubbing for one elastic IP.
    shape: policy
    icon: shield-half-full
    keywords: scrubbing attack 防护 攻击
    stem: antiddos
    targets: [ECS.CloudServer, VPC.EIP, CCE.NodePool]
    properties:
      floatingIpId:
        type: string
        required: true
        link: [ECS.CloudServer, CCE.NodePool]
        by: floatingIpId
        about: Id of the elastic IP to protect.
      trafficPos:
        type: integer
        required: true
        default: 9
        constraints: {in_range: [1, 9]}
        about: Tier of the traffic and packet rate thresholds; higher allows more.
      httpRequestPos:
        type: integer
        required: true
        default: 1
        constraints: {in_range: [1, 15]}
        about: Tier of the HTTP request rate threshold; higher allows more.
      cleaningAccessPos:
        type: integer
        required: true
        default: 8
        constraints: {in_range: [1, 8]}
        about: Tier of the per-source connection limits that apply while scrubbing; higher allows more.
      appType:
        type: integer
        required: true
        default: 1
        constraints: {valid_values: [0, 1]}
        about: 0 for UDP or general workloads, 1 for TCP or web ones.
      enableL7:
        type: boolean
        required: true
        default: false
        about: Also defend at layer 7.
