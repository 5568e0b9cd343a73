service: {name: Web Application Firewall, name_zh: Web应用防火墙, category: security}

elements:
  WAF.service:
    name: Web application firewall
    name_zh: Web应用防火墙
    about: A subscription to the web application firewall, with optional add-on packs.
    about_zh: 订购Web应用防火墙，可选购扩展包。
    icon: shield-bug-outline
    keywords: protection 防护
    stem: waf
    subtitle: '{versionType}'
    outputs: [refID]
    properties:
      versionType:
        type: string
        required: true
        default: professional
        constraints: {valid_values: [devcloud, basic, professional, enterprise, ultimate]}
        about: Edition.
        about_zh: 版本。
      wafServicePackage:
        type: WAF.Service
        required: true
        default: {resourceType: hws.resource.type.waf}
        about: The base package.
        about_zh: 基础套餐。
      wafDomainPackage:
        type: WAF.Domain
        default: {resourceType: hws.resource.type.waf.domain, resourceSize: 0}
        about: Extra domain packs.
        about_zh: 域名扩展包。
      wafBandwidthPackage:
        type: WAF.Bandwidth
        default: {resourceType: hws.resource.type.waf.bandwidth, resourceSize: 0}
        about: Extra bandwidth packs.
        about_zh: 带宽扩展包。

datatypes:
  WAF.Service:
    properties:
      resourceType:
        type: string
        required: true
        constraints: {valid_values: [hws.resource.type.waf]}
        about: Billing code of the base package.
        about_zh: 基础套餐的计费编码。
      cloudServiceType:
        type: string
        uncertain: [property]
        about: Billing code of the service, hws.service.type.waf.
        about_zh: 服务的计费编码，即hws.service.type.waf。
      resourceSpecCode:
        type: string
        uncertain: [property]
        about: Billing code of the specification, waf.
        about_zh: 规格的计费编码，即waf。
      isMainResource:
        type: integer
        uncertain: [property]
        about: Set to 1 on the base package.
        about_zh: 基础套餐中设为1。

  WAF.Bandwidth:
    properties:
      resourceType:
        type: string
        required: true
        constraints: {valid_values: [hws.resource.type.waf.bandwidth]}
        about: Billing code of the bandwidth pack.
        about_zh: 带宽扩展包的计费编码。
      resourceSize:
        type: integer
        required: true
        constraints: {in_range: [0, 65535]}
        about: Number of packs.
        about_zh: 扩展包数量。

  WAF.Domain:
    properties:
      resourceType:
        type: string
        required: true
        constraints: {valid_values: [hws.resource.type.waf.domain]}
        about: Billing code of the domain pack.
        about_zh: 域名扩展包的计费编码。
      resourceSize:
        type: integer
        required: true
        constraints: {in_range: [0, 65535]}
        about: Number of packs.
        about_zh: 扩展包数量。
      cloudServiceType:
        type: string
        uncertain: [property]
        about: Billing code of the service, hws.service.type.waf.
        about_zh: 服务的计费编码，即hws.service.type.waf。
