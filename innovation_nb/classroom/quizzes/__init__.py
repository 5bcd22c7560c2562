"""Puzzles, predictions and quizzes. `widgets.quiz` completes the classes that users get."""
