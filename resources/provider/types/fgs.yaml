service: {name: FunctionGraph, name_zh: 函数工作流, category: compute}

types:
  huaweicloud_fgs_function:
    name: Function
    name_zh: 函数
    about: Code that runs on demand, with no server to manage.
    about_zh: 按需运行的代码，无需管理服务器。
    icon: function-variant
    keywords: fgs functiongraph serverless lambda 无服务器
    stem: function
    subtitle: ['{runtime}']
    inside: [network_id, vpc_id]
    links:
      network_id: {huaweicloud_vpc_subnet: id}
      agency: {huaweicloud_identity_agency: name}
      app_agency: {huaweicloud_identity_agency: name}
      depend_list: {huaweicloud_fgs_dependency_version: version_id, huaweicloud_fgs_dependency: id}
      log_group_id: {huaweicloud_lts_group: id}
      log_group_name: {huaweicloud_lts_group: group_name}
      log_stream_id: {huaweicloud_lts_stream: id}
      log_stream_name: {huaweicloud_lts_stream: stream_name}
      code_encrypt_kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      user_data_encrypt_kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      func_mounts.mount_resource: {huaweicloud_sfs_turbo: id, huaweicloud_sfs_file_system: id, huaweicloud_compute_instance: id}
      network_controller.trigger_access_vpcs.vpc_id: {huaweicloud_vpc: id}
      network_controller.trigger_access_vpcs.vpc_name: {huaweicloud_vpc: name}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
    arguments:
      name:
        about: 'Name that callers use: 2 to 60 characters, starting with a letter.'
        about_zh: 调用时使用的名称，2至60个字符，以字母开头。
        start: $name
      app:
        about: Group that it is listed under, usually default.
        about_zh: 所属的分组，通常为default。
        start: default
      runtime:
        about: Language and release that run the code.
        about_zh: 运行代码的语言及版本。
        values: [Python3.10, Python3.9, Python3.6, Python2.7, Node.js18.15, Node.js16.17, Node.js14.18, Node.js12.13, Node.js10.16, Node.js8.10, Node.js6.10, Java11, Java8, Go1.x, C#(.NET Core 3.1), C#(.NET Core 2.1), PHP7.3, Cangjie1.0, Custom, Custom Image, http]
        start: Python3.10
      handler:
        about: File and function to call, such as index.handler. A hyphen for an image.
        about_zh: 要调用的文件和函数，如index.handler；镜像函数填中划线。
        start: index.handler
      memory_size:
        about: Memory of each running copy, in MB.
        about_zh: 每个函数实例的内存（MB）。
        start: 128
      timeout:
        about: Seconds after which a call is stopped, from 3 to 259200.
        about_zh: 单次调用的超时秒数，3至259200。
        start: 3
      code_type:
        about: 'Where the code comes from: the template, an archive, a bucket or an image.'
        about_zh: 代码来源：模板内联、压缩包、桶或镜像。
        values: [inline, zip, jar, obs, Custom-Image-Swr]
        start: inline
      func_code:
        about: The code, plain or in Base64, for inline, zip and jar.
        about_zh: 代码内容，可为明文或Base64，用于inline、zip和jar。
        multiline: true
        start: "def handler(event, context):\n    return None\n"
      code_url:
        about: URL of the code's archive in a bucket, for obs.
        about_zh: 桶中代码包的URL，用于obs。
      agency:
        about: IAM agency that lets it use other cloud services.
        about_zh: 授权其访问其他云服务的IAM委托。
      user_data:
        about: Environment variables as a JSON object. They are stored in the clear.
        about_zh: 环境变量，JSON对象格式，以明文保存。
        multiline: true
      encrypted_user_data:
        about: Environment variables that hold secrets, as a JSON object.
        about_zh: 含敏感信息的环境变量，JSON对象格式。
        multiline: true
      vpc_id:
        about: VPC that it can reach. The agency must be allowed to manage VPCs.
        about_zh: 可访问的VPC，委托须具有VPC管理权限。
      network_id:
        about: Subnet through which it reaches the VPC, by the subnet's id.
        about_zh: 访问VPC所经的子网，填写子网的id。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
