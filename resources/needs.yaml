# What a choice makes necessary, beyond what the type rules and the provider's schema say. A form lists it with the choice.
# These are `required` rules as in rules.yaml, but no check reports them. A value such as '*.ha' is an ending.
# A key lists AOS types or data types, or Terraform types as in provider/rules.yaml. `huaweicloud` is each of its resources.

# AOS
APIG.API:
  - {required: backendApi, when: {backendType: HTTP}}
  - {required: funcInfo, when: {backendType: FUNCTION}}
  - {required: mockInfo, when: {backendType: MOCK}}
RDS.MySQL RDS.PostgreSQL:
  - {required: [HA, slaveAvailabilityZone], when: {flavor: '*.ha'}}

# Terraform: billing, servers and storage
huaweicloud:
  - {required: [period_unit, period], when: {charging_mode: prePaid}}
compute_instance:
  - {required: system_disk_iops, when: {system_disk_type: [GPSSD2, ESSD2]}}
  - {required: system_disk_throughput, when: {system_disk_type: GPSSD2}}
compute_instance.data_disks:
  - {required: iops, when: {type: [GPSSD2, ESSD2]}}
  - {required: throughput, when: {type: GPSSD2}}
evs_volume:
  - {required: iops, when: {volume_type: [GPSSD2, ESSD2]}}
  - {required: throughput, when: {volume_type: GPSSD2}}
sfs_turbo:
  - {required: hpc_bandwidth, when: {share_type: HPC}}
cbr_policy:
  - {required: [destination_region, destination_project_id], when: {type: replication}}
cce_cluster:
  - {required: eni_subnet_id, when: {container_network_type: eni}}
cce_node_pool:
  - {required: [min_node_count, max_node_count], when: {scall_enable: true}}
as_policy as_bandwidth_policy:
  - {required: alarm_id, when: {scaling_policy_type: [ALARM, INTERVAL_ALARM]}}
  - {required: scheduled_policy, when: {scaling_policy_type: [SCHEDULED, RECURRENCE]}}
fgs_function:
  - {required: func_code, when: {code_type: [inline, zip, jar]}}
  - {required: code_url, when: {code_type: obs}}
kps_keypair:
  - {required: kms_key_id, when: {encryption_type: kms}, unless: {kms_key_name: set}}

# Terraform: databases and messaging
rds_instance:
  - {required: ha_replication_mode, when: {flavor: '*.ha'}}
taurusdb_instance:
  - {required: master_availability_zone, when: {availability_zone_mode: multi}}
dcs_instance:
  - {required: engine_version, when: {engine: Redis}}
dms_kafka_instance:
  - {required: broker_num, when: {flavor_id: set}}
  - {required: [access_user, password], when: {ssl_enable: true}}

# Terraform: networks
vpc_eip.bandwidth:
  - {required: [name, size], when: {share_type: PER}}
  - {required: id, when: {share_type: WHOLE}}
networking_secgroup_rule:
  - {required: port_range_max, when: {port_range_min: set}}
  - {required: port_range_min, when: {port_range_max: set}}
elb_listener:
  - {required: server_certificate, when: {protocol: [HTTPS, TLS, QUIC]}}
  - {required: ip_group, when: {access_policy: set}}
lb_listener:
  - {required: default_tls_container_ref, when: {protocol: TERMINATED_HTTPS}}
elb_pool elb_active_standby_pool:
  - {required: vpc_id, when: {type: instance}}
elb_pool.persistence lb_pool.persistence:
  - {required: cookie_name, when: {type: APP_COOKIE}}
elb_l7policy:
  - {required: redirect_pool_id, when: {action: REDIRECT_TO_POOL}, unless: {redirect_pools_config: set}}
  - {required: redirect_listener_id, when: {action: REDIRECT_TO_LISTENER}}
  - {required: redirect_url_config, when: {action: REDIRECT_TO_URL}}
  - {required: fixed_response_config, when: {action: FIXED_RESPONSE}}
elb_certificate:
  - {required: private_key, when: {type: [server, server_sm]}}
  - {required: [enc_certificate, enc_private_key], when: {type: server_sm}}
dns_zone:
  - {required: router, when: {zone_type: private}}
vpn_gateway:
  - {required: [vpc_id, local_subnets, connect_subnet], when: {attachment_type: vpc}}
  - {required: er_id, when: {attachment_type: er}}
vpn_connection:
  - {required: policy_rules, when: {vpn_type: policy}}
vpn_server:
  - {required: client_ca_certificates, when: {client_auth_type: CERT}}
