variable "region" {
  description = "Region to deploy in"
  type        = string
  default     = "cn-north-4"
}

variable "zones" {
  description = "Two availability zones of that region"
  type        = list(string)
  default     = ["cn-north-4a", "cn-north-4b"]

  validation {
    condition     = length(var.zones) == 2 && length(distinct(var.zones)) == 2
    error_message = "Give two different zones."
  }
}

variable "domain" {
  description = "The shop's domain, without a final dot"
  type        = string
  default     = "shop.example"
}

variable "office_cidr" {
  description = "Public address range that may reach the bastion"
  type        = string
  default     = "203.0.113.0/24"
}

variable "alert_emails" {
  description = "Addresses to tell when scaling fails"
  type        = set(string)
  default     = ["ops@shop.example", "owner@shop.example"]
}

variable "key_pair" {
  description = "Name of an existing key pair, for SSH"
  type        = string
}

variable "certificate" {
  description = "The domain's certificate and its chain, as PEM"
  type        = string
  sensitive   = true
}

variable "private_key" {
  description = "The certificate's private key, as PEM"
  type        = string
  sensitive   = true
}

variable "database_password" {
  description = "Password of MySQL's root user"
  type        = string
  sensitive   = true
}

variable "cache_password" {
  description = "Password of Redis"
  type        = string
  sensitive   = true
}
