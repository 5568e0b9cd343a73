service: {name: Object Storage Service, name_zh: 对象存储服务, category: storage}

elements:
  OBS.Bucket:
    name: Bucket
    name_zh: 桶
    about: A bucket in object storage.
    about_zh: 对象存储中的桶。
    icon: pail-outline
    keywords: object storage s3 对象存储
    stem: bucket
    subtitle: '{acl}'
    outputs: [refName]
    properties:
      name:
        type: string
        constraints: {min_length: 3, max_length: 63, regex: '^[a-z]([-a-z0-9]*[a-z0-9])?$'}
        about: Name of the bucket.
        about_zh: 桶名称。
        note: No other bucket anywhere may have the same name.
        note_zh: 桶名须全局唯一。
      acl:
        type: string
        required: true
        default: private
        constraints: {valid_values: [private, public-read, public-read-write]}
        about: What people other than the owner may do, anonymous ones included.
        about_zh: 桶拥有者以外的用户（含匿名用户）的权限。
      location:
        type: string
        about: Region, such as cn-north-1; the current one when left out.
        about_zh: 区域，例如cn-north-1；不填则为当前区域。
