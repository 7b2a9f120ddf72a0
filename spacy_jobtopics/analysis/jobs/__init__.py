"""Occupations and the terms of jobs, across ads."""
