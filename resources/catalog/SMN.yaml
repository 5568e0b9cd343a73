service: {name: Simple Message Notification, name_zh: 消息通知服务, category: application}

elements:
  SMN.Topic:
    name: Notification topic
    name_zh: 消息通知主题
    about: A Simple Message Notification topic that messages are published to.
    about_zh: 消息通知服务中用于发布消息的主题。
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
        about_zh: 主题名称。
      displayName:
        type: string
        constraints: {min_length: 1, max_length: 192, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name shown to readers.
        about_zh: 向接收者显示的名称。
        note: The limit is 192 bytes, which holds 64 Chinese characters.
        note_zh: 上限为192字节，即64个汉字。

  SMN.Subscription:
    name: Topic subscription
    name_zh: 主题订阅
    about: Delivers the messages of a topic to one email address, phone number or web endpoint.
    about_zh: 将主题的消息推送到一个邮箱地址、手机号码或Web终端。
    icon: email-outline
    keywords: notification email sms 邮件 短信
    stem: subscription
    subtitle: '{protocol}'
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
        about_zh: 主题的URN，格式为urn:smn:REGION:PROJECT:NAME；可从主题的topicUrn输出获得。
      protocol:
        type: string
        required: true
        default: email
        constraints: {valid_values: [email, sms, http, https]}
        about: Delivery channel.
        about_zh: 推送方式。
      endpoint:
        type: string
        required: true
        about: Where messages are sent.
        about_zh: 接收消息的终端。
        note: 'Must suit protocol: an address beginning http:// for http, one beginning https:// for https, a mail address for email, a phone number for sms.'
        note_zh: 须与protocol匹配：http填写以http://开头的地址，https填写以https://开头的地址，email填写邮箱地址，sms填写手机号码。
      remark:
        type: string
        constraints: {min_length: 1, max_length: 126, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Note on the subscription.
        about_zh: 订阅的备注。
        note: Must be UTF-8 text.
        note_zh: 须为UTF-8文本。
