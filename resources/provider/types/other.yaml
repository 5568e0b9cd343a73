service: {name: Other providers, name_zh: 其他Provider, category: management}

types:
  random_password:
    name: Random password
    name_zh: 随机密码
    about: A password that is generated once and kept in the state. Refer to its result.
    about_zh: 一次生成并保存在状态文件中的密码，通过result引用。
    icon: form-textbox-password
    keywords: random secret generate 密码 生成
    stem: password
    subtitle: ['{length} characters']
    arguments:
      length:
        about: 'Number of characters: at least the sum of the minimums.'
        about_zh: 字符个数，不得小于各项最少个数之和。
        required: true
        start: 20
      special:
        about: Whether punctuation may appear; true if left out.
        about_zh: 是否可包含特殊字符，默认为true。
      override_special:
        about: The punctuation to choose from, for services that accept only some.
        about_zh: 可选用的特殊字符，适用于只接受部分字符的服务。
      min_upper:
        about: Fewest capital letters that it must have.
        about_zh: 至少包含的大写字母个数。
      min_lower:
        about: Fewest lowercase letters that it must have.
        about_zh: 至少包含的小写字母个数。
      min_numeric:
        about: Fewest digits that it must have.
        about_zh: 至少包含的数字个数。
      min_special:
        about: Fewest punctuation marks that it must have.
        about_zh: 至少包含的特殊字符个数。
      keepers:
        about: A map of any values. When one changes, a new password is generated.
        about_zh: 任意键值，其中任一值变化时重新生成密码。

  null_resource:
    name: Null resource
    name_zh: 空资源
    about: Creates nothing in the cloud. It carries provisioners, or orders other resources.
    about_zh: 不创建任何云资源，用于承载provisioner或控制资源的先后顺序。
    icon: console-line
    keywords: null provisioner script local-exec remote-exec 脚本
    stem: task
    arguments:
      triggers:
        about: A map of strings. When one changes, it is replaced and its provisioners run again.
        about_zh: 字符串键值，其中任一值变化时重建本资源并重新执行provisioner。
