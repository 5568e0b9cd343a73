service: {name: Application Orchestration Service, name_zh: 应用编排服务, category: management}

elements:
  AOS.Stack:
    name: Nested stack
    name_zh: 嵌套堆栈
    about: A nested stack, deployed from a template that is already stored in AOS.
    about_zh: 嵌套的堆栈，由AOS中已保存的模板部署而成。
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
        about_zh: 已保存模板的ID。
        note: The template's own outputs can be read from this element with get_attribute.
        note_zh: 可用get_attribute从本元素读取该模板自身的输出。
      inputs:
        type: dict
        required: true
        default: {}
        about: Values for the nested template's inputs.
        about_zh: 嵌套模板各输入参数的值。
        note: At most 60 entries, the limit on a template's inputs.
        note_zh: 最多60项，即模板输入参数的数量上限。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [CCE.Cluster]
        about: The container cluster that the stack is tied to.
        about_zh: 堆栈关联的容器集群。
        note: A UUID.
        note_zh: 须为UUID。
      failureStrategy:
        type: string
        default: DoNothing
        constraints: {valid_values: [DoNothing, Rollback]}
        about: What happens when deployment fails.
        about_zh: 部署失败时的处理方式。
      deploy:
        type: boolean
        default: true
        about: False skips deployment, components and hosts included.
        about_zh: 为false时跳过部署，组件和主机也不部署。
      description:
        type: string
        default: ''
        constraints: {min_length: 0, max_length: 1024}
        about: Free text about the stack.
        about_zh: 堆栈的描述。

  AOS.Batch:
    name: Batch
    name_zh: 批处理
    about: Stamps out many copies of jobs, deployments or nested stacks, and succeeds once all of them have.
    about_zh: 批量创建任务、无状态负载或嵌套堆栈的多个副本，全部成功才算成功。
    icon: repeat
    keywords: loop repeat copies 循环 批量
    stem: batch
    subtitle: '×{limit}'
    partial: [outputs]
    properties:
      items:
        type: AOS.BatchItem
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 10}
        about: What to repeat.
        about_zh: 要重复创建的内容。
        note: A batch can repeat only AOS.Stack, CCE.Deployment and CCE.Job.
        note_zh: 只能批量创建AOS.Stack、CCE.Deployment和CCE.Job。
      limit:
        type: integer
        required: true
        constraints: {in_range: [1, 500]}
        about: Number of repetitions.
        about_zh: 重复次数。
      step:
        type: integer
        constraints: {in_range: [1, 100]}
        about: How many copies may run at once.
        about_zh: 可同时执行的副本数。
        note: With a step of N, copy N+1 waits for copy 1, and so on. Left out, as many as possible run at once.
        note_zh: 设为N时，第N+1个副本等待第1个完成，依此类推。不填则以最大并发数执行。
      values:
        type: dict
        default: {}
        about: Variables substituted into the items' property templates, beside the built-in item, limit and offset.
        about_zh: 代入各批处理项属性模板的变量，与内置的item、limit和offset一同使用。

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
        about_zh: 要复制的元素。
        note: The name of an element that is defined in full and is among the batch's item requirements.
        note_zh: 填写元素名称；该元素须已完整定义，并列在批处理的item依赖项中。
      properties:
        type: string
        required: true
        multiline: true
        about: The properties given to each copy.
        about_zh: 每个副本的属性。
        note: YAML text held in a string and expanded as a Jinja2 template; {{item}}, {{limit}} and {{offset}} are predefined.
        note_zh: 以字符串形式书写的YAML文本，按Jinja2模板展开；{{item}}、{{limit}}和{{offset}}为预定义变量。
      values:
        type: dict
        about: Variables for this item's template.
        about_zh: 本批处理项的模板变量。
        note: Every key is made of letters, digits and underscores, and does not begin with a digit.
        note_zh: 每个键由字母、数字和下划线组成，且不能以数字开头。
