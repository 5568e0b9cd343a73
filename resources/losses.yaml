# What is lost with a resource when it is deleted or replaced. A type that is not here can be made again from its template.
#
# A key is one or more types. An old name such as `huaweicloud_vpc_eip_v1` has the entry of the current one.
# A value is a role, or a list of entries with these fields. Their sources are written as in topology/README.md.
#
#   role     What it holds: one of those in designer/review/changes/holdings.py
#   has      It holds that only if this has a value. An update that leaves fewer values loses it too
#   unless   It is not lost if this is true
#   is_kept  If this is true, the cloud keeps it, though the new resource starts without it
#   part     For a blueprint: the type in its Terraform export that holds it

terraform:
  # Databases and caches. A read replica is only a copy.
  huaweicloud_rds_instance huaweicloud_dds_instance huaweicloud_taurusdb_instance huaweicloud_geminidb_instance: databases
  huaweicloud_gaussdb_instance huaweicloud_gaussdb_opengauss_instance huaweicloud_gaussdb_mysql_instance: databases
  huaweicloud_gaussdb_cassandra_instance huaweicloud_gaussdb_influx_instance huaweicloud_gaussdb_mongo_instance: databases
  huaweicloud_dws_cluster huaweicloud_taurusdb_htap_starrocks_instance: databases
  huaweicloud_dcs_instance huaweicloud_gaussdb_redis_instance huaweicloud_cloudtable_cluster huaweicloud_ges_graph: data
  huaweicloud_rds_mysql_database huaweicloud_rds_pg_database huaweicloud_rds_sqlserver_database huaweicloud_rds_pg_schema: tables
  huaweicloud_gaussdb_database huaweicloud_gaussdb_opengauss_database huaweicloud_gaussdb_mysql_database: tables
  huaweicloud_gaussdb_schema huaweicloud_gaussdb_opengauss_schema huaweicloud_taurusdb_database huaweicloud_ddm_schema: tables
  huaweicloud_dli_database: tables

  # Analytics and search
  huaweicloud_css_cluster:
    - {role: data}
    - {role: address, has: public_access}
    - {role: address, has: kibana_public_access}
  huaweicloud_dli_table: [{role: data, unless: {from: data_location, values: {obs: true}}}]
  huaweicloud_mapreduce_cluster huaweicloud_mrs_cluster huaweicloud_lakeformation_instance: data
  huaweicloud_dataarts_studio_instance huaweicloud_bcs_instance huaweicloud_cse_microservice_engine: data
  huaweicloud_cse_nacos_namespace huaweicloud_iotda_space huaweicloud_vod_media_asset: data

  # Queues and streams
  huaweicloud_dms_kafka_instance huaweicloud_dms_rabbitmq_instance huaweicloud_dms_rocketmq_instance huaweicloud_dms_instance: messages
  huaweicloud_dms_kafka_topic huaweicloud_dms_rocketmq_topic huaweicloud_dms_rabbitmq_queue huaweicloud_dms_rabbitmq_vhost: messages
  huaweicloud_dms_queue huaweicloud_dis_stream: messages

  # Logs and metrics
  huaweicloud_lts_group huaweicloud_lts_stream huaweicloud_dbss_instance huaweicloud_cbh_instance huaweicloud_cbh_ha_instance: logs
  huaweicloud_secmaster_workspace huaweicloud_secmaster_dataspace huaweicloud_secmaster_pipe: logs
  huaweicloud_aom_prom_instance: data

  # Disks, buckets and file systems
  huaweicloud_evs_volume huaweicloud_evsv3_volume huaweicloud_blockstorage_volume_v2: data
  huaweicloud_obs_bucket: [{role: objects, is_kept: [{from: force_destroy, values: {'true': false, 'false': true}}, true]}]
  huaweicloud_sfs_file_system huaweicloud_sfs_turbo huaweicloud_sfs_turbo_dir: files
  huaweicloud_workspace_app_nas_storage huaweicloud_workspace_app_shared_folder huaweicloud_workspace_app_personal_folders: files
  huaweicloud_codearts_project huaweicloud_codearts_repository huaweicloud_modelarts_notebook: files
  huaweicloud_workspace_desktop: [{role: files}, {role: disks, has: data_volume}]
  huaweicloud_workspace_desktop_pool huaweicloud_cph_server: files

  # Servers. The system disk does not count, because an image makes it again.
  huaweicloud_compute_instance:
    - role: disks
      has: data_disks
      is_kept:
        - from: delete_disks_on_termination + data_disks.delete_on_termination + charging_mode
          values: {'true': false, prepaid: false}
        - true
    - {role: address, has: eip_type, is_kept: &keeps-address {from: delete_eip_on_termination, values: {'false': true}}}
    - role: bound_address
      has: eip_id
      unless: {from: delete_eip_on_termination + charging_mode, values: {'false': true, prepaid: true}}
  huaweicloud_ecs_instance_v1:
    - {role: disks, has: data_disks, is_kept: [{from: delete_disks_on_termination + charging_mode, values: {'true': false, prepaid: false}}, true]}
  huaweicloud_bms_instance: [{role: disks, has: data_disks}, {role: address, has: iptype}]
  huaweicloud_iec_server: [{role: disks, has: data_disks}, {role: address, has: bind_eip}]

  # Containers. A node's data volume holds only images and running containers.
  huaweicloud_cce_cluster:
    - {role: workloads}
    - role: volumes
      has: {from: delete_all + delete_evs + delete_obs + delete_sfs + delete_efs, values: {'true': true, try: true}}
  huaweicloud_cce_autopilot_cluster huaweicloud_cce_namespace huaweicloud_cci_namespace huaweicloud_cciv2_namespace: workloads
  huaweicloud_cce_pvc huaweicloud_cci_pvc huaweicloud_cciv2_pvc huaweicloud_cciv2_persistent_volume_claim: data
  huaweicloud_cciv2_persistent_volume: data
  huaweicloud_cce_node: [{role: address, has: iptype}]
  huaweicloud_swr_organization huaweicloud_swr_repository huaweicloud_swr_enterprise_instance huaweicloud_swr_enterprise_namespace: images

  # Backups, snapshots, and images of a disk as it once was
  huaweicloud_cbr_vault huaweicloud_cbr_checkpoint huaweicloud_csbs_backup huaweicloud_vbs_backup: backups
  huaweicloud_evs_snapshot huaweicloud_evsv3_snapshot huaweicloud_evsv5_snapshot huaweicloud_evs_snapshot_group: data
  huaweicloud_rds_backup huaweicloud_dds_backup huaweicloud_dcs_backup huaweicloud_geminidb_backup huaweicloud_ges_backup: data
  huaweicloud_gaussdb_backup huaweicloud_gaussdb_opengauss_backup huaweicloud_gaussdb_mysql_backup huaweicloud_taurusdb_backup: data
  huaweicloud_css_snapshot huaweicloud_dws_snapshot huaweicloud_dws_snapshot_copy: data
  huaweicloud_images_image huaweicloud_ims_ecs_system_image huaweicloud_ims_ecs_whole_image huaweicloud_ims_cbr_whole_image: data
  huaweicloud_ims_evs_data_image huaweicloud_ims_evs_system_image: data

  # Keys and secrets
  huaweicloud_kms_key huaweicloud_kms_key_material huaweicloud_kms_dedicated_keystore: key
  huaweicloud_ccm_private_ca: private_key
  huaweicloud_csms_secret: versions

  # Public addresses
  huaweicloud_vpc_eip huaweicloud_networking_floatingip_v2 huaweicloud_compute_floatingip_v2 huaweicloud_iec_eip: address
  huaweicloud_global_eip huaweicloud_global_eip_segment huaweicloud_ga_accelerator huaweicloud_aad_instance: address
  huaweicloud_vpnaas_service: address
  huaweicloud_elb_loadbalancer: [{role: address, has: iptype}]
  huaweicloud_apig_instance: [{role: address, has: ingress_bandwidth_size}, {role: address, has: bandwidth_size}]
  huaweicloud_vpn_gateway:
    - role: address
      has: eip1.bandwidth_size + eip2.bandwidth_size + master_eip.bandwidth_size + slave_eip.bandwidth_size
      is_kept: *keeps-address

aos:
  RDS.MySQL:
    - {role: databases, part: huaweicloud_rds_instance}
    - {role: first_database, has: dataBase.name, part: huaweicloud_rds_mysql_database}
  RDS.PostgreSQL: [{role: databases, part: huaweicloud_rds_instance}]
  RDS.MySQL.DataBase: [{role: tables, part: huaweicloud_rds_mysql_database}]
  DDS.CommunityReplicaSetOrSingle: [{role: databases, part: huaweicloud_dds_instance}]
  DCS.Redis: [{role: data, part: huaweicloud_dcs_instance}]
  EVS.NonSharedVolume EVS.SharedVolume: [{role: data, part: huaweicloud_evs_volume}]
  OBS.Bucket: [{role: objects, part: huaweicloud_obs_bucket}]
  SFS.FileSystem: [{role: files, part: huaweicloud_sfs_file_system}]
  VPC.EIP: [{role: address, part: huaweicloud_vpc_eip}]
  ECS.CloudServer:
    - {role: disks, has: dataVolumes, part: huaweicloud_compute_instance}
    - {role: address, has: publicIP.eip, part: huaweicloud_vpc_eip}
  CCE.NodePool: [{role: address, has: publicIp.eip, part: huaweicloud_cce_node}]
  CCE.Cluster:
    - {role: workloads, part: huaweicloud_cce_cluster}
    - {role: namespace, has: namespaces, part: huaweicloud_cce_namespace}
    - {role: address, has: nodes.publicIp.eip, part: huaweicloud_cce_node}
  CCE.Storage.EVS CCE.Storage.SFS CCE.Storage.OBS:
    - {role: data, is_kept: [{from: deleteVolume, values: {'true': false}}, true]}
  CCI.Storage.EVS CCI.Storage.SFS MRS.Cluster: data
  CCE.StatefulSet CCI.StatefulSet: [{role: volumes, has: k8sManifest.spec.volumeClaimTemplates, is_kept: true}]
  CCI.Namespace: workloads
  DIS.Stream: messages
  DBSS.Instance: [{role: logs}, {role: address, has: publicIp.eip}]
  AOS.Stack: stack
