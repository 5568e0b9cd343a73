datatypes:
  Basic.KeyValuePair:
    properties:
      key:
        type: string
        required: true
        about: The entry's key.
      value:
        type: string
        required: true
        about: The entry's value.

  Basic.Label:
    properties:
      key:
        type: string
        required: true
        constraints: {invalid_values: [stack-name, appgroup, app]}
        about: The label's key.
      value:
        type: string
        required: true
        about: The label's value.

  Basic.LabelSelector:
    properties:
      key:
        type: string
        required: true
        about: The label to test.
      op:
        type: string
        required: true
        constraints: {valid_values: [In, NotIn, Exists, DoesNotExist, Gt, Lt]}
        about: The test to apply.
      values:
        type: string
        required: true
        about: What the label is compared with.

  Basic.NameAndSecretValue:
    properties:
      name:
        type: string
        required: true
        about: The entry's name.
      value:
        type: secret
        required: true
        about: The entry's confidential value.

  Basic.NameKeyPair:
    properties:
      name:
        type: string
        required: true
        about: The entry's name.
      key:
        type: string
        required: true
        about: The entry's key.

  Basic.NameValuePair:
    properties:
      name:
        type: string
        required: true
        about: The entry's name.
      value:
        type: string
        required: true
        about: The entry's value.
