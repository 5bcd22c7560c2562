"""What a teacher hands out, and what comes back."""
