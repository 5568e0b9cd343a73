- id: aos-designer-check
  name: Check AOS blueprints and Terraform
  description: Finds the mistakes in AOS blueprints and Terraform for Huawei Cloud.
  entry: aos-designer check
  language: python
  # Other .tfvars files are left out: Terraform reads them only with -var-file, and they often lie in another folder.
  files: '(^|/)blueprint\.(ya?ml|json)$|(^|/)blueprints/.*\.(ya?ml|json)$|\.aos\.(ya?ml|json)$|(\.tf|(^|/)terraform\.tfvars|\.auto\.tfvars)(\.json)?$'
  # One process gets all the changed files, so that it checks each Terraform folder once.
  require_serial: true
