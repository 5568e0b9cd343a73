service: {name: Identity and Access Management, name_zh: 统一身份认证服务, category: management}

elements:
  IAM.Agency:
    name: Agency
    name_zh: 委托
    about: Lets another account act on this account's resources with the listed roles.
    icon: account-switch-outline
    keywords: role delegation trust permission 授权
    stem: agency
    fact: '{trustDomainName}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z0-9_-]+$'}
        about: Name of the agency.
      trustDomainName:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z0-9-]+$'}
        about: The account being trusted.
      roles:
        type: IAM.Agency.Role
        list: true
        required: true
        about: Roles handed to that account.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text, English advised.

  IAM.UserGroup:
    name: User group
    name_zh: 用户组
    about: A group of users that share a set of roles.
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
      roles:
        type: IAM.Agency.Role
        list: true
        required: true
        about: Roles that members receive.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text, English advised.

datatypes:
  IAM.Agency.Role:
    properties:
      roleId:
        type: string
        required: true
        about: The roles to grant.
      projectId:
        type: string
        about: Project in which the roles hold.
