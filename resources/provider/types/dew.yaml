service: {name: Data Encryption Workshop, name_zh: 数据加密服务, category: security}

types:
  huaweicloud_kps_keypair:
    name: Key pair
    name_zh: 密钥对
    about: An SSH key for logging in to servers and cluster nodes.
    about_zh: 用于登录云服务器和集群节点的SSH密钥。
    icon: key-variant
    keywords: kps dew ssh login keypair 登录
    stem: key
    subtitle: ['{name}']
    links:
      kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      kms_key_name: {huaweicloud_kms_key: key_alias}
      user_id: {huaweicloud_identity_user: id}
    arguments:
      name:
        about: 'Name that servers give in key_pair: unique, and up to 64 characters.'
        about_zh: 云服务器在key_pair中引用的名称，不可重复，最多64个字符。
        start: $name
      public_key:
        about: Your own public key in OpenSSH format. Left out, a new pair is generated.
        about_zh: 自有的OpenSSH格式公钥，不填则生成新的密钥对。
        multiline: true
      key_file:
        about: Local .pem file in which to save a generated private key. It is overwritten.
        about_zh: 保存所生成私钥的本地.pem文件，已有文件会被覆盖。
      scope:
        about: Whether the whole account can use it, or only one user.
        about_zh: 供整个账号使用，还是仅限一个用户。
        values: [account, user]
      private_key:
        about: Private key for the cloud to keep. It needs encryption_type.
        about_zh: 交由云端托管的私钥，须同时填写encryption_type。
        multiline: true
      encryption_type:
        about: Whether a kept private key is encrypted with the default key or one of yours.
        about_zh: 托管的私钥使用默认密钥还是自有KMS密钥加密。
        values: [default, kms]
      kms_key_id:
        about: Key that encrypts the private key when encryption_type is kms.
        about_zh: encryption_type为kms时用于加密私钥的密钥。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。

  huaweicloud_kms_key:
    name: KMS key
    name_zh: KMS密钥
    about: A managed key that encrypts disks, buckets and databases, or signs data.
    about_zh: 托管的密钥，用于加密云硬盘、桶和数据库，或用于签名。
    icon: key-chain-variant
    keywords: kms dew encryption cmk 加密 主密钥
    stem: kms
    subtitle: ['{key_algorithm}', '{key_alias}']
    links:
      keystore_id: {huaweicloud_kms_dedicated_keystore: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      key_alias:
        about: Readable name of the key, up to 255 characters.
        about_zh: 密钥的别名，最多255个字符。
        start: $name
      key_algorithm:
        about: Kind of key; AES_256 if left out. AES_256 and SM4 are symmetric.
        about_zh: 密钥算法，默认为AES_256；AES_256和SM4为对称算法。
        values: [AES_256, SM4, RSA_2048, RSA_3072, RSA_4096, EC_P256, EC_P384, SM2]
      key_usage:
        about: Whether it encrypts or signs. Only an asymmetric key can sign.
        about_zh: 用于加解密还是签名验签，只有非对称密钥可签名。
        values: [ENCRYPT_DECRYPT, SIGN_VERIFY]
      key_description:
        about: A note on what it protects.
        about_zh: 说明该密钥保护的内容。
      is_enabled:
        about: While it is off, nothing can be encrypted or decrypted with the key.
        about_zh: 禁用期间无法用该密钥加密或解密。
      rotation_enabled:
        about: Renews the key material on a schedule. Imported keys cannot rotate.
        about_zh: 定期轮换密钥材料，导入的密钥不支持。
      rotation_interval:
        about: Days between rotations, from 30 to 365.
        about_zh: 轮换间隔天数，30至365。
      pending_days:
        about: Days for which a destroyed key can still be recovered, from 7 to 1096.
        about_zh: 销毁后仍可恢复的天数，7至1096。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
