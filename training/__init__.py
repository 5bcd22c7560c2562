"""Trains the expert's evaluations by self-play: python -m training cards|board"""
