service: {name: Vulnerability Scan Service, name_zh: 漏洞扫描服务, category: security}

elements:
  VSS.WebScan:
    name: Web vulnerability scan
    name_zh: 漏洞扫描
    about: A subscription to vulnerability scanning for a number of domains.
    icon: shield-search
    keywords: scanner
    stem: webscan
    fact: '×{resources.0.resourceSize>1}'
    properties:
      resources:
        type: VSS.Resource
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 1}
        about: The one package to order.

datatypes:
  VSS.Resource:
    properties:
      resourceSpecCode:
        type: string
        required: true
        constraints: {valid_values: [webscan.professional]}
        about: Edition.
      resourceSize:
        type: integer
        required: true
        constraints: {in_range: [1, 65535]}
        about: Number of domains.
      cloudServiceType:
        type: string
        uncertain: [property]
        about: Billing code of the service, hws.service.type.webscan.
      resourceType:
        type: string
        uncertain: [property]
        about: Billing code of the resource, hws.resource.type.webscan.
