service: {name: FunctionGraph, name_zh: 函数工作流, category: compute}

elements:
  FGS.Function:
    name: Function
    name_zh: 函数
    about: A serverless function in FunctionGraph.
    shape: container
    icon: function-variant
    keywords: serverless faas lambda 无服务器
    stem: function
    fact: ['{runtime}', '{memorySize} MB']
    outputs: [refID]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: likely
        constraints: {regex: '^[a-zA-Z]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$'}
        uncertain: [property]
        about: Function name.
      runtime:
        type: string
        required: likely
        constraints: {valid_values: [Node.js6.10, Python2.7, Python3.6, Java8, Go1.8, Node.js8.10]}
        uncertain: [property]
        about: Language and version that run the code.
      handler:
        type: string
        required: true
        default: index.handler
        constraints: {regex: '^.+\..+$'}
        about: Entry point, written file.function.
      codeType:
        type: string
        required: true
        start: inline
        constraints: {valid_values: [inline, obs]}
        about: Where the code comes from.
      code:
        type: string
        required: true
        default: ''
        multiline: true
        about: Source text, best written as a YAML literal block so that line breaks and spaces survive.
      codeUrl:
        type: string
        required: unknown
        uncertain: [property]
        about: OBS address of the code package.
      dependencyPkg:
        type: string
        about: Address of the dependency archive.
      memorySize:
        type: integer
        required: true
        default: 128
        constraints: {valid_values: [128, 256, 512, 768, 1024, 1280, 1536]}
        about: Memory in MB.
      timeout:
        type: integer
        required: true
        default: 3
        constraints: {in_range: [3, 300]}
        about: Seconds after which a run is killed.
      environment:
        type: FGS.Environment
        default: {variables: {}}
        about: Environment variables.
      role:
        type: string
        about: Name of the IAM agency that the function acts under.
      vpcConfig:
        type: FGS.VpcConfig
        required: unknown
        uncertain: [property]
        about: Subnets and security groups for VPC access.
      description:
        type: string
        constraints: {min_length: 0, max_length: 512}
        about: Free-text note on the function.

  FGS.ApigEventMap:
    name: API Gateway trigger
    name_zh: APIG触发器
    about: A trigger that runs a function when an API Gateway endpoint is called; API Gateway must be enabled first.
    icon: webhook
    keywords: function event http 函数
    stem: api-trigger
    fact: '{protocol}'
    inside: {FGS.Function: funcId}
    partial: [relations]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 24, regex: '^[a-zA-Z\u4e00-\u9fa5][a-zA-Z0-9_\u4e00-\u9fa5-]*$'}
        about: Trigger name.
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
      apigroup_id:
        type: string
        required: true
        link: [APIG.ApiGroup]
        about: ID of the API group that holds the endpoint.
      sl_domain:
        type: string
        required: true
        link: [APIG.ApiGroup]
        by: slDomain
        about: Subdomain of the API group.
      protocol:
        type: string
        required: true
        default: HTTPS
        constraints: {valid_values: [HTTP, HTTPS]}
        about: Protocol that callers use.
      auth:
        type: string
        required: true
        default: IAM
        constraints: {valid_values: [IAM, APP, NONE]}
        about: How callers authenticate.
      timeout:
        type: integer
        required: true
        default: 5000
        constraints: {in_range: [1, 60000]}
        about: Milliseconds to wait for the function.
      env_name:
        type: string
        required: true
        default: RELEASE
        constraints: {valid_values: [RELEASE]}
        about: Name of the environment that the API is published to.
      env_id:
        type: string
        required: true
        default: DEFAULT_ENVIRONMENT_RELEASE_ID
        constraints: {valid_values: [DEFAULT_ENVIRONMENT_RELEASE_ID]}
        about: ID of the environment that the API is published to.

  FGS.TimerEventMap:
    name: Timer trigger
    name_zh: 定时触发器
    about: A trigger that runs a function on a schedule.
    icon: timer-outline
    keywords: function event cron schedule 函数
    stem: timer
    fact: '{schedule}'
    inside: {FGS.Function: funcId}
    properties:
      name:
        type: string
        required: true
        constraints: {max_length: 64, regex: '^[a-zA-Z][a-zA-Z0-9_-]*$'}
        about: Trigger name.
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
      schedule_type:
        type: string
        required: true
        default: Rate
        constraints: {valid_values: [Rate, Cron]}
        about: Fixed interval or cron expression.
      schedule:
        type: string
        required: true
        about: When to fire.
      trigger_status:
        type: string
        default: ACTIVE
        constraints: {valid_values: [DISABLED, ACTIVE]}
        about: Whether the trigger is switched on.
      user_event:
        type: string
        default: ''
        about: Extra text passed to the function in each event.

  FGS.ObsEventMap:
    name: OBS trigger
    name_zh: OBS触发器
    about: A trigger that runs a function when objects appear in or leave an OBS bucket; OBS must be enabled first.
    icon: file-upload-outline
    keywords: function event bucket object 函数
    stem: obs-trigger
    fact: '{eventType.0}'
    inside: {FGS.Function: funcId}
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
      bucketName:
        type: string
        required: true
        link: [OBS.Bucket]
        uncertain: [link]
        about: Name of the watched bucket.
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
      filter:
        type: FGS.OBSFilter
        default: {object: {filterRules: []}}
        about: Narrows the trigger to certain object names.

  FGS.SmnEventMap:
    name: SMN trigger
    name_zh: SMN触发器
    about: A trigger that runs a function for messages published to an SMN topic; SMN must be enabled first.
    icon: message-flash-outline
    keywords: function event topic notification 函数
    stem: smn-trigger
    fact: '{topicName}'
    inside: {FGS.Function: funcId}
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
      topicName:
        type: string
        required: true
        about: Name of an SMN topic that already exists.
      remark:
        type: string
        default: APItest
        about: Note attached to the subscription.

  FGS.DmsEventMap:
    name: DMS trigger
    name_zh: DMS触发器
    about: A trigger that feeds messages from a Distributed Message Service queue to a function; DMS must be enabled first.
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
      queueId:
        type: string
        required: true
        about: ID of a DMS queue that already exists.
      consumerGroupId:
        type: string
        required: true
        about: ID of a DMS consumer group that already exists.
      pollingInterval:
        type: integer
        default: 30
        constraints: {in_range: [1, 60]}
        about: Seconds between polls.

  FGS.DisEventMap:
    name: DIS trigger
    name_zh: DIS触发器
    about: A trigger that feeds records from a Data Ingestion Service stream to a function; DIS must be enabled first.
    icon: pipe
    keywords: function event stream 函数 通道
    stem: dis-trigger
    fact: '{streamName}'
    inside: {FGS.Function: funcId}
    partial: [relations]
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
      streamName:
        type: string
        required: true
        about: Name of a DIS stream that already exists.
      shardIteratorType:
        type: string
        default: TRIM_HORIZON
        constraints: {valid_values: [TRIM_HORIZON, LATEST]}
        about: Where in the stream reading begins.
      pollingInterval:
        type: integer
        default: 30
        constraints: {in_range: [1, 60]}
        about: Seconds between polls.
      batchSize:
        type: integer
        default: 100
        constraints: {in_range: [1, 10000]}
        about: Size of one batch.

  FGS.LtsEventMap:
    name: LTS trigger
    name_zh: LTS触发器
    about: A trigger that feeds entries from Log Tank Service to a function; LTS must be enabled first.
    icon: text-box-search-outline
    keywords: function event log 函数 日志
    stem: lts-trigger
    fact: '{topicName}'
    inside: {FGS.Function: funcId}
    partial: [relations]
    properties:
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
      groupName:
        type: string
        required: true
        about: Name of a log group that already exists.
      groupId:
        type: string
        required: true
        about: ID of that log group.
      topicName:
        type: string
        required: true
        about: Name of a log topic that already exists.
      topicId:
        type: string
        required: true
        about: ID of that log topic.

  FGS.CtsEventMap:
    name: CTS trigger
    name_zh: CTS触发器
    about: A trigger that runs a function on audit events from Cloud Trace Service; CTS must be enabled first.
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
      funcId:
        type: string
        required: true
        link: [FGS.Function]
        about: URN of the function to run.
      operations:
        type: dict
        required: true
        about: Audited service operations to react to, written by hand with the names that CTS uses.

datatypes:
  FGS.Environment:
    properties:
      variables:
        type: dict
        required: true
        about: Variable names mapped to their values.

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
      vpcSecurityGroupIds:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        list: true
        required: true
        link: [VPC.SecurityGroup]
        by: refID
        uncertain: [link]
        about: Security groups applied to the function.

  FGS.OBSFilter:
    properties:
      object:
        type: FGS.OBSFilterObject
        required: true
        about: Prefix and suffix matching on object names.

  FGS.OBSFilterObject:
    partial: [properties]
    properties:
      filterRules:
        type: dict
        list: true
        required: unknown
        uncertain: [property]
        about: Matching rules; in the OBS API each has a name (prefix or suffix) and a value.
