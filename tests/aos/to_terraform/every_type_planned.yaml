# What OpenTofu plans for every_type.yaml. Ids that only the cloud knows are absent, or null in a list.
api_gateway_api.mock:
  auth_type: IAM
  backend_type: MOCK
  cors: false
  example_success_response: OK
  mock_backend: [{result_content: fine}]
  name: mock
  request_method: GET
  request_uri: /mock
api_gateway_api.proxy:
  auth_type: APP
  backend_type: HTTP
  cors: true
  description: Passes on
  example_success_response: OK
  http_backend: [{method: PUT, protocol: HTTPS, timeout: 70, uri: /out, url_domain: example.com}]
  name: proxy
  request_method: POST
  request_protocol: BOTH
  request_uri: /in
api_gateway_api.runner:
  auth_type: IAM
  backend_type: FUNCTION
  cors: false
  example_success_response: OK
  function_backend: [{invocation_type: async, timeout: 80, version: v1}]
  name: runner
  request_method: GET
  request_uri: /run
api_gateway_group.apis: {description: All, name: apis}
cce_addon.scaler:
  cluster_id: 33333333-0000-0000-0000-000000000000
  template_name: autoscaler
  values: [{basic_json: scaler_basic_json, custom_json: '{"cluster_id":"33333333-0000-0000-0000-000000000000","scaleDownEnabled":true,"scaleDownUnneededTime":15,"scaleDownUtilizationThreshold":0.25,"tenant_id":"project_id"}'}]
  version: scaler_version
cce_addon.wide_scaler:
  cluster_id: 44444444-0000-0000-0000-000000000000
  template_name: autoscaler
  values: [{basic_json: wide_scaler_basic_json, custom_json: '{"cluster_id":"44444444-0000-0000-0000-000000000000","scaleDownEnabled":false,"scaleDownUnneededTime":10,"scaleDownUtilizationThreshold":0.4,"tenant_id":"project_id"}'}]
  version: wide_scaler_version
cce_cluster.cluster:
  cluster_type: VirtualMachine
  cluster_version: v1.15
  container_network_cidr: 172.16.0.0/16
  container_network_type: underlay_ipvlan
  description: Main
  flavor_id: cce.s1.small
  highway_subnet_id: 99999999-0000-0000-0000-000000000000
  kube_proxy_mode: ipvs
  masters: [{availability_zone: az-a}]
  name: main
cce_cluster.wide:
  container_network_type: overlay_l2
  flavor_id: cce.s2.small
  kube_proxy_mode: iptables
  multi_az: true
  name: wide-cluster
cce_namespace.cluster_namespaces[0]: {name: shop}
cce_namespace.cluster_namespaces[1]: {name: jobs}
cce_node.cluster_nodes:
  annotations: {note: first}
  availability_zone: az-a
  bandwidth_charge_mode: traffic
  bandwidth_size: 3
  data_volumes: [{hw_passthrough: true, size: 100, volumetype: SSD}]
  extend_params: [{postinstall: after, preinstall: before}]
  flavor_id: s6.large.2
  iptype: 5_bgp
  key_pair: my-key
  labels: {tier: web}
  name: first
  os: CentOS 7.6
  root_volume: [{size: 50, volumetype: SAS}]
  sharetype: PER
cce_node.edge:
  availability_zone: az-a
  bandwidth_charge_mode: bandwidth
  bandwidth_size: 4
  data_volumes: [{size: 100, volumetype: SAS}]
  flavor_id: s6.large.2
  iptype: 5_bgp
  key_pair: other-key
  labels: {}
  name: edge
  os: CentOS 7.6
  root_volume: [{size: 50, volumetype: SAS}]
  sharetype: PER
cce_node.wide_nodes:
  availability_zone: az-a
  data_volumes: [{size: 100, volumetype: SAS}]
  eip_id: 11111111-0000-0000-0000-000000000000
  flavor_id: s6.large.2
  os: CentOS 7.6
  password: password
  root_volume: [{size: 50, volumetype: SAS}]
cce_node.workers[0]:
  annotations: {note: '2'}
  availability_zone: az-a
  data_volumes: [{hw_passthrough: true, size: 100, volumetype: SSD}]
  eip_id: 22222222-0000-0000-0000-000000000000
  extend_params: [{postinstall: after, preinstall: before}]
  flavor_id: s6.large.2
  labels: {tier: jobs}
  name: workers-1
  os: CentOS 7.6
  password: password
  root_volume: [{size: 50, volumetype: SAS}]
cce_node.workers[1]:
  annotations: {note: '2'}
  availability_zone: az-a
  data_volumes: [{hw_passthrough: true, size: 100, volumetype: SSD}]
  extend_params: [{postinstall: after, preinstall: before}]
  flavor_id: s6.large.2
  labels: {tier: jobs}
  name: workers-2
  os: CentOS 7.6
  password: password
  root_volume: [{size: 50, volumetype: SAS}]
cce_node_pool.scaler_pool:
  availability_zone: az-b
  cluster_id: 33333333-0000-0000-0000-000000000000
  data_volumes: [{size: 100, volumetype: SAS}]
  flavor_id: s6.large.2
  initial_node_count: 0
  key_pair: my-key
  max_node_count: 2
  min_node_count: 0
  name: scaler_nodes_0_name
  os: EulerOS 2.9
  root_volume: [{size: 50, volumetype: SAS}]
  scall_enable: true
  taints: [{effect: NoSchedule, key: k, value: v}]
cce_node_pool.wide_scaler_pool:
  availability_zone: az-a
  cluster_id: 44444444-0000-0000-0000-000000000000
  data_volumes: [{size: 100, volumetype: SAS}]
  flavor_id: s6.large.4
  initial_node_count: 0
  max_node_count: 2
  min_node_count: 0
  name: wide_scaler_nodes_0_name
  os: EulerOS 2.9
  password: password
  root_volume: [{size: 50, volumetype: SAS}]
  scall_enable: true
cdn_cache_preheat.preheat: {urls: ['https://www.example.com/b.js']}
cdn_cache_refresh.refresh: {type: directory, urls: ['https://www.example.com/a/']}
cdn_domain.downloads:
  name: get.example.com
  service_area: mainland_china
  sources: [{active: 1, origin: 203.0.113.2, origin_type: ipaddr}]
  type: download
cdn_domain.site:
  cache_settings: [{rules: [{content: '.jpg;.js', priority: 3, rule_type: file_extension, ttl: 2, ttl_type: h, url_parameter_type: ignore_url_params}]}]
  configs: [{force_redirect: [{enabled: true, type: https}], https_settings: [{certificate_body: certificate, certificate_name: site, http2_enabled: true, https_enabled: true, private_key: password}], origin_protocol: follow, referer: [{include_empty: true, type: white, value: 'a.com,b.com'}]}]
  name: www.example.com
  service_area: mainland_china
  sources: [{active: 0, origin: b.example.com, origin_type: domain, retrieval_host: inner.example.com}, {active: 1, origin: a.example.com, origin_type: domain, retrieval_host: inner.example.com}]
  type: web
compute_instance.server:
  admin_pass: password
  availability_zone: az-a
  delete_disks_on_termination: false
  delete_eip_on_termination: false
  eip_id: 66666666-0000-0000-0000-000000000000
  flavor_id: s6.small.1
  image_id: 44444444-0000-0000-0000-000000000000
  name: one
  network: [{fixed_ip_v4: 10.0.1.30, source_dest_check: false}]
  system_disk_size: 40
  system_disk_type: SATA
compute_instance.servers[0]:
  availability_zone: az-a
  data_disks: [{size: 100, type: SSD}]
  delete_disks_on_termination: true
  delete_eip_on_termination: false
  flavor_id: s6.large.2
  image_id: 44444444-0000-0000-0000-000000000000
  key_pair: my-key
  name: web-1
  network: [{}]
  scheduler_hints: [{}]
  security_group_ids: [55555555-0000-0000-0000-000000000000]
  system_disk_size: 60
  system_disk_type: SSD
  tags: {cost centre: '', team: shop}
  user_data: 'aGVsbG8='
compute_instance.servers[1]:
  availability_zone: az-a
  data_disks: [{size: 100, type: SSD}]
  delete_disks_on_termination: true
  delete_eip_on_termination: false
  flavor_id: s6.large.2
  image_id: 44444444-0000-0000-0000-000000000000
  key_pair: my-key
  name: web-2
  network: [{}]
  scheduler_hints: [{}]
  security_group_ids: [55555555-0000-0000-0000-000000000000]
  system_disk_size: 60
  system_disk_type: SSD
  tags: {cost centre: '', team: shop}
  user_data: 'aGVsbG8='
compute_instance.sharer:
  availability_zone: az-a
  delete_disks_on_termination: false
  delete_eip_on_termination: false
  flavor_id: s6.small.1
  image_id: 44444444-0000-0000-0000-000000000000
  name: two
  network: [{}]
  system_disk_size: 40
  system_disk_type: SATA
compute_servergroup.spread: {name: apart, policies: [anti-affinity]}
compute_volume_attach.server_disk: {device: /dev/sdb}
compute_volume_attach.servers_disk[0]: {device: /dev/sdc}
compute_volume_attach.servers_disk[1]: {device: /dev/sdc}
dcs_instance.redis:
  availability_zones: [az-a, az-b]
  backup_policy: [{backup_at: [1, 7], backup_type: auto, begin_at: '23:00-00:00', period_type: weekly, save_days: 3}]
  capacity: 0.5
  description: Cache
  engine: Redis
  engine_version: redis_engine_version
  flavor: redis_instance_mode_flavor
  maintain_begin: '02:00:00'
  maintain_end: '06:00:00'
  name: cache
  password: password
dds_instance.mongo:
  availability_zone: az-a
  backup_strategy: [{keep_days: 9, start_time: '03:00-04:00'}]
  datastore: [{storage_engine: wiredTiger, type: DDS-Community, version: '4.0'}]
  flavor: [{num: 1, size: 20, spec_code: dds.small, storage: ULTRAHIGH, type: single}]
  mode: Single
  name: documents
  password: password
evs_volume.disk:
  availability_zone: az-a
  description: Data
  device_type: SCSI
  image_id: 44444444-0000-0000-0000-000000000000
  name: data
  size: 20
  volume_type: SAS
evs_volume.from_backup:
  availability_zone: az-a
  backup_id: 77777777-0000-0000-0000-000000000000
  device_type: VBD
  volume_type: SAS
evs_volume.from_snapshot: {availability_zone: az-a, device_type: VBD, size: 2, snapshot_id: snap, volume_type: SAS}
evs_volume.shared_backup:
  availability_zone: az-a
  backup_id: 77777777-0000-0000-0000-000000000000
  device_type: VBD
  multiattach: true
  volume_type: SSD
evs_volume.shared_disk:
  availability_zone: az-a
  description: Shared
  device_type: VBD
  multiattach: true
  name: both
  size: 30
  snapshot_id: snap
  volume_type: SSD
fgs_function.function:
  agency: helper
  app: default
  code_type: inline
  depend_list: [one, two]
  description: Works
  func_code: 'cGFzcw=='
  handler: main.run
  memory_size: 512
  name: work
  runtime: Python3.6
  timeout: 9
  user_data: '{"LEVEL":"3"}'
fgs_function.packaged:
  app: default
  code_type: obs
  code_url: 'https://example.com/code.zip'
  handler: index.handler
  memory_size: 128
  name: packaged
  runtime: Java8
  timeout: 3
fgs_function_trigger.on_audit: {event_data: '{"name":"audit","operations":["one","two"]}', type: CTS}
fgs_function_trigger.on_file:
  event_data: '{"bucket":"my-files","events":["s3:ObjectCreated:Put","s3:ObjectRemoved:*"],"name":"on-file","prefix":"in/","suffix":".jpg"}'
  type: OBS
fgs_function_trigger.on_log: {event_data: '{"log_group_id":"g1","log_topic_id":"t1"}', type: LTS}
fgs_function_trigger.on_news: {event_data: '{"topic_urn":"urn:smn:region:project_id:old-news"}', type: SMN}
fgs_function_trigger.on_queue:
  event_data: '{"consumer_group_id":"readers","polling_interval":5,"queue_id":"queue"}'
  type: DMS
fgs_function_trigger.on_stream:
  event_data: '{"batch_size":7,"is_serial":true,"polling_interval":6,"polling_unit":"s","sharditerator_type":"LATEST","stream_name":"clicks"}'
  type: DIS
fgs_function_trigger.on_time:
  event_data: '{"name":"tick","schedule":"@every 30m","schedule_type":"Cron","user_event":"hello"}'
  status: ACTIVE
  type: TIMER
fgs_trigger.on_call:
  apig: [{api_name: call, env_name: RELEASE, request_protocol: HTTP, security_authentication: APP, timeout: 900}]
  type: APIG
identity_agency.agency:
  delegated_domain_name: partner
  description: Trusts
  domain_roles: [one, two]
  name: helper
  project_role: [{project: agency_roles_1_project_id_name, roles: [one, two]}]
identity_group.admins: {description: Admins, name: admins}
identity_group_role_assignment.admins_roles[0]: {domain_id: domain_id, role_id: r1}
identity_group_role_assignment.admins_roles[1]: {domain_id: domain_id, role_id: r2}
identity_group_role_assignment.admins_roles_2: {project_id: p1, role_id: r3}
lb_listener.listener: {description: Plain, name: http, protocol: HTTP, protocol_port: 80}
lb_loadbalancer.balancer: {description: Front, name: front, vip_address: 10.0.1.10}
lb_member.by_address[0]: {address: 10.0.1.21, protocol_port: 81}
lb_member.by_address[1]: {address: 10.0.1.22, protocol_port: 81}
lb_member.by_id[0]: {protocol_port: 8080, weight: 5}
lb_member.by_id[1]: {protocol_port: 8080, weight: 5}
lb_monitor.health:
  delay: 20
  expected_codes: '204'
  http_method: HEAD
  max_retries: 2
  name: probe
  port: 8081
  timeout: 4
  type: HTTP
  url_path: /up
lb_pool.pool: {lb_method: LEAST_CONNECTIONS, name: web, persistence: [{type: SOURCE_IP}], protocol: HTTP}
nat_gateway.nat: {description: Way out, name: nat, spec: '3'}
nat_snat_rule.snat: {}
networking_secgroup.group: {name: web}
networking_secgroup_rule.from_group: {direction: ingress, ethertype: IPv4}
networking_secgroup_rule.from_host:
  direction: egress
  ethertype: IPv4
  port_range_max: 90
  port_range_min: 80
  protocol: tcp
  remote_ip_prefix: 10.1.1.1/32
networking_vip.vip: {ip_address: 10.0.1.9}
obs_bucket.bucket: {acl: public-read, bucket: my-files, region: cn-north-1}
rds_instance.mysql:
  availability_zone: [az-a, az-b]
  backup_strategy: [{keep_days: 7, start_time: '23:00-00:00'}]
  db: [{password: password, port: 3307, type: MySQL, version: '8.0'}]
  flavor: rds.mysql.n1.large.2.ha
  ha_replication_mode: semisync
  name: orders
  param_group_id: params
  time_zone: 'UTC+08:00'
  volume: [{size: 200, type: CLOUDSSD}]
rds_instance.postgres:
  availability_zone: [az-a]
  backup_strategy: [{keep_days: 0, start_time: '01:15-02:15'}]
  db: [{password: password, port: 5433, type: PostgreSQL, version: '11'}]
  flavor: rds.pg.n1.large.2
  name: ledger
  param_group_id: params
  volume: [{size: 40, type: ULTRAHIGH}]
rds_mysql_account.analyst: {name: analyst, password: password}
rds_mysql_account.mysql_user: {name: clerk, password: password}
rds_mysql_database.mysql_database: {character_set: utf8, name: shop}
rds_mysql_database.reports: {character_set: gbk, name: reports}
rds_mysql_database_privilege.reports_access: {db_name: reports, users: [{name: analyst}]}
sfs_file_system.share:
  access_level: ro
  access_to: 88888888-0000-0000-0000-000000000000
  availability_zone: az-a
  description: Homes
  name: home
  size: 10
smn_subscription.reader: {endpoint: 'https://example.com/hook', protocol: https, remark: hook}
smn_topic.topic: {display_name: News, name: news}
vpc.vpc: {cidr: 10.0.0.0/16, name: main}
vpc_eip.address:
  bandwidth: [{charge_mode: traffic, name: line, share_type: PER, size: 5}]
  publicip: [{ip_address: 203.0.113.7, type: 5_bgp}]
vpc_eip.addresses[0]:
  bandwidth: [{id: 11111111-0000-0000-0000-000000000000, share_type: WHOLE}]
  publicip: [{type: 5_sbgp}]
vpc_eip.addresses[1]:
  bandwidth: [{id: 11111111-0000-0000-0000-000000000000, share_type: WHOLE}]
  publicip: [{type: 5_sbgp}]
vpc_eip.nat_address: {bandwidth: [{name: nat-address, share_type: PER, size: 2}], publicip: [{type: 5_sbgp}]}
vpc_eip_associate.balancer_public_ip: {public_ip: balancer_public_ip_id_address}
vpc_network_acl.acl:
  associated_subnets: [{}]
  description: Guards
  egress_rules: [{action: deny, ip_version: 4, protocol: any}]
  enabled: false
  enterprise_project_id: '0'
  ingress_rules:
    - action: allow
      description: Lets in
      destination_ip_address: 10.0.1.0/24
      destination_port: '22'
      ip_version: 4
      name: ssh
      protocol: udp
      source_ip_address: 10.1.0.0/16
      source_port: 20-22
    - {action: deny, ip_version: 4, protocol: any}
  name: guard
vpc_subnet.lan:
  availability_zone: az-a
  cidr: 10.0.1.0/24
  dhcp_enable: false
  dns_list: [10.0.0.2, 10.0.0.3, 10.0.0.4]
  gateway_ip: 10.0.1.1
  name: lan
  primary_dns: 10.0.0.2
  secondary_dns: 10.0.0.3
vpcep_endpoint.endpoint: {enable_dns: false}
vpcep_service.service:
  approval: false
  port_id: 33333333-0000-0000-0000-000000000000
  port_mapping: [{protocol: UDP, service_port: 5353, terminal_port: 53}, {protocol: TCP, service_port: 8080, terminal_port: 80}]
  server_type: LB
  service_type: interface
vpc_eip.servers_public_ip[0]: {bandwidth: [{name: own, share_type: PER, size: 3}], publicip: [{type: 5_bgp}]}
vpc_eip.servers_public_ip[1]: {bandwidth: [{name: own, share_type: PER, size: 3}], publicip: [{type: 5_bgp}]}
vpc_eip.sharer_public_ip:
  bandwidth: [{charge_mode: traffic, id: 11111111-0000-0000-0000-000000000000, share_type: WHOLE}]
  publicip: [{type: 5_sbgp}]
