"""What a seat can know about the cards that it does not see."""
