"""Terraform, as Huawei Cloud's Resource Formation Service and OpenTofu read it."""
