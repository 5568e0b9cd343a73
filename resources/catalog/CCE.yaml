service: {name: Cloud Container Engine, name_zh: 云容器引擎, category: container}

elements:
  CCE.Cluster:
    name: CCE cluster
    name_zh: CCE集群
    about: Managed Kubernetes cluster (its control plane), which holds node pools and workloads.
    shape: container
    icon: kubernetes
    keywords: kubernetes k8s 容器集群
    stem: cluster
    fact: ['{flavor}', '{version}']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        constraints: {min_length: 4, max_length: 128, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the cluster.
      flavor:
        type: HuaweiCloud.CCE.Cluster.Flavor.Name
        required: true
        uncertain: [property]
        about: Cluster size, such as cce.s1.small.
      version:
        type: string
        required: unknown
        about: Kubernetes version.
      type:
        type: HuaweiCloud.CCE.Cluster.Type
        required: unknown
        uncertain: [property]
        about: Kind of cluster, usually VirtualMachine.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        about: VPC of the cluster.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [property]
        about: Subnet of the cluster.
      networkMode:
        type: string
        default: overlay_l2
        constraints: {valid_values: [overlay_l2, underlay_ipvlan, vpc-router]}
        about: Container network model.
      containerNetworkCIDR:
        type: string
        default: ''
        about: Address block for containers.
      kubeProxyMode:
        type: string
        default: iptables
        constraints: {valid_values: [iptables, ipvs]}
        about: How services forward traffic.
      multiAZ:
        type: boolean
        default: false
        about: Whether the control plane spans several zones.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        about: Zone of the cluster.
      highwaySubnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        link: [VPC.Subnet]
        about: High-speed subnet.
      namespaces:
        type: string
        list: true
        required: unknown
        uncertain: [property]
        about: Namespaces made with the cluster.
      nodes:
        type: CCE.NodePool
        required: unknown
        uncertain: [property]
        about: Worker nodes bought with a yearly/monthly cluster.
      description:
        type: string
        about: Free-text note on the cluster.

  CCE.NodePool:
    name: CCE node pool
    name_zh: CCE节点池
    about: Group of identical worker nodes in a cluster.
    icon: server-network
    keywords: kubernetes k8s worker
    stem: nodes
    fact: ['×{instances>1}', '{flavor}']
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, clusterId, privateIp, publicIp, floatingIpId]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 4, max_length: 32, regex: '^[a-z][a-z0-9_]*$'}
        about: Name of the nodes.
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        required: likely
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      flavor:
        type: HuaweiCloud.CCE.Node.Flavor.Name
        required: true
        uncertain: [property]
        about: Node flavor.
      instances:
        type: integer
        required: true
        start: 1
        constraints: {in_range: [1, 50]}
        uncertain: [property]
        about: Number of nodes.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the nodes, such as cn-north-1a.
      os:
        type: string
        default: EulerOS 2.2
        uncertain: [property]
        about: Node operating system.
      rootVolume:
        type: ECS.RootVolume
        required: true
        start: {volumeType: SATA, size: 40}
        uncertain: [property]
        about: System disk of each node.
      dataVolumes:
        type: CCE.DataVolume
        list: true
        required: true
        start: [{volumeType: SATA, size: 100}]
        constraints: {list_max_length: 1}
        about: Data disk of each node.
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        required: likely
        link: [ECS.KeyPair]
        uncertain: [property, link]
        about: Key pair for logging in to the nodes.
      publicKey:
        type: HuaweiCloud.ECS.KeyPair.PublicKey
        about: Public half of the key pair named by sshKeyName.
      nodePasswd:
        type: password
        constraints: {min_length: 8, max_length: 26, regex: '^[A-Za-z0-9!@$%^_=+\[\]{}:,./?-]+$'}
        uncertain: [property]
        about: Root password of the nodes.
      publicIp:
        type: CCE.PublicIP
        required: unknown
        about: Elastic IP settings of the nodes.
      labels:
        type: CCE.Labels
        list: true
        required: unknown
        about: Node labels.
      annotations:
        type: dict
        required: unknown
        uncertain: [property]
        about: Node annotations.
      preInstall:
        type: string
        required: unknown
        multiline: true
        about: Script run before Kubernetes is installed; a faulty one can break the install.
      postInstall:
        type: string
        required: unknown
        multiline: true
        about: Script run after Kubernetes is installed on the node.

  CCE.Deployment:
    name: CCE Deployment
    name_zh: CCE无状态负载
    about: Stateless Kubernetes workload in a cluster.
    icon: cube-outline
    keywords: kubernetes k8s stateless workload app 工作负载
    stem: deployment
    fact: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
    inside: {CCE.Cluster: clusterId}
    outputs: [refName, chargeMode, refLabelsApp]
    partial: [relations]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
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

  CCE.Service:
    name: CCE Service
    name_zh: CCE服务
    about: Kubernetes Service, one stable address that balances requests over pods.
    icon: transit-connection-variant
    keywords: kubernetes k8s svc nodeport clusterip
    stem: service
    fact:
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
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: v1
          kind: Service
          metadata: {name: $name}
          spec: {selector: {app: unset}, ports: [{protocol: TCP, port: 80, targetPort: 80}]}
        about: Kubernetes manifest of the Service.

  CCE.Ingress:
    name: CCE Ingress
    name_zh: CCE路由
    about: Kubernetes Ingress, which routes HTTP traffic to the services of a cluster.
    icon: routes
    keywords: kubernetes k8s http route
    stem: ingress
    fact: '{k8sManifest.spec.rules.0.host}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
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

  CCE.StatefulSet:
    name: CCE StatefulSet
    name_zh: CCE有状态负载
    about: Stateful Kubernetes workload in a cluster.
    icon: cube
    keywords: kubernetes k8s stateful workload 工作负载
    stem: statefulset
    fact: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
    inside: {CCE.Cluster: clusterId}
    outputs: [refName, refLabelsApp]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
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

  CCE.ConfigMap:
    name: CCE ConfigMap
    name_zh: CCE配置项
    about: Non-secret key-value settings stored in a cluster; dynamic mounting is unsupported.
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
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      data:
        type: dict
        about: The keys and their values.
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the ConfigMap.

  CCE.Secret:
    name: CCE Secret
    name_zh: CCE密钥
    about: Passwords, certificates and other sensitive values stored in a cluster; dynamic mounting is unsupported.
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
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      type:
        type: string
        default: Opaque
        about: Kind of secret; custom kinds are allowed.
      data:
        type: dict
        about: The keys and their values.
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the Secret.

  CCE.Job:
    name: CCE Job
    name_zh: CCE任务
    about: Kubernetes task that runs once in a cluster and then exits.
    icon: play-box-outline
    keywords: kubernetes k8s task
    stem: job
    fact: '{k8sManifest.spec.template.spec.containers.0.image}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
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

  CCE.DaemonSet:
    name: CCE DaemonSet
    name_zh: CCE守护进程集
    about: Kubernetes DaemonSet, which runs a pod on each node of a cluster.
    icon: view-grid-outline
    keywords: kubernetes k8s agent workload
    stem: daemonset
    fact: '{k8sManifest.spec.template.spec.containers.0.image}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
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

  CCE.Pod:
    name: CCE Pod
    name_zh: CCE容器组
    about: Single Kubernetes pod in a cluster.
    icon: hexagon-outline
    keywords: kubernetes k8s container
    stem: pod
    fact: '{k8sManifest.spec.containers.0.image}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName]
    properties:
      name:
        type: string
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        about: Name of the pod.
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: v1
          kind: Pod
          metadata: {name: $name}
          spec: {containers: [{name: $name, image: unset}]}
        about: Kubernetes manifest of the Pod.

  CCE.HelmRelease:
    name: CCE Helm release
    name_zh: CCE Helm实例
    about: Helm chart installed in a cluster.
    icon: ship-wheel
    keywords: kubernetes k8s chart 模板
    stem: helm
    fact: '{chart.name}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refName, clusterId]
    properties:
      name:
        type: string
        required: true
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Name of the release.
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        default: default
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      chart:
        type: CCE.HelmChart
        required: true
        default: {version: '', name: ''}
        start: {name: unset, version: unset}
        about: Chart to install.
      values:
        type: dict
        required: unknown
        default: {}
        about: Values passed to the chart; may be nested.

  CCE.Storage.EVS:
    name: CCE disk volume
    name_zh: CCE云硬盘存储卷
    about: Volume claim in a cluster, backed by a block disk.
    icon: harddisk-plus
    keywords: kubernetes k8s pvc claim block
    stem: pvc
    fact: '{size} GB'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, status, clusterId]
    partial: [relations]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      size:
        type: integer
        default: 10
        constraints: {in_range: [1, 511800]}
        about: Capacity in GB.
      diskType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Disk speed class.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the disk, such as cn-north-1a.
      volumeId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing cloud volume to import.
      deleteVolume:
        type: boolean
        default: false
        about: Whether deleting the claim also deletes the cloud volume.
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.

  CCE.Storage.SFS:
    name: CCE file volume
    name_zh: CCE文件存储卷
    about: Volume claim in a cluster, backed by a shared file system.
    icon: folder-multiple-outline
    keywords: kubernetes k8s pvc claim nfs
    stem: pvc
    fact: '{size} GB'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, status, clusterId]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      size:
        type: integer
        default: 10
        constraints: {in_range: [1, 511800]}
        about: Capacity in GB.
      volumeId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing cloud volume to import.
      deleteVolume:
        type: boolean
        default: false
        about: Whether deleting the claim also deletes the cloud volume.
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.

  CCE.Storage.OBS:
    name: CCE object volume
    name_zh: CCE对象存储卷
    about: Volume claim in a cluster, backed by an object bucket.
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
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      namespace:
        type: string
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        about: Kubernetes namespace to use.
      volumeId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Existing cloud volume to import.
      deleteVolume:
        type: boolean
        default: false
        about: Whether deleting the claim also deletes the cloud volume.
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.

  CCE.Addon.AutoScaler:
    name: CCE node autoscaler
    name_zh: CCE节点自动伸缩插件
    about: Cluster add-on that adds and removes worker nodes with demand.
    icon: arrow-expand-all
    keywords: kubernetes k8s add-on scaling 扩缩容
    stem: autoscaler
    fact: '{nodes.0.flavor}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName, clusterId]
    properties:
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: Cluster that holds it.
      nodes:
        type: CCE.Addon.AutoScaler.Node
        list: true
        required: true
        about: Kinds of node that may be added.
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        link: [ECS.KeyPair]
        uncertain: [link]
        about: Key pair for logging in to the nodes.
      publicKey:
        type: HuaweiCloud.ECS.KeyPair.PublicKey
        about: Public key for new nodes.
      nodePasswd:
        type: password
        about: Root password of new nodes.
      scaleDownEnabled:
        type: boolean
        required: true
        default: false
        about: Whether nodes may be removed.
      scaleDownUtilizationThreshold:
        type: float
        default: 0.4
        constraints: {in_range: [0, 1]}
        about: Node usage ratio that triggers scaling in.
      scaleDownUnneededTime:
        type: integer
        default: 10
        constraints: {in_range: [1, 1000]}
        about: Idle minutes before a node is removed.

datatypes:
  CCE.Addon.AutoScaler.Node:
    properties:
      flavor:
        type: HuaweiCloud.CCE.Node.Flavor.Name
        required: true
        about: Node flavor.
      az:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the node.
      os:
        type: string
        required: true
        about: Node operating system.
      taints:
        type: CCE.Addon.AutoScaler.Taints
        list: true
        about: Taints put on new nodes.

  CCE.Addon.AutoScaler.Taints:
    partial: [properties]
    properties:
      key:
        type: string
        required: likely
        uncertain: [property]
        about: Taint key.
      value:
        type: string
        required: unknown
        uncertain: [property]
        about: Taint value.
      effect:
        type: string
        required: likely
        constraints: {valid_values: [NoSchedule, PreferNoSchedule, NoExecute]}
        uncertain: [property]
        about: What the taint does to pods.

  CCE.DataVolume:
    properties:
      volumeType:
        type: HuaweiCloud.EVS.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD, co-p1, uh-l1]}
        about: Disk speed class.
      size:
        type: integer
        required: true
        constraints: {in_range: [10, 32768]}
        about: Capacity in GB.
      multiAttach:
        type: boolean
        about: Whether the disk is shared.
      'hw:passthrough':
        type: string
        constraints: {valid_values: ['true']}
        about: Set for a SCSI disk, left out for VBD.

  CCE.EIP:
    partial: [properties]
    properties:
      ipType:
        type: HuaweiCloud.VPC.EIP.Spec.Name
        required: likely
        uncertain: [property]
        about: Line type, such as 5_sbgp.
      bandwidth:
        type: VPC.BandWidth
        required: likely
        uncertain: [property]
        about: Bandwidth of the address.

  CCE.HelmChart:
    properties:
      name:
        type: string
        required: true
        default: ''
        about: Chart name.
      version:
        type: string
        required: true
        default: ''
        about: Chart version.

  CCE.Labels:
    properties:
      key:
        type: string
        about: Label key.
      value:
        type: string
        about: Label value.
      scope:
        type: integer
        about: Which nodes get the label.

  CCE.NodePool:
    partial: [properties]
    properties:
      name:
        type: string
        constraints: {min_length: 4, max_length: 32, regex: '^[a-z][a-z0-9_]*$'}
        about: Name of the nodes.
      flavor:
        type: HuaweiCloud.CCE.Node.Flavor.Name
        required: true
        uncertain: [property]
        about: Node flavor.
      instances:
        type: integer
        required: true
        start: 1
        constraints: {in_range: [1, 50]}
        about: Number of nodes.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the nodes, such as cn-north-1a.
      os:
        type: string
        default: EulerOS 2.2
        about: Node operating system.
      rootVolume:
        type: ECS.RootVolume
        required: true
        start: {volumeType: SATA, size: 40}
        about: System disk of each node.
      dataVolumes:
        type: CCE.DataVolume
        list: true
        required: true
        start: [{volumeType: SATA, size: 100}]
        constraints: {list_max_length: 1}
        about: Data disk of each node.
      sshKeyName:
        type: HuaweiCloud.ECS.KeyPair.Name
        required: unknown
        link: [ECS.KeyPair]
        uncertain: [property, link]
        about: Key pair for logging in to the nodes.
      publicKey:
        type: HuaweiCloud.ECS.KeyPair.PublicKey
        about: Public half of the key pair named by sshKeyName.
      nodePasswd:
        type: password
        constraints: {min_length: 8, max_length: 26, regex: '^[A-Za-z0-9!@$%^_=+\[\]{}:,./?-]+$'}
        about: Root password of the nodes.
      publicIp:
        type: CCE.PublicIP
        about: Elastic IP settings of the nodes.
      labels:
        type: dict
        about: Node labels.
      annotations:
        type: dict
        required: unknown
        uncertain: [property]
        about: Node annotations.
      preInstall:
        type: string
        multiline: true
        about: Script run before Kubernetes is installed; a faulty one can break the install.
      postInstall:
        type: string
        multiline: true
        about: Script run after Kubernetes is installed on the node.

  CCE.PublicIP:
    properties:
      eip:
        type: CCE.EIP
        about: Settings for newly allocated addresses.
      ids:
        type: string
        list: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.EIP]
        by: refID
        uncertain: [link]
        about: Existing elastic IPs to bind.
