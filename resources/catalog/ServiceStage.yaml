service: {name: ServiceStage, name_zh: 应用管理与运维平台, category: application}

elements:
  ServiceStage.StatelessApplication:
    name: ServiceStage stateless application
    name_zh: ServiceStage无状态应用
    about: Legacy ServiceStage application that keeps no state, made of container components.
    about_zh: 旧版ServiceStage无状态应用，由容器组件构成。
    icon: application-outline
    keywords: legacy
    stem: app
    subtitle: '×{instances>1}'
    retiring: true
    partial: [properties, outputs, relations]
    properties:
      type:
        type: string
        required: likely
        start: container
        uncertain: [property]
        about: How it is packaged, such as container.
        about_zh: 打包方式，例如container。
      instances:
        type: integer
        required: likely
        start: 1
        uncertain: [property]
        about: Number of replicas.
        about_zh: 副本数量。
      affinitySelector:
        type: dict
        required: unknown
        uncertain: [property]
        about: Placement preferences, such as the boolean affinities.antiself.
        about_zh: 调度偏好，例如布尔值affinities.antiself。

  ServiceStage.ContainerComponent:
    name: ServiceStage container component
    name_zh: ServiceStage容器组件
    about: Legacy container; an application includes it through a requirement named package, of relationship PackageConsistsOf.
    about_zh: 旧版容器组件；应用通过名为package、关系为PackageConsistsOf的依赖项包含它。
    icon: package-variant-closed
    keywords: legacy docker 容器应用
    stem: component
    subtitle: '{package.image}'
    retiring: true
    partial: [properties, outputs, relations]
    properties:
      package:
        type: dict
        required: likely
        start: {image: unset}
        uncertain: [property]
        about: The container, with the keys image, imagePullPolicy and lifecycle (postStart and preStop, each a command as a list).
        about_zh: 容器，包含image、imagePullPolicy和lifecycle（postStart和preStop，各为一条列表形式的命令）。

  ServiceStage.StatefulApplication:
    name: ServiceStage stateful application
    name_zh: ServiceStage有状态应用
    about: Legacy ServiceStage application that keeps state.
    about_zh: 旧版ServiceStage有状态应用。
    icon: application
    keywords: legacy
    stem: app
    retiring: true
    partial: [properties, outputs, relations]

  ServiceStage.Job:
    name: ServiceStage job
    name_zh: ServiceStage任务
    about: Legacy ServiceStage run-to-completion job.
    about_zh: 旧版ServiceStage一次性任务。
    shape: container
    icon: play-circle-outline
    keywords: legacy task
    stem: job
    retiring: true
    partial: [properties, outputs, relations]

  ServiceStage.AppGroup:
    name: ServiceStage application group
    name_zh: ServiceStage应用组
    about: Legacy ServiceStage group of applications.
    about_zh: 旧版ServiceStage应用组。
    icon: apps
    keywords: legacy
    stem: app-group
    retiring: true
    partial: [properties, outputs, relations]

  ServiceStage.Agent:
    name: ServiceStage agent
    name_zh: ServiceStage代理
    about: Legacy ServiceStage agent.
    about_zh: 旧版ServiceStage代理。
    icon: robot-outline
    keywords: legacy
    stem: agent
    retiring: true
    partial: [properties, outputs, relations]
