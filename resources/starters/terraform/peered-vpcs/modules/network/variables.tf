variable "name" {
  description = "Name of the VPC, its subnet and its security group"
  type        = string
}

variable "cidr" {
  description = "Address range of the VPC, a /20 or larger"
  type        = string
}

variable "admin_cidr" {
  description = "Address range that may use SSH"
  type        = string
}
