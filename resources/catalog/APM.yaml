service: {name: Application Performance Management, name_zh: 应用性能管理, category: management}

elements:
  APM.AutoScaler:
    name: Workload autoscaler
    name_zh: 工作负载弹性伸缩
    about: Grows and shrinks a stateless workload by its CPU or memory use; an ordinary node, not a policy.
    icon: arrow-expand-vertical
    keywords: hpa scaling 扩缩容
    stem: scaler
    fact: '×{minInstances}–{maxInstances}'
    inside: {CCE.Cluster: clusterId}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z][0-9a-zA-Z-_]*$'}
        about: Name of the scaler.
      appName:
        type: string
        required: true
        default: ''
        start: unset
        link: [CCE.Deployment, ServiceStage.StatelessApplication]
        about: The workload to scale.
      clusterId:
        type: HuaweiCloud.CCE.Cluster.Id
        constraints: {max_length: 64}
        link: [CCE.Cluster]
        uncertain: [link]
        about: The cluster that runs the workload.
      minInstances:
        type: integer
        required: true
        default: 1
        constraints: {in_range: [1, 1000]}
        about: Floor on the instance count.
      maxInstances:
        type: integer
        required: true
        default: 10
        constraints: {in_range: [1, 1000]}
        about: Ceiling on the instance count.
      rules:
        type: APM.AutoscalerRule
        list: true
        required: true
        about: When and how to scale.
      cooldownTime:
        type: integer
        required: true
        default: 60
        constraints: {in_range: [0, 86400]}
        about: Seconds to wait between two scalings.
      type:
        type: string
        required: true
        default: app
        constraints: {valid_values: [app]}
        about: Kind of thing being scaled.

  APM.Pinpoint:
    name: Call tracing
    name_zh: 调用链监控
    about: Policy that attaches a call-tracing probe to Java applications.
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

datatypes:
  APM.AutoscalerRule:
    properties:
      name:
        type: string
        required: true
        constraints: {regex: '^[a-zA-Z][a-zA-Z0-9_-]*$'}
        about: Name of the rule.
      conditions:
        type: APM.AutoscalerCondition
        list: true
        required: true
        about: Metric tests that fire the rule.
      actions:
        type: APM.AutoscalerAction
        list: true
        required: true
        about: What to do when it fires.
      policyType:
        type: string
        constraints: {valid_values: [ALARM]}
        about: What sets the rule off.

  APM.AutoscalerCondition:
    properties:
      metricNamespace:
        type: string
        required: true
        constraints: {valid_values: [PAAS.CONTAINER]}
        about: Where the metric lives.
      metricName:
        type: string
        required: true
        constraints: {valid_values: [cpuUsage, memUsage]}
        about: The metric to watch.
      statistic:
        type: string
        required: true
        constraints: {valid_values: [average]}
        about: How samples are combined.
      metricOperation:
        type: string
        required: true
        constraints: {valid_values: ['>', '<']}
        about: Direction of the comparison.
      metricThreshold:
        type: float
        required: true
        constraints: {in_range: [0, 100]}
        about: Percentage to compare against.
      metricUnit:
        type: string
        required: true
        constraints: {valid_values: [Percent]}
        about: Unit of the threshold.
      period:
        type: integer
        required: true
        constraints: {valid_values: [60, 300, 900, 3600]}
        about: Length of one period, in seconds.
      evaluationPeriods:
        type: integer
        required: true
        constraints: {valid_values: [1, 2, 3, 4, 5]}
        about: Periods in a row that must cross the threshold.

  APM.AutoscalerAction:
    properties:
      type:
        type: string
        required: true
        constraints: {valid_values: [scale_out_k8s, scale_in_k8s]}
        about: Add instances or remove them.
      parameters:
        type: APM.AutoscalerActionParameters
        required: true
        about: Size of the change.

  APM.AutoscalerActionParameters:
    properties:
      scaleUnit:
        type: integer
        required: true
        constraints: {in_range: [1, 100]}
        about: Instances added or removed each time.
