locals {
  web_port = 8080
}

resource "huaweicloud_as_configuration" "web" {
  scaling_configuration_name = "web"

  instance_config {
    flavor             = "s6.xlarge.2"
    image              = data.huaweicloud_images_image.ubuntu.id
    key_name           = var.key_pair
    security_group_ids = [huaweicloud_networking_secgroup.web.id]

    # Replace this with your application. A server that fails the health check is replaced.
    user_data = <<-EOT
      #!/bin/sh
      set -e
      apt-get update
      apt-get install -y nginx
      sed -i 's/80 default_server/${local.web_port} default_server/' /etc/nginx/sites-available/default
      systemctl restart nginx
    EOT

    disk {
      disk_type   = "SYS"
      volume_type = "GPSSD"
      size        = 40
    }
  }

  # A configuration cannot be deleted while a group uses it.
  lifecycle {
    create_before_destroy = true
  }
}

# At least two servers in each zone. The policies add and remove them in pairs.
resource "huaweicloud_as_group" "web" {
  scaling_group_name           = "web"
  scaling_configuration_id     = huaweicloud_as_configuration.web.id
  vpc_id                       = huaweicloud_vpc.shop.id
  availability_zones           = var.zones
  min_instance_number          = 4
  max_instance_number          = 8
  health_periodic_audit_method = "ELB_AUDIT"
  delete_instances             = "yes"

  networks {
    id = huaweicloud_vpc_subnet.web.id
  }

  lbaas_listeners {
    pool_id       = huaweicloud_elb_pool.web.id
    protocol_port = local.web_port
  }

  # A new server downloads its packages as it starts.
  depends_on = [huaweicloud_nat_snat_rule.web, huaweicloud_networking_secgroup_rule.web_outbound]
}

resource "huaweicloud_ces_alarmrule" "busy" {
  alarm_name = "web-busy"

  metric {
    namespace = "SYS.AS"
  }

  resources {
    dimensions {
      name  = "AutoScalingGroup"
      value = huaweicloud_as_group.web.id
    }
  }

  condition {
    metric_name         = "cpu_util"
    filter              = "average"
    comparison_operator = ">"
    value               = 70
    unit                = "%"
    period              = 300
    count               = 2
    suppress_duration   = 300
  }

  alarm_actions {
    type              = "autoscaling"
    notification_list = []
  }
}

resource "huaweicloud_as_policy" "grow" {
  scaling_policy_name = "grow"
  scaling_group_id    = huaweicloud_as_group.web.id
  scaling_policy_type = "ALARM"
  alarm_id            = huaweicloud_ces_alarmrule.busy.id

  scaling_policy_action {
    operation       = "ADD"
    instance_number = 2
  }
}

resource "huaweicloud_ces_alarmrule" "idle" {
  alarm_name = "web-idle"

  metric {
    namespace = "SYS.AS"
  }

  resources {
    dimensions {
      name  = "AutoScalingGroup"
      value = huaweicloud_as_group.web.id
    }
  }

  condition {
    metric_name         = "cpu_util"
    filter              = "average"
    comparison_operator = "<"
    value               = 25
    unit                = "%"
    period              = 300
    count               = 5
    suppress_duration   = 300
  }

  alarm_actions {
    type              = "autoscaling"
    notification_list = []
  }
}

resource "huaweicloud_as_policy" "shrink" {
  scaling_policy_name = "shrink"
  scaling_group_id    = huaweicloud_as_group.web.id
  scaling_policy_type = "ALARM"
  alarm_id            = huaweicloud_ces_alarmrule.idle.id

  scaling_policy_action {
    operation       = "REMOVE"
    instance_number = 2
  }
}

resource "huaweicloud_smn_topic" "alerts" {
  name = "alerts"
}

resource "huaweicloud_smn_subscription" "email" {
  for_each = var.alert_emails

  topic_urn = huaweicloud_smn_topic.alerts.topic_urn
  protocol  = "email"
  endpoint  = each.value
}

resource "huaweicloud_as_notification" "failures" {
  scaling_group_id = huaweicloud_as_group.web.id
  topic_urn        = huaweicloud_smn_topic.alerts.topic_urn
  events           = ["SCALING_UP_FAIL", "SCALING_DOWN_FAIL", "SCALING_GROUP_ABNORMAL"]
}
