"""The fields, lists and questions that the cloud's dialogs share."""
