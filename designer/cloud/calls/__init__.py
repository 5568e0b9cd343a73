"""What is asked of the cloud, as functions that take a connection and return records."""
