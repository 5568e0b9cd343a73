service: {name: Application Performance Management, name_zh: 应用性能管理, category: management}

elements:
  APM.AutoScaler:
    name: Workload autoscaler
    name_zh: 工作负载弹性伸缩
    about: Grows and shrinks a stateless workload by its CPU or memory use; an ordinary node, not a policy.
    about_zh: 按CPU或内存使用率对无状态负载扩缩容；它是普通元素，不是策略。
    icon: arrow-expand-vertical
    keywords: hpa scaling 扩缩容
    stem: scaler
    subtitle: '×{minInstances}–{maxInstances}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z][0-9a-zA-Z-_]*$'}
        about: Name of the scaler.
        about_zh: 弹性伸缩的名称。
        note: Unique within the tenant.
        note_zh: 在租户内唯一。
      appName:
        type: string
        required: true
        default: ''
        start: unset
        link: [CCE.Deployment, ServiceStage.StatelessApplication]
        about: The workload to scale.
        about_zh: 要伸缩的工作负载。
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64}
        link: [CCE.Cluster]
        uncertain: [link]
        about: The cluster that runs the workload.
        about_zh: 工作负载所在的集群。
        note: The cluster of the workload that appName names.
        note_zh: 即appName所指工作负载所在的集群。
      minInstances:
        type: integer
        required: true
        default: 1
        constraints: {in_range: [1, 1000]}
        about: Floor on the instance count.
        about_zh: 实例数下限。
        note: Must be less than maxInstances.
        note_zh: 须小于maxInstances。
      maxInstances:
        type: integer
        required: true
        default: 10
        constraints: {in_range: [1, 1000]}
        about: Ceiling on the instance count.
        about_zh: 实例数上限。
        note: Must be greater than minInstances.
        note_zh: 须大于minInstances。
      rules:
        type: APM.AutoscalerRule
        list: true
        required: true
        about: When and how to scale.
        about_zh: 伸缩的时机和方式。
      cooldownTime:
        type: integer
        required: true
        default: 60
        constraints: {in_range: [0, 86400]}
        about: Seconds to wait between two scalings.
        about_zh: 两次伸缩之间的冷却时间，单位为秒。
      type:
        type: string
        required: true
        default: app
        constraints: {valid_values: [app]}
        about: Kind of thing being scaled.
        about_zh: 伸缩对象的类型。

  APM.Pinpoint:
    name: Call tracing
    name_zh: 调用链监控
    about: Policy that attaches a call-tracing probe to Java applications.
    about_zh: 为Java应用挂载调用链探针的策略。
    shape: policy
    icon: chart-timeline-variant
    keywords: java probe monitoring 探针
    stem: tracing
    targets: [ServiceStage.StatelessApplication, ServiceStage.Job]
    aliases: [APM.PinPoint]
    properties:
      name:
        type: string
        required: true
        constraints: {regex: '^[a-zA-Z][0-9a-zA-Z-_]*$'}
        about: Name of the probe.
        about_zh: 探针名称。

datatypes:
  APM.AutoscalerRule:
    properties:
      name:
        type: string
        required: true
        constraints: {regex: '^[a-zA-Z][a-zA-Z0-9_-]*$'}
        about: Name of the rule.
        about_zh: 规则名称。
      conditions:
        type: APM.AutoscalerCondition
        list: true
        required: true
        about: Metric tests that fire the rule.
        about_zh: 触发规则的指标条件。
      actions:
        type: APM.AutoscalerAction
        list: true
        required: true
        about: What to do when it fires.
        about_zh: 触发后执行的动作。
      policyType:
        type: string
        constraints: {valid_values: [ALARM]}
        about: What sets the rule off.
        about_zh: 规则的触发方式。

  APM.AutoscalerCondition:
    properties:
      metricNamespace:
        type: string
        required: true
        constraints: {valid_values: [PAAS.CONTAINER]}
        about: Location of the metric.
        about_zh: 指标所在的命名空间。
      metricName:
        type: string
        required: true
        constraints: {valid_values: [cpuUsage, memUsage]}
        about: The metric to watch.
        about_zh: 要监控的指标。
      statistic:
        type: string
        required: true
        constraints: {valid_values: [average]}
        about: How samples are combined.
        about_zh: 采样数据的统计方式。
      metricOperation:
        type: string
        required: true
        constraints: {valid_values: ['>', '<']}
        about: Direction of the comparison.
        about_zh: 比较方向。
      metricThreshold:
        type: float
        required: true
        constraints: {in_range: [0, 100]}
        about: Percentage to compare against.
        about_zh: 用于比较的百分比阈值。
        note: Give a whole number.
        note_zh: 请填写整数。
      metricUnit:
        type: string
        required: true
        constraints: {valid_values: [Percent]}
        about: Unit of the threshold.
        about_zh: 阈值的单位。
      period:
        type: integer
        required: true
        constraints: {valid_values: [60, 300, 900, 3600]}
        about: Length of one period, in seconds.
        about_zh: 单个周期的长度，单位为秒。
      evaluationPeriods:
        type: integer
        required: true
        constraints: {valid_values: [1, 2, 3, 4, 5]}
        about: Periods in a row that must cross the threshold.
        about_zh: 需要连续越过阈值的周期数。

  APM.AutoscalerAction:
    properties:
      type:
        type: string
        required: true
        constraints: {valid_values: [scale_out_k8s, scale_in_k8s]}
        about: Add instances or remove them.
        about_zh: 增加或减少实例。
      parameters:
        type: APM.AutoscalerActionParameters
        required: true
        about: Size of the change.
        about_zh: 伸缩的幅度。

  APM.AutoscalerActionParameters:
    properties:
      scaleUnit:
        type: integer
        required: true
        constraints: {in_range: [1, 100]}
        about: Instances added or removed each time.
        about_zh: 每次增加或减少的实例数。
