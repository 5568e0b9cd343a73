service: {name: Object Storage Service, name_zh: 对象存储服务, category: storage}

types:
  huaweicloud_obs_bucket:
    name: Bucket
    name_zh: 桶
    about: A store for files of any size, reached over HTTP.
    about_zh: 通过HTTP访问的存储空间，可存放任意大小的文件。
    icon: pail-outline
    keywords: obs s3 object storage website 对象存储
    stem: bucket
    subtitle: ['{bucket}', '{storage_class}', '{acl}']
    links:
      kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      logging.target_bucket: {huaweicloud_obs_bucket: [bucket, id]}
      logging.agency: {huaweicloud_identity_agency: name}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      bucket:
        about: 'Name that no one else in the cloud has: 3 to 63 lowercase letters, digits, hyphens and dots.'
        about_zh: 全局唯一的桶名，3至63个小写字母、数字、中划线或点。
        start: $host
      storage_class:
        about: Default class of new objects. WARM and COLD cost less to keep and more to read.
        about_zh: 新对象的默认存储类别，WARM和COLD存储费用低、读取费用高。
        values: [STANDARD, WARM, COLD]
      acl:
        about: Who has access; private if left out. The public ones open it to everyone.
        about_zh: 访问权限，默认为private；public开头的取值对所有人开放。
        values: [private, public-read, public-read-write, log-delivery-write]
        start: private
      versioning:
        about: Keeps the old versions of objects that are overwritten or deleted.
        about_zh: 保留被覆盖或删除对象的历史版本。
      multi_az:
        about: Stores copies in several zones. It cannot change later.
        about_zh: 在多个可用区保存副本，创建后不可更改。
      encryption:
        about: Encrypts new objects as they are stored.
        about_zh: 新对象写入时自动加密。
      sse_algorithm:
        about: kms encrypts with a KMS key, and AES256 with a key that OBS keeps.
        about_zh: kms使用KMS密钥加密，AES256使用OBS托管的密钥。
        values: [kms, AES256]
      kms_key_id:
        about: Key to encrypt with; the default key if left out.
        about_zh: 加密所用的密钥，不填则使用默认密钥。
      policy:
        about: Finer access rules than acl gives, as a JSON document.
        about_zh: 比acl更精细的访问规则，JSON格式。
        multiline: true
      lifecycle_rule:
        about: Rules that delete objects, or move them to a cheaper class, as they age.
        about_zh: 按存放时长删除对象或转换存储类别的规则。
      lifecycle_rule.name:
        about: Label of the rule, unique in the bucket.
        about_zh: 规则名称，桶内不可重复。
      lifecycle_rule.enabled:
        about: Whether the rule is in force.
        about_zh: 规则是否生效。
      lifecycle_rule.prefix:
        about: Limits the rule to keys that start with this.
        about_zh: 规则只作用于以此为前缀的对象。
      website:
        about: Serves the bucket as a static website.
        about_zh: 将桶作为静态网站托管。
      website.index_document:
        about: Home page, such as index.html.
        about_zh: 网站首页，如index.html。
      force_destroy:
        about: Deletes all its objects when it is destroyed, instead of failing.
        about_zh: 销毁时删除桶内全部对象，而不报错。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_obs_bucket_object:
    name: Object
    name_zh: 对象
    about: A file in a bucket, uploaded from disk or written in the template.
    about_zh: 桶中的一个文件，从本地上传或直接写在模板中。
    icon: file-outline
    keywords: obs s3 file upload 对象存储 文件
    stem: object
    subtitle: ['{key}']
    inside: [bucket]
    links:
      bucket: {huaweicloud_obs_bucket: [bucket, id]}
      kms_key_id: {huaweicloud_kms_key: [id, key_id]}
    arguments:
      bucket:
        about: Name of the bucket that holds it.
        about_zh: 所在桶的名称。
      key:
        about: Its path in the bucket, such as site/index.html.
        about_zh: 在桶中的路径，如site/index.html。
        start: $name
      source:
        about: Local file to upload. Give this or content.
        about_zh: 要上传的本地文件，与content二选一。
      content:
        about: Text to store, in place of a local file.
        about_zh: 要存储的文本，可代替本地文件。
        multiline: true
        required: true
      content_type:
        about: Media type sent to those who download it, such as text/html.
        about_zh: 下载时返回的媒体类型，如text/html。
      acl:
        about: Who can read it; private if left out.
        about_zh: 访问权限，默认为private。
      storage_class:
        about: Price class for keeping it; STANDARD if left out.
        about_zh: 存储类别，默认为STANDARD。
      encryption:
        about: Stores it encrypted with a KMS key.
        about_zh: 使用KMS密钥加密存储。
      kms_key_id:
        about: Key to encrypt with; the default key if left out.
        about_zh: 加密所用的密钥，不填则使用默认密钥。
      etag:
        about: MD5 of the file, so that a changed file is uploaded again.
        about_zh: 文件的MD5值，文件变化时据此重新上传。
