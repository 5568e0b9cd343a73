terraform {
  required_providers {
    huaweicloud = {
      # RFS needs this source. To run Terraform or OpenTofu yourself, use "huaweicloud/huaweicloud".
      source  = "huawei.com/provider/huaweicloud"
      version = ">= 1.78.5"
    }
  }
}
