"""A security group's rules as the rows of a table. Their roles say which property is in which column."""
