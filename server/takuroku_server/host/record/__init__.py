"""Reading, telling and moving a table's whole record."""
