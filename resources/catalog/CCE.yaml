service: {name: Cloud Container Engine, name_zh: 云容器引擎, category: container}

elements:
  CCE.Cluster:
    name: CCE cluster
    name_zh: CCE集群
    about: Managed Kubernetes cluster (its control plane), which holds node pools and workloads.
    about_zh: 托管的Kubernetes集群（控制面），可容纳节点池和工作负载。
    shape: container
    icon: kubernetes
    keywords: kubernetes k8s 容器集群
    stem: cluster
    subtitle: ['{flavor}', '{version}']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        constraints: {min_length: 4, max_length: 128, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the cluster.
        about_zh: 集群名称。
      flavor:
        type: HuaweiCloud.CCE.Cluster.Flavor.Name
        required: true
        uncertain: [property]
        about: Cluster size, such as cce.s1.small.
        about_zh: 集群规格，例如cce.s1.small。
      version:
        type: string
        required: unknown
        about: Kubernetes version.
        about_zh: Kubernetes版本。
        note: Versions differ by region. Abu Dhabi has v1.15, v1.13 and v1.11.
        note_zh: 各区域的版本不同。阿布扎比支持v1.15、v1.13和v1.11。
      type:
        type: HuaweiCloud.CCE.Cluster.Type
        required: unknown
        uncertain: [property]
        about: Kind of cluster, usually VirtualMachine.
        about_zh: 集群类型，通常为VirtualMachine。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        about: VPC of the cluster.
        about_zh: 集群所在的VPC。
        note: A VPC from this blueprint also needs a requirement on it.
        note_zh: 若VPC在本模板中创建，还须声明对它的依赖。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [property]
        about: Subnet of the cluster.
        about_zh: 集群所在的子网。
      networkMode:
        type: string
        default: overlay_l2
        constraints: {valid_values: [overlay_l2, underlay_ipvlan, vpc-router]}
        about: Container network model.
        about_zh: 容器网络模型。
        note: With vpc-router the VPC may hold only one subnet.
        note_zh: 使用vpc-router时，VPC中只能有一个子网。
      containerNetworkCIDR:
        type: string
        default: ''
        about: Address block for containers.
        about_zh: 容器网段。
        note: When set, one of 172.16.0.0/16 to 172.31.0.0/16, 10.0.0.0/16 to 10.255.0.0/16, or 192.168.0.0/16.
        note_zh: 如填写，须为172.16.0.0/16至172.31.0.0/16、10.0.0.0/16至10.255.0.0/16中的一个，或192.168.0.0/16。
      kubeProxyMode:
        type: string
        default: iptables
        constraints: {valid_values: [iptables, ipvs]}
        about: How services forward traffic.
        about_zh: 服务转发模式。
        note: Prefer iptables for version 1.7, and ipvs from 1.9 on.
        note_zh: 1.7版本建议使用iptables，1.9及以上版本建议使用ipvs。
      multiAZ:
        type: boolean
        default: false
        about: Whether the control plane spans several zones.
        about_zh: 控制面是否跨多个可用区。
        note: True needs a high-availability flavor, such as the cce.s2 series.
        note_zh: 设为true时须使用高可用规格，例如cce.s2系列。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        about: Zone of the cluster.
        about_zh: 集群所在的可用区。
        note: Required for a yearly/monthly cluster. Must be a zone of the target region.
        note_zh: 包年/包月集群必填。须为目标区域的可用区。
      highwaySubnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        link: [VPC.Subnet]
        about: High-speed subnet.
        about_zh: 高速子网。
        note: A subnet from this blueprint also needs a requirement on it.
        note_zh: 若子网在本模板中创建，还须声明对它的依赖。
      namespaces:
        type: string
        list: true
        required: unknown
        uncertain: [property]
        about: Namespaces made with the cluster.
        about_zh: 随集群创建的命名空间。
      nodes:
        type: CCE.NodePool
        required: unknown
        uncertain: [property]
        about: Worker nodes bought with a yearly/monthly cluster.
        about_zh: 随包年/包月集群购买的工作节点。
      description:
        type: string
        about: Free-text note on the cluster.
        about_zh: 集群的描述。

  CCE.NodePool:
    name: CCE node pool
    name_zh: CCE节点池
    about: Group of identical worker nodes in a cluster.
    about_zh: 集群中一组配置相同的工作节点。
    icon: server-network
    keywords: kubernetes k8s worker
    stem: nodes
    subtitle: ['×{instances>1}', '{flavor}']
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, clusterId, privateIp, publicIp, floatingIpId]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 4, max_length: 32, regex: '^[a-z][a-z0-9_]*$'}
        about: Name of the nodes.
        about_zh: 节点名称。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        required: likely
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      flavor:
        type: HuaweiCloud.CCE.Node.Flavor.Name
        required: true
        uncertain: [property]
        about: Node flavor.
        about_zh: 节点规格。
      instances:
        type: integer
        required: true
        start: 1
        constraints: {in_range: [1, 50]}
        uncertain: [property]
        about: Number of nodes.
        about_zh: 节点数量。
        note: A stack update cannot lower it.
        note_zh: 更新堆栈时不能调小。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the nodes, such as cn-north-1a.
        about_zh: 节点所在的可用区，例如cn-north-1a。
        note: Must be a zone of the target region.
        note_zh: 须为目标区域的可用区。
      os:
        type: string
        default: EulerOS 2.2
        uncertain: [property]
        about: Node operating system.
        about_zh: 节点的操作系统。
        note: Systems differ by region. Abu Dhabi has EulerOS 2.2 and CentOS 7.4.
        note_zh: 各区域的操作系统不同。阿布扎比支持EulerOS 2.2和CentOS 7.4。
      rootVolume:
        type: ECS.RootVolume
        required: true
        start: {volumeType: SSD, size: 40}
        uncertain: [property]
        about: System disk of each node.
        about_zh: 每个节点的系统盘。
      dataVolumes:
        type: CCE.DataVolume
        list: true
        required: true
        start: [{volumeType: SSD, size: 100}]
        constraints: {list_max_length: 1}
        about: Data disk of each node.
        about_zh: 每个节点的数据盘。
        note: Only one data disk is supported.
        note_zh: 只支持一块数据盘。
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        required: likely
        link: [ECS.KeyPair]
        uncertain: [property, link]
        about: Key pair for logging in to the nodes.
        about_zh: 登录节点所用的密钥对。
        note: Cannot be combined with nodePasswd.
        note_zh: 不能与nodePasswd同时使用。
      publicKey:
        type: HuaweiCloud.ECS.KeyPair.PublicKey
        about: Public half of the key pair named by sshKeyName.
        about_zh: sshKeyName所指密钥对的公钥。
        note: Required for yearly/monthly billing.
        note_zh: 包年/包月计费时必填。
      nodePasswd:
        type: password
        constraints: {min_length: 8, max_length: 26, regex: '^[A-Za-z0-9!@$%^_=+\[\]{}:,./?-]+$'}
        uncertain: [property]
        about: Root password of the nodes.
        about_zh: 节点的root密码。
        note: Must come from an input through get_input. Needs at least two of upper case, lower case, digits and symbols, and must not be weak. Cannot be combined with sshKeyName.
        note_zh: 须通过get_input从输入参数获取。至少包含大写字母、小写字母、数字和特殊字符中的两种，且不能是弱密码。不能与sshKeyName同时使用。
      publicIp:
        type: CCE.PublicIP
        required: unknown
        about: Elastic IP settings of the nodes.
        about_zh: 节点的弹性公网IP配置。
        note: At most one elastic IP for each node.
        note_zh: 每个节点最多一个弹性公网IP。
      labels:
        type: CCE.Labels
        list: true
        required: unknown
        about: Node labels.
        about_zh: 节点标签。
        note: A plain mapping of label keys to values is also seen in place of the list.
        note_zh: 也有不用列表、直接写成标签键值映射的用法。
      annotations:
        type: dict
        required: unknown
        uncertain: [property]
        about: Node annotations.
        about_zh: 节点注解。
      preInstall:
        type: string
        required: unknown
        multiline: true
        about: Script run before Kubernetes is installed; a faulty one can break the install.
        about_zh: 安装Kubernetes前执行的脚本；脚本有误可能导致安装失败。
      postInstall:
        type: string
        required: unknown
        multiline: true
        about: Script run after Kubernetes is installed on the node.
        about_zh: 节点安装Kubernetes后执行的脚本。

  CCE.Deployment:
    name: CCE Deployment
    name_zh: CCE无状态负载
    about: Stateless Kubernetes workload in a cluster.
    about_zh: 集群中的Kubernetes无状态工作负载。
    icon: cube-outline
    keywords: kubernetes k8s stateless workload app 工作负载
    stem: deployment
    subtitle: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
    inside: {CCE.Cluster: clusterId}
    outputs: [refName, chargeMode, refLabelsApp]
    partial: [relations]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: $name}
          spec:
            replicas: 1
            selector: {matchLabels: {app: $name}}
            template:
              metadata: {labels: {app: $name}}
              spec: {containers: [{name: $name, image: unset}]}
        about: Kubernetes manifest of the Deployment.
        about_zh: Deployment的Kubernetes清单。
        note: An input that feeds spec.replicas must be declared as integer. Prefer public images, and keep metadata.name and metadata.labels when updating.
        note_zh: 用于spec.replicas的输入参数须声明为integer。建议使用公开镜像，更新时不要修改metadata.name和metadata.labels。

  CCE.Service:
    name: CCE Service
    name_zh: CCE服务
    about: Kubernetes Service, one stable address that balances requests over pods.
    about_zh: Kubernetes Service，以一个固定地址将请求分发到各Pod。
    icon: transit-connection-variant
    keywords: kubernetes k8s svc nodeport clusterip
    stem: service
    subtitle:
      - '{k8sManifest.spec.ports.0.protocol}:{k8sManifest.spec.ports.0.port}'
      - ':{k8sManifest.spec.ports.0.port}'
      - '{k8sManifest.spec.type}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName, IP, Port]
    partial: [relations]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
        note: When left out, the cluster is picked as the stack is created.
        note_zh: 不填则在创建堆栈时选择集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster. Overridden by metadata.namespace of k8sManifest.
        note_zh: 须为集群中的命名空间。k8sManifest中的metadata.namespace优先。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: v1
          kind: Service
          metadata: {name: $name}
          spec: {selector: {app: unset}, ports: [{protocol: TCP, port: 80, targetPort: 80}]}
        about: Kubernetes manifest of the Service.
        about_zh: Service的Kubernetes清单。
        note: To use a ULB.LoadBalancer, set the annotation kubernetes.io/elb.class to union and spec.loadBalancerIP to the balancer's vip_address output. Keep metadata.name and metadata.labels when updating.
        note_zh: 要使用ULB.LoadBalancer，请将注解kubernetes.io/elb.class设为union，并将spec.loadBalancerIP设为负载均衡器的vip_address输出。更新时不要修改metadata.name和metadata.labels。

  CCE.Ingress:
    name: CCE Ingress
    name_zh: CCE路由
    about: Kubernetes Ingress, which routes HTTP traffic to the services of a cluster.
    about_zh: Kubernetes Ingress，将HTTP流量路由到集群中的服务。
    icon: routes
    keywords: kubernetes k8s http route
    stem: ingress
    subtitle: '{k8sManifest.spec.rules.0.host}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
        note: Needs a cluster of version 1.7 or newer that belongs to the current tenant.
        note_zh: 须为当前租户的1.7或以上版本的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: extensions/v1beta1
          kind: Ingress
          metadata: {name: $name}
          spec:
            rules: [{http: {paths: [{path: /, backend: {serviceName: unset, servicePort: 80}}]}}]
        about: Kubernetes manifest of the Ingress.
        about_zh: Ingress的Kubernetes清单。
        note: Keep metadata.name and metadata.labels when updating.
        note_zh: 更新时不要修改metadata.name和metadata.labels。

  CCE.StatefulSet:
    name: CCE StatefulSet
    name_zh: CCE有状态负载
    about: Stateful Kubernetes workload in a cluster.
    about_zh: 集群中的Kubernetes有状态工作负载。
    icon: cube
    keywords: kubernetes k8s stateful workload 工作负载
    stem: statefulset
    subtitle: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
    inside: {CCE.Cluster: clusterId}
    outputs: [refName, refLabelsApp]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
        note: Needs a cluster of version 1.7 or newer.
        note_zh: 须为1.7或以上版本的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: {name: $name}
          spec:
            replicas: 1
            serviceName: $name
            selector: {matchLabels: {app: $name}}
            template:
              metadata: {labels: {app: $name}}
              spec: {containers: [{name: $name, image: unset}]}
        about: Kubernetes manifest of the StatefulSet.
        about_zh: StatefulSet的Kubernetes清单。
        note: Must not be empty. An input that feeds spec.replicas must be declared as integer. Prefer public images, and keep metadata.name and metadata.labels when updating.
        note_zh: 不能为空。用于spec.replicas的输入参数须声明为integer。建议使用公开镜像，更新时不要修改metadata.name和metadata.labels。

  CCE.ConfigMap:
    name: CCE ConfigMap
    name_zh: CCE配置项
    about: Non-secret key-value settings stored in a cluster; dynamic mounting is unsupported.
    about_zh: 保存在集群中的非敏感键值配置；不支持动态挂载。
    icon: file-cog-outline
    keywords: kubernetes k8s settings configuration
    stem: config
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      name:
        type: string
        default: ''
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        about: Name of the ConfigMap.
        about_zh: 配置项名称。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      data:
        type: dict
        about: The keys and their values.
        about_zh: 各个键及其值。
        note: Must not hold sensitive values.
        note_zh: 不能包含敏感数据。
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the ConfigMap.
        about_zh: ConfigMap的Kubernetes清单。
        note: When given, it replaces the other settings. Keep metadata.name and metadata.labels when updating.
        note_zh: 填写后将取代其他配置。更新时不要修改metadata.name和metadata.labels。

  CCE.Secret:
    name: CCE Secret
    name_zh: CCE密钥
    about: Passwords, certificates and other sensitive values stored in a cluster; dynamic mounting is unsupported.
    about_zh: 保存在集群中的密码、证书等敏感数据；不支持动态挂载。
    icon: file-lock-outline
    keywords: kubernetes k8s password credential
    stem: secret
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        default: ''
        constraints: {max_length: 63, regex: '^[a-zA-Z][0-9a-zA-Z-_]*$'}
        about: Name of the secret.
        about_zh: 密钥名称。
        note: Unique within the tenant.
        note_zh: 在租户内唯一。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      type:
        type: string
        default: Opaque
        about: Kind of secret; custom kinds are allowed.
        about_zh: 密钥类型，可以自定义。
      data:
        type: dict
        about: The keys and their values.
        about_zh: 各个键及其值。
        note: Prefer this to k8sManifest, since these values are stored encrypted.
        note_zh: 这些值会加密保存，建议优先使用本属性而非k8sManifest。
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the Secret.
        about_zh: Secret的Kubernetes清单。
        note: When given, it replaces the other settings. Keep metadata.name and metadata.labels when updating.
        note_zh: 填写后将取代其他配置。更新时不要修改metadata.name和metadata.labels。

  CCE.Job:
    name: CCE Job
    name_zh: CCE任务
    about: Kubernetes task that runs once in a cluster and then exits.
    about_zh: 在集群中运行一次后即退出的Kubernetes任务。
    icon: play-box-outline
    keywords: kubernetes k8s task
    stem: job
    subtitle: '{k8sManifest.spec.template.spec.containers.0.image}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
        note: Needs a cluster of version 1.7 or newer.
        note_zh: 须为1.7或以上版本的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: batch/v1
          kind: Job
          metadata: {name: $name}
          spec:
            template: {spec: {restartPolicy: Never, containers: [{name: $name, image: unset}]}}
        about: Kubernetes manifest of the Job.
        about_zh: Job的Kubernetes清单。
        note: Must not be empty. Prefer public images, and keep metadata.name and metadata.labels when updating.
        note_zh: 不能为空。建议使用公开镜像，更新时不要修改metadata.name和metadata.labels。

  CCE.DaemonSet:
    name: CCE DaemonSet
    name_zh: CCE守护进程集
    about: Kubernetes DaemonSet, which runs a pod on each node of a cluster.
    about_zh: Kubernetes DaemonSet，在集群的每个节点上运行一个Pod。
    icon: view-grid-outline
    keywords: kubernetes k8s agent workload
    stem: daemonset
    subtitle: '{k8sManifest.spec.template.spec.containers.0.image}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: apps/v1
          kind: DaemonSet
          metadata: {name: $name}
          spec:
            selector: {matchLabels: {app: $name}}
            template:
              metadata: {labels: {app: $name}}
              spec: {containers: [{name: $name, image: unset}]}
        about: Kubernetes manifest of the DaemonSet.
        about_zh: DaemonSet的Kubernetes清单。
        note: Must not be empty. Prefer public images, and keep metadata.name and metadata.labels when updating.
        note_zh: 不能为空。建议使用公开镜像，更新时不要修改metadata.name和metadata.labels。

  CCE.Pod:
    name: CCE Pod
    name_zh: CCE容器组
    about: Single Kubernetes pod in a cluster.
    about_zh: 集群中的单个Kubernetes Pod。
    icon: hexagon-outline
    keywords: kubernetes k8s container
    stem: pod
    subtitle: '{k8sManifest.spec.containers.0.image}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      name:
        type: string
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        about: Name of the pod.
        about_zh: Pod名称。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: v1
          kind: Pod
          metadata: {name: $name}
          spec: {containers: [{name: $name, image: unset}]}
        about: Kubernetes manifest of the Pod.
        about_zh: Pod的Kubernetes清单。
        note: Must not be empty. Prefer public images, and keep metadata.name when updating.
        note_zh: 不能为空。建议使用公开镜像，更新时不要修改metadata.name。

  CCE.HelmRelease:
    name: CCE Helm release
    name_zh: CCE Helm实例
    about: Helm chart installed in a cluster.
    about_zh: 安装在集群中的Helm模板。
    icon: ship-wheel
    keywords: kubernetes k8s chart 模板
    stem: helm
    subtitle: '{chart.name}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName, clusterId]
    properties:
      name:
        type: string
        required: true
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Name of the release.
        about_zh: 模板实例的名称。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
        note: When left out, the cluster is picked as the stack is created.
        note_zh: 不填则在创建堆栈时选择集群。
      namespace:
        type: string
        default: default
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster. May be picked as the stack is created.
        note_zh: 须为集群中的命名空间。也可在创建堆栈时选择。
      chart:
        type: CCE.HelmChart
        required: true
        default: {version: '', name: ''}
        start: {name: unset, version: unset}
        about: Chart to install.
        about_zh: 要安装的Helm模板。
      values:
        type: dict
        required: unknown
        default: {}
        about: Values passed to the chart; may be nested.
        about_zh: 传给Helm模板的值，可以嵌套。
        note: May be empty for an official Huawei chart.
        note_zh: 使用华为官方Helm模板时可以为空。

  CCE.Storage.EVS:
    name: CCE disk volume
    name_zh: CCE云硬盘存储卷
    about: Volume claim in a cluster, backed by a block disk.
    about_zh: 集群中基于云硬盘的存储卷声明。
    icon: harddisk-plus
    keywords: kubernetes k8s pvc claim block
    stem: pvc
    subtitle: '{size} GB'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, status, clusterId]
    partial: [relations]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
        about_zh: 存储卷声明的名称。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
      size:
        type: integer
        default: 10
        constraints: {in_range: [1, 511800]}
        about: Capacity in GB.
        about_zh: 容量，单位为GB。
        note: Best set explicitly, since the default may be 10 or 80.
        note_zh: 默认值可能是10或80，建议明确填写。
      diskType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Disk speed class.
        about_zh: 磁盘的性能类型。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the disk, such as cn-north-1a.
        about_zh: 磁盘所在的可用区，例如cn-north-1a。
        note: Must be a zone of the target region.
        note_zh: 须为目标区域的可用区。
      volumeId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing cloud volume to import.
        about_zh: 要导入的已有云存储。
      deleteVolume:
        type: boolean
        default: false
        about: Whether deleting the claim also deletes the cloud volume.
        about_zh: 删除存储卷声明时是否同时删除云存储。
        note: Applies only to an imported volume (volumeId).
        note_zh: 仅对导入的存储（volumeId）有效。
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.
        about_zh: 存储卷声明的Kubernetes清单。
        note: When given, it replaces the other settings. Must be a valid Kubernetes object.
        note_zh: 填写后将取代其他配置。须为有效的Kubernetes对象。

  CCE.Storage.SFS:
    name: CCE file volume
    name_zh: CCE文件存储卷
    about: Volume claim in a cluster, backed by a shared file system.
    about_zh: 集群中基于共享文件系统的存储卷声明。
    icon: folder-multiple-outline
    keywords: kubernetes k8s pvc claim nfs
    stem: pvc
    subtitle: '{size} GB'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, status, clusterId]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
        about_zh: 存储卷声明的名称。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
      size:
        type: integer
        default: 10
        constraints: {in_range: [1, 511800]}
        about: Capacity in GB.
        about_zh: 容量，单位为GB。
        note: Best set explicitly, since the default may be 10 or 80.
        note_zh: 默认值可能是10或80，建议明确填写。
      volumeId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing cloud volume to import.
        about_zh: 要导入的已有云存储。
      deleteVolume:
        type: boolean
        default: false
        about: Whether deleting the claim also deletes the cloud volume.
        about_zh: 删除存储卷声明时是否同时删除云存储。
        note: Applies only to an imported volume (volumeId).
        note_zh: 仅对导入的存储（volumeId）有效。
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.
        about_zh: 存储卷声明的Kubernetes清单。
        note: When given, it replaces the other settings. Must be a valid Kubernetes object.
        note_zh: 填写后将取代其他配置。须为有效的Kubernetes对象。

  CCE.Storage.OBS:
    name: CCE object volume
    name_zh: CCE对象存储卷
    about: Volume claim in a cluster, backed by an object bucket.
    about_zh: 集群中基于对象存储桶的存储卷声明。
    icon: pail-plus-outline
    keywords: kubernetes k8s pvc claim bucket
    stem: pvc
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, clusterId]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
        about_zh: 存储卷声明的名称。
        note: Unique within the namespace.
        note_zh: 在命名空间内唯一。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
        note: When left out, the cluster is picked as the stack is created.
        note_zh: 不填则在创建堆栈时选择集群。
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
        about_zh: 使用的Kubernetes命名空间。
        note: Must name a namespace of the cluster.
        note_zh: 须为集群中的命名空间。
      volumeId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing cloud volume to import.
        about_zh: 要导入的已有云存储。
      deleteVolume:
        type: boolean
        default: false
        about: Whether deleting the claim also deletes the cloud volume.
        about_zh: 删除存储卷声明时是否同时删除云存储。
        note: Applies only to an imported volume (volumeId).
        note_zh: 仅对导入的存储（volumeId）有效。
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.
        about_zh: 存储卷声明的Kubernetes清单。
        note: When given, it replaces the other settings. Must be a valid Kubernetes object.
        note_zh: 填写后将取代其他配置。须为有效的Kubernetes对象。

  CCE.Addon.AutoScaler:
    name: CCE node autoscaler
    name_zh: CCE节点自动伸缩插件
    about: Cluster add-on that adds and removes worker nodes with demand.
    about_zh: 按需增减工作节点的集群插件。
    icon: arrow-expand-all
    keywords: kubernetes k8s add-on scaling 扩缩容
    stem: autoscaler
    subtitle: '{nodes.0.flavor}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, clusterId]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
        about_zh: 所属的集群。
      nodes:
        type: CCE.Addon.AutoScaler.Node
        list: true
        required: true
        about: Kinds of node that may be added.
        about_zh: 可扩容的节点类型。
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        link: [ECS.KeyPair]
        uncertain: [link]
        about: Key pair for logging in to the nodes.
        about_zh: 登录节点所用的密钥对。
      publicKey:
        type: HuaweiCloud.ECS.KeyPair.PublicKey
        about: Public key for new nodes.
        about_zh: 新节点的公钥。
        note: Required in a yearly/monthly stack.
        note_zh: 包年/包月堆栈中必填。
      nodePasswd:
        type: password
        about: Root password of new nodes.
        about_zh: 新节点的root密码。
      scaleDownEnabled:
        type: boolean
        required: true
        default: false
        about: Whether nodes may be removed.
        about_zh: 是否允许缩容节点。
      scaleDownUtilizationThreshold:
        type: float
        default: 0.4
        constraints: {in_range: [0, 1]}
        about: Node usage ratio that triggers scaling in.
        about_zh: 触发缩容的节点资源使用率。
      scaleDownUnneededTime:
        type: integer
        default: 10
        constraints: {in_range: [1, 1000]}
        about: Idle minutes before a node is removed.
        about_zh: 节点空闲多少分钟后被缩容。

datatypes:
  CCE.Addon.AutoScaler.Node:
    properties:
      flavor:
        type: HuaweiCloud.CCE.Node.Flavor.Name
        required: true
        about: Node flavor.
        about_zh: 节点规格。
      az:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the node.
        about_zh: 节点所在的可用区。
      os:
        type: string
        required: true
        about: Node operating system.
        about_zh: 节点的操作系统。
      taints:
        type: CCE.Addon.AutoScaler.Taints
        list: true
        about: Taints put on new nodes.
        about_zh: 为新节点添加的污点。

  CCE.Addon.AutoScaler.Taints:
    partial: [properties]
    properties:
      key:
        type: string
        required: likely
        uncertain: [property]
        about: Taint key.
        about_zh: 污点的键。
      value:
        type: string
        required: unknown
        uncertain: [property]
        about: Taint value.
        about_zh: 污点的值。
      effect:
        type: string
        required: likely
        constraints: {valid_values: [NoSchedule, PreferNoSchedule, NoExecute]}
        uncertain: [property]
        about: What the taint does to pods.
        about_zh: 污点对Pod的效果。

  CCE.DataVolume:
    properties:
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD, co-p1, uh-l1]}
        about: Disk speed class.
        about_zh: 磁盘的性能类型。
      size:
        type: integer
        required: true
        constraints: {in_range: [10, 32768]}
        about: Capacity in GB.
        about_zh: 容量，单位为GB。
      multiAttach:
        type: boolean
        about: Whether the disk is shared.
        about_zh: 是否为共享盘。
      'hw:passthrough':
        type: string
        constraints: {valid_values: ['true']}
        about: Set for a SCSI disk, left out for VBD.
        about_zh: SCSI磁盘需设置，VBD磁盘不填。

  CCE.EIP:
    partial: [properties]
    properties:
      ipType:
        type: HuaweiCloud.VPC.EIP.Spec.Name
        required: likely
        uncertain: [property]
        about: Line type, such as 5_sbgp.
        about_zh: 线路类型，例如5_sbgp。
      bandwidth:
        type: VPC.BandWidth
        required: likely
        uncertain: [property]
        about: Bandwidth of the address.
        about_zh: 该地址的带宽。

  CCE.HelmChart:
    properties:
      name:
        type: string
        required: true
        default: ''
        about: Chart name.
        about_zh: Helm模板名称。
      version:
        type: string
        required: true
        default: ''
        about: Chart version.
        about_zh: Helm模板版本。

  CCE.Labels:
    properties:
      key:
        type: string
        about: Label key.
        about_zh: 标签的键。
      value:
        type: string
        about: Label value.
        about_zh: 标签的值。
      scope:
        type: integer
        about: Which nodes get the label.
        about_zh: 要添加标签的节点。
        note: At most the number of nodes. An input that feeds it must be declared as integer. A list of integers is also seen.
        note_zh: 不能大于节点数量。用于此属性的输入参数须声明为integer。也有写成整数列表的用法。

  CCE.NodePool:
    partial: [properties]
    properties:
      name:
        type: string
        constraints: {min_length: 4, max_length: 32, regex: '^[a-z][a-z0-9_]*$'}
        about: Name of the nodes.
        about_zh: 节点名称。
      flavor:
        type: HuaweiCloud.CCE.Node.Flavor.Name
        required: true
        uncertain: [property]
        about: Node flavor.
        about_zh: 节点规格。
      instances:
        type: integer
        required: true
        start: 1
        constraints: {in_range: [1, 50]}
        about: Number of nodes.
        about_zh: 节点数量。
        note: A stack update cannot lower it.
        note_zh: 更新堆栈时不能调小。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the nodes, such as cn-north-1a.
        about_zh: 节点所在的可用区，例如cn-north-1a。
        note: Must be a zone of the target region.
        note_zh: 须为目标区域的可用区。
      os:
        type: string
        default: EulerOS 2.2
        about: Node operating system.
        about_zh: 节点的操作系统。
        note: Systems differ by region. Abu Dhabi has EulerOS 2.2 and CentOS 7.4.
        note_zh: 各区域的操作系统不同。阿布扎比支持EulerOS 2.2和CentOS 7.4。
      rootVolume:
        type: ECS.RootVolume
        required: true
        start: {volumeType: SSD, size: 40}
        about: System disk of each node.
        about_zh: 每个节点的系统盘。
      dataVolumes:
        type: CCE.DataVolume
        list: true
        required: true
        start: [{volumeType: SSD, size: 100}]
        constraints: {list_max_length: 1}
        about: Data disk of each node.
        about_zh: 每个节点的数据盘。
        note: Only one data disk is supported.
        note_zh: 只支持一块数据盘。
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        required: unknown
        link: [ECS.KeyPair]
        uncertain: [property, link]
        about: Key pair for logging in to the nodes.
        about_zh: 登录节点所用的密钥对。
        note: Cannot be combined with nodePasswd.
        note_zh: 不能与nodePasswd同时使用。
      publicKey:
        type: HuaweiCloud.ECS.KeyPair.PublicKey
        about: Public half of the key pair named by sshKeyName.
        about_zh: sshKeyName所指密钥对的公钥。
        note: Used for yearly/monthly billing.
        note_zh: 用于包年/包月计费。
      nodePasswd:
        type: password
        constraints: {min_length: 8, max_length: 26, regex: '^[A-Za-z0-9!@$%^_=+\[\]{}:,./?-]+$'}
        about: Root password of the nodes.
        about_zh: 节点的root密码。
        note: Must come from an input through get_input. Needs at least two of upper case, lower case, digits and symbols, and must not be weak. Cannot be combined with sshKeyName.
        note_zh: 须通过get_input从输入参数获取。至少包含大写字母、小写字母、数字和特殊字符中的两种，且不能是弱密码。不能与sshKeyName同时使用。
      publicIp:
        type: CCE.PublicIP
        about: Elastic IP settings of the nodes.
        about_zh: 节点的弹性公网IP配置。
        note: At most one elastic IP for each node.
        note_zh: 每个节点最多一个弹性公网IP。
      labels:
        type: dict
        about: Node labels.
        about_zh: 节点标签。
        note: One mapping with key, value and a scope list such as [1, 2].
        note_zh: 一个映射，包含key、value和scope列表（例如[1, 2]）。
      annotations:
        type: dict
        required: unknown
        uncertain: [property]
        about: Node annotations.
        about_zh: 节点注解。
      preInstall:
        type: string
        multiline: true
        about: Script run before Kubernetes is installed; a faulty one can break the install.
        about_zh: 安装Kubernetes前执行的脚本；脚本有误可能导致安装失败。
      postInstall:
        type: string
        multiline: true
        about: Script run after Kubernetes is installed on the node.
        about_zh: 节点安装Kubernetes后执行的脚本。

  CCE.PublicIP:
    properties:
      eip:
        type: CCE.EIP
        about: Settings for newly allocated addresses.
        about_zh: 新申请地址的配置。
      ids:
        type: string
        list: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.EIP]
        by: refID
        uncertain: [link]
        about: Existing elastic IPs to bind.
        about_zh: 要绑定的已有弹性公网IP。
        note: Only unbound addresses (state DOWN) qualify.
        note_zh: 只能使用未绑定（状态为DOWN）的地址。
