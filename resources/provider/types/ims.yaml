service: {name: Image Management Service, name_zh: 镜像服务, category: compute}

types:
  data.huaweicloud_images_image:
    name: Image
    name_zh: 镜像
    about: Finds the one image that matches, for a server to boot from.
    about_zh: 查找唯一匹配的镜像，供云服务器启动使用。
    icon: disc
    keywords: ims os operating system 操作系统
    stem: image
    lookup: true
    subtitle: ['{name}', '{name_regex}', '{os}']
    links:
      image_id: {huaweicloud_ims_ecs_system_image: id, huaweicloud_ims_ecs_whole_image: id, huaweicloud_ims_obs_system_image: id, huaweicloud_ims_evs_system_image: id, huaweicloud_ims_cbr_whole_image: id, huaweicloud_images_image: id, huaweicloud_images_image_copy: id, huaweicloud_images_image_share_accepter: image_id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Exact name to match. It cannot go with name_regex.
        about_zh: 要匹配的完整名称，不能与name_regex同时使用。
      name_regex:
        about: Regular expression that the name must match.
        about_zh: 名称须匹配的正则表达式。
      visibility:
        about: 'Where to look: the cloud''s images, your own, shared ones or the marketplace.'
        about_zh: 查找范围：公共、私有、共享或市场镜像。
        values: [public, private, shared, market]
      os:
        about: Operating system family to match.
        about_zh: 要匹配的操作系统类别。
        values: [Ubuntu, CentOS, Debian, EulerOS, Windows, RedHat, SUSE, OpenSUSE, Oracle Linux, Fedora, CoreOS, Other]
      os_version:
        about: Full release to match, such as Ubuntu 22.04 server 64bit.
        about_zh: 要匹配的完整系统版本，如Ubuntu 22.04 server 64bit。
      architecture:
        about: Processor family, which must be the same as the flavor's.
        about_zh: CPU架构，须与云服务器规格一致。
        values: [x86, arm]
      flavor_id:
        about: Keeps the images that this server flavor can boot.
        about_zh: 只保留该云服务器规格可用的镜像。
      image_id:
        about: Selects one image whose id you already know.
        about_zh: 按已知的ID选定镜像。
      most_recent:
        about: Takes the newest when several match, instead of failing.
        about_zh: 匹配到多个镜像时取最新的一个，而不报错。

  data.huaweicloud_images_images:
    name: Images
    name_zh: 镜像列表
    about: Lists all the images that match the filters.
    about_zh: 列出符合筛选条件的全部镜像。
    icon: disc
    keywords: ims os operating system 操作系统
    stem: images
    lookup: true
    subtitle: ['{name}', '{name_regex}', '{os}']
    links:
      image_id: {huaweicloud_ims_ecs_system_image: id, huaweicloud_ims_ecs_whole_image: id, huaweicloud_ims_obs_system_image: id, huaweicloud_ims_evs_system_image: id, huaweicloud_ims_cbr_whole_image: id, huaweicloud_images_image: id, huaweicloud_images_image_copy: id, huaweicloud_images_image_share_accepter: image_id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Exact name to match. It cannot go with name_regex.
        about_zh: 要匹配的完整名称，不能与name_regex同时使用。
      name_regex:
        about: Regular expression that the name must match.
        about_zh: 名称须匹配的正则表达式。
      visibility:
        about: 'Where to look: the cloud''s images, your own, shared ones or the marketplace.'
        about_zh: 查找范围：公共、私有、共享或市场镜像。
        values: [public, private, shared, market]
      os:
        about: Operating system family to match.
        about_zh: 要匹配的操作系统类别。
        values: [Ubuntu, CentOS, Debian, EulerOS, Windows, RedHat, SUSE, OpenSUSE, Oracle Linux, Fedora, CoreOS, Other]
      os_version:
        about: Full release to match, such as Ubuntu 22.04 server 64bit.
        about_zh: 要匹配的完整系统版本，如Ubuntu 22.04 server 64bit。
      architecture:
        about: Processor family, which must be the same as the flavor's.
        about_zh: CPU架构，须与云服务器规格一致。
        values: [x86, arm]
      flavor_id:
        about: Keeps the images that this server flavor can boot.
        about_zh: 只保留该云服务器规格可用的镜像。
      image_id:
        about: Selects one image whose id you already know.
        about_zh: 按已知的ID选定镜像。
