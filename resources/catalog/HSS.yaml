service: {name: Host Security Service, name_zh: 企业主机安全, category: security}

elements:
  HSS.Instance:
    name: Host security
    name_zh: 企业主机安全
    about: Host security licences, optionally bound to servers.
    about_zh: 主机安全防护配额，可绑定到云服务器。
    icon: shield-check-outline
    keywords: antivirus intrusion protection 防护
    stem: hss
    subtitle: '×{instances>1}'
    outputs: [resources]
    properties:
      resourceSpecCode:
        type: string
        required: true
        default: hss.version.enterprise
        constraints: {valid_values: [hss.version.enterprise, hss.version.basic, hss.version.wtp]}
        about: Edition.
        about_zh: 版本。
      instances:
        type: integer
        required: true
        about: Quantity ordered.
        about_zh: 订购数量。
      hostIds:
        type: string
        list: true
        link: [ECS.CloudServer]
        about: Ids of the servers to protect.
        about_zh: 要防护的云服务器的ID。
