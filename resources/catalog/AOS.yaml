service: {name: Application Orchestration Service, name_zh: 应用编排服务, category: management}

elements:
  AOS.Stack:
    name: Nested stack
    name_zh: 嵌套堆栈
    about: A nested stack, deployed from a template that is already stored in AOS.
    icon: layers-triple-outline
    keywords: template module 模板
    stem: stack
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName]
    partial: [outputs]
    properties:
      templateId:
        type: string
        required: true
        constraints: {min_length: 0, max_length: 64}
        about: Id of the stored template.
      inputs:
        type: dict
        required: true
        default: {}
        about: Values for the nested template's inputs.
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: The container cluster that the stack is tied to.
      failureStrategy:
        type: string
        default: DoNothing
        constraints: {valid_values: [DoNothing, Rollback]}
        about: What happens when deployment fails.
      deploy:
        type: boolean
        default: true
        about: False skips deployment, components and hosts included.
      description:
        type: string
        default: ''
        constraints: {min_length: 0, max_length: 1024}
        about: Free text about the stack.

  AOS.Batch:
    name: Batch
    name_zh: 批处理
    about: Stamps out many copies of jobs, deployments or nested stacks, and succeeds once all of them have.
    icon: repeat
    keywords: loop repeat copies 循环 批量
    stem: batch
    fact: '×{limit}'
    partial: [outputs]
    properties:
      items:
        type: AOS.BatchItem
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 10}
        about: What to repeat.
      limit:
        type: integer
        required: true
        constraints: {in_range: [1, 500]}
        about: Number of repetitions.
      step:
        type: integer
        constraints: {in_range: [1, 100]}
        about: How many copies may run at once.
      values:
        type: dict
        default: {}
        about: Variables substituted into the items' property templates, beside the built-in item, limit and offset.

datatypes:
  AOS.BatchItem:
    properties:
      element:
        type: string
        required: true
        link: [AOS.Stack, CCE.Deployment, CCE.Job]
        by: name
        requirement: item
        uncertain: [link]
        about: The element to copy.
      properties:
        type: string
        required: true
        multiline: true
        about: The properties given to each copy.
      values:
        type: dict
        about: Variables for this item's template.
