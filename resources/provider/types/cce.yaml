service: {name: Cloud Container Engine, name_zh: 云容器引擎, category: container}

types:
  huaweicloud_cce_cluster:
    name: CCE cluster
    name_zh: CCE集群
    about: A managed Kubernetes control plane. Its nodes are resources of their own.
    about_zh: 托管的Kubernetes控制面，节点需另行定义。
    icon: kubernetes
    keywords: cce k8s kubernetes turbo 容器
    stem: cluster
    subtitle: ['{flavor_id}', '{cluster_version}']
    inside: [subnet_id, vpc_id]
    links:
      eni_subnet_id: {huaweicloud_vpc_subnet: ipv4_subnet_id}
      eip: {huaweicloud_vpc_eip: [address, publicip.ip_address]}
      agency_name: {huaweicloud_identity_agency: name}
      encryption_config.kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      security_group_id: {huaweicloud_networking_secgroup: id}
    arguments:
      name:
        about: Name in the console. It cannot change later, but alias can.
        about_zh: 控制台中显示的名称，创建后不可更改，但可修改alias。
        start: $host
      flavor_id:
        about: s1 has one master and s2 is highly available; small to xlarge allow 50 to 2000 nodes.
        about_zh: s1为单控制节点，s2为高可用；small至xlarge支持50至2000个节点。
        values: [cce.s1.small, cce.s1.medium, cce.s2.small, cce.s2.medium, cce.s2.large, cce.s2.xlarge]
        start: cce.s1.small
      cluster_version:
        about: Kubernetes release, such as v1.30; the newest if left out.
        about_zh: Kubernetes版本，如v1.30，默认为最新版本。
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      subnet_id:
        about: Subnet of the nodes, by the subnet's id. It must have DNS servers.
        about_zh: 节点所在的子网，填写子网的id，须已配置DNS服务器。
      container_network_type:
        about: 'How pods connect: by a tunnel, by VPC routes, or by VPC interfaces (Turbo).'
        about_zh: Pod的网络模型：容器隧道、VPC路由或弹性网卡（Turbo）。
        values: [overlay_l2, vpc-router, eni]
        start: overlay_l2
      container_network_cidr:
        about: Address range of the pods, apart from the subnet's and the Services'.
        about_zh: Pod网段，不可与子网和服务网段重叠。
      service_network_cidr:
        about: Address range from which Services get their cluster IPs.
        about_zh: 为Service分配集群IP的网段。
      eni_subnet_id:
        about: Pod subnets of a Turbo cluster, by their ipv4_subnet_id, separated by commas.
        about_zh: Turbo集群的Pod子网，填写ipv4_subnet_id，以逗号分隔。
      security_group_id:
        about: Default security group of the nodes. Left out, one is created.
        about_zh: 节点的默认安全组，不填则自动创建。
      eip:
        about: 'Public address for the Kubernetes API: an elastic IP''s address, not its id.'
        about_zh: Kubernetes API的公网地址，填写弹性公网IP的地址而非id。
      authentication_mode:
        about: Whether the API checks users itself or trusts a proxy; rbac if left out.
        about_zh: API自行认证用户还是信任认证代理，默认为rbac。
        values: [rbac, authenticating_proxy]
      kube_proxy_mode:
        about: How Service traffic is forwarded. ipvs suits many Services.
        about_zh: Service流量的转发方式，ipvs适合Service较多的集群。
        values: [iptables, ipvs]
      multi_az:
        about: Spreads the masters of an s2 flavor over zones.
        about_zh: 将s2规格的控制节点分布到多个可用区。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_cce_node:
    name: CCE node
    name_zh: CCE节点
    about: One server that runs a cluster's pods.
    about_zh: 运行集群Pod的一台云服务器。
    icon: server
    keywords: cce k8s kubernetes worker 容器
    stem: node
    subtitle: ['{flavor_id}']
    inside: [cluster_id, subnet_id]
    links:
      cluster_id: {huaweicloud_cce_cluster: id}
      key_pair: {huaweicloud_kps_keypair: [name, id], huaweicloud_compute_keypair: [name, id]}
      root_volume.kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      data_volumes.kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      storage.selectors.match_label_metadata_cmkid: {huaweicloud_kms_key: [id, key_id]}
      ecs_group_id: {huaweicloud_compute_servergroup: id}
      partition: {huaweicloud_cce_partition: [id, name]}
      extend_params.agency_name: {huaweicloud_identity_agency: name}
      extend_params.node_image_id: {huaweicloud_ims_ecs_system_image: id, huaweicloud_ims_ecs_whole_image: id, huaweicloud_ims_obs_system_image: id, huaweicloud_ims_evs_system_image: id, huaweicloud_ims_cbr_whole_image: id, huaweicloud_images_image: id, huaweicloud_images_image_copy: id, huaweicloud_images_image_share_accepter: image_id}
      eip_id: {huaweicloud_vpc_eip: id}
      eip_ids: {huaweicloud_vpc_eip: id}
      extension_nics.subnet_id: {huaweicloud_vpc_subnet: id}
      dedicated_host_id: {huaweicloud_deh_instance: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
    arguments:
      cluster_id:
        about: Cluster that the node joins.
        about_zh: 节点加入的集群。
      name:
        about: Name in the cluster's list of nodes.
        about_zh: 在集群节点列表中显示的名称。
        start: $host
      flavor_id:
        about: Server size in vCPUs and memory, such as c7.large.4.
        about_zh: 云服务器的vCPU和内存规格，如c7.large.4。
        start: s6.large.2
      availability_zone:
        about: Zone to run in, which must offer the flavor.
        about_zh: 所在可用区，须提供所选规格。
      os:
        about: Operating system, such as EulerOS 2.9, which the cluster's version must support.
        about_zh: 操作系统，如EulerOS 2.9，须为集群版本所支持。
        start: Huawei Cloud EulerOS 2.0
      key_pair:
        about: Name of the key pair for SSH login. Give this or password.
        about_zh: SSH登录所用密钥对的名称，与password二选一。
        required: true
      password:
        about: Password of root, in place of key_pair. Pass it in a sensitive variable.
        about_zh: root密码，可代替key_pair，请通过敏感变量传入。
      root_volume:
        about: The disk that a node boots from.
        about_zh: 节点的系统盘。
      root_volume.volumetype:
        about: Performance class, such as SAS, GPSSD or SSD.
        about_zh: 性能类型，如SAS、GPSSD或SSD。
        start: GPSSD
      root_volume.size:
        about: Capacity of the boot disk in GB.
        about_zh: 系统盘容量（GB）。
        start: 50
      data_volumes:
        about: Disks for container images and the data of pods.
        about_zh: 存放容器镜像和Pod数据的数据盘。
      data_volumes.volumetype:
        about: Performance class, such as SAS, GPSSD or SSD.
        about_zh: 性能类型，如SAS、GPSSD或SSD。
        start: GPSSD
      data_volumes.size:
        about: Capacity of the data disk in GB.
        about_zh: 数据盘容量（GB）。
        start: 100
      subnet_id:
        about: Subnet for the primary interface, if not the cluster's.
        about_zh: 主网卡所在的子网，默认与集群相同。
      runtime:
        about: Software that runs the containers.
        about_zh: 运行容器的引擎。
        values: [containerd, docker]
      labels:
        about: Kubernetes labels by which pods can select nodes.
        about_zh: Kubernetes标签，Pod可据此选择节点。
      eip_id:
        about: An existing elastic IP that gives the node a public address.
        about_zh: 为节点提供公网地址的已有弹性公网IP。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_cce_node_pool:
    name: CCE node pool
    name_zh: CCE节点池
    about: A set of like nodes in a cluster, which can grow and shrink with the load.
    about_zh: 集群中一组配置相同的节点，可随负载伸缩。
    icon: server-network
    keywords: cce k8s kubernetes worker autoscaling 容器
    stem: node_pool
    subtitle: ['{initial_node_count} × {flavor_id}', '{flavor_id}', '{initial_node_count} nodes']
    inside: [cluster_id, subnet_id]
    links:
      cluster_id: {huaweicloud_cce_cluster: id}
      key_pair: {huaweicloud_kps_keypair: [name, id], huaweicloud_compute_keypair: [name, id]}
      root_volume.kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      data_volumes.kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      storage.selectors.match_label_metadata_cmkid: {huaweicloud_kms_key: [id, key_id]}
      ecs_group_id: {huaweicloud_compute_servergroup: id}
      partition: {huaweicloud_cce_partition: [id, name]}
      extend_params.agency_name: {huaweicloud_identity_agency: name}
      extend_params.node_image_id: {huaweicloud_ims_ecs_system_image: id, huaweicloud_ims_ecs_whole_image: id, huaweicloud_ims_obs_system_image: id, huaweicloud_ims_evs_system_image: id, huaweicloud_ims_cbr_whole_image: id, huaweicloud_images_image: id, huaweicloud_images_image_copy: id, huaweicloud_images_image_share_accepter: image_id}
      subnet_list: {huaweicloud_vpc_subnet: id}
      security_groups: {huaweicloud_networking_secgroup: id}
      pod_security_groups: {huaweicloud_networking_secgroup: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
    arguments:
      cluster_id:
        about: Cluster that the nodes join.
        about_zh: 节点加入的集群。
      name:
        about: Name in the cluster's list of node pools.
        about_zh: 在集群节点池列表中显示的名称。
        start: $host
      flavor_id:
        about: Server size of each node, such as c7.large.4.
        about_zh: 每个节点的云服务器规格，如c7.large.4。
        start: s6.large.2
      initial_node_count:
        about: Nodes to start with. Later changes count only if ignore_initial_node_count is false.
        about_zh: 初始节点数，仅当ignore_initial_node_count为false时后续修改才生效。
        start: 1
      availability_zone:
        about: Zone of the nodes; a random one if left out.
        about_zh: 节点所在的可用区，默认随机选择。
      scall_enable:
        about: Turns on autoscaling, which needs the autoscaler add-on. The provider spells it so.
        about_zh: 开启弹性伸缩，须安装autoscaler插件；参数名即如此拼写。
      min_node_count:
        about: Fewest nodes that autoscaling leaves.
        about_zh: 弹性伸缩至少保留的节点数。
      max_node_count:
        about: Most nodes that autoscaling grows to.
        about_zh: 弹性伸缩的节点数上限。
      os:
        about: Operating system, such as EulerOS 2.9, which the cluster's version must support.
        about_zh: 操作系统，如EulerOS 2.9，须为集群版本所支持。
        start: Huawei Cloud EulerOS 2.0
      key_pair:
        about: Name of the key pair for SSH login. Give this or password.
        about_zh: SSH登录所用密钥对的名称，与password二选一。
        required: true
      password:
        about: Password of root, in place of key_pair. Pass it in a sensitive variable.
        about_zh: root密码，可代替key_pair，请通过敏感变量传入。
      root_volume:
        about: The disk that a node boots from.
        about_zh: 节点的系统盘。
      root_volume.volumetype:
        about: Performance class, such as SAS, GPSSD or SSD.
        about_zh: 性能类型，如SAS、GPSSD或SSD。
        start: GPSSD
      root_volume.size:
        about: Capacity of the boot disk in GB.
        about_zh: 系统盘容量（GB）。
        start: 50
      data_volumes:
        about: Disks for container images and the data of pods.
        about_zh: 存放容器镜像和Pod数据的数据盘。
      data_volumes.volumetype:
        about: Performance class, such as SAS, GPSSD or SSD.
        about_zh: 性能类型，如SAS、GPSSD或SSD。
        start: GPSSD
      data_volumes.size:
        about: Capacity of the data disk in GB.
        about_zh: 数据盘容量（GB）。
        start: 100
      subnet_id:
        about: Subnet for the primary interface, if not the cluster's.
        about_zh: 主网卡所在的子网，默认与集群相同。
      runtime:
        about: Software that runs the containers.
        about_zh: 运行容器的引擎。
      labels:
        about: Kubernetes labels by which pods can select nodes.
        about_zh: Kubernetes标签，Pod可据此选择节点。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_cce_addon:
    name: CCE add-on
    name_zh: CCE插件
    about: A packaged component installed in a cluster, such as CoreDNS or the autoscaler.
    about_zh: 安装到集群中的组件，如CoreDNS或弹性伸缩插件。
    icon: puzzle-outline
    keywords: cce k8s kubernetes plugin coredns autoscaler ingress 容器
    stem: addon
    subtitle: ['{template_name}']
    inside: [cluster_id]
    links:
      cluster_id: {huaweicloud_cce_cluster: id}
    arguments:
      cluster_id:
        about: Cluster to install it in.
        about_zh: 安装插件的集群。
      template_name:
        about: Which add-on to install, such as coredns or autoscaler.
        about_zh: 要安装的插件，如coredns或autoscaler。
      version:
        about: Release of the add-on, which must support the cluster's version.
        about_zh: 插件版本，须支持集群的版本。
      values:
        about: Installation settings. Each add-on's template lists its own.
        about_zh: 安装参数，各插件的模板列出了可用项。
      values.basic_json:
        about: Basic settings in JSON, usually copied from the template.
        about_zh: JSON格式的基础参数，通常取自插件模板。
        multiline: true
      values.custom_json:
        about: Your own settings for the add-on, in JSON.
        about_zh: JSON格式的自定义参数。
        multiline: true
      values.flavor_json:
        about: Replicas and resources of the add-on's pods, in JSON.
        about_zh: JSON格式的插件副本数和资源配额。
        multiline: true

  data.huaweicloud_cce_addon_template:
    name: Add-on template
    name_zh: CCE插件模板
    about: Reads the default settings of one release of an add-on.
    about_zh: 读取插件某个版本的默认参数。
    icon: puzzle-outline
    keywords: cce k8s kubernetes plugin spec 容器
    stem: addon_template
    lookup: true
    subtitle: ['{name} {version}', '{name}']
    links:
      cluster_id: {huaweicloud_cce_cluster: id}
    arguments:
      cluster_id:
        about: Cluster that the add-on is meant for.
        about_zh: 准备安装该插件的集群。
      name:
        about: Which add-on to read, such as coredns or autoscaler.
        about_zh: 要读取的插件，如coredns或autoscaler。
      version:
        about: Exact release of the add-on to read.
        about_zh: 要读取的插件版本号。
