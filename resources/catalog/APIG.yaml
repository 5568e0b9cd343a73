service: {name: API Gateway, name_zh: API网关, category: application}

elements:
  APIG.API:
    name: API
    name_zh: API
    about: One API in API Gateway, pairing the request that callers send with the backend that answers it.
    icon: api
    keywords: gateway rest http route 网关 接口
    stem: api
    fact: ['{reqMethod} {reqUri}', '{reqMethod}']
    inside: {APIG.ApiGroup: groupId}
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 64, regex: '^[a-zA-Z][a-zA-Z0-9_\u4e00-\u9fa5]*$'}
        about: API name.
      groupId:
        type: HuaweiCloud.APIG.ApiGroup.Id
        required: true
        link: [APIG.ApiGroup]
        about: API group that holds the API.
      reqProtocol:
        type: string
        required: unknown
        constraints: {valid_values: [HTTP, HTTPS, BOTH]}
        uncertain: [property]
        about: Protocol that callers use.
      reqMethod:
        type: string
        required: true
        default: GET
        constraints: {valid_values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY]}
        about: HTTP method that callers use.
      reqUri:
        type: string
        required: true
        constraints: {max_length: 255}
        about: Path that callers request.
      matchMode:
        type: string
        required: true
        default: NORMAL
        constraints: {valid_values: [SWA, NORMAL]}
        about: SWA matches the path by prefix, NORMAL exactly.
      authType:
        type: string
        required: true
        default: IAM
        constraints: {valid_values: [NONE, APP, IAM]}
        about: How callers authenticate; IAM is the advised choice.
      cors:
        type: boolean
        required: true
        default: false
        about: Allows cross-origin calls; best left off unless needed.
      backendType:
        type: string
        required: true
        default: HTTP
        constraints: {valid_values: [HTTP, FUNCTION, MOCK]}
        about: Kind of backend; a web service, a FunctionGraph function or a canned reply.
      backendApi:
        type: APIG.BackendApi
        default: {reqUri: unset, reqMethod: GET, urlDomain: unset, reqProtocol: HTTP}
        about: Settings for an HTTP backend.
      funcInfo:
        type: APIG.FuncInfo
        required: unknown
        uncertain: [property]
        about: Settings for a FUNCTION backend.
      mockInfo:
        type: APIG.MockInfo
        default: {}
        about: Settings for a MOCK backend.
      strategyId:
        type: string
        required: unknown
        link: [APIG.Throttle]
        by: refID
        uncertain: [property]
        about: ID of the throttling policy applied to the API.
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the API.

  APIG.ApiGroup:
    name: API group
    name_zh: API分组
    about: A set of APIs managed together and served under one generated subdomain.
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
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the group.

  APIG.Throttle:
    name: API throttling policy
    name_zh: API流控策略
    about: A rate limit that shields a backend by capping calls per period; it replaces the default policy that each published API gets.
    icon: speedometer-slow
    keywords: rate limit quota 限流
    stem: throttle
    fact: '{apiCallLimits}/{timeInterval} {timeUnit}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 64, regex: '^[a-zA-Z][a-zA-Z0-9_\u4e00-\u9fa5]*$'}
        about: Policy name.
      apiCallLimits:
        type: integer
        required: true
        constraints: {in_range: [1, 2147483647]}
        about: Most calls to one API per period.
      timeInterval:
        type: integer
        required: true
        constraints: {in_range: [1, 2147483647]}
        about: Length of the period, counted in timeUnit.
      timeUnit:
        type: string
        required: true
        default: SECOND
        constraints: {valid_values: [SECOND, MINUTE, HOUR, DAY]}
        about: Unit of the period.
      userCallLimits:
        type: integer
        constraints: {in_range: [1, 2147483647]}
        about: Most calls by one user per period.
      appCallLimits:
        type: integer
        constraints: {in_range: [1, 2147483647]}
        about: Most calls by one app per period.
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the policy.

datatypes:
  APIG.BackendApi:
    properties:
      reqProtocol:
        type: string
        required: true
        constraints: {valid_values: [HTTP, HTTPS]}
        about: Protocol used towards the backend; HTTPS is advised for sensitive data.
      reqMethod:
        type: string
        required: true
        constraints: {valid_values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY]}
        about: HTTP method used towards the backend.
      urlDomain:
        type: string
        required: true
        constraints: {max_length: 255}
        about: Host and port of the backend.
      reqUri:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 512}
        about: Path requested on the backend.
      timeout:
        type: integer
        constraints: {in_range: [1, 60000]}
        about: Milliseconds to wait for the backend.
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the backend.

  APIG.FuncInfo:
    properties:
      functionUrn:
        type: string
        required: true
        link: [FGS.Function]
        by: refID
        uncertain: [link]
        about: URN of the function that answers.
      invocationType:
        type: string
        required: true
        constraints: {valid_values: [async, sync]}
        about: Whether the gateway waits for the result.
      version:
        type: string
        about: Version label.
      timeout:
        type: integer
        constraints: {in_range: [1, 60000]}
        about: Milliseconds to wait for the function.
      remark:
        type: string
        constraints: {max_length: 255}
        about: Free-text note on the backend.

  APIG.MockInfo:
    properties:
      resultContent:
        type: string
        constraints: {max_length: 2048}
        about: Body of the canned reply.
