service: {name: Simple Message Notification, name_zh: 消息通知服务, category: application}

elements:
  SMN.Topic:
    name: Notification topic
    name_zh: 消息通知主题
    about: A Simple Message Notification topic that messages are published to.
    shape: container
    icon: bullhorn-outline
    keywords: message pubsub alert 告警
    stem: topic
    outputs: [refName, topicUrn]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 256, regex: '^[a-zA-Z][0-9a-zA-Z-_]*$'}
        about: Topic name.
      displayName:
        type: string
        constraints: {min_length: 1, max_length: 192, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name shown to readers.

  SMN.Subscription:
    name: Topic subscription
    name_zh: 主题订阅
    about: Delivers the messages of a topic to one email address, phone number or web endpoint.
    icon: email-outline
    keywords: notification email sms 邮件 短信
    stem: subscription
    fact: '{protocol}'
    inside: {SMN.Topic: topicUrn}
    outputs: [topicUrn, subscriptionUrn]
    properties:
      topicUrn:
        type: string
        required: true
        link: [SMN.Topic]
        by: topicUrn
        uncertain: [link]
        about: URN of the topic, shaped urn:smn:REGION:PROJECT:NAME; a topic exposes it as its topicUrn output.
      protocol:
        type: string
        required: true
        default: email
        constraints: {valid_values: [email, sms, http, https]}
        about: Delivery channel.
      endpoint:
        type: string
        required: true
        about: Where messages are sent.
      remark:
        type: string
        constraints: {min_length: 1, max_length: 126, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Note on the subscription.
