tosca_definitions_version: huaweicloud_tosca_version_1_0
description: '函数与触发器：一个由上传、定时器和消息触发的函数##Function with triggers: one function, run by uploads, a timer and messages'

inputs:
  bucket-name:
    type: string
    label: 存储##Storage
    description: 桶名称，须全局唯一##Name of the bucket, which no other bucket anywhere may have
    constraints:
      regex: '^[a-z][-a-z0-9]{1,61}[a-z0-9]$'
  schedule:
    type: string
    label: 函数##Function
    description: 定时运行的间隔，例如 30m、1h 或 1d##Time between timed runs, such as 30m, 1h or 1d
    default: 1h
  email:
    type: string
    label: 通知##Notices
    description: 接收消息副本的邮箱##Mail address that gets a copy of each message

node_templates:
  uploads:
    type: HuaweiCloud.OBS.Bucket
    properties:
      name: {get_input: bucket-name}
      acl: private

  events:
    type: HuaweiCloud.SMN.Topic
    properties:
      name: events
      displayName: Events

  # Delivers nothing until the reader confirms it, by the link in the first mail.
  mail-copy:
    type: HuaweiCloud.SMN.Subscription
    properties:
      topicUrn: {get_attribute: [events, topicUrn]}
      protocol: email
      endpoint: {get_input: email}
    requirements:
      - topicUrn: {node: events}

  # Inline code may be up to 10 KB. To call other services, name an IAM agency in `role`.
  handler:
    type: HuaweiCloud.FGS.Function
    properties:
      name: handler
      runtime: Python3.6
      handler: index.handler
      memorySize: 256
      timeout: 30
      environment:
        variables:
          BUCKET: {get_input: bucket-name}
      codeType: inline
      code: |
        import json


        def handler(event, context):
            context.getLogger().info(json.dumps(event))
            return {"bucket": context.getUserData("BUCKET")}

  # Write results to another bucket, or the function sets itself off again.
  on-upload:
    type: HuaweiCloud.FGS.ObsEventMap
    properties:
      funcId: {get_reference: handler}
      bucketName: {get_reference: uploads}
      eventType: ['ObjectCreated:*']
    requirements:
      - funcId: {node: handler}
      - bucketName: {node: uploads}

  on-timer:
    type: HuaweiCloud.FGS.TimerEventMap
    properties:
      funcId: {get_reference: handler}
      name: on_timer
      schedule_type: Rate
      schedule: {get_input: schedule}
    requirements:
      - funcId: {node: handler}

  # The topic has to exist first.
  on-message:
    type: HuaweiCloud.FGS.SmnEventMap
    properties:
      funcId: {get_reference: handler}
      topicName: {get_attribute: [events, refName]}
    requirements:
      - funcId: {node: handler}
      - dependency: {node: events}

outputs:
  function-urn:
    description: 函数的 URN##URN of the function
    value: {get_attribute: [handler, refID]}
  topic-urn:
    description: 向此主题发布消息即可运行函数##Publish to this topic to run the function
    value: {get_attribute: [events, topicUrn]}
