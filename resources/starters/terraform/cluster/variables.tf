variable "region" {
  description = "Region to deploy in"
  type        = string
  default     = "cn-north-4"
}

variable "name" {
  description = "Name of the cluster and its network"
  type        = string
  default     = "apps"

  validation {
    condition     = can(regex("^[a-z][a-z0-9-]{2,38}[a-z0-9]$", var.name))
    error_message = "Use 4 to 40 lowercase letters, digits and hyphens. Start with a letter, and do not end with a hyphen."
  }
}

variable "cluster_flavor" {
  description = "cce.s1.small has one control node. For production, choose cce.s2.small, which has three"
  type        = string
  default     = "cce.s1.small"
}

variable "node_flavor" {
  description = "Size of a worker node"
  type        = string
  default     = "s6.xlarge.2"
}

variable "node_count" {
  description = "Number of worker nodes"
  type        = number
  default     = 2
}

variable "key_pair" {
  description = "Name of an existing key pair, for SSH"
  type        = string
}
