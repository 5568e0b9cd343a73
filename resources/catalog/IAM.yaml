service: {name: Identity and Access Management, name_zh: 统一身份认证服务, category: management}

elements:
  IAM.Agency:
    name: Agency
    name_zh: 委托
    about: Lets another account act on this account's resources with the listed roles.
    about_zh: 允许另一个账号以所列角色操作本账号的资源。
    icon: account-switch-outline
    keywords: role delegation trust permission 授权
    stem: agency
    subtitle: '{trustDomainName}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z0-9_-]+$'}
        about: Name of the agency.
        about_zh: 委托名称。
      trustDomainName:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z0-9-]+$'}
        about: The account being trusted.
        about_zh: 被委托的账号。
      roles:
        type: IAM.Agency.Role
        list: true
        required: true
        about: Roles handed to that account.
        about_zh: 授予该账号的角色。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text, English advised.
        about_zh: 描述，建议使用英文。

  IAM.UserGroup:
    name: User group
    name_zh: 用户组
    about: A group of users that share a set of roles.
    about_zh: 拥有同一组角色的一组用户。
    icon: account-group-outline
    keywords: role permission 权限
    stem: user-group
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z0-9-]+$'}
        about: Name of the group.
        about_zh: 组的名称。
      roles:
        type: IAM.Agency.Role
        list: true
        required: true
        about: Roles that members receive.
        about_zh: 成员获得的角色。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text, English advised.
        about_zh: 描述，建议使用英文。

datatypes:
  IAM.Agency.Role:
    properties:
      roleId:
        type: string
        required: true
        about: The roles to grant.
        about_zh: 要授予的角色。
        note: Several ids go in the one string, with commas between them.
        note_zh: 多个ID写在同一个字符串中，用逗号分隔。
      projectId:
        type: string
        about: Project in which the roles hold.
        about_zh: 角色生效的项目。
        note: Leave it out for a global grant.
        note_zh: 全局授权时不填。
