service: {name: Cloud Eye, name_zh: 云监控服务, category: management}

types:
  huaweicloud_ces_alarmrule:
    name: Alarm rule
    name_zh: 告警规则
    about: Watches a metric or an event, and notifies or scales when a condition is met.
    about_zh: 监控指标或事件，满足条件时发送通知或触发伸缩。
    icon: bell-ring-outline
    keywords: ces cloud eye monitoring metric threshold 云监控
    stem: alarm
    subtitle: ['{condition.0.metric_name}', '{metric.0.namespace}']
    links:
      alarm_actions.notification_list: {huaweicloud_smn_topic: [topic_urn, id]}
      ok_actions.notification_list: {huaweicloud_smn_topic: [topic_urn, id]}
      insufficientdata_actions.notification_list: {huaweicloud_smn_topic: [topic_urn, id]}
      resource_group_id: {huaweicloud_ces_resource_group: id}
      alarm_template_id: {huaweicloud_ces_alarm_template: id}
      resources.dimensions.value: {huaweicloud_compute_instance: id, huaweicloud_as_group: id, huaweicloud_rds_instance: id, huaweicloud_dcs_instance: id, huaweicloud_dds_instance: id, huaweicloud_elb_loadbalancer: id, huaweicloud_lb_loadbalancer: id, huaweicloud_nat_gateway: id, huaweicloud_dms_kafka_instance: id, huaweicloud_dms_rabbitmq_instance: id, huaweicloud_sfs_turbo: id}
      metric.dimensions.value: {huaweicloud_compute_instance: id, huaweicloud_as_group: id, huaweicloud_rds_instance: id, huaweicloud_dcs_instance: id, huaweicloud_dds_instance: id, huaweicloud_elb_loadbalancer: id, huaweicloud_lb_loadbalancer: id, huaweicloud_nat_gateway: id, huaweicloud_dms_kafka_instance: id, huaweicloud_dms_rabbitmq_instance: id, huaweicloud_sfs_turbo: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      alarm_name:
        about: Name in the console and in notices, up to 128 characters.
        about_zh: 控制台和通知中显示的名称，最多128个字符。
        start: $name
      alarm_type:
        about: Whether it watches chosen resources, all of a kind, or events.
        about_zh: 监控指定资源、某类全部资源，还是事件。
        values: [MULTI_INSTANCE, ALL_INSTANCE, EVENT.SYS, EVENT.CUSTOM]
      metric:
        about: Where the measurements come from.
        about_zh: 监控数据的来源。
      metric.namespace:
        about: Service that reports them, such as SYS.ECS.
        about_zh: 上报数据的服务，如SYS.ECS。
        start: SYS.ECS
      resources:
        about: One block for each resource to watch.
        about_zh: 每个块对应一个被监控的资源。
      resources.dimensions:
        about: Keys and values that identify the resource.
        about_zh: 标识该资源的键值。
      resources.dimensions.name:
        about: Kind of identifier, such as instance_id.
        about_zh: 标识的种类，如instance_id。
        start: instance_id
      resources.dimensions.value:
        about: The identifier itself, usually the resource's id.
        about_zh: 标识的值，通常为资源的id。
        required: true
      condition:
        about: What sets off the alarm, unless alarm_template_id gives it.
        about_zh: 告警的触发条件，也可由alarm_template_id提供。
      condition.metric_name:
        about: Measurement to watch, such as cpu_util.
        about_zh: 要监控的指标，如cpu_util。
        start: cpu_util
      condition.period:
        about: Seconds that each reading covers. 1 uses raw data, and 0 is for events.
        about_zh: 每个读数的统计秒数，1表示原始值，0用于事件。
        values: [0, 1, 300, 1200, 3600, 14400, 86400]
        start: 300
      condition.filter:
        about: How the samples of a period become one reading.
        about_zh: 将一个周期内的采样汇总为读数的方法。
        values: [average, max, min, sum, variance]
        start: average
      condition.comparison_operator:
        about: How the reading is compared with the threshold.
        about_zh: 读数与阈值的比较方式。
        values: ['>', '>=', <, <=, '=']
        start: '>'
      condition.value:
        about: The threshold, in the metric's unit.
        about_zh: 阈值，单位与指标相同。
        start: 80
      condition.count:
        about: Readings in a row that must meet the condition, from 1 to 5.
        about_zh: 须连续满足条件的次数，1至5。
        start: 3
      condition.alarm_level:
        about: Severity, from 1 for critical to 4 for informational.
        about_zh: 告警级别，1为紧急，4为提示。
        values: [1, 2, 3, 4]
      alarm_actions:
        about: What happens when the alarm goes off.
        about_zh: 告警触发时执行的动作。
      alarm_actions.type:
        about: Whether to send a notice or set off a scaling policy.
        about_zh: 发送通知还是触发伸缩策略。
        values: [notification, autoscaling]
      alarm_actions.notification_list:
        about: Up to five topics to notify. Leave it empty for autoscaling.
        about_zh: 接收通知的主题，最多5个；autoscaling时留空。
