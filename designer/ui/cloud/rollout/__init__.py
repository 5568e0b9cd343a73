"""One document's plan and then its deployment, and the panel that shows them."""
