"""The comparison of our Terraform support with OpenTofu, on any folder of templates."""
