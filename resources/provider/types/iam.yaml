service: {name: Identity and Access Management, name_zh: 统一身份认证服务, category: management}

types:
  huaweicloud_identity_role:
    name: Custom policy
    name_zh: 自定义策略
    about: A set of permissions that can be granted to user groups and agencies.
    about_zh: 一组权限，可授予用户组和委托。
    icon: shield-account-outline
    keywords: iam role permission access 权限 角色
    stem: policy
    subtitle: ['{name}']
    arguments:
      name:
        about: Name shown when permissions are granted.
        about_zh: 授权时显示的名称。
        start: $name
      description:
        about: A note on what it allows, for those who grant it.
        about_zh: 供授权者参考的权限说明。
        start: $name
      type:
        about: AX for global services, or XA for services in a region's project.
        about_zh: AX用于全局服务，XA用于区域级项目中的服务。
        values: [AX, XA]
        start: XA
      policy:
        about: The actions that it allows or denies, as a JSON document.
        about_zh: 允许或拒绝的操作，JSON格式。
        multiline: true

  data.huaweicloud_identity_projects:
    name: IAM projects
    name_zh: IAM项目
    about: Finds the account's projects, most often to get the project id of a region.
    about_zh: 查找账号下的项目，常用于获取某区域的项目ID。
    icon: folder-account-outline
    keywords: iam project id region 项目
    stem: projects
    lookup: true
    subtitle: ['{name}']
    links:
      project_id: {huaweicloud_identity_project: id}
    arguments:
      name:
        about: Name to match. A region's default project has the region's name.
        about_zh: 要匹配的名称，区域的默认项目与区域同名。
      project_id:
        about: Selects one project by its id, in place of name.
        about_zh: 按ID选定项目，可代替name。
