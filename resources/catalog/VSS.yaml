service: {name: Vulnerability Scan Service, name_zh: 漏洞扫描服务, category: security}

elements:
  VSS.WebScan:
    name: Web vulnerability scan
    name_zh: 漏洞扫描
    about: A subscription to vulnerability scanning for a number of domains.
    about_zh: 为若干域名订购漏洞扫描服务。
    icon: shield-search
    keywords: scanner
    stem: webscan
    subtitle: '×{resources.0.resourceSize>1}'
    properties:
      resources:
        type: VSS.Resource
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 1}
        about: The one package to order.
        about_zh: 要订购的唯一套餐。

datatypes:
  VSS.Resource:
    properties:
      resourceSpecCode:
        type: string
        required: true
        constraints: {valid_values: [webscan.professional]}
        about: Edition.
        about_zh: 版本。
      resourceSize:
        type: integer
        required: true
        constraints: {in_range: [1, 65535]}
        about: Number of domains.
        about_zh: 域名数量。
      cloudServiceType:
        type: string
        uncertain: [property]
        about: Billing code of the service, hws.service.type.webscan.
        about_zh: 服务的计费编码，即hws.service.type.webscan。
      resourceType:
        type: string
        uncertain: [property]
        about: Billing code of the resource, hws.resource.type.webscan.
        about_zh: 资源的计费编码，即hws.resource.type.webscan。
