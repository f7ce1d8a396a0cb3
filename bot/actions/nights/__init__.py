"""What a host does with a series and its nights, and how members answer."""
