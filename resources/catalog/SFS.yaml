service: {name: Scalable File Service, name_zh: 弹性文件服务, category: storage}

elements:
  SFS.FileSystem:
    name: File system
    name_zh: 弹性文件系统
    about: A network file share for the servers of one VPC.
    about_zh: 供一个VPC内的云服务器使用的网络文件共享。
    icon: folder-network
    keywords: nfs nas share storage 文件存储 共享
    stem: sfs
    subtitle: '{size} GB'
    inside: {VPC.VPC: vpcId}
    outputs: [refID, ShareAccessId, export_location, export_locations]
    properties:
      name:
        type: string
        required: true
        default: ''
        constraints: {min_length: 0, max_length: 255}
        about: Name of the share.
        about_zh: 文件系统名称。
      size:
        type: integer
        required: true
        default: 1
        constraints: {in_range: [1, 511800]}
        about: Capacity in GB.
        about_zh: 容量，单位为GB。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.VPC]
        uncertain: [link]
        about: The one VPC that can reach the share.
        about_zh: 唯一可访问该文件系统的VPC。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the share.
        about_zh: 文件系统所在的可用区。
      accessLevel:
        type: string
        required: true
        default: rw
        constraints: {valid_values: [ro, rw]}
        about: Read only, or read and write.
        about_zh: 只读或读写。
      description:
        type: string
        required: true
        default: ''
        constraints: {min_length: 0, max_length: 255}
        about: Free text.
        about_zh: 描述。
