"""Frames, charts, what-if questions, simulation and importing."""
