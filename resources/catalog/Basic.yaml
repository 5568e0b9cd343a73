datatypes:
  Basic.KeyValuePair:
    properties:
      key:
        type: string
        required: true
        about: The entry's key.
        about_zh: 条目的键。
      value:
        type: string
        required: true
        about: The entry's value.
        about_zh: 条目的值。

  Basic.Label:
    properties:
      key:
        type: string
        required: true
        constraints: {invalid_values: [stack-name, appgroup, app]}
        about: The label's key.
        about_zh: 标签的键。
        note: The keys stack-name, appgroup and app are not allowed.
        note_zh: 不能使用stack-name、appgroup和app作为键。
      value:
        type: string
        required: true
        about: The label's value.
        about_zh: 标签的值。

  Basic.LabelSelector:
    properties:
      key:
        type: string
        required: true
        about: The label to test.
        about_zh: 要判断的标签。
      op:
        type: string
        required: true
        constraints: {valid_values: [In, NotIn, Exists, DoesNotExist, Gt, Lt]}
        about: The test to apply.
        about_zh: 判断所用的操作符。
      values:
        type: string
        required: true
        about: What the label is compared with.
        about_zh: 与标签比较的值。

  Basic.NameAndSecretValue:
    properties:
      name:
        type: string
        required: true
        about: The entry's name.
        about_zh: 条目的名称。
      value:
        type: secret
        required: true
        about: The entry's confidential value.
        about_zh: 条目的机密值。

  Basic.NameKeyPair:
    properties:
      name:
        type: string
        required: true
        about: The entry's name.
        about_zh: 条目的名称。
      key:
        type: string
        required: true
        about: The entry's key.
        about_zh: 条目的键。

  Basic.NameValuePair:
    properties:
      name:
        type: string
        required: true
        about: The entry's name.
        about_zh: 条目的名称。
      value:
        type: string
        required: true
        about: The entry's value.
        about_zh: 条目的值。
