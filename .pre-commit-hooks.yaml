- id: aos-designer-check
  name: Check AOS blueprints and Terraform
  description: Finds the mistakes in AOS blueprints and Terraform for Huawei Cloud.
  entry: aos-designer check
  language: python
  files: '(^|/)blueprint\.(ya?ml|json)$|(^|/)blueprints/.*\.(ya?ml|json)$|\.aos\.(ya?ml|json)$|\.(tf|tfvars)(\.json)?$'
  # One process gets all the changed files, so that it checks each Terraform folder once.
  require_serial: true
