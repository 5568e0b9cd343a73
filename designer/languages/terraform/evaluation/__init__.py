"""Evaluation: expressions, the instances of modules and resources, and the plan."""
