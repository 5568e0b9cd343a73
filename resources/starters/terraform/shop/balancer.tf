resource "huaweicloud_vpc_eip" "site" {
  name = "site"

  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name        = "site"
    share_type  = "PER"
    size        = 50
    charge_mode = "traffic"
  }
}

resource "huaweicloud_elb_loadbalancer" "site" {
  name              = "site"
  availability_zone = var.zones
  vpc_id            = huaweicloud_vpc.shop.id
  ipv4_subnet_id    = huaweicloud_vpc_subnet.public.ipv4_subnet_id
  ipv4_eip_id       = huaweicloud_vpc_eip.site.id
}

resource "huaweicloud_elb_certificate" "site" {
  name        = "site"
  type        = "server"
  certificate = var.certificate
  private_key = var.private_key
}

# TLS ends here. The web servers get plain HTTP, inside the VPC.
resource "huaweicloud_elb_listener" "https" {
  name               = "https"
  loadbalancer_id    = huaweicloud_elb_loadbalancer.site.id
  protocol           = "HTTPS"
  protocol_port      = 443
  server_certificate = huaweicloud_elb_certificate.site.id
  tls_ciphers_policy = "tls-1-2-fs-with-1-3"
}

# The scaling group adds and removes the members.
resource "huaweicloud_elb_pool" "web" {
  name        = "web"
  listener_id = huaweicloud_elb_listener.https.id
  protocol    = "HTTP"
  lb_method   = "ROUND_ROBIN"
}

resource "huaweicloud_elb_monitor" "web" {
  pool_id     = huaweicloud_elb_pool.web.id
  protocol    = "HTTP"
  url_path    = "/"
  interval    = 5
  timeout     = 3
  max_retries = 3
}

resource "huaweicloud_dns_zone" "shop" {
  name = "${var.domain}."
}

resource "huaweicloud_dns_recordset" "site" {
  zone_id = huaweicloud_dns_zone.shop.id
  name    = "${var.domain}."
  type    = "A"
  records = [huaweicloud_vpc_eip.site.address]
}
