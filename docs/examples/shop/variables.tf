variable "env" {
  type    = string
  default = "prod"
}

variable "servers" {
  type    = number
  default = 3
}

variable "admin_password" {
  type      = string
  sensitive = true
}
