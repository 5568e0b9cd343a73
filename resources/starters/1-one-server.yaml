tosca_definitions_version: huaweicloud_tosca_version_1_0
description: '单台服务器：一台带公网地址的 Web 服务器，位于独立的网络中##One server: a web server with a public address, in a network of its own'

inputs:
  zone:
    type: HuaweiCloud.ECS.AvailabilityZone.Name
    label: 服务器##Server
    description: 可用区，例如 cn-north-4a##Availability zone, such as cn-north-4a
  image:
    type: HuaweiCloud.ECS.Image.Id
    label: 服务器##Server
    description: Linux 镜像的 ID##ID of a Linux image
  flavor:
    type: string
    label: 服务器##Server
    description: CPU 和内存规格##CPU and memory size
    default: s6.large.2
  key-pair:
    type: HuaweiCloud.ECS.KeyPair.Name
    label: 服务器##Server
    description: 用于登录的已有密钥对##An existing key pair to log in with
  admin-cidr:
    type: string
    label: 网络##Network
    description: 允许 SSH 登录的地址段，例如 203.0.113.0/24##Addresses that may log in by SSH, such as 203.0.113.0/24
  dns:
    type: ip
    label: 网络##Network
    description: 所在区域的内网 DNS 服务器##The private DNS server of the region
    default: 100.125.1.250

node_templates:
  # A link is written twice: the property carries the value, and the requirement sets the order.
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: one-server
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

  # Nothing comes in unless a rule allows it.
  web-group:
    type: HuaweiCloud.VPC.SecurityGroup
    properties:
      name: web-group

  allow-http:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: web-group}
      direction: ingress
      protocol: TCP
      minPort: 80
      maxPort: 80
      remoteIpPrefix: 0.0.0.0/0
    requirements:
      - securityGroupId: {node: web-group}

  # SSH is open to the administrators' addresses only.
  allow-ssh:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: web-group}
      direction: ingress
      protocol: TCP
      minPort: 22
      maxPort: 22
      remoteIpPrefix: {get_input: admin-cidr}
    requirements:
      - securityGroupId: {node: web-group}

  # An element of its own, so that the address outlives a rebuilt server.
  public-ip:
    type: HuaweiCloud.VPC.EIP
    properties:
      publicIP: {type: 5_bgp}
      bandwidth: {name: public-ip, shareType: PER, size: 5, chargeMode: traffic}

  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: web
      flavor: {get_input: flavor}
      imageId: {get_input: image}
      availabilityZone: {get_input: zone}
      sshKeyName: {get_input: key-pair}
      vpcId: {get_reference: vpc}
      nics:
        - subnetId: {get_reference: subnet}
      securityGroups:
        - id: {get_reference: web-group}
      rootVolume: {volumeType: SSD, size: 40}
      publicIP:
        id: {get_reference: public-ip}
      # Runs once, at first boot.
      userData:
        base64_encode: |
          #!/bin/sh
          yum install -y nginx || (apt-get update && apt-get install -y nginx)
          systemctl enable --now nginx
    requirements:
      - vpcId: {node: vpc}
      - nics.subnetId: {node: subnet}
      - securityGroups.id: {node: web-group}
      - publicIP.id: {node: public-ip}

outputs:
  address:
    description: 网站地址##Address of the site
    value:
      concat: ['http://', {get_attribute: [public-ip, refIP]}]
