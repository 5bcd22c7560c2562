"""The interactive views."""
