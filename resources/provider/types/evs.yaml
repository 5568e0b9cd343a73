service: {name: Elastic Volume Service, name_zh: 云硬盘, category: storage}

types:
  huaweicloud_evs_volume:
    name: Disk
    name_zh: 云硬盘
    about: A block storage disk that servers in its availability zone can attach.
    about_zh: 可挂载到同一可用区云服务器的块存储磁盘。
    icon: harddisk
    keywords: evs volume block storage 磁盘 数据盘
    stem: disk
    subtitle: ['{size} GB {volume_type}', '{size} GB', '{volume_type}']
    links:
      server_id: {huaweicloud_compute_instance: id}
      kms_id: {huaweicloud_kms_key: [id, key_id]}
      snapshot_id: {huaweicloud_evs_snapshot: id}
      image_id: {huaweicloud_ims_evs_data_image: id, huaweicloud_ims_ecs_system_image: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Name in the console, up to 64 characters.
        about_zh: 控制台中显示的名称，最多64个字符。
        start: $name
      availability_zone:
        about: Zone that stores it, which must be the server's zone.
        about_zh: 所在可用区，须与云服务器相同。
      volume_type:
        about: Performance class. GPSSD2 and ESSD2 also need iops.
        about_zh: 性能类型，GPSSD2和ESSD2还须填写iops。
        values: [SAS, GPSSD, SSD, ESSD, GPSSD2, ESSD2]
        start: GPSSD
      size:
        about: 'Capacity in GB: 10 to 32768 for a data disk. It can only grow.'
        about_zh: 容量（GB），数据盘为10至32768，只能扩容。
        start: 10
      iops:
        about: Reads and writes per second to provision, for GPSSD2 and ESSD2.
        about_zh: 为GPSSD2和ESSD2预配置的每秒读写次数。
      throughput:
        about: MiB per second to provision, for GPSSD2.
        about_zh: 为GPSSD2预配置的吞吐量（MiB/s）。
      server_id:
        about: Server to attach it to as soon as it is created.
        about_zh: 创建后立即挂载到的云服务器。
      multiattach:
        about: Lets several servers attach it at the same time.
        about_zh: 允许同时挂载到多台云服务器。
      device_type:
        about: SCSI passes storage commands through, as clusters need; VBD is the default.
        about_zh: SCSI可透传存储命令，适用于集群；默认为VBD。
      kms_id:
        about: Key to encrypt it with. It cannot be added later.
        about_zh: 加密所用的密钥，创建后不能再添加。
      snapshot_id:
        about: Snapshot whose data it starts with.
        about_zh: 作为初始数据的快照。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
