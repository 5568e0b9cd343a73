# Every type that the export maps, and between them every property.
tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs:
  password: {}
  certificate: {type: secret}
node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: main
      cidr: 10.0.0.0/16
  lan:
    type: HuaweiCloud.VPC.Subnet
    properties:
      name: lan
      vpcId: {get_reference: vpc}
      cidr: 10.0.1.0/24
      gateway: 10.0.1.1
      dhcpEnable: false
      availabilityZone: az-a
      primaryDns: 10.0.0.2
      secondaryDns: 10.0.0.3
      dnsList: [10.0.0.2, 10.0.0.3, 10.0.0.4]
  group:
    type: HuaweiCloud.VPC.SecurityGroup
    properties:
      name: web
  from-host:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: group}
      direction: egress
      protocol: TCP
      minPort: 80
      maxPort: 90
      remoteIpPrefix: 10.1.1.1
      ethertype: IPv4
  from-group:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: group}
      remoteSecurityGroupId: {get_reference: group}
  address:
    type: HuaweiCloud.VPC.EIP
    properties:
      publicIP: {type: 5_bgp, ipAddress: 203.0.113.7}
      bandwidth: {name: line, shareType: PER, size: 5, chargeMode: traffic}
  nat-address:
    type: HuaweiCloud.VPC.EIP
  addresses:
    type: HuaweiCloud.VPC.EIP
    properties:
      instances: 2
      bandwidth: {shareType: WHOLE, id: 11111111-0000-0000-0000-000000000000, productId: 22222222-0000-0000-0000-000000000000}
  vip:
    type: HuaweiCloud.VPC.VIP
    properties:
      subnetId: {get_reference: lan}
      ipAddress: 10.0.1.9
  acl:
    type: HuaweiCloud.VPC.FirewallGroup
    properties:
      name: guard
      subnetId: [{get_reference: lan}]
      ingressFirewallPolicyId: {get_reference: inbound}
      egressFirewallPolicyId: {get_reference: outbound}
      adminStateUp: false
      description: Guards
  inbound:
    type: HuaweiCloud.VPC.FirewallPolicy.Ingress
    properties:
      name: in
      firewallRulesIds: [{get_reference: allow}, {get_reference: idle}, {get_reference: deny}]
      audited: true
      description: In
  outbound:
    type: HuaweiCloud.VPC.FirewallPolicy.Egress
    properties:
      name: out
      firewallRulesIds: [{get_reference: deny}]
      audited: true
      description: Out
  allow:
    type: HuaweiCloud.VPC.FirewallRule
    properties:
      name: ssh
      action: ALLOW
      protocol: UDP
      sourceIpAddr: 10.1.0.0/16
      sourcePort: '20:22'
      destIpAddr: 10.0.1.0/24
      destPort: 22
      ipVersion: 4
      enable: true
      description: Lets in
  idle:
    type: HuaweiCloud.VPC.FirewallRule
    properties:
      action: ALLOW
      enable: false
  deny:
    type: HuaweiCloud.VPC.FirewallRule
  service:
    type: HuaweiCloud.VPCEndpoint.EndpointService
    properties:
      vpcId: {get_reference: vpc}
      serverType: LB
      portId: 33333333-0000-0000-0000-000000000000
      ports: [{protocol: UDP, clientPort: 53, serverPort: 5353}, {clientPort: 80, serverPort: 8080}]
      serviceType: interface
      approvalEnabled: false
      dnsNames: [a.example.com]
  endpoint:
    type: HuaweiCloud.VPCEndpoint.Endpoint
    properties:
      endpointServiceId: {get_reference: service}
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      enableDns: false
  nat:
    type: HuaweiCloud.NAT.Instance
    properties:
      name: nat
      flavor: large
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      description: Way out
  snat:
    type: HuaweiCloud.NAT.SNatRule
    properties:
      natGatewayId: {get_reference: nat}
      subnetId: {get_reference: lan}
      floatingIpId: {get_attribute: [nat-address, refID]}
  balancer:
    type: HuaweiCloud.ULB.LoadBalancer
    properties:
      name: front
      subnetId: {get_attribute: [lan, neutron_subnet_id]}
      vipAddress: 10.0.1.10
      publicIpId: eip-1
      description: Front
  listener:
    type: HuaweiCloud.ULB.Listener
    properties:
      name: http
      loadBalancerId: {get_reference: balancer}
      protocol: HTTP
      port: 80
      connectionLimit: 100
      description: Plain
  pool:
    type: HuaweiCloud.ULB.Pool
    properties:
      name: web
      listenerId: {get_reference: listener}
      protocol: HTTP
      lbAlgorithm: LEAST_CONNECTIONS
      sessionPersistence: {type: SOURCE_IP}
  by-id:
    type: HuaweiCloud.ULB.Member
    properties:
      poolId: {get_reference: pool}
      serverId: {get_attribute: [servers, refID]}
      port: 8080
      subnetId: {get_attribute: [lan, neutron_subnet_id]}
      weight: 5
  by-address:
    type: HuaweiCloud.ULB.Member
    properties:
      poolId: {get_reference: pool}
      address: [10.0.1.21, 10.0.1.22]
      port: 81
      subnetId: {get_attribute: [lan, neutron_subnet_id]}
  health:
    type: HuaweiCloud.ULB.Healthmonitor
    properties:
      name: probe
      poolId: {get_reference: pool}
      type: HTTP
      monitorPort: 8081
      delay: 20
      timeout: 4
      maxRetries: 2
      urlPath: /up
      httpMethod: HEAD
      expectedCode: '204'
  key:
    type: HuaweiCloud.ECS.KeyPair
    properties:
      name: my-key
      bucketName: {get_reference: bucket}
  spread:
    type: HuaweiCloud.ECS.ServerGroup
    properties:
      name: apart
      policies: anti-affinity
  servers:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: web
      flavor: s6.large.2
      imageId: 44444444-0000-0000-0000-000000000000
      instances: 2
      availabilityZone: az-a
      vpcId: {get_reference: vpc}
      nics: [{subnetId: {get_reference: lan}}]
      securityGroups: [{id: 55555555-0000-0000-0000-000000000000}]
      publicIP:
        eip:
          ipType: 5_bgp
          ipProductId: 22222222-0000-0000-0000-000000000000
          bandwidth: {name: own, shareType: PER, size: 3, productId: 22222222-0000-0000-0000-000000000000}
      rootVolume: {volumeType: SSD, size: 60}
      dataVolumes: [{volumeType: SSD, size: 100, multiAttach: true, 'hw:passthrough': 'true'}]
      mountedVolumes: [{volumeId: {get_reference: shared-disk}, mountPath: /dev/sdc}]
      sshKeyName: {get_reference: key}
      serverGroupId: {get_reference: spread}
      userData: {base64_encode: hello}
      serverTags: [{key: team, value: shop}, {key: cost centre, value: ''}]
  server:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: one
      flavor: s6.small.1
      imageId: 44444444-0000-0000-0000-000000000000
      availabilityZone: az-a
      vpcId: {get_reference: vpc}
      nics:
        - subnetId: {get_reference: lan}
          ipAddress: 10.0.1.30
          ipCheck: false
          portSecurityEnabled: false
          allowedAddressPairs: {ip_address: 10.0.1.9}
      publicIP: {id: 66666666-0000-0000-0000-000000000000}
      adminPwd: {get_input: password}
      mountedVolumes: [{volumeId: {get_reference: disk}, mountPath: /dev/sdb}]
  sharer:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: two
      flavor: s6.small.1
      imageId: 44444444-0000-0000-0000-000000000000
      availabilityZone: az-a
      vpcId: {get_reference: vpc}
      nics: [{subnetId: {get_reference: lan}}]
      publicIP: {eip: {ipType: 5_sbgp, bandwidth: {shareType: WHOLE, id: 11111111-0000-0000-0000-000000000000, chargeMode: traffic}}}
  disk:
    type: HuaweiCloud.EVS.NonSharedVolume
    properties:
      name: data
      size: 20
      volumeType: SAS
      availabilityZone: az-a
      passthrough: 'true'
      image: 44444444-0000-0000-0000-000000000000
      description: Data
  from-snapshot:
    type: HuaweiCloud.EVS.NonSharedVolume
    properties:
      volumeType: SAS
      availabilityZone: az-a
      snapshotId: snap
  from-backup:
    type: HuaweiCloud.EVS.NonSharedVolume
    properties:
      volumeType: SAS
      availabilityZone: az-a
      backupId: 77777777-0000-0000-0000-000000000000
  shared-disk:
    type: HuaweiCloud.EVS.SharedVolume
    properties:
      name: both
      size: 30
      volumeType: SSD
      availabilityZone: az-a
      passthrough: 'false'
      snapshotId: snap
      description: Shared
  shared-backup:
    type: HuaweiCloud.EVS.SharedVolume
    properties:
      volumeType: SSD
      availabilityZone: az-a
      backupId: 77777777-0000-0000-0000-000000000000
  bucket:
    type: HuaweiCloud.OBS.Bucket
    properties:
      name: my-files
      acl: public-read
      location: cn-north-1
  share:
    type: HuaweiCloud.SFS.FileSystem
    properties:
      name: home
      size: 10
      vpcId: 88888888-0000-0000-0000-000000000000
      availabilityZone: az-a
      accessLevel: ro
      description: Homes
  mysql:
    type: HuaweiCloud.RDS.MySQL
    properties:
      name: orders
      dataStore: {dbtype: MySQL, version: 8.0}
      flavor: rds.mysql.n1.large.2.ha
      volume: {volumetype: CLOUDSSD, size: 200}
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      securityGroupId: {get_reference: group}
      availabilityZone: az-a
      HA: {enable: 'true', replicationMode: semisync}
      slaveAvailabilityZone: az-b
      dbRootPassword: {get_input: password}
      dbPort: 3307
      backupStrategy: {startTime: '23:00', endTime: '00:00', keepDays: 7}
      dataBase: {name: shop, characterSet: utf8, collate: utf8_bin}
      dbUser: {name: clerk, userPassword: {get_input: password}}
      paramsGroupId: params
      timeZone: UTC+08:00
  postgres:
    type: HuaweiCloud.RDS.PostgreSQL
    properties:
      name: ledger
      dataStore: {dbtype: PostgreSQL, version: 11}
      flavor: rds.pg.n1.large.2
      volume: {volumetype: ULTRAHIGH, size: 40}
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      securityGroupId: {get_reference: group}
      availabilityZone: az-a
      HA: {enable: 'false', replicationMode: async}
      slaveAvailabilityZone: az-b
      dbRootPassword: {get_input: password}
      dbPort: 5433
      backupStrategy: {startTime: '01:15', endTime: '02:15', keepDays: 0}
      paramsGroupId: params
  reports:
    type: HuaweiCloud.RDS.MySQL.DataBase
    properties:
      instanceId: {get_reference: mysql}
      dataBase: {name: reports, characterSet: gbk, collate: gbk_bin}
  analyst:
    type: HuaweiCloud.RDS.MySQL.User
    properties:
      instanceId: {get_reference: mysql}
      dbUser: {name: analyst, userPassword: {get_input: password}, userDatabase: [{name: {get_reference: reports}}]}
  redis:
    type: HuaweiCloud.DCS.Redis
    properties:
      name: cache
      instanceMode: HA
      capacity: 0.5
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      securityGroupId: {get_reference: group}
      availablityZone1: az-a
      availablityZone2: az-b
      password: {get_input: password}
      instanceBackupPolicy:
        backupType: auto
        saveDays: 3
        extendParam: {periodType: weekly, backupAt: ['1', '7'], beginAt: '23'}
      maintainBegin: '02:00:00'
      maintainEnd: '06:00:00'
      description: Cache
  mongo:
    type: HuaweiCloud.DDS.CommunityReplicaSetOrSingle
    properties:
      name: documents
      mode: Single
      dataStore: {dbtype: DDS-Community, version: '4.0', storageEngine: wiredTiger}
      flavor: {nodeOneset: {nodeType: single, specCode: dds.small, storage: ULTRAHIGH, size: 20, num: 1}}
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      securityGroupId: {get_reference: group}
      availabilityZone: az-a
      dbRootPassword: {get_input: password}
      backupStrategy: {startTime: '03:00', endTime: '04:00', keepDays: 9}
  topic:
    type: HuaweiCloud.SMN.Topic
    properties:
      name: news
      displayName: News
  reader:
    type: HuaweiCloud.SMN.Subscription
    properties:
      topicUrn: {get_attribute: [topic, topicUrn]}
      protocol: https
      endpoint: 'https://example.com/hook'
      remark: hook
  function:
    type: HuaweiCloud.FGS.Function
    properties:
      name: work
      runtime: Python3.6
      handler: main.run
      codeType: inline
      code: pass
      dependencyPkg: 'https://example.com/lib.zip'
      memorySize: 512
      timeout: 9
      environment: {variables: {LEVEL: 3}}
      role: {get_reference: agency}
      vpcConfig: {subnetIds: [{get_attribute: [lan, refID]}], vpcSecurityGroupIds: [{get_attribute: [group, refID]}]}
      description: Works
  packaged:
    type: HuaweiCloud.FGS.Function
    properties:
      runtime: Java8
      codeType: obs
      codeUrl: 'https://example.com/code.zip'
  on-call:
    type: HuaweiCloud.FGS.ApigEventMap
    properties:
      name: call
      funcId: {get_reference: function}
      apigroup_id: {get_reference: apis}
      sl_domain: {get_attribute: [apis, slDomain]}
      protocol: HTTP
      auth: APP
      timeout: 900
      env_name: RELEASE
      env_id: DEFAULT_ENVIRONMENT_RELEASE_ID
  on-time:
    type: HuaweiCloud.FGS.TimerEventMap
    properties:
      name: tick
      funcId: {get_reference: function}
      schedule_type: Cron
      schedule: '@every 30m'
      trigger_status: ACTIVE
      user_event: hello
  on-file:
    type: HuaweiCloud.FGS.ObsEventMap
    properties:
      funcId: {get_reference: function}
      bucketName: {get_reference: bucket}
      eventType: ['ObjectCreated:Put', 'ObjectRemoved:*']
      filter: {object: {filterRules: [{name: suffix, value: .jpg}, {name: prefix, value: in/}]}}
  on-news:
    type: HuaweiCloud.FGS.SmnEventMap
    properties:
      funcId: {get_reference: function}
      topicName: old-news
      remark: mine
  on-queue:
    type: HuaweiCloud.FGS.DmsEventMap
    properties:
      funcId: {get_reference: function}
      queueId: queue
      consumerGroupId: readers
      pollingInterval: 5
  on-stream:
    type: HuaweiCloud.FGS.DisEventMap
    properties:
      funcId: {get_reference: function}
      streamName: clicks
      shardIteratorType: LATEST
      pollingInterval: 6
      batchSize: 7
  on-log:
    type: HuaweiCloud.FGS.LtsEventMap
    properties:
      funcId: {get_reference: function}
      groupName: logs
      groupId: g1
      topicName: errors
      topicId: t1
  on-audit:
    type: HuaweiCloud.FGS.CtsEventMap
    properties:
      name: audit
      funcId: {get_reference: function}
      operations: {ECS: [createServer]}
  apis:
    type: HuaweiCloud.APIG.ApiGroup
    properties:
      name: apis
      remark: All
  limit:
    type: HuaweiCloud.APIG.Throttle
    properties:
      name: limit
      apiCallLimits: 9
      timeInterval: 1
  proxy:
    type: HuaweiCloud.APIG.API
    properties:
      name: proxy
      groupId: {get_reference: apis}
      reqProtocol: BOTH
      reqMethod: POST
      reqUri: /in
      matchMode: SWA
      authType: APP
      cors: true
      backendType: HTTP
      backendApi: {reqProtocol: HTTPS, reqMethod: PUT, urlDomain: example.com, reqUri: /out, timeout: 70, remark: Far}
      strategyId: {get_attribute: [limit, refID]}
      remark: Passes on
  runner:
    type: HuaweiCloud.APIG.API
    properties:
      name: runner
      groupId: {get_reference: apis}
      reqUri: /run
      backendType: FUNCTION
      funcInfo: {functionUrn: {get_attribute: [function, refID]}, invocationType: async, version: v1, timeout: 80, remark: Near}
  mock:
    type: HuaweiCloud.APIG.API
    properties:
      name: mock
      groupId: {get_reference: apis}
      reqUri: /mock
      backendType: MOCK
      mockInfo: {resultContent: fine}
  agency:
    type: HuaweiCloud.IAM.Agency
    properties:
      name: helper
      trustDomainName: partner
      roles: [{roleId: 'r1,r2'}, {roleId: r3, projectId: p1}]
      description: Trusts
  admins:
    type: HuaweiCloud.IAM.UserGroup
    properties:
      name: admins
      roles: [{roleId: 'r1, r2'}, {roleId: r3, projectId: p1}]
      description: Admins
  site:
    type: HuaweiCloud.CDN.Domain
    properties:
      domainName: www.example.com
      businessType: web
      sources: [{originType: ipaddr, ipOrDomain: 203.0.113.1, activeStandby: master}]
  downloads:
    type: HuaweiCloud.CDN.Domain
    properties:
      domainName: get.example.com
      businessType: download
      sources: [{originType: ipaddr, ipOrDomain: 203.0.113.2, activeStandby: master}]
  origins:
    type: HuaweiCloud.CDN.Source
    properties:
      domainId: {get_reference: site}
      sources:
        - {originType: domain, ipOrDomain: a.example.com, activeStandby: master}
        - {originType: domain, ipOrDomain: b.example.com, activeStandby: slave}
  caching:
    type: HuaweiCloud.CDN.Cache
    properties:
      domainId: {get_reference: site}
      rules: [{ruleType: file, content: '.jpg;.js', ttl: 2, ttlType: hour, priority: 3}]
      ignoreUrlParameter: false
  https:
    type: HuaweiCloud.CDN.Https
    properties:
      domainId: {get_reference: site}
      httpsStatus: 1
      certName: site
      certificate: {get_input: certificate}
      privateKey: {get_input: password}
      forceRedirectHttps: true
      http2: true
  host:
    type: HuaweiCloud.CDN.Host
    properties:
      domainId: {get_reference: site}
      originHostType: customize
      customizeDomain: inner.example.com
  referer:
    type: HuaweiCloud.CDN.Referer
    properties:
      domainId: {get_reference: site}
      refererType: whiteList
      refererList: 'a.com;b.com'
      includeEmpty: true
  refresh:
    type: HuaweiCloud.CDN.RefreshJob
    properties:
      urls: ['https://www.example.com/a/']
      type: directory
  preheat:
    type: HuaweiCloud.CDN.PreheatJob
    properties:
      urls: ['https://www.example.com/b.js']
  cluster:
    type: HuaweiCloud.CCE.Cluster
    properties:
      name: main
      flavor: cce.s1.small
      version: v1.15
      type: VirtualMachine
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      networkMode: underlay_ipvlan
      containerNetworkCIDR: 172.16.0.0/16
      kubeProxyMode: ipvs
      multiAZ: false
      availabilityZone: az-a
      highwaySubnetId: 99999999-0000-0000-0000-000000000000
      namespaces: [default, shop, jobs]
      description: Main
      nodes:
        name: first
        instances: 1
        flavor: s6.large.2
        availabilityZone: az-a
        os: CentOS 7.6
        rootVolume: {volumeType: SAS, size: 50}
        dataVolumes: [{volumeType: SSD, size: 100, multiAttach: true, 'hw:passthrough': 'true'}]
        sshKeyName: {get_reference: key}
        publicKey: ssh-rsa A
        publicIp:
          eip:
            ipType: 5_bgp
            bandwidth:
              name: nodes
              shareType: PER
              size: 3
              chargeMode: traffic
              id: 11111111-0000-0000-0000-000000000000
              productId: 22222222-0000-0000-0000-000000000000
        labels: {key: tier, value: web}
        annotations: {note: first}
        preInstall: before
        postInstall: after
  wide:
    type: HuaweiCloud.CCE.Cluster
    properties:
      flavor: cce.s2.small
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: lan}
      multiAZ: true
      nodes:
        instances: 1
        flavor: s6.large.2
        availabilityZone: az-a
        os: CentOS 7.6
        rootVolume: {volumeType: SAS, size: 50}
        dataVolumes: [{volumeType: SAS, size: 100}]
        nodePasswd: {get_input: password}
        publicIp: {ids: [11111111-0000-0000-0000-000000000000]}
  workers:
    type: HuaweiCloud.CCE.NodePool
    properties:
      name: workers
      clusterId: {get_reference: cluster}
      instances: 2
      flavor: s6.large.2
      availabilityZone: az-a
      os: CentOS 7.6
      rootVolume: {volumeType: SAS, size: 50}
      dataVolumes: [{volumeType: SSD, size: 100, multiAttach: true, 'hw:passthrough': 'true'}]
      nodePasswd: {get_input: password}
      publicIp: {ids: [22222222-0000-0000-0000-000000000000]}
      labels: [{key: tier, value: jobs}]
      annotations: {note: 2}
      preInstall: before
      postInstall: after
  edge:
    type: HuaweiCloud.CCE.NodePool
    properties:
      name: edge
      clusterId: {get_reference: cluster}
      instances: 1
      flavor: s6.large.2
      availabilityZone: az-a
      os: CentOS 7.6
      rootVolume: {volumeType: SAS, size: 50}
      dataVolumes: [{volumeType: SAS, size: 100}]
      sshKeyName: other-key
      publicKey: ssh-rsa B
      publicIp:
        eip:
          ipType: 5_bgp
          bandwidth:
            name: edge
            shareType: PER
            size: 4
            chargeMode: bandwidth
            id: 11111111-0000-0000-0000-000000000000
            productId: 22222222-0000-0000-0000-000000000000
      labels: [{key: tier, value: edge, scope: 1}]
  scaler:
    type: HuaweiCloud.CCE.Addon.AutoScaler
    properties:
      clusterId: 33333333-0000-0000-0000-000000000000
      nodes: [{flavor: s6.large.2, az: az-b, os: EulerOS 2.9, taints: [{key: k, value: v, effect: NoSchedule}]}]
      sshKeyName: {get_reference: key}
      publicKey: ssh-rsa A
      scaleDownEnabled: true
      scaleDownUtilizationThreshold: 0.25
      scaleDownUnneededTime: 15
  wide-scaler:
    type: HuaweiCloud.CCE.Addon.AutoScaler
    properties:
      clusterId: 44444444-0000-0000-0000-000000000000
      nodes: [{flavor: s6.large.4, az: az-a, os: EulerOS 2.9}]
      nodePasswd: {get_input: password}
