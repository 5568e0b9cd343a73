"""Deploying from the window: the dialog, the plan, and following the deployment."""
