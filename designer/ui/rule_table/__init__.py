"""The table of a security group's rules in Properties."""
