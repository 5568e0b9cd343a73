service: {name: API Gateway, name_zh: API网关, category: application}

elements:
  APIG.API:
    name: API
    name_zh: API
    about: One API in API Gateway, pairing the request that callers send with the backend that answers it.
    about_zh: API网关中的一个API，将调用方的请求与处理请求的后端对应起来。
    icon: api
    keywords: gateway rest http route 网关 接口
    stem: api
    subtitle: ['{reqMethod} {reqUri}', '{reqMethod}']
    inside: {APIG.ApiGroup: groupId}
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 64, regex: '^[a-zA-Z][a-zA-Z0-9_\u4e00-\u9fa5]*$'}
        about: API name.
        about_zh: API名称。
      groupId:
        type: HuaweiCloud.APIG.ApiGroup.Id
        required: true
        link: [APIG.ApiGroup]
        about: API group that holds the API.
        about_zh: API所属的API分组。
        note: An existing group, or one in this blueprint, on which the API then needs a requirement.
        note_zh: 可以是已有分组，也可以是本模板中的分组；后者须在API中声明依赖。
      reqProtocol:
        type: string
        required: unknown
        constraints: {valid_values: [HTTP, HTTPS, BOTH]}
        uncertain: [property]
        about: Protocol that callers use.
        about_zh: 调用方使用的协议。
      reqMethod:
        type: string
        required: true
        default: GET
        constraints: {valid_values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY]}
        about: HTTP method that callers use.
        about_zh: 调用方使用的HTTP方法。
      reqUri:
        type: string
        required: true
        constraints: {max_length: 255}
        about: Path that callers request.
        about_zh: 调用方请求的路径。
        note: Must follow URI syntax.
        note_zh: 须符合URI语法。
      matchMode:
        type: string
        required: true
        default: NORMAL
        constraints: {valid_values: [SWA, NORMAL]}
        about: SWA matches the path by prefix, NORMAL exactly.
        about_zh: SWA为前缀匹配，NORMAL为绝对匹配。
      authType:
        type: string
        required: true
        default: IAM
        constraints: {valid_values: [NONE, APP, IAM]}
        about: How callers authenticate; IAM is the advised choice.
        about_zh: 调用方的认证方式，建议使用IAM。
      cors:
        type: boolean
        required: true
        default: false
        about: Allows cross-origin calls; best left off unless needed.
        about_zh: 允许跨域调用；如无需要，建议关闭。
      backendType:
        type: string
        required: true
        default: HTTP
        constraints: {valid_values: [HTTP, FUNCTION, MOCK]}
        about: Kind of backend; a web service, a FunctionGraph function or a canned reply.
        about_zh: 后端类型：Web服务、FunctionGraph函数或固定响应。
      backendApi:
        type: APIG.BackendApi
        default: {reqUri: unset, reqMethod: GET, urlDomain: unset, reqProtocol: HTTP}
        about: Settings for an HTTP backend.
        about_zh: HTTP后端的配置。
      funcInfo:
        type: APIG.FuncInfo
        required: unknown
        uncertain: [property]
        about: Settings for a FUNCTION backend.
        about_zh: FUNCTION后端的配置。
      mockInfo:
        type: APIG.MockInfo
        default: {}
        about: Settings for a MOCK backend.
        about_zh: MOCK后端的配置。
      strategyId:
        type: string
        required: unknown
        link: [APIG.Throttle]
        by: refID
        uncertain: [property]
        about: ID of the throttling policy applied to the API.
        about_zh: API绑定的流控策略的ID。
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the API.
        about_zh: API的备注。

  APIG.ApiGroup:
    name: API group
    name_zh: API分组
    about: A set of APIs managed together and served under one generated subdomain.
    about_zh: 统一管理的一组API，共用一个自动生成的子域名。
    shape: container
    icon: folder-network-outline
    keywords: gateway 网关
    stem: api-group
    outputs: [refID, refName, slDomain]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 64, regex: '^[a-zA-Z][a-zA-Z0-9_\u4e00-\u9fa5]*$'}
        about: Group name.
        about_zh: 分组名称。
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the group.
        about_zh: 分组的备注。

  APIG.Throttle:
    name: API throttling policy
    name_zh: API流控策略
    about: A rate limit that shields a backend by capping calls per period; it replaces the default policy that each published API gets.
    about_zh: 限制每个周期内的调用次数以保护后端，取代API发布后的默认策略。
    icon: speedometer-slow
    keywords: rate limit quota 限流
    stem: throttle
    subtitle: '{apiCallLimits}/{timeInterval} {timeUnit}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 64, regex: '^[a-zA-Z][a-zA-Z0-9_\u4e00-\u9fa5]*$'}
        about: Policy name.
        about_zh: 策略名称。
      apiCallLimits:
        type: integer
        required: true
        constraints: {in_range: [1, 2147483647]}
        about: Most calls to one API per period.
        about_zh: 每个周期内单个API的调用次数上限。
      timeInterval:
        type: integer
        required: true
        constraints: {in_range: [1, 2147483647]}
        about: Length of the period, counted in timeUnit.
        about_zh: 周期长度，单位由timeUnit指定。
      timeUnit:
        type: string
        required: true
        default: SECOND
        constraints: {valid_values: [SECOND, MINUTE, HOUR, DAY]}
        about: Unit of the period.
        about_zh: 周期的单位。
      userCallLimits:
        type: integer
        constraints: {in_range: [1, 2147483647]}
        about: Most calls by one user per period.
        about_zh: 每个周期内单个用户的调用次数上限。
        note: No greater than apiCallLimits.
        note_zh: 不能大于apiCallLimits。
      appCallLimits:
        type: integer
        constraints: {in_range: [1, 2147483647]}
        about: Most calls by one app per period.
        about_zh: 每个周期内单个应用的调用次数上限。
        note: No greater than userCallLimits.
        note_zh: 不能大于userCallLimits。
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the policy.
        about_zh: 策略的备注。

datatypes:
  APIG.BackendApi:
    properties:
      reqProtocol:
        type: string
        required: true
        constraints: {valid_values: [HTTP, HTTPS]}
        about: Protocol used towards the backend; HTTPS is advised for sensitive data.
        about_zh: 访问后端所用的协议；敏感数据建议使用HTTPS。
      reqMethod:
        type: string
        required: true
        constraints: {valid_values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY]}
        about: HTTP method used towards the backend.
        about_zh: 访问后端所用的HTTP方法。
      urlDomain:
        type: string
        required: true
        constraints: {max_length: 255}
        about: Host and port of the backend.
        about_zh: 后端的主机和端口。
      reqUri:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 512}
        about: Path requested on the backend.
        about_zh: 后端的请求路径。
        note: Must follow URI syntax.
        note_zh: 须符合URI语法。
      timeout:
        type: integer
        constraints: {in_range: [1, 60000]}
        about: Milliseconds to wait for the backend.
        about_zh: 等待后端的时间，单位为毫秒。
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the backend.
        about_zh: 后端的备注。

  APIG.FuncInfo:
    properties:
      functionUrn:
        type: string
        required: true
        link: [FGS.Function]
        by: refID
        uncertain: [link]
        about: URN of the function that answers.
        about_zh: 处理请求的函数的URN。
      invocationType:
        type: string
        required: true
        constraints: {valid_values: [async, sync]}
        about: Whether the gateway waits for the result.
        about_zh: 网关是否等待执行结果。
      version:
        type: string
        about: Version label.
        about_zh: 版本标识。
      timeout:
        type: integer
        constraints: {in_range: [1, 60000]}
        about: Milliseconds to wait for the function.
        about_zh: 等待函数的时间，单位为毫秒。
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the backend.
        about_zh: 后端的备注。

  APIG.MockInfo:
    properties:
      resultContent:
        type: string
        constraints: {max_length: 2048}
        about: Body of the canned reply.
        about_zh: 固定响应的内容。
