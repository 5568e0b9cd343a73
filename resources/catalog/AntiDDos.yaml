service: {name: Anti-DDoS, name_zh: Anti-DDoS流量清洗, category: security}

elements:
  AntiDDos.Service:
    name: Anti-DDoS protection
    name_zh: Anti-DDoS流量清洗
    about: Policy that turns on DDoS traffic scrubbing for one elastic IP.
    about_zh: 为一个弹性公网IP开启DDoS流量清洗的策略。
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
        about_zh: 要防护的弹性公网IP的ID。
        note: For an address made by this blueprint, the server must set publicIP (a node pool, publicIp) and the policy must depend on it.
        note_zh: 若地址由本模板创建，云服务器须设置publicIP（节点池为publicIp），且策略须依赖于它。
      trafficPos:
        type: integer
        required: true
        default: 9
        constraints: {in_range: [1, 9]}
        about: Tier of the traffic and packet rate thresholds; higher allows more.
        about_zh: 流量和报文速率阈值的档位，档位越高，允许的量越大。
      httpRequestPos:
        type: integer
        required: true
        default: 1
        constraints: {in_range: [1, 15]}
        about: Tier of the HTTP request rate threshold; higher allows more.
        about_zh: HTTP请求速率阈值的档位，档位越高，允许的量越大。
      cleaningAccessPos:
        type: integer
        required: true
        default: 8
        constraints: {in_range: [1, 8]}
        about: Tier of the per-source connection limits that apply while scrubbing; higher allows more.
        about_zh: 清洗时单一源IP连接数限制的档位，档位越高，允许的量越大。
      appType:
        type: integer
        required: true
        default: 1
        constraints: {valid_values: [0, 1]}
        about: 0 for UDP or general workloads, 1 for TCP or web ones.
        about_zh: 0表示UDP或通用业务，1表示TCP或Web业务。
      enableL7:
        type: boolean
        required: true
        default: false
        about: Also defend at layer 7.
        about_zh: 同时开启七层防护。
