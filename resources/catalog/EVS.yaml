service: {name: Elastic Volume Service, name_zh: 云硬盘, category: storage}

elements:
  EVS.NonSharedVolume:
    name: Disk
    name_zh: 非共享云硬盘
    about: A block disk that attaches to one server.
    icon: harddisk
    keywords: block volume storage 磁盘
    stem: disk
    fact: ['{size} GB', '{volumeType}']
    outputs: [volumeIDs]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name of the disk.
      size:
        type: integer
        required: likely
        start: 40
        uncertain: [property]
        about: Size in GB; the limits are probably those of EVS.SharedVolume.
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SSD, SAS, SATA]}
        about: Disk class.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the disk.
      passthrough:
        type: string
        default: 'false'
        constraints: {valid_values: ['true', 'false']}
        about: SCSI device when true, VBD when false.
      image:
        type: HuaweiCloud.ECS.Image.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Image to fill the disk from.
      snapshotId:
        type: string
        uncertain: [property]
        about: Snapshot to fill the disk from.
      backupId:
        type: string
        about: Backup to fill the disk from.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

  EVS.SharedVolume:
    name: Shared disk
    name_zh: 共享云硬盘
    about: A block disk that several servers can read and write at once.
    icon: nas
    keywords: block volume storage multi-attach 磁盘
    stem: shared-disk
    fact: '{size} GB'
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name of the disk.
      size:
        type: integer
        required: true
        default: 40
        constraints: {in_range: [10, 32768]}
        about: Size in GB.
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SSD, SAS, SATA]}
        about: Disk class.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the disk.
      passthrough:
        type: string
        default: 'false'
        constraints: {valid_values: ['true', 'false']}
        about: SCSI device when true, VBD when false.
      snapshotId:
        type: string
        about: Snapshot to fill the disk from.
      backupId:
        type: string
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Backup to fill the disk from.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

datatypes:
  EVS.Metadata:
    properties:
      systemCmkid:
        type: string
        constraints: {min_length: 36, max_length: 36}
        about: Id of the encryption key.
      systemEncrypted:
        type: string
        constraints: {max_length: 255}
        about: Encrypts the disk when true; false or absent leaves it plain.
      'hw:passthrough':
        type: string
        about: SCSI device when true; VBD when false or absent.
