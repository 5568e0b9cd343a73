"""AOS blueprints."""
