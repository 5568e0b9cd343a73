"""What the reviews of a plan and of a stack share: from changes of Terraform's instances to those of a design."""
