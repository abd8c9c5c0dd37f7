"""Turns the notebooks into the website and the README."""
