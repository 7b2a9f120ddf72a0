"""Comparisons of periods, groups and pay, with the mix of ads held fixed and clusters allowed for."""
