service: {name: Cloud Container Instance, name_zh: 云容器实例, category: container}

elements:
  CCI.Namespace:
    name: CCI namespace
    name_zh: CCI命名空间
    about: Namespace for serverless containers, tied to one VPC subnet.
    about_zh: Serverless容器的命名空间，关联一个VPC子网。
    shape: container
    icon: select-group
    keywords: serverless kubernetes k8s
    stem: namespace
    subtitle: '{flavor}'
    inside: {VPC.VPC: network.vpcId}
    outputs: [refName]
    properties:
      name:
        type: string
        constraints: {min_length: 3, max_length: 25, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the namespace.
        about_zh: 命名空间名称。
        note: Cannot be changed later. A length of 4 to 24 is safest.
        note_zh: 创建后不能修改。长度为4到24个字符最为稳妥。
      flavor:
        type: string
        required: true
        default: general-computing
        constraints: {valid_values: [gpu-accelerated, general-computing]}
        about: Kind of compute behind the namespace.
        about_zh: 命名空间的计算资源类型。
      network:
        type: CCI.Network
        required: true
        default:
          subnetId: unset
          networkType: underlay_neutron
          securityGroupId: unset
          vpcId: unset
          availableZone: unset
        about: Network of the namespace.
        about_zh: 命名空间的网络。
        note: Replace each unset in the default with a real value.
        note_zh: 请将默认值中的每个unset替换为实际值。

  CCI.Deployment:
    name: CCI Deployment
    name_zh: CCI无状态负载
    about: Stateless serverless container workload.
    about_zh: 无状态的Serverless容器工作负载。
    icon: cube-outline
    keywords: serverless kubernetes k8s stateless workload app 工作负载
    stem: deployment
    subtitle: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
    inside: {CCI.Namespace: namespace}
    outputs: [refID, refName]
    partial: [relations]
    properties:
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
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
              spec:
                containers:
                  - name: $name
                    image: unset
                    resources:
                      requests: {cpu: 500m, memory: 1Gi}
                      limits: {cpu: 500m, memory: 1Gi}
        about: Kubernetes manifest of the Deployment.
        about_zh: Deployment的Kubernetes清单。
        note: An input that feeds spec.replicas must be declared as integer. Prefer public images, and keep metadata.name and metadata.labels when updating.
        note_zh: 用于spec.replicas的输入参数须声明为integer。建议使用公开镜像，更新时不要修改metadata.name和metadata.labels。

  CCI.Service:
    name: CCI Service
    name_zh: CCI服务
    about: Kubernetes Service, one stable address in front of serverless containers.
    about_zh: Kubernetes Service，为Serverless容器提供一个固定的访问地址。
    icon: transit-connection-variant
    keywords: serverless kubernetes k8s svc
    stem: service
    subtitle:
      - '{k8sManifest.spec.ports.0.protocol}:{k8sManifest.spec.ports.0.port}'
      - ':{k8sManifest.spec.ports.0.port}'
      - '{k8sManifest.spec.type}'
    inside: {CCI.Namespace: namespace}
    outputs: [refID, refName]
    properties:
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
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
        note: Keep metadata.name and metadata.labels when updating.
        note_zh: 更新时不要修改metadata.name和metadata.labels。

  CCI.Ingress:
    name: CCI Ingress
    name_zh: CCI路由
    about: Kubernetes Ingress, which routes HTTP traffic to serverless container services.
    about_zh: Kubernetes Ingress，将HTTP流量路由到Serverless容器的服务。
    icon: routes
    keywords: serverless kubernetes k8s http route
    stem: ingress
    subtitle: '{k8sManifest.spec.rules.0.host}'
    inside: {CCI.Namespace: namespace}
    outputs: [refName]
    properties:
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
        note: Must name an existing namespace.
        note_zh: 须为已存在的命名空间。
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

  CCI.Job:
    name: CCI Job
    name_zh: CCI任务
    about: Serverless container task that runs once.
    about_zh: 只运行一次的Serverless容器任务。
    icon: play-box-outline
    keywords: serverless kubernetes k8s task
    stem: job
    subtitle: '{k8sManifest.spec.template.spec.containers.0.image}'
    inside: {CCI.Namespace: namespace}
    outputs: [refID, refName]
    properties:
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: batch/v1
          kind: Job
          metadata: {name: $name}
          spec:
            template:
              spec:
                restartPolicy: Never
                containers:
                  - name: $name
                    image: unset
                    resources:
                      requests: {cpu: 500m, memory: 1Gi}
                      limits: {cpu: 500m, memory: 1Gi}
        about: Kubernetes manifest of the Job.
        about_zh: Job的Kubernetes清单。
        note: Must not be empty. Prefer public images, and keep metadata.name and metadata.labels when updating.
        note_zh: 不能为空。建议使用公开镜像，更新时不要修改metadata.name和metadata.labels。

  CCI.StatefulSet:
    name: CCI StatefulSet
    name_zh: CCI有状态负载
    about: Stateful serverless container workload.
    about_zh: 有状态的Serverless容器工作负载。
    icon: cube
    keywords: serverless kubernetes k8s stateful workload 工作负载
    stem: statefulset
    subtitle: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
    inside: {CCI.Namespace: namespace}
    outputs: [refName, refLabelsApp]
    properties:
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
        note: Must name an existing namespace.
        note_zh: 须为已存在的命名空间。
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
              spec:
                containers:
                  - name: $name
                    image: unset
                    resources:
                      requests: {cpu: 500m, memory: 1Gi}
                      limits: {cpu: 500m, memory: 1Gi}
        about: Kubernetes manifest of the StatefulSet.
        about_zh: StatefulSet的Kubernetes清单。
        note: Must not be empty. An input that feeds spec.replicas must be declared as integer. Prefer public images, and keep metadata.name and metadata.labels when updating.
        note_zh: 不能为空。用于spec.replicas的输入参数须声明为integer。建议使用公开镜像，更新时不要修改metadata.name和metadata.labels。

  CCI.ConfigMap:
    name: CCI ConfigMap
    name_zh: CCI配置项
    about: Key-value settings stored in a serverless container namespace.
    about_zh: 保存在Serverless容器命名空间中的键值配置。
    icon: file-cog-outline
    keywords: serverless kubernetes k8s settings configuration
    stem: config
    inside: {CCI.Namespace: namespace}
    outputs: [refName]
    partial: [relations]
    properties:
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
        note: Must name an existing namespace.
        note_zh: 须为已存在的命名空间。
      k8sManifest:
        type: dict
        required: true
        start: {apiVersion: v1, kind: ConfigMap, metadata: {name: $name}, data: {}}
        about: Kubernetes manifest of the ConfigMap.
        about_zh: ConfigMap的Kubernetes清单。
        note: Keep metadata.name and metadata.labels when updating.
        note_zh: 更新时不要修改metadata.name和metadata.labels。

  CCI.Secret:
    name: CCI Secret
    name_zh: CCI密钥
    about: Sensitive values stored in a serverless container namespace.
    about_zh: 保存在Serverless容器命名空间中的敏感数据。
    icon: file-lock-outline
    keywords: serverless kubernetes k8s password credential
    stem: secret
    inside: {CCI.Namespace: namespace}
    outputs: [refName]
    properties:
      name:
        type: string
        default: ''
        constraints: {min_length: 3, max_length: 25, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the secret.
        about_zh: 密钥名称。
        note: Cannot be changed later. A length of 4 to 24 is safest.
        note_zh: 创建后不能修改。长度为4到24个字符最为稳妥。
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
        note: Must name an existing namespace.
        note_zh: 须为已存在的命名空间。
      type:
        type: string
        required: true
        default: Opaque
        about: Kind of secret.
        about_zh: 密钥类型。
      data:
        type: dict
        required: true
        about: The keys and their string values.
        about_zh: 各个键及其字符串值。
      k8sManifest:
        type: dict
        required: true
        start: {}
        about: Kubernetes manifest of the Secret.
        about_zh: Secret的Kubernetes清单。
        note: When given, it replaces the other settings; to use those, leave it as an empty mapping. Keep metadata.name and metadata.labels when updating.
        note_zh: 填写后将取代其他配置；若要使用其他配置，请保留为空映射。更新时不要修改metadata.name和metadata.labels。

  CCI.Storage.EVS:
    name: CCI disk volume
    name_zh: CCI云硬盘存储卷
    about: Volume claim for serverless containers, backed by a block disk.
    about_zh: Serverless容器使用的、基于云硬盘的存储卷声明。
    icon: harddisk-plus
    keywords: serverless kubernetes k8s pvc claim block
    stem: pvc
    subtitle: '{size} GB'
    inside: {CCI.Namespace: namespace}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
        about_zh: 存储卷声明的名称。
        note: Unique within the namespace.
        note_zh: 在命名空间内唯一。
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
      size:
        type: integer
        required: true
        default: 10
        constraints: {in_range: [1, 1024]}
        about: Capacity in GB.
        about_zh: 容量，单位为GB。
      diskType:
        type: HuaweiCloud.CCI.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Disk speed class.
        about_zh: 磁盘的性能类型。
      accessMode:
        type: string
        required: true
        default: ReadWriteMany
        constraints: {valid_values: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany]}
        about: How pods may mount the volume.
        about_zh: Pod挂载存储卷的访问模式。
      storageClass:
        type: string
        default: sata
        start: SSD
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Older way to give the disk class.
        about_zh: 指定磁盘类型的旧方式。
        note: Deprecated; use diskType. Lower-case values, such as the default, are also seen.
        note_zh: 已废弃，请使用diskType。也有小写取值的用法，例如默认值。
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.
        about_zh: 存储卷声明的Kubernetes清单。
        note: When given, it replaces the other settings. Must be a valid Kubernetes object.
        note_zh: 填写后将取代其他配置。须为有效的Kubernetes对象。

  CCI.Storage.SFS:
    name: CCI file volume
    name_zh: CCI文件存储卷
    about: Volume claim for serverless containers, backed by a shared file system.
    about_zh: Serverless容器使用的、基于共享文件系统的存储卷声明。
    icon: folder-multiple-outline
    keywords: serverless kubernetes k8s pvc claim nfs
    stem: pvc
    inside: {CCI.Namespace: namespace}
    outputs: [refID, refName, status]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
        about_zh: 存储卷声明的名称。
        note: Unique within the namespace.
        note_zh: 在命名空间内唯一。
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
        about_zh: 所属的CCI命名空间。
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.
        about_zh: 存储卷声明的Kubernetes清单。
        note: When given, it replaces the other settings. Must be a valid Kubernetes object.
        note_zh: 填写后将取代其他配置。须为有效的Kubernetes对象。

datatypes:
  CCI.Network:
    properties:
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: VPC of the network.
        about_zh: 网络所在的VPC。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [link]
        about: Subnet, given by its network ID.
        about_zh: 子网，以其网络ID指定。
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        link: [VPC.SecurityGroup]
        uncertain: [link]
        about: Security group that governs traffic in the namespace.
        about_zh: 控制命名空间内流量的安全组。
        note: Best modelled on kubernetes.io-default-sg. Allow TCP and UDP if services are used.
        note_zh: 建议参照kubernetes.io-default-sg配置。如使用服务，请放通TCP和UDP。
      availableZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the subnet.
        about_zh: 子网所在的可用区。
        note: Only zones in CN North-Beijing1, CN North-Beijing4 and CN East-Shanghai1 are supported.
        note_zh: 仅支持华北-北京一、华北-北京四和华东-上海一的可用区。
      networkType:
        type: string
        required: true
        start: underlay_neutron
        constraints: {valid_values: [underlay_neutron]}
        about: Network model.
        about_zh: 网络模型。
