service: {name: Simple Message Notification, name_zh: 消息通知服务, category: application}

types:
  huaweicloud_smn_topic:
    name: Topic
    name_zh: 消息通知主题
    about: A channel that passes each published message to all its subscribers.
    about_zh: 消息通道，发布的每条消息都会推送给全部订阅者。
    icon: bullhorn-outline
    keywords: smn notification publish message 通知
    stem: topic
    subtitle: ['{display_name}', '{name}']
    links:
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: 'Name that ends its URN: up to 255 letters, digits, hyphens and underscores.'
        about_zh: 构成URN末段的名称，最多255个字母、数字、中划线或下划线。
        start: $name
      display_name:
        about: Sender's name on the emails that it sends.
        about_zh: 邮件通知中显示的发件人名称。
      introduction:
        about: Text that people see when they are invited to subscribe.
        about_zh: 订阅邀请中显示的简介。
      services_publish_allowed:
        about: Cloud services that may publish, such as obs, separated by commas.
        about_zh: 允许发布消息的云服务，如obs，以逗号分隔。
      users_publish_allowed:
        about: URNs of other accounts that may publish, separated by commas. * is everyone.
        about_zh: 允许发布消息的其他账号的URN，以逗号分隔；*表示所有人。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_smn_subscription:
    name: Subscription
    name_zh: 主题订阅
    about: Delivers a topic's messages to one address, phone, URL or function.
    about_zh: 将主题的消息推送到一个邮箱、手机、URL或函数。
    icon: email-outline
    keywords: smn email sms webhook notification 通知 邮件 短信
    stem: subscription
    subtitle: ['{protocol}']
    inside: [topic_urn]
    links:
      topic_urn: {huaweicloud_smn_topic: [topic_urn, id]}
      endpoint: {huaweicloud_fgs_function: [urn, id]}
    arguments:
      topic_urn:
        about: Topic whose messages are delivered.
        about_zh: 要订阅的主题。
      protocol:
        about: How they are delivered. functionstage calls a function, and functiongraph a workflow.
        about_zh: 推送方式，functionstage调用函数，functiongraph调用工作流。
        values: [email, sms, http, https, functionstage, functiongraph, callnotify, wechat, dingding, feishu, welink]
        start: email
      endpoint:
        about: 'Where they go: an email address, phone number, URL or function URN.'
        about_zh: 推送目标：邮箱、手机号、URL或函数URN。
      remark:
        about: A note on who this is, up to 128 bytes.
        about_zh: 订阅者的备注，最多128字节。
      extension:
        about: Extra settings for chat robots and HTTP endpoints.
        about_zh: 群机器人和HTTP终端的附加设置。
      extension.keyword:
        about: Word that a Feishu or DingTalk robot requires in each message.
        about_zh: 飞书或钉钉机器人要求消息包含的关键字。
      extension.sign_secret:
        about: Key that signs messages for a Feishu or DingTalk robot.
        about_zh: 为飞书或钉钉机器人消息签名的密钥。
