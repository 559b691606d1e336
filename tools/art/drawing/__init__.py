"""Drawing operations that all the generators share."""
