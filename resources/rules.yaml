# The documented rules that a property's own constraints cannot say. A key lists the types that share its rules.
#
# A rule's first key is its form, with the properties that it is about. A dotted path goes through every item of a
# list and along links (subnetId.cidr), and a leading / starts it from the element. The step $type gives a linked
# element's type. The other keys:
#   to            the form's operand
#   when, unless  property: a value, a list of values, `set`, or `written` (set, and not by its default)
#   rule          the id to report, where it is not the form's own
#   certain       false makes it a warning
#   among         a name under which several types compete; ignore_case
#
# needs, any_of, exclusive, absent   all, at least one, at most one, or none of them is set
# constrain, format, multiple, bytes, password (kinds of character), has (in some item)   a value meets `to`
# entries, characters, keys, manifest                   the same for a map
# network                                               a CIDR block has no host bits
# cloud_init                                            the first is a password that the second, user data, disables
# from_input, input_type, no_secret                     where the value comes from
# equal, differ, at_most, below, inside, hour_after     the first against the second
# includes, total                                       the first list holds the rest; their sum is at most `to`
# one_each                                              the first list has at most as many items as the second says
# one_instance                                          the first is set only where the second, a count, is 1
# unique, disjoint     no two elements share the first's value, or addresses, where the rest agree (/ is the element)
# occupies, limits     takes up room (the second, or 1) in what the first names, of which there is `to`

elements:
  AOS.Stack:
    - {entries: inputs, to: [0, 60]}
  APIG.API:
    - {format: reqUri, to: uri}
  APIG.Throttle:
    - {at_most: [userCallLimits, apiCallLimits]}
    - {at_most: [appCallLimits, userCallLimits]}
  APM.AutoScaler:
    - {below: [minInstances, maxInstances]}
    - {unique: name}
  AntiDDos.Service:
    - {needs: floatingIpId.publicIP, when: {floatingIpId.$type: ECS.CloudServer}, certain: false}
    - {needs: floatingIpId.publicIp, when: {floatingIpId.$type: CCE.NodePool}, certain: false}
  CCE.Cluster:
    - {format: containerNetworkCIDR, to: container-range}
    - {network: containerNetworkCIDR}
    - {limits: vpcId, to: 1, among: subnets, when: {networkMode: vpc-router}}
    - {format: flavor, to: ha-cluster, when: {multiAZ: true}, certain: false}
  CCE.ConfigMap:
    - {no_secret: data}
  CCE.ConfigMap CCI.ConfigMap:
    - {no_secret: k8sManifest}
  CCE.Ingress CCE.Job CCE.StatefulSet:
    - {format: clusterId.version, to: recent-cluster, certain: false}
  CCE.Service:
    - {equal: [namespace, k8sManifest.metadata.namespace], certain: false}
  CCE.NodePool:
    - {exclusive: [sshKeyName, nodePasswd]}
    - {from_input: nodePasswd, certain: false}
    - {password: nodePasswd, to: 2, certain: false}
    - {at_most: [labels.scope, instances], certain: false}
    - {one_each: [publicIp.ids, instances], certain: false}
  CCE.DaemonSet CCE.Job CCE.Pod CCE.StatefulSet CCI.Job CCI.StatefulSet:
    - {entries: k8sManifest, to: [1]}
  CCE.Deployment CCE.StatefulSet CCI.Deployment CCI.StatefulSet:
    - {input_type: k8sManifest.spec.replicas, to: integer}
  CCE.Storage.EVS CCE.Storage.OBS CCE.Storage.SFS CCI.Storage.EVS CCI.Storage.SFS:
    - {manifest: k8sManifest}
  CCE.Storage.EVS CCE.Storage.OBS CCE.Storage.SFS:
    - {needs: volumeId, when: {deleteVolume: true}, certain: false}
  CDN.Cache:
    - {unique: [rules.priority, /]}
  CDN.Domain:
    - {has: sources.activeStandby, to: master}
    - {differ: [sources.ipOrDomain, domainName]}
    - {unique: domainName, ignore_case: true, certain: false}
  CDN.Source:
    - {has: sources.activeStandby, to: master}
    - {differ: [sources.ipOrDomain, domainId.domainName]}
  CDN.Host:
    - {needs: customizeDomain, when: {originHostType: customize}}
  CDN.Https:
    - {needs: [certificate, privateKey], when: {httpsStatus: [1, 2]}}
    - {format: certificate, to: pem, certain: false}
    - {format: privateKey, to: pem, certain: false}
  CDN.PreheatJob:
    - {format: urls, to: file-url, certain: false}
  CDN.Referer:
    - {format: refererList, to: domains, certain: false}
  DCS.Redis:
    - {needs: availablityZone2, when: {instanceMode: HA}}
    - {absent: instanceBackupPolicy.backupType, when: {instanceMode: single}, certain: false}
    - {differ: [availablityZone2, availablityZone1], when: {instanceMode: HA}}
    - {constrain: capacity, to: {valid_values: [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64]}, when: {instanceMode: [single, HA]}, certain: false}
    - {constrain: capacity, to: {greater_or_equal: 4}, when: {instanceMode: cluster}, certain: false}
  DDS.CommunityReplicaSetOrSingle:
    - {constrain: flavor.nodeOneset.nodeType, to: {equal: replica}, when: {mode: ReplicaSet}, rule: inconsistent-values}
    - {constrain: flavor.nodeOneset.nodeType, to: {equal: single}, when: {mode: Single}, rule: inconsistent-values}
  DDS.CommunityReplicaSetOrSingle RDS.MySQL RDS.PostgreSQL:
    - {unique: name, ignore_case: true}
  DDS.CommunityReplicaSetOrSingle RDS.PostgreSQL:
    - {from_input: dbRootPassword}
  CCE.Cluster DCS.Redis DDS.CommunityReplicaSetOrSingle MRS.Cluster NAT.Instance RDS.MySQL RDS.PostgreSQL:
    - {equal: [subnetId.vpcId, vpcId], rule: network-mismatch, certain: false}
  VPCEndpoint.Endpoint:
    - {equal: [subnetId.vpcId, vpcId], rule: network-mismatch}
    - absent: enableDns
      when: {enableDns: true, endpointServiceId.serviceType: set}
      unless: {endpointServiceId.serviceType: interface}
      certain: false
  VPCEndpoint.EndpointService:
    - {absent: dnsNames, when: {serviceType: set}, unless: {serviceType: interface}, certain: false}
  DIS.Stream:
    - {format: dataSchema, to: avro}
  ECS.CloudServer:
    - {password: adminPwd, to: 3}
    - {format: adminPwd, to: without-user-name, certain: false}  # which name it is depends on the image
    - {cloud_init: [adminPwd, userData]}
    - {occupies: [serverGroupId, instances], to: 16}
  EVS.NonSharedVolume:
    - {exclusive: [image, snapshotId, backupId]}
  EVS.SharedVolume:
    - {exclusive: [snapshotId, backupId]}
  FGS.Function:
    - {needs: code, when: {codeType: inline}}
    - {bytes: code, to: 10240, when: {codeType: inline}}
    - {absent: code, when: {codeType: obs}}
    - {needs: codeUrl, when: {codeType: obs}, certain: false}
    - {needs: role, when: {vpcConfig.subnetIds: set}, certain: false}
    - {no_secret: environment}
  FGS.DisEventMap FGS.DmsEventMap:
    - {needs: funcId.role, when: {funcId.$type: FGS.Function}}
  FGS.TimerEventMap:
    - {format: schedule, to: rate, when: {schedule_type: Rate}}
    - {format: schedule, to: cron, when: {schedule_type: Cron}}
    - {bytes: user_event, to: 2048}
  MRS.Cluster:
    - {password: clusterMasterSecret, to: 3}
    - {total: [coreNodeNum, taskNodeGroups.nodeNum], to: 500}
    - {unique: [bootstrapScripts.name, /]}
    - constrain: componentList.componentName
      to: {valid_values: [Hadoop, Spark, HBase, Hive, Hue, Loader, Flume, Kafka, Storm, Presto, KafkaManager]}
      when: {clusterVersion: [MRS 1.8.3, 1.8.3]}
      certain: false
    - constrain: componentList.componentName
      to: {valid_values: [Hadoop, Spark, HBase, Hive, Hue, Loader, Flume, Kafka, Storm, Tez]}
      when: {clusterVersion: [MRS 2.0.0, 2.0.0]}
      certain: false
  OBS.Bucket:
    - {unique: name}
  RDS.MySQL RDS.PostgreSQL:
    - {format: flavor, to: ha-flavor, when: {HA.enable: true}, rule: inconsistent-values, certain: false}
    - {needs: slaveAvailabilityZone, when: {HA.enable: true}, certain: false}
    - {format: flavor, to: single-flavor, when: {HA.enable: false}, rule: inconsistent-values, certain: false}
  SMN.Topic:
    - {bytes: displayName, to: 192}
  SMN.Subscription:
    - {format: endpoint, to: http-url, when: {protocol: http}}
    - {format: endpoint, to: https-url, when: {protocol: https}}
    - {format: endpoint, to: mail, when: {protocol: email}}
    - {format: endpoint, to: phone, when: {protocol: sms}}
  ULB.LoadBalancer:
    - {inside: [vipAddress, subnetId.cidr]}
    - {unique: [vipAddress, subnetId], among: addresses}
    - {unique: publicIpId, among: elastic-ips}
  ULB.Pool:
    - {equal: [protocol, listenerId.protocol], rule: protocol-mismatch}
  ULB.Member:
    - {any_of: [serverId, address], certain: false}
    - {exclusive: [serverId, address]}
    - {equal: [subnetId, poolId.listenerId.loadBalancerId.subnetId], rule: network-mismatch}
    - {inside: [address, subnetId.cidr]}
    - {equal: [subnetId, serverId.nics.subnetId], rule: network-mismatch, certain: false}
  ULB.Healthmonitor:
    - {unique: poolId}
    - {below: [timeout, delay], when: {timeout: written, delay: written}, certain: false}
    - {absent: urlPath, unless: {type: HTTP}, certain: false}
    - {absent: httpMethod, unless: {type: HTTP}, certain: false}
    - {absent: expectedCode, unless: {type: HTTP}, certain: false}
  VPC.VPC:
    - {format: cidr, to: vpc-range}
    - {network: cidr}
    - {unique: name}
  VPC.Subnet:
    - {format: cidr, to: subnet-range}
    - {network: cidr}
    - {inside: [cidr, vpcId.cidr], rule: subnet-outside-vpc}
    - {disjoint: [cidr, vpcId]}
    - {inside: [gateway, cidr]}
    - {includes: [dnsList, primaryDns, secondaryDns]}
    - {unique: [name, vpcId]}
    - {occupies: vpcId, among: subnets}
  VPC.VIP:
    - {inside: [ipAddress, subnetId.cidr]}
    - {unique: [ipAddress, subnetId], among: addresses}
  VPC.SecurityGroupRule:
    - {exclusive: [remoteIpPrefix, remoteSecurityGroupId]}
    - {format: remoteIpPrefix, to: address-or-range}
    - {network: remoteIpPrefix}
    - {at_most: [minPort, maxPort], unless: {protocol: ICMP}}
    - {needs: maxPort, when: {minPort: set}, unless: {protocol: ICMP}, certain: false}
    - {needs: minPort, when: {maxPort: set}, certain: false}
  VPC.FirewallRule:
    - {format: sourceIpAddr, to: address-or-range}
    - {format: destIpAddr, to: address-or-range}
    - {network: sourceIpAddr}
    - {network: destIpAddr}
    - {format: sourcePort, to: ports}
    - {format: destPort, to: ports}

datatypes:
  AOS.BatchItem:
    - {keys: values, to: identifier}
    - {format: properties, to: yaml-template, certain: false}
  APIG.BackendApi:
    - {format: reqUri, to: uri}
  APM.AutoscalerCondition:
    - {multiple: metricThreshold, to: 1, certain: false}
  CCE.Labels:
    - {input_type: scope, to: integer}
  CCE.NodePool:
    - {exclusive: [sshKeyName, nodePasswd]}
    - {from_input: nodePasswd}
    - {password: nodePasswd, to: 2}
  CCE.PublicIP:
    - {unique: ids, among: elastic-ips}
  CDN.CacheRule:
    - {absent: content, when: {ruleType: any}}
    - {needs: content, when: {ruleType: [file, directory]}}
    - {format: content, to: suffixes, when: {ruleType: file}}
    - {format: content, to: directories, when: {ruleType: directory}}
  DDS.BackupStrategy RDS.BackupStrategy:
    - {hour_after: [endTime, startTime]}
  DDS.DDSCommunityReplicaOrSingle.Flavor RDS.Volume:
    - {multiple: size, to: 10}
  ECS.NICS:
    - {equal: [subnetId.vpcId, /vpcId], rule: network-mismatch}
    - {inside: [ipAddress, subnetId.cidr]}
    - {unique: [ipAddress, subnetId], among: addresses}
    - {one_instance: [ipAddress, /instances]}
  ECS.MountedVolumes:
    - {unique: [mountPath, /]}
    - {unique: volumeId, when: {volumeId.$type: EVS.NonSharedVolume}}
    - {one_instance: [volumeId, /instances], when: {volumeId.$type: EVS.NonSharedVolume}}
  ECS.PublicIP:
    - {exclusive: [eip, id]}
    - {unique: id, among: elastic-ips}
    - {one_instance: [id, /instances]}
  EVS.Metadata:
    - {needs: systemEncrypted, when: {systemCmkid: set}}
  FGS.Environment:
    - {entries: variables, to: [0, 20]}
    - {characters: variables, to: 2048}
  IAM.Agency.Role:
    - {format: roleId, to: ids, certain: false}
  MRS.BootstrapScripts:
    - {format: uri, to: script}
    - {format: nodes, to: node-kinds, certain: false}
  MySQL.DBUser MySQL.DBLinkedUser:
    - {from_input: userPassword}
    - {differ: [userPassword, name], certain: false}
  VPC.PublicIP:
    - {format: ipAddress, to: address}
    - {one_instance: [ipAddress, /instances]}
  VPC.BandWidth:
    - {needs: size, when: {shareType: PER}, certain: false}
    - {needs: id, when: {shareType: WHOLE}, certain: false}
    - {absent: size, when: {shareType: WHOLE, id: set}, certain: false}
    - {unique: name}
