EVS.NonSharedVolume:
  resource: evs_volume
  arguments:
    name: name
    description: description
    availability_zone!: availabilityZone
    volume_type!: volumeType
    size:
      - size
      - {unless: backupId, type: number, ask: 容量（GB）。##Size in GB.}
    device_type: &device {from: passthrough, values: {'true': SCSI, 'false': VBD}}
    image_id: image
    snapshot_id: snapshotId
    backup_id: backupId
  outputs: &disk {refID: id, refName: name, volumeIDs: [id]}

EVS.SharedVolume:
  resource: evs_volume
  arguments:
    name: name
    description: description
    availability_zone!: availabilityZone
    volume_type!: volumeType
    size: [{from: size, when: size}, {from: size, unless: backupId}] # a backup brings its own
    multiattach: {value: true}
    device_type: *device
    snapshot_id: snapshotId
    backup_id: backupId
  outputs: *disk

OBS.Bucket:
  resource: obs_bucket
  arguments:
    bucket!: name
    acl: acl
    region: location
  outputs: {refName: bucket}

SFS.FileSystem:
  resource: sfs_file_system
  arguments:
    name: name
    description: description
    size!: size
    availability_zone: availabilityZone
    access_to!: vpcId
    access_level: accessLevel
  outputs:
    refID: id
    ShareAccessId: share_access_id
    export_location: export_location
    export_locations: export_location
