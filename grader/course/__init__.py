"""The authoring API, and the answer keys that it gives to the judge."""
