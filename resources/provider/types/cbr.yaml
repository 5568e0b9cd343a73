service: {name: Cloud Backup and Recovery, name_zh: 云备份, category: storage}

types:
  huaweicloud_cbr_vault:
    name: Backup vault
    name_zh: 备份存储库
    about: Holds the backups of some servers, disks or file systems.
    about_zh: 存放云服务器、云硬盘或文件系统的备份。
    icon: safe
    keywords: cbr backup restore recovery 云备份
    stem: vault
    subtitle: ['{type} {size} GB', '{type}', '{size} GB']
    links:
      policy.id: {huaweicloud_cbr_policy: id}
      policy_id: {huaweicloud_cbr_policy: id}
      policy.destination_vault_id: {huaweicloud_cbr_vault: id}
      resources.server_id: {huaweicloud_compute_instance: id}
      resources.includes: {huaweicloud_evs_volume: id, huaweicloud_sfs_turbo: id}
      resources.excludes: {huaweicloud_evs_volume: id, huaweicloud_compute_instance: [system_disk_id, volume_attached.volume_id]}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Name in the console, up to 64 characters.
        about_zh: 控制台中显示的名称，最多64个字符。
        start: $name
      type:
        about: Kind of resource that it backs up; turbo is SFS Turbo.
        about_zh: 备份的资源类型，turbo即SFS Turbo。
        values: [server, disk, turbo, workspace, vmware, file]
        start: server
      protection_type:
        about: Whether it takes backups, or receives copies from another vault.
        about_zh: 用于备份，还是接收其他存储库的复制。
        values: [backup, replication]
        start: backup
      size:
        about: Room for backups, in GB.
        about_zh: 备份可用的容量（GB）。
        start: 100
      cloud_type:
        about: Kind of cloud that the vault serves, usually public.
        about_zh: 存储库所属的云类型，通常为public。
        start: public
      consistent_level:
        about: app_consistent also flushes databases first. Only servers can have it.
        about_zh: app_consistent会先将数据库数据落盘，仅适用于云服务器。
        values: [crash_consistent, app_consistent]
      resources:
        about: 'What to back up: a block for each server, or one that lists disks or file systems.'
        about_zh: 备份对象：每台云服务器一个块，或用一个块列出云硬盘或文件系统。
      resources.server_id:
        about: Server to back up, in a server vault.
        about_zh: server类型存储库要备份的云服务器。
      resources.excludes:
        about: Disks of that server to leave out.
        about_zh: 该云服务器中不备份的云硬盘。
      resources.includes:
        about: Disks or file systems to back up, in a disk or turbo vault.
        about_zh: disk或turbo类型存储库要备份的云硬盘或文件系统。
      policy:
        about: 'Its schedules: at most one for backup and one for replication.'
        about_zh: 绑定的策略，备份和复制策略各最多一个。
      policy.id:
        about: Policy that the vault follows.
        about_zh: 存储库遵循的策略。
      auto_expand:
        about: Grows the vault when it fills. A subscription cannot have this.
        about_zh: 容量不足时自动扩容，包年/包月不支持。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_cbr_policy:
    name: Backup policy
    name_zh: 备份策略
    about: When a vault takes or copies backups, and how long it keeps them.
    about_zh: 存储库执行备份或复制的时间及保留规则。
    icon: calendar-clock
    keywords: cbr schedule retention replication 云备份
    stem: backup_policy
    subtitle: ['{type} {backup_cycle.0.execution_times.0}', '{type}']
    arguments:
      name:
        about: Name in the console, up to 64 characters.
        about_zh: 控制台中显示的名称，最多64个字符。
        start: $name
      type:
        about: Whether it takes backups, or copies them to another region.
        about_zh: 执行备份，还是将备份复制到其他区域。
        values: [backup, replication]
        start: backup
      backup_cycle:
        about: The days and times at which it runs.
        about_zh: 执行的日期和时间。
      backup_cycle.execution_times:
        about: Whole hours in UTC, such as 18:00.
        about_zh: UTC整点时间，如18:00。
        start: ['18:00']
      backup_cycle.days:
        about: Days of the week, such as MO,WE,FR. Give this or interval.
        about_zh: 每周的哪几天，如MO,WE,FR，与interval二选一。
      backup_cycle.interval:
        about: Days between runs, from 1 to 30.
        about_zh: 执行间隔天数，1至30。
        start: 1
      time_period:
        about: Days to keep each backup. Without this or backup_quantity, all are kept.
        about_zh: 每个备份的保留天数，与backup_quantity均不填则永久保留。
      backup_quantity:
        about: Number of backups to keep, in place of time_period.
        about_zh: 保留的备份个数，可代替time_period。
      destination_region:
        about: Region that a replication policy copies to.
        about_zh: 复制策略的目标区域。
      destination_project_id:
        about: Your project in that region.
        about_zh: 目标区域中的项目ID。
      enabled:
        about: Turn it off to pause the schedule.
        about_zh: 关闭后暂停执行。
