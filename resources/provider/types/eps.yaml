service: {name: Enterprise Project Management, name_zh: 企业项目管理, category: management}

types:
  huaweicloud_enterprise_project:
    name: Enterprise project
    name_zh: 企业项目
    about: Groups resources across regions, for permissions and billing.
    about_zh: 跨区域对资源分组，用于授权和费用核算。
    icon: briefcase-outline
    keywords: eps cost billing group 成本
    stem: project
    subtitle: ['{name}']
    arguments:
      name:
        about: Unique name of up to 64 characters, without the word default in it.
        about_zh: 不可重复的名称，最多64个字符，不能包含default。
        start: $name
      type:
        about: prod for real use, which is the default, or poc for a trial.
        about_zh: prod为商用项目（默认），poc为测试项目。
      enable:
        about: Whether it can take resources. A poc project cannot be turned off.
        about_zh: 是否启用以接收资源，poc项目不能停用。
      skip_disable_on_destroy:
        about: Leaves it enabled when it is destroyed.
        about_zh: 销毁本资源时保持项目启用。
      delete_flag:
        about: Deletes it when it is destroyed, instead of only disabling it.
        about_zh: 销毁本资源时删除项目，而不只是停用。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。

  data.huaweicloud_enterprise_project:
    name: Existing project
    name_zh: 已有企业项目
    about: Finds an enterprise project, so that resources can be put in it.
    about_zh: 查找企业项目，以便将资源归入其中。
    icon: briefcase-outline
    keywords: eps enterprise project id 企业项目
    stem: project
    lookup: true
    subtitle: ['{name}']
    links:
      id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Name to match. A part of the name is enough.
        about_zh: 要匹配的名称，可只填一部分。
      id:
        about: Selects one project by its id; 0 is the default project.
        about_zh: 按ID选定项目，0为默认项目。
      status:
        about: 1 keeps enabled projects, and 2 disabled ones.
        about_zh: 1只保留已启用的项目，2只保留已停用的。
        values: [1, 2]
