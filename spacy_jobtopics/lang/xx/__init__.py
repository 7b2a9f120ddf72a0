"""Any other language: no words, and what each name is for."""
