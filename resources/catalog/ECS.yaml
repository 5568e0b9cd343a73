service: {name: Elastic Cloud Server, name_zh: 弹性云服务器, category: compute}

elements:
  ECS.CloudServer:
    name: Cloud server
    name_zh: 弹性云服务器
    about: One or more identical virtual machines with their disks and network cards.
    about_zh: 一台或多台配置相同的虚拟机，含其磁盘和网卡。
    icon: server
    keywords: vm virtual machine instance host 虚拟机 云主机
    stem: ecs
    subtitle: ['×{instances>1}', '{flavor}']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName, publicIps, privateIps, floatingIpId]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: true
        start: $name
        uncertain: [property]
        about: Server name.
        about_zh: 云服务器名称。
      flavor:
        type: HuaweiCloud.ECS.Flavor.Name
        required: true
        uncertain: [property]
        about: CPU and memory size, such as c2.large.
        about_zh: CPU和内存规格，例如c2.large。
      imageId:
        type: HuaweiCloud.ECS.Image.Id
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing system image to boot from.
        about_zh: 用于启动的已有系统镜像。
      instances:
        type: integer
        required: true
        default: 1
        uncertain: [property]
        about: How many servers to create.
        about_zh: 要创建的云服务器数量。
        note: With more than one server, the outputs refID and refName are lists.
        note_zh: 云服务器多于一台时，输出refID和refName为列表。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        uncertain: [property]
        about: Zone of the servers.
        about_zh: 云服务器所在的可用区。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.VPC]
        about: VPC that holds the servers.
        about_zh: 云服务器所在的VPC。
        note: A VPC from this blueprint also needs a requirement on it.
        note_zh: 若VPC在本模板中创建，还须声明对它的依赖。
      nics:
        type: ECS.NICS
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 12}
        about: Network cards.
        about_zh: 网卡。
        note: A server has 1 to 12 network cards.
        note_zh: 每台云服务器可有1到12张网卡。
      securityGroups:
        type: ECS.SecurityGroup
        list: true
        about: Security groups for the network cards.
        about_zh: 网卡的安全组。
      publicIP:
        type: ECS.PublicIP
        uncertain: [property]
        about: New or existing elastic IP.
        about_zh: 新建或已有的弹性公网IP。
      rootVolume:
        type: ECS.RootVolume
        required: true
        default: {volumeType: SATA, size: 40}
        start: {volumeType: SSD, size: 40}
        uncertain: [property]
        about: System disk.
        about_zh: 系统盘。
      dataVolumes:
        type: ECS.DataVolume
        list: true
        uncertain: [property]
        about: Data disks created with each server.
        about_zh: 随每台云服务器创建的数据盘。
      mountedVolumes:
        type: ECS.MountedVolumes
        list: true
        about: Separately created disks to attach.
        about_zh: 要挂载的、单独创建的云硬盘。
        note: Only a shared disk may be attached to more than one server.
        note_zh: 只有共享云硬盘才能挂载到多台云服务器。
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        link: [ECS.KeyPair]
        uncertain: [property, link]
        about: Key pair for logging in.
        about_zh: 登录所用的密钥对。
      adminPwd:
        type: password
        about: First password of the administrator account.
        about_zh: 管理员账号的初始密码。
        note: Uses at least three of upper case, lower case, digits and the characters !@$%^-_=+[{}]:,./? and holds neither the user name nor its reverse. Best given through an input.
        note_zh: 至少包含大写字母、小写字母、数字和特殊字符!@$%^-_=+[{}]:,./?中的三种，且不能包含用户名或其逆序。建议通过输入参数提供。
      serverGroupId:
        type: string
        link: [ECS.ServerGroup]
        uncertain: [property]
        about: Placement group to join.
        about_zh: 要加入的云服务器组。
      userData:
        type: string
        multiline: true
        uncertain: [property]
        about: Data or script handed to the server at first boot.
        about_zh: 首次启动时注入云服务器的数据或脚本。
        note: Pass the text through base64_encode.
        note_zh: 请用base64_encode对文本编码。
      serverTags:
        type: ECS.ServerTags
        list: true
        constraints: {list_max_length: 10}
        uncertain: [property]
        about: Tags.
        about_zh: 标签。
        note: At most 10 tags on a server.
        note_zh: 每台云服务器最多10个标签。

  ECS.KeyPair:
    name: Key pair
    name_zh: 密钥对
    about: An SSH key pair for logging in to servers, tied to an OBS bucket.
    about_zh: 用于登录云服务器的SSH密钥对，关联一个OBS桶。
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
        about_zh: 密钥对名称。
      bucketName:
        type: string
        required: true
        constraints: {min_length: 3, max_length: 63, regex: '^[a-z]([-a-z0-9]*[a-z0-9])?$'}
        link: [OBS.Bucket]
        about: Bucket that goes with the key pair.
        about_zh: 密钥对关联的桶。

  ECS.ServerGroup:
    name: Server placement group
    name_zh: 云服务器组
    about: A placement group that spreads new servers over different hosts.
    about_zh: 将新建云服务器分散到不同主机上的云服务器组。
    icon: group
    keywords: anti-affinity 反亲和
    stem: server-group
    subtitle: '{policies}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 255, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the group.
        about_zh: 组的名称。
      policies:
        type: string
        required: true
        default: anti-affinity
        constraints: {valid_values: [anti-affinity]}
        about: Placement policy.
        about_zh: 放置策略。
        note: A single string despite the plural. A group takes up to 16 servers, and only at their creation.
        note_zh: 名称虽为复数，但只填一个字符串。每组最多16台云服务器，且只能在创建云服务器时加入。

datatypes:
  ECS.NICS:
    properties:
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: Subnet of the card.
        about_zh: 网卡所在的子网。
        note: The subnet must lie in the server's VPC.
        note_zh: 子网须位于云服务器所在的VPC中。
      ipAddress:
        type: ip
        about: Fixed private address.
        about_zh: 固定的私有IP地址。
        note: An unused IPv4 address within the subnet. Left out or empty, one is assigned.
        note_zh: 子网内未被使用的IPv4地址。不填或为空则自动分配。
      allowedAddressPairs:
        type: ECS.AddressPair
        about: Further addresses that the card may use.
        about_zh: 网卡还可使用的其他地址。
        note: May need to be a list, as it is in the ECS API.
        note_zh: 可能需要像ECS API那样写成列表。
      ipCheck:
        type: boolean
        about: Turns the IP check on.
        about_zh: 开启IP检查。
      portSecurityEnabled:
        type: boolean
        about: Turns port security on.
        about_zh: 开启端口安全。

  ECS.AddressPair:
    partial: [properties]

  ECS.RootVolume:
    partial: [properties]
    properties:
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        about: Disk class.
        about_zh: 磁盘类型。
        note: Such as SAS, SSD or GPSSD. The default, SATA, is no longer sold.
        note_zh: 例如SAS、SSD或GPSSD。默认值SATA已停售。
      size:
        type: integer
        uncertain: [property]
        about: Size in GB, such as 40.
        about_zh: 大小，单位为GB，例如40。

  ECS.DataVolume:
    properties:
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD, co-p1, uh-l1]}
        about: Disk class.
        about_zh: 磁盘类型。
      size:
        type: integer
        required: true
        constraints: {in_range: [10, 32768]}
        about: Size in GB.
        about_zh: 大小，单位为GB。
      multiAttach:
        type: boolean
        about: Makes it a shared disk.
        about_zh: 设为共享盘。
      'hw:passthrough':
        type: string
        constraints: {valid_values: ['true']}
        about: Given for a SCSI disk, left out for VBD.
        about_zh: SCSI磁盘需设置，VBD磁盘不填。

  ECS.MountedVolumes:
    properties:
      volumeId:
        type: string
        required: true
        link: [EVS.SharedVolume, EVS.NonSharedVolume]
        uncertain: [link]
        about: Disk to attach.
        about_zh: 要挂载的云硬盘。
      mountPath:
        type: string
        required: true
        constraints: {regex: '(/dev/[a-z]d[a-z]$)|(^/dev/[a-z]da[a-z]$)|(^/dev/[a-z]db[a-h]$)'}
        about: Device path, such as /dev/sdb.
        about_zh: 设备路径，例如/dev/sdb。
        note: No two disks of a server may share a path.
        note_zh: 同一台云服务器的磁盘不能使用相同的路径。

  ECS.PublicIP:
    properties:
      eip:
        type: ECS.EIP
        about: Settings for a new elastic IP.
        about_zh: 新建弹性公网IP的配置。
        note: Cannot be set together with id.
        note_zh: 不能与id同时设置。
      id:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.EIP]
        uncertain: [link]
        about: An existing elastic IP.
        about_zh: 已有的弹性公网IP。
        note: Cannot be set together with eip. The address must be unbound (state DOWN).
        note_zh: 不能与eip同时设置。该地址须未绑定（状态为DOWN）。

  ECS.EIP:
    properties:
      ipType:
        type: HuaweiCloud.VPC.EIP.Spec.Name
        required: true
        constraints: {valid_values: [5_telcom, 5_union, 5_bgp, 5_sbgp]}
        about: Line type.
        about_zh: 线路类型。
        note: Varies by region. Dalian has 5_telcom and 5_union; Guangzhou and Hong Kong 5_bgp; Shanghai2 5_sbgp; Beijing1 5_bgp and 5_sbgp.
        note_zh: 因区域而异。大连支持5_telcom和5_union；广州和香港支持5_bgp；上海二支持5_sbgp；北京一支持5_bgp和5_sbgp。
      bandwidth:
        type: VPC.BandWidth
        required: true
        about: Bandwidth of the address.
        about_zh: 该地址的带宽。
      ipProductId:
        type: string
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Product id of the address.
        about_zh: 该地址的产品ID。
        note: The address that it names must be unbound (state DOWN).
        note_zh: 所指地址须未绑定（状态为DOWN）。

  ECS.SecurityGroup:
    properties:
      id:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.SecurityGroup]
        uncertain: [link]
        about: Security group that covers the server's network cards.
        about_zh: 作用于云服务器网卡的安全组。

  ECS.ServerTags:
    properties:
      key:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 36, regex: '^[^\x00-\x1f=*<>\\,|/]+$'}
        about: Tag name.
        about_zh: 标签的键。
        note: At most 10 tags on a server.
        note_zh: 每台云服务器最多10个标签。
      value:
        type: string
        required: true
        constraints: {max_length: 43, regex: '^[^\x00-\x1f=*<>\\,|/]*$'}
        about: Tag value.
        about_zh: 标签的值。
        note: May be empty. The Chinese site may allow fewer characters.
        note_zh: 可以为空。中国站允许的字符可能更少。

  ECS.Personality:
    properties:
      path:
        type: string
        required: true
        about: Where the file goes.
        about_zh: 文件的存放路径。
      contents:
        type: string
        required: true
        multiline: true
        about: What the file holds.
        about_zh: 文件的内容。

  ECS.ExtendParam:
    properties:
      CB_CSBS_BACKUP:
        type: string
        about: Backup settings.
        about_zh: 备份配置。
      imageproductid:
        type: string
        about: Product id of the image.
        about_zh: 镜像的产品ID。
      productId:
        type: string
        about: Id of the product.
        about_zh: 产品ID。

  ECS.VolumeExtendParam:
    properties:
      resourceType:
        type: string
        about: Kind of resource.
        about_zh: 资源类型。
      resourceSpecCode:
        type: string
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Code of the disk class.
        about_zh: 磁盘类型的编码。
      productId:
        type: string
        about: Id of the product.
        about_zh: 产品ID。
