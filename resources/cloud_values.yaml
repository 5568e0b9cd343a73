# The values that pick-lists suggest. No list is complete, so a value that is missing here is never a mistake.
#
# Sources:
#   Region ids: Huawei Cloud's Python SDKs 3.1.219 (Apache-2.0).
#   Region names: huaweicloud/huaweicloud-skills (MIT) and TencentBlueKing/bk-bcs (MIT). Zones: bk-bcs.
#   Flavors and images: huaweicloud/terraform-provider-huaweicloud (MPL-2.0), huaweicloud-skills, and the
#   HuaweiCloudDeveloper/huaweicloud-solution-* templates. Whether each is still sold is unknown.
#   Disk types: the provider and the SDKs.

# Zones are written out: their letters have gaps, and one of Guangzhou's has another region's prefix.
regions:
  cn-north-4:
    name: [Beijing 4, 华北-北京四]
    zones: [cn-north-4a, cn-north-4b, cn-north-4c, cn-north-4g]
  cn-north-9:
    name: [Ulanqab 1, 华北-乌兰察布一]
    zones: [cn-north-9a, cn-north-9b]
  cn-east-3:
    name: [Shanghai 1, 华东-上海一]
    zones: [cn-east-3a, cn-east-3b, cn-east-3c]
  cn-east-4:
    name: [East China 2, 华东二]
  cn-east-5:
    name: [Qingdao, 华东-青岛]
  cn-south-1:
    name: [Guangzhou, 华南-广州]
    zones: [cn-south-1a, cn-south-1c, cn-south-1e, cn-south-1f, cn-south-2b]
  cn-southwest-2:
    name: [Guiyang 1, 西南-贵阳一]
    zones: [cn-southwest-2a, cn-southwest-2b, cn-southwest-2c, cn-southwest-2d, cn-southwest-2e, cn-southwest-2f]
  ap-southeast-1:
    name: [Hong Kong, 中国-香港]
    zones: [ap-southeast-1a, ap-southeast-1b]
  ap-southeast-2:
    name: [Bangkok, 亚太-曼谷]
    zones: [ap-southeast-2a, ap-southeast-2b, ap-southeast-2c]
  ap-southeast-3:
    name: [Singapore, 亚太-新加坡]
    zones: [ap-southeast-3a, ap-southeast-3b, ap-southeast-3c]
  ap-southeast-4:
    name: [Jakarta, 亚太-雅加达]
    zones: [ap-southeast-4a, ap-southeast-4b, ap-southeast-4c]
  ap-southeast-5:
    name: [Manila, 亚太-马尼拉]
  me-east-1:
    name: [Riyadh, 中东-利雅得]
    zones: [me-east-1a]
  tr-west-1:
    name: [Istanbul, 土耳其-伊斯坦布尔]
    zones: [tr-west-1a, tr-west-1b, tr-west-1c]
  af-south-1:
    name: [Johannesburg, 非洲-约翰内斯堡]
    zones: [af-south-1a, af-south-1b]
  af-north-1:
    name: [Cairo, 非洲-开罗]
  na-mexico-1:
    name: [Mexico City 1, 拉美-墨西哥城一]
    zones: [na-mexico-1a, na-mexico-1c]
  la-north-2:
    name: [Mexico City 2, 拉美-墨西哥城二]
    zones: [la-north-2a, la-north-2c]
  la-south-2:
    name: [Santiago, 拉美-圣地亚哥]
    zones: [la-south-2a]
  sa-brazil-1:
    name: [São Paulo 1, 拉美-圣保罗一]
  eu-west-101:
    name: [Dublin, 欧洲-都柏林]
    zones: [eu-west-101a, eu-west-101b]
  my-kualalumpur-1: {}
  cn-north-11: {}
  cn-north-12: {}
  cn-southwest-3: {}

images:
  - Ubuntu 24.04 server 64bit
  - Ubuntu 22.04 server 64bit
  - Ubuntu 20.04 server 64bit
  - Ubuntu 18.04 server 64bit
  - Huawei Cloud EulerOS 2.0 Standard 64 bit
  - CentOS 8.2 64bit
  - CentOS 7.9 64bit
  - CentOS 7.6 64bit
  - Windows Server 2019 Standard 64bit

# How the RDS flavors of each engine start.
engines: {mysql: rds.mysql., postgresql: rds.pg., sqlserver: rds.mssql., mariadb: rds.mariadb.}

# Flavors and disk types come in families. A family has:
#   properties   those that take it, as type:path, separated by spaces. A Terraform type has no huaweicloud_
#   pattern      what its values look like, which tells the family of an input that has a default
#   words        a pattern in the name of an input that has none. The first family that matches counts
#   values       each with its English and Chinese name, if it has one
families:
  flavor:
    replica:
      properties: rds_read_replica_instance:flavor
      pattern: 'rds\..*\.rr'
      words: replica
      values: {rds.mysql.x1.large.2.rr: [], rds.pg.n1.medium.2.rr: []}
    rds:
      properties: RDS.MySQL:flavor RDS.PostgreSQL:flavor rds_instance:flavor
      pattern: 'rds\..*'
      words: '(?<![a-z])(db|pg)|rds|database|mysql|postgres'
      values:
        rds.mysql.n1.large.4: []
        rds.mysql.x1.large.2: []
        rds.mysql.n1.large.2.ha: []
        rds.mysql.x1.large.2.ha: []
        rds.mysql.n1.xlarge.2.ha: []
        rds.mysql.n1.2xlarge.4.ha: []
        rds.pg.n1.medium.2: []
        rds.pg.n1.large.2: []
        rds.pg.n1.large.2.ha: []
        rds.mssql.spec.x1.se.xlarge.4: []
    cluster:
      properties: CCE.Cluster:flavor cce_cluster:flavor_id
      pattern: 'cce\..*'
      words: 'cluster.?flavor'
      values:
        cce.s1.small: ['50 nodes, one master', 50节点，单控制节点]
        cce.s1.medium: ['200 nodes, one master', 200节点，单控制节点]
        cce.s2.small: ['50 nodes, highly available', 50节点，高可用]
        cce.s2.medium: ['200 nodes, highly available', 200节点，高可用]
        cce.s2.large: ['1,000 nodes, highly available', 1000节点，高可用]
        cce.s2.xlarge: ['2,000 nodes, highly available', 2000节点，高可用]
    server:
      properties: >-
        ECS.CloudServer:flavor CCE.NodePool:flavor CCE.Cluster:nodes.flavor CCE.Addon.AutoScaler:nodes.flavor
        compute_instance:flavor_id compute_instance:flavor_name as_configuration:instance_config.flavor
        cce_node:flavor_id cce_node_pool:flavor_id images_image:flavor_id images_images:flavor_id
      pattern: '[a-z]+[0-9]\w*\.\w+(\.[0-9]+g?)?'
      words: '^(?!.*(cache|redis|dcs|dds|mongo|kafka|nat|vpn|lb|gateway))'
      values:
        s6.small.1: [general, 通用型]
        s6.medium.2: [general, 通用型]
        s6.medium.4: [general, 通用型]
        s7n.medium.4: [general, 通用型]
        s6.large.2: [general, 通用型]
        s6.large.4: [general, 通用型]
        s6.xlarge.2: [general, 通用型]
        s6.xlarge.4: [general, 通用型]
        s6.2xlarge.2: [general, 通用型]
        s6.2xlarge.4: [general, 通用型]
        c6.large.2: [general-plus, 通用增强型]
        c7n.large.2: [general-plus, 通用增强型]
        c6.large.4: [general-plus, 通用增强型]
        c6.xlarge.2: [general-plus, 通用增强型]
        c6.2xlarge.2: [general-plus, 通用增强型]
        c6.2xlarge.4: [general-plus, 通用增强型]
        c6.4xlarge.4: [general-plus, 通用增强型]
        m6.2xlarge.8: [memory-optimised, 内存优化型]
        x1.4u.8g: [Flexus X, Flexus X]
        kc1.large.2: [Kunpeng (Arm), 鲲鹏（Arm）]
        kc1.xlarge.2: [Kunpeng (Arm), 鲲鹏（Arm）]
        kc1.2xlarge.2: [Kunpeng (Arm), 鲲鹏（Arm）]
  disk type:
    rds:
      properties: >-
        RDS.MySQL:volume.volumetype RDS.PostgreSQL:volume.volumetype rds_instance:volume.type
        rds_read_replica_instance:volume.type
      pattern: 'CLOUDSSD|LOCALSSD|ULTRAHIGH(PRO)?|HIGH|COMMON'
      words: '(?<![a-z])(db|pg)|rds|database|mysql|postgres'
      values:
        CLOUDSSD: [Cloud SSD, SSD云盘]
        ESSD: [Extreme SSD, 极速型SSD]
        ULTRAHIGH: [Ultra-high I/O, 超高IO]
        LOCALSSD: [Local SSD, 本地SSD]
    server:
      properties: >-
        ECS.CloudServer:rootVolume.volumeType ECS.CloudServer:dataVolumes.volumeType
        EVS.NonSharedVolume:volumeType EVS.SharedVolume:volumeType CCE.Storage.EVS:diskType CCI.Storage.EVS:diskType
        CCE.Cluster:nodes.rootVolume.volumeType CCE.Cluster:nodes.dataVolumes.volumeType
        CCE.NodePool:rootVolume.volumeType CCE.NodePool:dataVolumes.volumeType
        MRS.Cluster:volumeType MRS.Cluster:coreDataVolumeType MRS.Cluster:masterDataVolumeType
        MRS.Cluster:taskNodeGroups.dataVolumeType
        compute_instance:system_disk_type compute_instance:data_disks.type evs_volume:volume_type
        as_configuration:instance_config.disk.volume_type
        cce_node:root_volume.volumetype cce_node:data_volumes.volumetype
        cce_node_pool:root_volume.volumetype cce_node_pool:data_volumes.volumetype
      pattern: 'SATA|SAS|(GP|E)?SSD2?'
      words: ''
      values:
        GPSSD: [General-purpose SSD, 通用型SSD]
        SAS: [High I/O, 高IO]
        SSD: [Ultra-high I/O, 超高IO]
        ESSD: [Extreme SSD, 极速型SSD]
        GPSSD2: [General-purpose SSD V2, 通用型SSD V2]
        ESSD2: [Extreme SSD V2, 极速型SSD V2]
