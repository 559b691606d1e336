"""Materials and terrain geometry that several areas share."""
