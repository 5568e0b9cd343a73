- id: aos-designer-check
  name: Check AOS blueprints
  description: Finds the mistakes in Huawei Cloud AOS blueprints.
  entry: aos-designer check
  language: python
  files: '(^|/)blueprint\.(ya?ml|json)$|(^|/)blueprints/.*\.(ya?ml|json)$|\.aos\.(ya?ml|json)$'
