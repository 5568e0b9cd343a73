service: {name: Elastic Volume Service, name_zh: 云硬盘, category: storage}

elements:
  EVS.NonSharedVolume:
    name: Disk
    name_zh: 非共享云硬盘
    about: A block disk that attaches to one server.
    about_zh: 只能挂载到一台云服务器的云硬盘。
    icon: harddisk
    keywords: block volume storage 磁盘
    stem: disk
    subtitle: ['{size} GB', '{volumeType}']
    outputs: [volumeIDs]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name of the disk.
        about_zh: 云硬盘名称。
      size:
        type: integer
        required: likely
        start: 40
        uncertain: [property]
        about: Size in GB; the limits are probably those of EVS.SharedVolume.
        about_zh: 大小，单位为GB；取值范围可能与EVS.SharedVolume相同。
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SSD, SAS, SATA]}
        about: Disk class.
        about_zh: 磁盘类型。
        note: With snapshotId, it must match the class of the snapshot's disk.
        note_zh: 使用snapshotId时，须与快照源云硬盘的类型一致。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the disk.
        about_zh: 云硬盘所在的可用区。
        note: With backupId, it must be the backup's zone.
        note_zh: 使用backupId时，须为备份所在的可用区。
      passthrough:
        type: string
        default: 'false'
        constraints: {valid_values: ['true', 'false']}
        about: SCSI device when true, VBD when false.
        about_zh: true为SCSI设备，false为VBD设备。
      image:
        type: HuaweiCloud.ECS.Image.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Image to fill the disk from.
        about_zh: 用于创建云硬盘的镜像。
        note: At most one of image, snapshotId and backupId.
        note_zh: image、snapshotId和backupId最多设置一个。
      snapshotId:
        type: string
        uncertain: [property]
        about: Snapshot to fill the disk from.
        about_zh: 用于创建云硬盘的快照。
        note: At most one of image, snapshotId and backupId.
        note_zh: image、snapshotId和backupId最多设置一个。
      backupId:
        type: string
        about: Backup to fill the disk from.
        about_zh: 用于创建云硬盘的备份。
        note: At most one of image, snapshotId and backupId.
        note_zh: image、snapshotId和backupId最多设置一个。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.
        about_zh: 描述。

  EVS.SharedVolume:
    name: Shared disk
    name_zh: 共享云硬盘
    about: A block disk that several servers can read and write at once.
    about_zh: 可供多台云服务器同时读写的云硬盘。
    icon: nas
    keywords: block volume storage multi-attach 磁盘
    stem: shared-disk
    subtitle: '{size} GB'
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name of the disk.
        about_zh: 云硬盘名称。
      size:
        type: integer
        required: true
        default: 40
        constraints: {in_range: [10, 32768]}
        about: Size in GB.
        about_zh: 大小，单位为GB。
        note: No smaller than the source image or snapshot. With backupId it may be left out, and the backup's size applies. A system disk has at most 1024 GB.
        note_zh: 不能小于源镜像或快照。使用backupId时可以不填，此时取备份的大小。系统盘最大为1024 GB。
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SSD, SAS, SATA]}
        about: Disk class.
        about_zh: 磁盘类型。
        note: With snapshotId, it must match the class of the snapshot's disk.
        note_zh: 使用snapshotId时，须与快照源云硬盘的类型一致。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the disk.
        about_zh: 云硬盘所在的可用区。
        note: With backupId, it must be the backup's zone.
        note_zh: 使用backupId时，须为备份所在的可用区。
      passthrough:
        type: string
        default: 'false'
        constraints: {valid_values: ['true', 'false']}
        about: SCSI device when true, VBD when false.
        about_zh: true为SCSI设备，false为VBD设备。
      snapshotId:
        type: string
        about: Snapshot to fill the disk from.
        about_zh: 用于创建云硬盘的快照。
        note: Cannot be set together with backupId.
        note_zh: 不能与backupId同时设置。
      backupId:
        type: string
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Backup to fill the disk from.
        about_zh: 用于创建云硬盘的备份。
        note: Cannot be set together with snapshotId.
        note_zh: 不能与snapshotId同时设置。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.
        about_zh: 描述。

datatypes:
  EVS.Metadata:
    properties:
      systemCmkid:
        type: string
        constraints: {min_length: 36, max_length: 36}
        about: Id of the encryption key.
        about_zh: 加密密钥的ID。
        note: Goes together with systemEncrypted.
        note_zh: 须与systemEncrypted一同使用。
      systemEncrypted:
        type: string
        constraints: {max_length: 255}
        about: Encrypts the disk when true; false or absent leaves it plain.
        about_zh: 为true时加密云硬盘；为false或不填时不加密。
      'hw:passthrough':
        type: string
        about: SCSI device when true; VBD when false or absent.
        about_zh: true为SCSI设备；false或不填为VBD设备。
