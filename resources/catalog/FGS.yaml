service: {name: FunctionGraph, name_zh: 函数工作流, category: compute}

elements:
  FGS.Function:
    name: Function
    name_zh: 函数
    about: A serverless function in FunctionGraph.
    about_zh: FunctionGraph中的Serverless函数。
    shape: container
    icon: function-variant
    keywords: serverless faas lambda 无服务器
    stem: function
    subtitle: ['{runtime}', '{memorySize} MB']
    outputs: [refID]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: likely
        constraints: {regex: '^[a-zA-Z]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$'}
        uncertain: [property]
        about: Function name.
        about_zh: 函数名称。
      runtime:
        type: string
        required: likely
        constraints: {valid_values: [Node.js6.10, Python2.7, Python3.6, Java8, Go1.8, Node.js8.10]}
        uncertain: [property]
        about: Language and version that run the code.
        about_zh: 运行代码的语言及版本。
      handler:
        type: string
        required: true
        default: index.handler
        constraints: {regex: '^.+\..+$'}
        about: Entry point, written file.function.
        about_zh: 函数执行入口，格式为“文件名.函数名”。
      codeType:
        type: string
        required: true
        start: inline
        constraints: {valid_values: [inline, obs]}
        about: Where the code comes from.
        about_zh: 代码的来源。
        note: inline takes the source from code; obs takes it from the package at codeUrl.
        note_zh: inline表示代码取自code；obs表示取自codeUrl处的代码包。
      code:
        type: string
        required: true
        default: ''
        start: unset
        multiline: true
        about: Source text, best written as a YAML literal block so that line breaks and spaces survive.
        about_zh: 源代码，建议写成YAML字面量块，以保留换行和空格。
        note: Needed, and at most 10 KB, when codeType is inline. Stays empty when codeType is obs; larger code goes to an OBS bucket and is named in codeUrl.
        note_zh: codeType为inline时必填，且不超过10 KB。codeType为obs时留空；较大的代码请上传到OBS桶，并在codeUrl中指定。
      codeUrl:
        type: string
        required: unknown
        uncertain: [property]
        about: OBS address of the code package.
        about_zh: 代码包的OBS地址。
        note: Needed when codeType is obs; the package must already be in the bucket.
        note_zh: codeType为obs时必填；代码包须已上传到桶中。
      dependencyPkg:
        type: string
        about: Address of the dependency archive.
        about_zh: 依赖包的地址。
        note: All third-party packages go into one zip file, uploaded to OBS beforehand.
        note_zh: 所有第三方依赖须打成一个zip文件，并事先上传到OBS。
      memorySize:
        type: integer
        required: true
        default: 128
        constraints: {valid_values: [128, 256, 512, 768, 1024, 1280, 1536]}
        about: Memory in MB.
        about_zh: 内存，单位为MB。
      timeout:
        type: integer
        required: true
        default: 3
        constraints: {in_range: [3, 300]}
        about: Seconds after which a run is killed.
        about_zh: 执行超时时间，单位为秒，超时即被终止。
      environment:
        type: FGS.Environment
        default: {variables: {}}
        about: Environment variables.
        about_zh: 环境变量。
        note: At most 20 variables and 2048 characters in total. Do not put credentials in it.
        note_zh: 最多20个变量，总计不超过2048个字符。请勿在其中存放凭据。
      role:
        type: string
        about: Name of the IAM agency that the function acts under.
        about_zh: 函数使用的IAM委托的名称。
        note: Needed when the function calls other cloud services, which includes having a DIS or DMS trigger.
        note_zh: 函数调用其他云服务时必填，使用DIS或DMS触发器也属此列。
      vpcConfig:
        type: FGS.VpcConfig
        required: unknown
        uncertain: [property]
        about: Subnets and security groups for VPC access.
        about_zh: 访问VPC所用的子网和安全组。
      description:
        type: string
        constraints: {min_length: 0, max_length: 512}
        about: Free-text note on the function.
        about_zh: 函数的描述。

  FGS.ApigEventMap:
    name: API Gateway trigger
    name_zh: APIG触发器
    about: A trigger that runs a function when an API Gateway endpoint is called; API Gateway must be enabled first.
    about_zh: 在API网关的接口被调用时运行函数的触发器；须先开通API网关。
    icon: webhook
    keywords: function event http 函数
    stem: api-trigger
    subtitle: '{protocol}'
    inside: {FGS.Function: funcId}
    partial: [relations]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 24, regex: '^[a-zA-Z\u4e00-\u9fa5][a-zA-Z0-9_\u4e00-\u9fa5-]*$'}
        about: Trigger name.
        about_zh: 触发器名称。
        note: The Chinese site may refuse hyphens.
        note_zh: 中国站可能不允许使用中划线。
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
      apigroup_id:
        type: string
        required: true
        link: [APIG.ApiGroup]
        about: ID of the API group that holds the endpoint.
        about_zh: 接口所属API分组的ID。
      sl_domain:
        type: string
        required: true
        link: [APIG.ApiGroup]
        by: slDomain
        about: Subdomain of the API group.
        about_zh: API分组的子域名。
        note: Read the group's slDomain output with get_attribute.
        note_zh: 请用get_attribute读取分组的slDomain输出。
      protocol:
        type: string
        required: true
        default: HTTPS
        constraints: {valid_values: [HTTP, HTTPS]}
        about: Protocol that callers use.
        about_zh: 调用方使用的协议。
      auth:
        type: string
        required: true
        default: IAM
        constraints: {valid_values: [IAM, APP, NONE]}
        about: How callers authenticate.
        about_zh: 调用方的认证方式。
      timeout:
        type: integer
        required: true
        default: 5000
        constraints: {in_range: [1, 60000]}
        about: Milliseconds to wait for the function.
        about_zh: 等待函数的时间，单位为毫秒。
      env_name:
        type: string
        required: true
        default: RELEASE
        constraints: {valid_values: [RELEASE]}
        about: Name of the environment that the API is published to.
        about_zh: API发布环境的名称。
      env_id:
        type: string
        required: true
        default: DEFAULT_ENVIRONMENT_RELEASE_ID
        constraints: {valid_values: [DEFAULT_ENVIRONMENT_RELEASE_ID]}
        about: ID of the environment that the API is published to.
        about_zh: API发布环境的ID。

  FGS.TimerEventMap:
    name: Timer trigger
    name_zh: 定时触发器
    about: A trigger that runs a function on a schedule.
    about_zh: 定时运行函数的触发器。
    icon: timer-outline
    keywords: function event cron schedule 函数
    stem: timer
    subtitle: '{schedule}'
    inside: {FGS.Function: funcId}
    properties:
      name:
        type: string
        required: true
        constraints: {max_length: 64, regex: '^[a-zA-Z][a-zA-Z0-9_-]*$'}
        about: Trigger name.
        about_zh: 触发器名称。
        note: The Chinese site may refuse hyphens.
        note_zh: 中国站可能不允许使用中划线。
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
      schedule_type:
        type: string
        required: true
        default: Rate
        constraints: {valid_values: [Rate, Cron]}
        about: Fixed interval or cron expression.
        about_zh: 固定频率或Cron表达式。
      schedule:
        type: string
        required: true
        about: When to fire.
        about_zh: 触发的时间。
        note: 'When schedule_type is Rate, a whole number and a unit: 1m to 60m, 1h to 24h or 1d to 30d. When it is Cron, a cron expression such as "0 0/30 * * * ?" or "@every 30m".'
        note_zh: schedule_type为Rate时，填写整数加单位：1m到60m、1h到24h或1d到30d。为Cron时，填写Cron表达式，例如"0 0/30 * * * ?"或"@every 30m"。
      trigger_status:
        type: string
        default: ACTIVE
        constraints: {valid_values: [DISABLED, ACTIVE]}
        about: Whether the trigger is switched on.
        about_zh: 是否启用触发器。
      user_event:
        type: string
        default: ''
        about: Extra text passed to the function in each event.
        about_zh: 随每次事件传给函数的附加信息。
        note: Must stay under 2 KB.
        note_zh: 须小于2 KB。

  FGS.ObsEventMap:
    name: OBS trigger
    name_zh: OBS触发器
    about: A trigger that runs a function when objects appear in or leave an OBS bucket; OBS must be enabled first.
    about_zh: 在OBS桶中创建或删除对象时运行函数的触发器；须先开通OBS。
    icon: file-upload-outline
    keywords: function event bucket object 函数
    stem: obs-trigger
    subtitle: '{eventType.0}'
    inside: {FGS.Function: funcId}
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
      bucketName:
        type: string
        required: true
        link: [OBS.Bucket]
        uncertain: [link]
        about: Name of the watched bucket.
        about_zh: 所监听的桶的名称。
      eventType:
        type: string
        list: true
        required: true
        constraints:
          valid_values:
            - ObjectCreated:*
            - ObjectCreated:Put
            - ObjectCreated:Post
            - ObjectCreated:Copy
            - ObjectCreated:CompleteMultipartUpload
            - ObjectRemoved:*
            - ObjectRemoved:Delete
            - ObjectRemoved:DeleteMarkerCreated
        about: Bucket events that fire the trigger; the two wildcard events together are the suggested choice.
        about_zh: 触发函数的桶事件；建议同时选择两个通配事件。
      filter:
        type: FGS.OBSFilter
        default: {object: {filterRules: []}}
        about: Narrows the trigger to certain object names.
        about_zh: 将触发范围限定为特定的对象名。

  FGS.SmnEventMap:
    name: SMN trigger
    name_zh: SMN触发器
    about: A trigger that runs a function for messages published to an SMN topic; SMN must be enabled first.
    about_zh: 在消息发布到SMN主题时运行函数的触发器；须先开通SMN。
    icon: message-flash-outline
    keywords: function event topic notification 函数
    stem: smn-trigger
    subtitle: '{topicName}'
    inside: {FGS.Function: funcId}
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
      topicName:
        type: string
        required: true
        about: Name of an SMN topic that already exists.
        about_zh: 已有SMN主题的名称。
      remark:
        type: string
        default: APItest
        about: Note attached to the subscription.
        about_zh: 订阅的备注。

  FGS.DmsEventMap:
    name: DMS trigger
    name_zh: DMS触发器
    about: A trigger that feeds messages from a Distributed Message Service queue to a function; DMS must be enabled first.
    about_zh: 将分布式消息服务队列中的消息交给函数的触发器；须先开通DMS。
    icon: tray-full
    keywords: function event queue message 函数 队列
    stem: dms-trigger
    inside: {FGS.Function: funcId}
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
        note: The function needs an IAM agency with access to DMS.
        note_zh: 函数需要有权访问DMS的IAM委托。
      queueId:
        type: string
        required: true
        about: ID of a DMS queue that already exists.
        about_zh: 已有DMS队列的ID。
      consumerGroupId:
        type: string
        required: true
        about: ID of a DMS consumer group that already exists.
        about_zh: 已有DMS消费组的ID。
      pollingInterval:
        type: integer
        default: 30
        constraints: {in_range: [1, 60]}
        about: Seconds between polls.
        about_zh: 拉取周期，单位为秒。

  FGS.DisEventMap:
    name: DIS trigger
    name_zh: DIS触发器
    about: A trigger that feeds records from a Data Ingestion Service stream to a function; DIS must be enabled first.
    about_zh: 将数据接入服务通道中的记录交给函数的触发器；须先开通DIS。
    icon: pipe
    keywords: function event stream 函数 通道
    stem: dis-trigger
    subtitle: '{streamName}'
    inside: {FGS.Function: funcId}
    partial: [relations]
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
        note: The function needs an IAM agency with access to DIS.
        note_zh: 函数需要有权访问DIS的IAM委托。
      streamName:
        type: string
        required: true
        about: Name of a DIS stream that already exists.
        about_zh: 已有DIS通道的名称。
      shardIteratorType:
        type: string
        default: TRIM_HORIZON
        constraints: {valid_values: [TRIM_HORIZON, LATEST]}
        about: Where in the stream reading begins.
        about_zh: 读取通道的起始位置。
      pollingInterval:
        type: integer
        default: 30
        constraints: {in_range: [1, 60]}
        about: Seconds between polls.
        about_zh: 拉取周期，单位为秒。
      batchSize:
        type: integer
        default: 100
        constraints: {in_range: [1, 10000]}
        about: Size of one batch.
        about_zh: 每批数据的大小。

  FGS.LtsEventMap:
    name: LTS trigger
    name_zh: LTS触发器
    about: A trigger that feeds entries from Log Tank Service to a function; LTS must be enabled first.
    about_zh: 将云日志服务的日志交给函数的触发器；须先开通LTS。
    icon: text-box-search-outline
    keywords: function event log 函数 日志
    stem: lts-trigger
    subtitle: '{topicName}'
    inside: {FGS.Function: funcId}
    partial: [relations]
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
      groupName:
        type: string
        required: true
        about: Name of a log group that already exists.
        about_zh: 已有日志组的名称。
      groupId:
        type: string
        required: true
        about: ID of that log group.
        about_zh: 该日志组的ID。
      topicName:
        type: string
        required: true
        about: Name of a log topic that already exists.
        about_zh: 已有日志主题的名称。
      topicId:
        type: string
        required: true
        about: ID of that log topic.
        about_zh: 该日志主题的ID。

  FGS.CtsEventMap:
    name: CTS trigger
    name_zh: CTS触发器
    about: A trigger that runs a function on audit events from Cloud Trace Service; CTS must be enabled first.
    about_zh: 由云审计服务的审计事件运行函数的触发器；须先开通CTS。
    icon: clipboard-text-clock-outline
    keywords: function event audit trace 函数 审计
    stem: cts-trigger
    inside: {FGS.Function: funcId}
    properties:
      name:
        type: string
        required: true
        constraints: {max_length: 64, regex: '^[a-zA-Z0-9_\u4e00-\u9fa5]+$'}
        about: Trigger name.
        about_zh: 触发器名称。
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
        about_zh: 要运行的函数的URN。
      operations:
        type: dict
        required: true
        about: Audited service operations to react to, written by hand with the names that CTS uses.
        about_zh: 要响应的被审计操作，按CTS中的名称手动填写。

datatypes:
  FGS.Environment:
    properties:
      variables:
        type: dict
        required: true
        about: Variable names mapped to their values.
        about_zh: 变量名及其对应的值。

  FGS.VpcConfig:
    properties:
      subnetIds:
        type: HuaweiCloud.VPC.Subnet.Id
        list: true
        required: true
        link: [VPC.Subnet]
        by: refID
        uncertain: [link]
        about: Subnets that the function joins.
        about_zh: 函数接入的子网。
      vpcSecurityGroupIds:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        list: true
        required: true
        link: [VPC.SecurityGroup]
        by: refID
        uncertain: [link]
        about: Security groups applied to the function.
        about_zh: 函数使用的安全组。

  FGS.OBSFilter:
    properties:
      object:
        type: FGS.OBSFilterObject
        required: true
        about: Prefix and suffix matching on object names.
        about_zh: 按对象名的前缀和后缀匹配。

  FGS.OBSFilterObject:
    partial: [properties]
    properties:
      filterRules:
        type: dict
        list: true
        required: unknown
        uncertain: [property]
        about: Matching rules; in the OBS API each has a name (prefix or suffix) and a value.
        about_zh: 匹配规则；在OBS API中，每条规则有name（prefix或suffix）和value。
