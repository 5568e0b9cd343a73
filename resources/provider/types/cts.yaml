service: {name: Cloud Trace Service, name_zh: 云审计服务, category: management}

types:
  huaweicloud_cts_tracker:
    name: Audit tracker
    name_zh: 审计追踪器
    about: The region's record of who did what, and where that record is archived.
    about_zh: 区域内的操作审计记录及其转储设置。
    icon: clipboard-text-clock-outline
    keywords: cts audit trail trace 云审计
    stem: tracker
    subtitle: ['{bucket_name}']
    links:
      bucket_name: {huaweicloud_obs_bucket: [bucket, id]}
      kms_id: {huaweicloud_kms_key: [id, key_id]}
    arguments:
      enabled:
        about: Whether operations are recorded.
        about_zh: 是否记录操作。
      bucket_name:
        about: Bucket in which to archive the records.
        about_zh: 转储审计记录的桶。
      file_prefix:
        about: Start of each archive file's name, up to 64 characters.
        about_zh: 转储文件名的前缀，最多64个字符。
      compress_type:
        about: Whether archive files are compressed or plain JSON.
        about_zh: 转储文件压缩保存还是保存为JSON。
        values: [gzip, json]
      validate_file:
        about: Adds digests that show whether an archive file was altered.
        about_zh: 生成摘要，用于校验转储文件是否被篡改。
      kms_id:
        about: Key that encrypts the archive files.
        about_zh: 加密转储文件所用的密钥。
      lts_enabled:
        about: Also sends the records to Log Tank Service, for searching.
        about_zh: 同时将记录发送到云日志服务，以便检索。
      organization_enabled:
        about: Collects the records of every account in the organization.
        about_zh: 收集组织内所有成员账号的记录。
      delete_tracker:
        about: Destroying it deletes the tracker and ends auditing, instead of only resetting it.
        about_zh: 销毁时删除追踪器并停止审计，而不只是重置参数。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
