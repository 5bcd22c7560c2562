"""The table at which either game is played or stepped through."""
