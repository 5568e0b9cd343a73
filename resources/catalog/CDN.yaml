service: {name: Content Delivery Network, name_zh: 内容分发网络, category: network}

elements:
  CDN.Domain:
    name: CDN domain
    name_zh: CDN加速域名
    about: A domain name served through the content delivery network.
    icon: web
    keywords: acceleration edge website
    stem: cdn
    fact: '{domainName}'
    outputs: [refID, refName]
    properties:
      domainName:
        type: string
        required: true
        constraints: {max_length: 50, regex: '^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$'}
        about: Domain name to accelerate.
      businessType:
        type: string
        required: true
        constraints: {valid_values: [web, download, video]}
        about: Kind of traffic; static pages, file downloads or streaming media.
      sources:
        type: CDN.Source
        list: true
        required: true
        about: Origin servers, by domain or IP address.

  CDN.Source:
    name: CDN origin
    name_zh: CDN源站
    about: Changes the origin servers behind an accelerated domain.
    icon: source-branch
    keywords: server 回源
    stem: origin
    fact: '{sources.0.ipOrDomain}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
      sources:
        type: CDN.Source
        list: true
        required: true
        about: Origin servers, by domain or IP address.

  CDN.Cache:
    name: CDN cache rules
    name_zh: CDN缓存策略
    about: Caching rules for an accelerated domain.
    icon: cached
    keywords: ttl
    stem: cache
    fact: '{rules.0.ttl} {rules.0.ttlType}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
      rules:
        type: CDN.CacheRule
        list: true
        about: What to cache and for how long.
      ignoreUrlParameter:
        type: boolean
        about: Treatment of URL query parameters.

  CDN.Https:
    name: CDN HTTPS settings
    name_zh: CDN HTTPS配置
    about: Certificate and HTTPS settings for an accelerated domain.
    icon: lock-check-outline
    keywords: tls ssl certificate 证书
    stem: https
    fact: '{certName}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
      httpsStatus:
        type: integer
        required: true
        constraints: {in_range: [0, 2]}
        about: 0 is off; 1 is on, reaching the origin with the client's protocol; 2 is on, reaching the origin over HTTP.
      certName:
        type: string
        required: true
        about: Label for the certificate.
      certificate:
        type: secret
        multiline: true
        about: Server certificate.
      privateKey:
        type: secret
        multiline: true
        about: Key that belongs to the certificate.
      forceRedirectHttps:
        type: boolean
        about: Redirects every request to HTTPS.
      http2:
        type: boolean
        about: Turns on HTTP/2.

  CDN.Host:
    name: CDN origin host
    name_zh: CDN回源HOST
    about: The Host header that CDN nodes send when they fetch from the origin.
    icon: web-box
    keywords: header
    stem: host
    fact: ['{customizeDomain}', '{originHostType}']
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
      originHostType:
        type: string
        required: true
        constraints: {valid_values: [accelerate, customize]}
        about: accelerate sends the accelerated domain, customize sends customizeDomain.
      customizeDomain:
        type: string
        about: Host name to send to the origin.

  CDN.Referer:
    name: CDN referer filter
    name_zh: CDN Referer过滤规则
    about: Hotlink protection that admits or blocks visitors by their Referer header.
    icon: link-lock
    keywords: hotlink referrer 防盗链
    stem: referer
    fact: '{refererType}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
      refererType:
        type: string
        required: true
        constraints: {valid_values: [unused, whiteList, blackList]}
        about: No filtering, an allow list or a block list.
      refererList:
        type: string
        about: Domains on the list.
      includeEmpty:
        type: boolean
        about: Treats requests with no Referer as listed, so an allow list admits them and a block list refuses them.

  CDN.RefreshJob:
    name: CDN refresh job
    name_zh: CDN刷新缓存任务
    about: A job that expires cached files or directories.
    icon: web-refresh
    keywords: purge invalidate
    stem: refresh
    fact: '{type}'
    outputs: [refID]
    properties:
      urls:
        type: string
        list: true
        required: true
        constraints: {max_length: 10240}
        about: Content to expire.
      type:
        type: string
        default: file
        constraints: {valid_values: [file, directory]}
        about: Whether the URLs name files or directories.

  CDN.PreheatJob:
    name: CDN preheat job
    name_zh: CDN预热任务
    about: A job that loads files into the CDN cache ahead of demand.
    icon: fire
    keywords: prefetch warm
    stem: preheat
    outputs: [refID]
    properties:
      urls:
        type: string
        list: true
        required: true
        constraints: {max_length: 10240}
        about: Files to load.

datatypes:
  CDN.CacheRule:
    properties:
      ruleType:
        type: string
        required: true
        default: any
        constraints: {valid_values: [any, file, directory]}
        about: Match everything, by suffix or by directory.
      content:
        type: string
        about: What the rule matches.
      ttl:
        type: integer
        required: true
        constraints: {in_range: [0, 365]}
        about: Cache lifetime, counted in ttlType.
      ttlType:
        type: string
        required: true
        constraints: {valid_values: [second, minute, hour, day]}
        about: Unit of ttl.
      priority:
        type: integer
        required: true
        default: 1
        constraints: {in_range: [1, 100]}
        about: Rank of the rule; the higher number wins.

  CDN.Source:
    properties:
      originType:
        type: string
        required: true
        constraints: {valid_values: [ipaddr, domain]}
        about: Whether ipOrDomain holds an IP address or a domain.
      ipOrDomain:
        type: string
        required: true
        about: Address of the origin.
      activeStandby:
        type: string
        required: true
        constraints: {valid_values: [master, slave]}
        about: Primary or standby origin.
