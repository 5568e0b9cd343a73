# A Kubernetes cluster with a pool of worker nodes. Its API and its nodes have only private addresses.

resource "huaweicloud_vpc" "network" {
  name = var.name
  cidr = "192.168.0.0/16"
}

resource "huaweicloud_vpc_subnet" "nodes" {
  name       = "${var.name}-nodes"
  vpc_id     = huaweicloud_vpc.network.id
  cidr       = "192.168.0.0/20"
  gateway_ip = "192.168.0.1"
}

resource "huaweicloud_vpc_eip" "nat" {
  name = "${var.name}-nat"

  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name        = "${var.name}-nat"
    share_type  = "PER"
    size        = 20
    charge_mode = "traffic"
  }
}

resource "huaweicloud_nat_gateway" "nat" {
  name      = var.name
  spec      = "1"
  vpc_id    = huaweicloud_vpc.network.id
  subnet_id = huaweicloud_vpc_subnet.nodes.id
}

# Lets the nodes pull images from registries on the internet.
resource "huaweicloud_nat_snat_rule" "outbound" {
  nat_gateway_id = huaweicloud_nat_gateway.nat.id
  subnet_id      = huaweicloud_vpc_subnet.nodes.id
  floating_ip_id = huaweicloud_vpc_eip.nat.id
}

# CCE creates the security groups. The ranges of the pods, the services and the VPC must not overlap.
resource "huaweicloud_cce_cluster" "cluster" {
  name                   = var.name
  flavor_id              = var.cluster_flavor
  vpc_id                 = huaweicloud_vpc.network.id
  subnet_id              = huaweicloud_vpc_subnet.nodes.id
  container_network_type = "overlay_l2"
  container_network_cidr = "172.16.0.0/16"
  service_network_cidr   = "10.247.0.0/16"
}

resource "huaweicloud_cce_node_pool" "workers" {
  name       = "workers"
  cluster_id = huaweicloud_cce_cluster.cluster.id
  flavor_id  = var.node_flavor
  os         = "Huawei Cloud EulerOS 2.0"
  key_pair   = var.key_pair

  # By default, a later change to the count is ignored.
  initial_node_count        = var.node_count
  ignore_initial_node_count = false

  root_volume {
    volumetype = "GPSSD"
    size       = 50
  }

  # Holds the images and the containers.
  data_volumes {
    volumetype = "GPSSD"
    size       = 100
  }
}
