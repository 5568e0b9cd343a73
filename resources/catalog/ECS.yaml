service: {name: Elastic Cloud Server, name_zh: 弹性云服务器, category: compute}

elements:
  ECS.CloudServer:
    name: Cloud server
    name_zh: 弹性云服务器
    about: One or more identical virtual machines with their disks and network cards.
    icon: server
    keywords: vm virtual machine instance host 虚拟机 云主机
    stem: ecs
    fact: ['×{instances>1}', '{flavor}']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName, publicIps, privateIps, floatingIpId]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: true
        uncertain: [property]
        about: Server name.
      flavor:
        type: HuaweiCloud.ECS.Flavor.Name
        required: true
        uncertain: [property]
        about: CPU and memory size, such as c2.large.
      imageId:
        type: HuaweiCloud.ECS.Image.Id
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing system image to boot from.
      instances:
        type: integer
        required: true
        default: 1
        uncertain: [property]
        about: How many servers to create.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        uncertain: [property]
        about: Zone of the servers.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.VPC]
        about: VPC that holds the servers.
      nics:
        type: ECS.NICS
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 12}
        about: Network cards.
      securityGroups:
        type: ECS.SecurityGroup
        list: true
        about: Security groups for the network cards.
      publicIP:
        type: ECS.PublicIP
        uncertain: [property]
        about: New or existing elastic IP.
      rootVolume:
        type: ECS.RootVolume
        required: true
        default: {volumeType: SATA, size: 40}
        uncertain: [property]
        about: System disk.
      dataVolumes:
        type: ECS.DataVolume
        list: true
        uncertain: [property]
        about: Data disks created with each server.
      mountedVolumes:
        type: ECS.MountedVolumes
        list: true
        about: Separately created disks to attach.
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        link: [ECS.KeyPair]
        uncertain: [property, link]
        about: Key pair for logging in.
      adminPwd:
        type: password
        about: First password of the administrator account.
      serverGroupId:
        type: string
        link: [ECS.ServerGroup]
        uncertain: [property]
        about: Placement group to join.
      userData:
        type: string
        multiline: true
        uncertain: [property]
        about: Data or script handed to the server at first boot.
      serverTags:
        type: ECS.ServerTags
        list: true
        constraints: {list_max_length: 10}
        uncertain: [property]
        about: Tags.

  ECS.KeyPair:
    name: Key pair
    name_zh: 密钥对
    about: An SSH key pair for logging in to servers, tied to an OBS bucket.
    icon: key-variant
    keywords: ssh login 登录
    stem: key
    outputs: [refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 63, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the key pair.
      bucketName:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 63, regex: '^[a-z]([-a-z0-9]*[a-z0-9])?$'}
        link: [OBS.Bucket]
        about: Bucket that goes with the key pair.

  ECS.ServerGroup:
    name: Server placement group
    name_zh: 云服务器组
    about: A placement group that spreads new servers over different hosts.
    icon: group
    keywords: anti-affinity 反亲和
    stem: server-group
    fact: '{policies}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 255, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the group.
      policies:
        type: string
        required: true
        default: anti-affinity
        constraints: {valid_values: [anti-affinity]}
        about: Placement policy.

datatypes:
  ECS.NICS:
    properties:
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: Subnet of the card.
      ipAddress:
        type: ip
        about: Fixed private address.
      allowedAddressPairs:
        type: ECS.AddressPair
        about: Further addresses that the card may use.
      ipCheck:
        type: boolean
        about: Turns the IP check on.
      portSecurityEnabled:
        type: boolean
        about: Turns port security on.

  ECS.AddressPair:
    partial: [properties]

  ECS.RootVolume:
    partial: [properties]
    properties:
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        about: Disk class.
      size:
        type: integer
        uncertain: [property]
        about: Size in GB, such as 40.

  ECS.DataVolume:
    properties:
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD, co-p1, uh-l1]}
        about: Disk class.
      size:
        type: integer
        required: true
        constraints: {in_range: [10, 32768]}
        about: Size in GB.
      multiAttach:
        type: boolean
        about: Makes it a shared disk.
      'hw:passthrough':
        type: string
        constraints: {valid_values: ['true']}
        about: Given for a SCSI disk, left out for VBD.

  ECS.MountedVolumes:
    properties:
      volumeId:
        type: string
        required: true
        link: [EVS.SharedVolume, EVS.NonSharedVolume]
        uncertain: [link]
        about: Disk to attach.
      mountPath:
        type: string
        required: true
        constraints: {regex: '(/dev/[a-z]d[a-z]$)|(^/dev/[a-z]da[a-z]$)|(^/dev/[a-z]db[a-h]$)'}
        about: Device path, such as /dev/sdb.

  ECS.PublicIP:
    properties:
      eip:
        type: ECS.EIP
        about: Settings for a new elastic IP.
      id:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.EIP]
        uncertain: [link]
        about: An existing elastic IP.

  ECS.EIP:
    properties:
      ipType:
        type: HuaweiCloud.VPC.EIP.Spec.Name
        required: true
        constraints: {valid_values: [5_telcom, 5_union, 5_bgp, 5_sbgp]}
        about: Line type.
      bandwidth:
        type: VPC.BandWidth
        required: true
        about: Bandwidth of the address.
      ipProductId:
        type: string
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Product id of the address.

  ECS.SecurityGroup:
    properties:
      id:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.SecurityGroup]
        uncertain: [link]
        about: Security group that covers the server's network cards.

  ECS.ServerTags:
    properties:
      key:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 36, regex: '^[^\x00-\x1f=*<>\\,|/]+$'}
        about: Tag name.
      value:
        type: string
        required: true
        constraints: {max_length: 43, regex: '^[^\x00-\x1f=*<>\\,|/]*$'}
        about: Tag value.

  ECS.Personality:
    properties:
      path:
        type: string
        required: true
        about: Where the file goes.
      contents:
        type: string
        required: true
        multiline: true
        about: What the file holds.

  ECS.ExtendParam:
    properties:
      CB_CSBS_BACKUP:
        type: string
        about: Backup settings.
      imageproductid:
        type: string
        about: Product id of the image.
      productId:
        type: string
        about: Id of the product.

  ECS.VolumeExtendParam:
    properties:
      resourceType:
        type: string
        about: Kind of resource.
      resourceSpecCode:
        type: string
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Code of the disk class.
      productId:
        type: string
        about: Id of the product.
