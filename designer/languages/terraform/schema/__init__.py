"""The providers' schemas, and what we add to them: names, icons, links and help."""
