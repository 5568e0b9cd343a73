"""The checks: what `tofu validate` finds, the schema's validators, our own rules, and the restrictions of RFS."""
