# A flavor that ends in .ha has a standby, which runs in the second zone.
resource "huaweicloud_rds_instance" "orders" {
  name                = "orders"
  flavor              = "rds.mysql.n1.large.2.ha"
  availability_zone   = var.zones
  ha_replication_mode = "semisync"
  vpc_id              = huaweicloud_vpc.shop.id
  subnet_id           = huaweicloud_vpc_subnet.data.id
  security_group_id   = huaweicloud_networking_secgroup.data.id

  db {
    type     = "MySQL"
    version  = "8.0"
    password = var.database_password
  }

  volume {
    type = "CLOUDSSD"
    size = 100
  }

  # The time is in UTC.
  backup_strategy {
    start_time = "18:00-19:00"
    keep_days  = 7
  }
}

resource "huaweicloud_dcs_instance" "cache" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "5.0"
  flavor             = "redis.ha.xu1.large.r2.2"
  capacity           = 2
  availability_zones = var.zones
  vpc_id             = huaweicloud_vpc.shop.id
  subnet_id          = huaweicloud_vpc_subnet.data.id
  password           = var.cache_password

  # Redis 5.0 takes a whitelist instead of a security group.
  whitelists {
    group_name = "web_servers"
    ip_address = [huaweicloud_vpc_subnet.web.cidr]
  }
}

# A bucket's name must be unique among all accounts, so it starts with the domain.
resource "huaweicloud_obs_bucket" "assets" {
  bucket     = "${replace(var.domain, ".", "-")}-assets"
  acl        = "private"
  versioning = true
}
