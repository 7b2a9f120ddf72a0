"""The tables behind the report's explorer. Their size is bounded, whatever the number of ads."""
