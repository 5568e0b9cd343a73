service: {name: Scalable File Service, name_zh: 弹性文件服务, category: storage}

types:
  huaweicloud_sfs_turbo:
    name: Turbo file system
    name_zh: SFS Turbo文件系统
    about: An NFS share in a subnet, which many servers can mount at once.
    about_zh: 子网内的NFS共享存储，可供多台云服务器同时挂载。
    icon: folder-network
    keywords: sfs nfs nas shared file 文件存储 共享
    stem: share
    subtitle: ['{size} GB', '{share_type}']
    inside: [subnet_id, vpc_id]
    links:
      crypt_key_id: {huaweicloud_kms_key: [id, key_id]}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      security_group_id: {huaweicloud_networking_secgroup: id}
    arguments:
      name:
        about: 'Name in the console: 4 to 64 characters, starting with a letter.'
        about_zh: 控制台中显示的名称，4至64个字符，以字母开头。
        start: $name
      size:
        about: 'Capacity in GB: 500 to 32768 for STANDARD and PERFORMANCE.'
        about_zh: 容量（GB），STANDARD和PERFORMANCE为500至32768。
        start: 500
      share_type:
        about: Performance class; STANDARD if left out.
        about_zh: 性能类型，默认为STANDARD。
      share_proto:
        about: Protocol by which servers mount it.
        about_zh: 云服务器挂载所用的协议。
      availability_zone:
        about: Zone that stores it, best the same as its servers'.
        about_zh: 所在可用区，宜与云服务器相同。
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      subnet_id:
        about: Subnet that it takes its addresses from, by the subnet's id.
        about_zh: 从中分配地址的子网，填写子网的id。
      security_group_id:
        about: Security group that decides who can connect.
        about_zh: 控制访问来源的安全组。
      hpc_bandwidth:
        about: Bandwidth tier, which the HPC class needs.
        about_zh: 带宽档位，HPC类型必填。
        values: [20M, 40M, 125M, 250M, 500M, 1000M]
      crypt_key_id:
        about: KMS key that encrypts the files.
        about_zh: 加密文件所用的KMS密钥。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
