service: {name: Content Delivery Network, name_zh: 内容分发网络, category: network}

elements:
  CDN.Domain:
    name: CDN domain
    name_zh: CDN加速域名
    about: A domain name served through the content delivery network.
    about_zh: 通过内容分发网络提供服务的域名。
    icon: web
    keywords: acceleration edge website
    stem: cdn
    subtitle: '{domainName}'
    outputs: [refID, refName]
    properties:
      domainName:
        type: string
        required: true
        constraints: {max_length: 50, regex: '^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$'}
        about: Domain name to accelerate.
        about_zh: 要加速的域名。
        note: Not case-sensitive.
        note_zh: 不区分大小写。
      businessType:
        type: string
        required: true
        constraints: {valid_values: [web, download, video]}
        about: Kind of traffic; static pages, file downloads or streaming media.
        about_zh: 业务类型：静态网页、文件下载或流媒体。
      sources:
        type: CDN.Source
        list: true
        required: true
        about: Origin servers, by domain or IP address.
        about_zh: 源站，以域名或IP地址指定。
        note: A master origin is needed and a slave one is optional. An origin's domain must differ from domainName.
        note_zh: 主源站（master）必填，备源站（slave）可选。源站域名不能与domainName相同。

  CDN.Source:
    name: CDN origin
    name_zh: CDN源站
    about: Changes the origin servers behind an accelerated domain.
    about_zh: 修改加速域名的源站。
    icon: source-branch
    keywords: server 回源
    stem: origin
    subtitle: '{sources.0.ipOrDomain}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
        about_zh: 此配置作用的加速域名。
      sources:
        type: CDN.Source
        list: true
        required: true
        about: Origin servers, by domain or IP address.
        about_zh: 源站，以域名或IP地址指定。
        note: A master origin is needed and a slave one is optional. An origin's domain must differ from the accelerated domain.
        note_zh: 主源站（master）必填，备源站（slave）可选。源站域名不能与加速域名相同。

  CDN.Cache:
    name: CDN cache rules
    name_zh: CDN缓存策略
    about: Caching rules for an accelerated domain.
    about_zh: 加速域名的缓存规则。
    icon: cached
    keywords: ttl
    stem: cache
    subtitle: '{rules.0.ttl} {rules.0.ttlType}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
        about_zh: 此配置作用的加速域名。
      rules:
        type: CDN.CacheRule
        list: true
        about: What to cache and for how long.
        about_zh: 缓存的内容和时长。
        note: Replaces all earlier rules; an empty list brings back the default ones.
        note_zh: 将覆盖之前的全部规则；空列表表示恢复默认规则。
      ignoreUrlParameter:
        type: boolean
        about: Treatment of URL query parameters.
        about_zh: URL查询参数的处理方式。
        note: 'Documented with the opposite sense to its name: false drops the parameters and true keeps them.'
        note_zh: 文档所述含义与名称相反：false表示忽略参数，true表示保留参数。

  CDN.Https:
    name: CDN HTTPS settings
    name_zh: CDN HTTPS配置
    about: Certificate and HTTPS settings for an accelerated domain.
    about_zh: 加速域名的证书和HTTPS配置。
    icon: lock-check-outline
    keywords: tls ssl certificate 证书
    stem: https
    subtitle: '{certName}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
        about_zh: 此配置作用的加速域名。
      httpsStatus:
        type: integer
        required: true
        constraints: {in_range: [0, 2]}
        about: 0 is off; 1 is on, reaching the origin with the client's protocol; 2 is on, reaching the origin over HTTP.
        about_zh: 0为关闭；1为开启，回源协议跟随客户端；2为开启，以HTTP回源。
        note: Values 1 and 2 need certificate and privateKey.
        note_zh: 取值为1或2时须填写certificate和privateKey。
      certName:
        type: string
        required: true
        about: Label for the certificate.
        about_zh: 证书名称。
      certificate:
        type: secret
        multiline: true
        about: Server certificate.
        about_zh: 服务器证书。
        note: PEM text; needed unless httpsStatus is 0.
        note_zh: PEM格式文本；httpsStatus不为0时必填。
      privateKey:
        type: secret
        multiline: true
        about: Key that belongs to the certificate.
        about_zh: 证书对应的私钥。
        note: PEM text; needed unless httpsStatus is 0.
        note_zh: PEM格式文本；httpsStatus不为0时必填。
      forceRedirectHttps:
        type: boolean
        about: Redirects every request to HTTPS.
        about_zh: 将所有请求强制跳转到HTTPS。
      http2:
        type: boolean
        about: Turns on HTTP/2.
        about_zh: 开启HTTP/2。

  CDN.Host:
    name: CDN origin host
    name_zh: CDN回源HOST
    about: The Host header that CDN nodes send when they fetch from the origin.
    about_zh: CDN节点回源时发送的Host头。
    icon: web-box
    keywords: header
    stem: host
    subtitle: ['{customizeDomain}', '{originHostType}']
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
        about_zh: 此配置作用的加速域名。
      originHostType:
        type: string
        required: true
        constraints: {valid_values: [accelerate, customize]}
        about: accelerate sends the accelerated domain, customize sends customizeDomain.
        about_zh: accelerate表示发送加速域名，customize表示发送customizeDomain。
      customizeDomain:
        type: string
        about: Host name to send to the origin.
        about_zh: 回源时发送的主机名。
        note: Needed when originHostType is customize.
        note_zh: originHostType为customize时必填。

  CDN.Referer:
    name: CDN referer filter
    name_zh: CDN Referer过滤规则
    about: Hotlink protection that admits or blocks visitors by their Referer header.
    about_zh: 防盗链，按Referer头允许或拒绝访问者。
    icon: link-lock
    keywords: hotlink referrer 防盗链
    stem: referer
    subtitle: '{refererType}'
    outputs: [refID]
    properties:
      domainId:
        type: HuaweiCloud.CDN.Domain.Id
        required: true
        link: [CDN.Domain]
        about: Accelerated domain that this setting applies to.
        about_zh: 此配置作用的加速域名。
      refererType:
        type: string
        required: true
        constraints: {valid_values: [unused, whiteList, blackList]}
        about: No filtering, an allow list or a block list.
        about_zh: 不过滤、白名单或黑名单。
      refererList:
        type: string
        about: Domains on the list.
        about_zh: 名单中的域名。
        note: One string, with semicolons between the domains.
        note_zh: 写成一个字符串，域名之间用分号分隔。
      includeEmpty:
        type: boolean
        about: Treats requests with no Referer as listed, so an allow list admits them and a block list refuses them.
        about_zh: 将不带Referer的请求视为在名单中，即白名单放行，黑名单拒绝。

  CDN.RefreshJob:
    name: CDN refresh job
    name_zh: CDN刷新缓存任务
    about: A job that expires cached files or directories.
    about_zh: 使已缓存的文件或目录过期的任务。
    icon: web-refresh
    keywords: purge invalidate
    stem: refresh
    subtitle: '{type}'
    outputs: [refID]
    properties:
      urls:
        type: string
        list: true
        required: true
        constraints: {max_length: 10240}
        about: Content to expire.
        about_zh: 要刷新的内容。
        note: Each URL has at most 10240 characters and may omit the scheme.
        note_zh: 每个URL最多10240个字符，可省略协议头。
      type:
        type: string
        default: file
        constraints: {valid_values: [file, directory]}
        about: Whether the URLs name files or directories.
        about_zh: URL指向文件还是目录。

  CDN.PreheatJob:
    name: CDN preheat job
    name_zh: CDN预热任务
    about: A job that loads files into the CDN cache ahead of demand.
    about_zh: 提前将文件加载到CDN缓存的任务。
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
        about_zh: 要预热的文件。
        note: Each URL has at most 10240 characters and may omit the scheme. Directories are not accepted.
        note_zh: 每个URL最多10240个字符，可省略协议头。不支持目录。

datatypes:
  CDN.CacheRule:
    properties:
      ruleType:
        type: string
        required: true
        default: any
        constraints: {valid_values: [any, file, directory]}
        about: Match everything, by suffix or by directory.
        about_zh: 匹配全部内容、按后缀匹配或按目录匹配。
      content:
        type: string
        about: What the rule matches.
        about_zh: 规则匹配的内容。
        note: Empty when ruleType is any; file suffixes (.jpg;.js) when it is file; paths (/a/b;/c/) when it is directory, with semicolons between them.
        note_zh: ruleType为any时留空；为file时填写文件后缀（.jpg;.js）；为directory时填写路径（/a/b;/c/）。多项之间用分号分隔。
      ttl:
        type: integer
        required: true
        constraints: {in_range: [0, 365]}
        about: Cache lifetime, counted in ttlType.
        about_zh: 缓存时长，单位由ttlType指定。
        note: The lifetime may not pass 365 days.
        note_zh: 缓存时长不能超过365天。
      ttlType:
        type: string
        required: true
        constraints: {valid_values: [second, minute, hour, day]}
        about: Unit of ttl.
        about_zh: ttl的单位。
      priority:
        type: integer
        required: true
        default: 1
        constraints: {in_range: [1, 100]}
        about: Rank of the rule; the higher number wins.
        about_zh: 规则的优先级，数值大者优先。

  CDN.Source:
    properties:
      originType:
        type: string
        required: true
        constraints: {valid_values: [ipaddr, domain]}
        about: Whether ipOrDomain holds an IP address or a domain.
        about_zh: ipOrDomain是IP地址还是域名。
      ipOrDomain:
        type: string
        required: true
        about: Address of the origin.
        about_zh: 源站地址。
      activeStandby:
        type: string
        required: true
        constraints: {valid_values: [master, slave]}
        about: Primary or standby origin.
        about_zh: 主源站或备源站。
        note: A list of origins needs a master; a slave is optional.
        note_zh: 源站列表中必须有主源站（master）；备源站（slave）可选。
