tosca_definitions_version: huaweicloud_tosca_version_1_0
description: 'CCE 集群：带工作节点的 Kubernetes 集群，运行一个 Web 应用##CCE cluster: Kubernetes with worker nodes, running a web application'

inputs:
  zone:
    type: HuaweiCloud.ECS.AvailabilityZone.Name
    label: 集群##Cluster
    description: 可用区，例如 cn-north-4a##Availability zone, such as cn-north-4a
  node-flavor:
    type: string
    label: 集群##Cluster
    description: 工作节点的规格##Size of a worker node
    default: s6.xlarge.2
  node-count:
    type: integer
    label: 集群##Cluster
    description: 工作节点数量##Number of worker nodes
    default: 2
    constraints: {in_range: [1, 50]}
  key-pair:
    type: HuaweiCloud.ECS.KeyPair.Name
    label: 集群##Cluster
    description: 用于登录的已有密钥对##An existing key pair to log in with
  dns:
    type: ip
    label: 网络##Network
    description: 所在区域的内网 DNS 服务器##The private DNS server of the region
    default: 100.125.1.250
  app-image:
    type: string
    label: 应用##Application
    description: 容器镜像##Container image
    default: nginx:stable
  replicas:
    type: integer
    label: 应用##Application
    description: Pod 数量##Number of pods
    default: 2
    constraints: {in_range: [1, 20]}

node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: cce-cluster
      cidr: 192.168.0.0/16

  subnet:
    type: HuaweiCloud.VPC.Subnet
    properties:
      name: subnet
      vpcId: {get_reference: vpc}
      cidr: 192.168.1.0/24
      gateway: 192.168.1.1
      dhcpEnable: true
      primaryDns: {get_input: dns}
    requirements:
      - vpcId: {node: vpc}

  # The nodes pull images through NAT.
  nat:
    type: HuaweiCloud.NAT.Instance
    properties:
      name: nat
      flavor: small
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: subnet}
    requirements:
      - vpcId: {node: vpc}
      - subnetId: {node: subnet}

  nat-ip:
    type: HuaweiCloud.VPC.EIP
    properties:
      publicIP: {type: 5_bgp}
      bandwidth: {name: nat-ip, shareType: PER, size: 10, chargeMode: traffic}

  outbound:
    type: HuaweiCloud.NAT.SNatRule
    properties:
      natGatewayId: {get_reference: nat}
      subnetId: {get_reference: subnet}
      floatingIpId: {get_attribute: [nat-ip, refID]}
    requirements:
      - natGatewayId: {node: nat}
      - subnetId: {node: subnet}
      - floatingIpId: {node: nat-ip}

  cluster:
    type: HuaweiCloud.CCE.Cluster
    properties:
      name: cluster
      flavor: cce.s1.small # one master, up to 50 nodes
      type: VirtualMachine
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: subnet}
      networkMode: overlay_l2
      containerNetworkCIDR: 172.16.0.0/16 # must not overlap the VPC
    requirements:
      - vpcId: {node: vpc}
      - subnetId: {node: subnet}

  workers:
    type: HuaweiCloud.CCE.NodePool
    properties:
      name: workers
      clusterId: {get_reference: cluster}
      flavor: {get_input: node-flavor}
      instances: {get_input: node-count}
      availabilityZone: {get_input: zone}
      os: EulerOS 2.9
      sshKeyName: {get_input: key-pair}
      rootVolume: {volumeType: SSD, size: 50}
      dataVolumes:
        - {volumeType: SSD, size: 100} # holds the container images
    requirements:
      - clusterId: {node: cluster}
      - dependency: {node: outbound}

  # Workloads. The Terraform export leaves these out: apply them with kubectl or Helm.

  settings:
    type: HuaweiCloud.CCE.ConfigMap
    properties:
      name: settings
      clusterId: {get_reference: cluster}
      namespace: default
      data:
        LOG_LEVEL: info
    requirements:
      - clusterId: {node: cluster}

  # Waits for the nodes that it runs on, and for its settings.
  web:
    type: HuaweiCloud.CCE.Deployment
    properties:
      clusterId: {get_reference: cluster}
      namespace: default
      k8sManifest:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: {get_input: replicas}
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
                - name: web
                  image: {get_input: app-image}
                  ports:
                    - containerPort: 80
                  envFrom:
                    - configMapRef: {name: settings}
                  resources:
                    requests: {cpu: 250m, memory: 256Mi}
                    limits: {cpu: 500m, memory: 512Mi}
    requirements:
      - clusterId: {node: cluster}
      - dependency: {node: workers}
      - dependency: {node: settings}

  # Answers inside the VPC, on port 30080 of every node.
  web-service:
    type: HuaweiCloud.CCE.Service
    properties:
      clusterId: {get_reference: cluster}
      namespace: default
      k8sManifest:
        apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec:
          type: NodePort
          selector: {app: web}
          ports:
            - {protocol: TCP, port: 80, targetPort: 80, nodePort: 30080}
    requirements:
      - clusterId: {node: cluster}
      - dependency: {node: web}

outputs:
  cluster-id:
    description: 集群 ID##ID of the cluster
    value: {get_attribute: [cluster, refID]}
