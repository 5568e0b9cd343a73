service: {name: Cloud Container Instance, name_zh: 云容器实例, category: container}

elements:
  CCI.Namespace:
    name: CCI namespace
    name_zh: CCI命名空间
    about: Namespace for serverless containers, tied to one VPC subnet.
    shape: container
    icon: select-group
    keywords: serverless kubernetes k8s
    stem: namespace
    fact: '{flavor}'
    inside: {VPC.VPC: network.vpcId}
    outputs: [refName]
    properties:
      name:
        type: string
        constraints: {min_length: 3, max_length: 25, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the namespace.
      flavor:
        type: string
        required: true
        default: general-computing
        constraints: {valid_values: [gpu-accelerated, general-computing]}
        about: Kind of compute behind the namespace.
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

  CCI.Deployment:
    name: CCI Deployment
    name_zh: CCI无状态负载
    about: Stateless serverless container workload.
    icon: cube-outline
    keywords: serverless kubernetes k8s stateless workload app 工作负载
    stem: deployment
    fact: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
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

  CCI.Service:
    name: CCI Service
    name_zh: CCI服务
    about: Kubernetes Service, one stable address in front of serverless containers.
    icon: transit-connection-variant
    keywords: serverless kubernetes k8s svc
    stem: service
    fact:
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
      k8sManifest:
        type: dict
        required: true
        start:
          apiVersion: v1
          kind: Service
          metadata: {name: $name}
          spec: {selector: {app: unset}, ports: [{protocol: TCP, port: 80, targetPort: 80}]}
        about: Kubernetes manifest of the Service.

  CCI.Ingress:
    name: CCI Ingress
    name_zh: CCI路由
    about: Kubernetes Ingress, which routes HTTP traffic to serverless container services.
    icon: routes
    keywords: serverless kubernetes k8s http route
    stem: ingress
    fact: '{k8sManifest.spec.rules.0.host}'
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

  CCI.Job:
    name: CCI Job
    name_zh: CCI任务
    about: Serverless container task that runs once.
    icon: play-box-outline
    keywords: serverless kubernetes k8s task
    stem: job
    fact: '{k8sManifest.spec.template.spec.containers.0.image}'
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

  CCI.StatefulSet:
    name: CCI StatefulSet
    name_zh: CCI有状态负载
    about: Stateful serverless container workload.
    icon: cube
    keywords: serverless kubernetes k8s stateful workload 工作负载
    stem: statefulset
    fact: ['×{k8sManifest.spec.replicas>1}', '{k8sManifest.spec.template.spec.containers.0.image}']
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

  CCI.ConfigMap:
    name: CCI ConfigMap
    name_zh: CCI配置项
    about: Key-value settings stored in a serverless container namespace.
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
      k8sManifest:
        type: dict
        required: true
        start: {apiVersion: v1, kind: ConfigMap, metadata: {name: $name}, data: {}}
        about: Kubernetes manifest of the ConfigMap.

  CCI.Secret:
    name: CCI Secret
    name_zh: CCI密钥
    about: Sensitive values stored in a serverless container namespace.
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
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
      type:
        type: string
        required: true
        default: Opaque
        about: Kind of secret.
      data:
        type: dict
        required: true
        about: The keys and their string values.
      k8sManifest:
        type: dict
        required: true
        start: {}
        about: Kubernetes manifest of the Secret.

  CCI.Storage.EVS:
    name: CCI disk volume
    name_zh: CCI云硬盘存储卷
    about: Volume claim for serverless containers, backed by a block disk.
    icon: harddisk-plus
    keywords: serverless kubernetes k8s pvc claim block
    stem: pvc
    fact: '{size} GB'
    inside: {CCI.Namespace: namespace}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 24, regex: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)'}
        about: Name of the volume claim.
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
      size:
        type: integer
        required: true
        default: 10
        constraints: {in_range: [1, 1024]}
        about: Capacity in GB.
      diskType:
        type: HuaweiCloud.CCI.Volume.Type.Name
        required: true
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Disk speed class.
      accessMode:
        type: string
        required: true
        default: ReadWriteMany
        constraints: {valid_values: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany]}
        about: How pods may mount the volume.
      storageClass:
        type: string
        default: sata
        start: SATA
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Older way to give the disk class.
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.

  CCI.Storage.SFS:
    name: CCI file volume
    name_zh: CCI文件存储卷
    about: Volume claim for serverless containers, backed by a shared file system.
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
      namespace:
        type: HuaweiCloud.CCI.Namespace.Name
        required: true
        constraints: {max_length: 63, regex: '^[a-z][a-z0-9-]*$'}
        link: [CCI.Namespace]
        by: refName
        uncertain: [link]
        about: CCI namespace that holds it.
      k8sManifest:
        type: dict
        about: Kubernetes manifest of the volume claim.

datatypes:
  CCI.Network:
    properties:
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: VPC of the network.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [link]
        about: Subnet, given by its network ID.
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        link: [VPC.SecurityGroup]
        uncertain: [link]
        about: Security group that governs traffic in the namespace.
      availableZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the subnet.
      networkType:
        type: string
        required: true
        start: underlay_neutron
        constraints: {valid_values: [underlay_neutron]}
        about: Network model.
