terraform {
  required_providers {
    huaweicloud = {
      # RFS needs this source. To run Terraform or OpenTofu yourself, use "huaweicloud/huaweicloud",
      # here and in modules/network.
      source  = "huawei.com/provider/huaweicloud"
      version = ">= 1.70.1"
    }
  }
}
