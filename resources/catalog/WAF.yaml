service: {name: Web Application Firewall, name_zh: Web应用防火墙, category: security}

elements:
  WAF.service:
    name: Web application firewall
    name_zh: Web应用防火墙
    about: A subscription to the web application firewall, with optional add-on packs.
    icon: shield-bug-outline
    keywords: protection 防护
    stem: waf
    fact: '{versionType}'
    outputs: [refID]
    properties:
      versionType:
        type: string
        required: true
        default: professional
        constraints: {valid_values: [devcloud, basic, professional, enterprise, ultimate]}
        about: Edition.
      wafServicePackage:
        type: WAF.Service
        required: true
        default: {resourceType: hws.resource.type.waf}
        about: The base package.
      wafDomainPackage:
        type: WAF.Domain
        default: {resourceType: hws.resource.type.waf.domain, resourceSize: 0}
        about: Extra domain packs.
      wafBandwidthPackage:
        type: WAF.Bandwidth
        default: {resourceType: hws.resource.type.waf.bandwidth, resourceSize: 0}
        about: Extra bandwidth packs.

datatypes:
  WAF.Service:
    properties:
      resourceType:
        type: string
        required: true
        constraints: {valid_values: [hws.resource.type.waf]}
        about: Billing code of the base package.
      cloudServiceType:
        type: string
        uncertain: [property]
        about: Billing code of the service, hws.service.type.waf.
      resourceSpecCode:
        type: string
        uncertain: [property]
        about: Billing code of the specification, waf.
      isMainResource:
        type: integer
        uncertain: [property]
        about: Set to 1 on the base package.

  WAF.Bandwidth:
    properties:
      resourceType:
        type: string
        required: true
        constraints: {valid_values: [hws.resource.type.waf.bandwidth]}
        about: Billing code of the bandwidth pack.
      resourceSize:
        type: integer
        required: true
        constraints: {in_range: [0, 65535]}
        about: Number of packs.

  WAF.Domain:
    properties:
      resourceType:
        type: string
        required: true
        constraints: {valid_values: [hws.resource.type.waf.domain]}
        about: Billing code of the domain pack.
      resourceSize:
        type: integer
        required: true
        constraints: {in_range: [0, 65535]}
        about: Number of packs.
      cloudServiceType:
        type: string
        uncertain: [property]
        about: Billing code of the service, hws.service.type.waf.
