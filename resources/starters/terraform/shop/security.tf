# Each tier accepts only the tier in front of it, and only on the port that it serves.

resource "huaweicloud_networking_secgroup" "bastion" {
  name                 = "sg-bastion"
  delete_default_rules = true
}

resource "huaweicloud_networking_secgroup_rule" "ssh_from_office" {
  security_group_id = huaweicloud_networking_secgroup.bastion.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = var.office_cidr
}

resource "huaweicloud_networking_secgroup_rule" "bastion_outbound" {
  security_group_id = huaweicloud_networking_secgroup.bastion.id
  direction         = "egress"
  ethertype         = "IPv4"
  remote_ip_prefix  = "0.0.0.0/0"
}

resource "huaweicloud_networking_secgroup" "web" {
  name                 = "sg-web"
  delete_default_rules = true
}

# A dedicated load balancer has no security group. Its requests and health checks come from its subnet.
resource "huaweicloud_networking_secgroup_rule" "http_from_balancer" {
  security_group_id = huaweicloud_networking_secgroup.web.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = local.web_port
  remote_ip_prefix  = huaweicloud_vpc_subnet.public.cidr
}

resource "huaweicloud_networking_secgroup_rule" "ssh_from_bastion" {
  security_group_id = huaweicloud_networking_secgroup.web.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_group_id   = huaweicloud_networking_secgroup.bastion.id
}

resource "huaweicloud_networking_secgroup_rule" "web_outbound" {
  security_group_id = huaweicloud_networking_secgroup.web.id
  direction         = "egress"
  ethertype         = "IPv4"
  remote_ip_prefix  = "0.0.0.0/0"
}

# This group keeps its default rules, which let its members reach each other.
resource "huaweicloud_networking_secgroup" "data" {
  name = "sg-data"
}

resource "huaweicloud_networking_secgroup_rule" "mysql_from_web" {
  security_group_id = huaweicloud_networking_secgroup.data.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "3306"
  remote_group_id   = huaweicloud_networking_secgroup.web.id
}
