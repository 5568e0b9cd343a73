service: {name: Log Tank Service, name_zh: 云日志服务, category: management}

types:
  huaweicloud_lts_group:
    name: Log group
    name_zh: 日志组
    about: A set of log streams with a common retention time.
    about_zh: 一组日志流，共用默认的保存时长。
    icon: text-box-multiple-outline
    keywords: lts logs logging 日志
    stem: log_group
    subtitle: ['{ttl_in_days} days', '{group_name}']
    links:
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      group_name:
        about: Name in the console. Changing it replaces the group.
        about_zh: 控制台中显示的名称，修改后会重建日志组。
        start: $name
      ttl_in_days:
        about: Days to keep logs, from 1 to 365.
        about_zh: 日志的保存天数，1至365。
        start: 30
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_lts_stream:
    name: Log stream
    name_zh: 日志流
    about: Receives the logs of one source, and makes them searchable.
    about_zh: 接收某一来源的日志，并供检索。
    icon: text-box-search-outline
    keywords: lts logs logging topic 日志
    stem: log_stream
    subtitle: ['{stream_name}']
    inside: [group_id]
    links:
      group_id: {huaweicloud_lts_group: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      group_id:
        about: Log group that holds it.
        about_zh: 所属的日志组。
      stream_name:
        about: Name in the group's list of streams.
        about_zh: 在日志组的日志流列表中显示的名称。
        start: $name
      ttl_in_days:
        about: Days to keep logs, up to 365. Left out or -1, the group's time applies.
        about_zh: 日志的保存天数，最多365；不填或为-1时沿用日志组的设置。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
