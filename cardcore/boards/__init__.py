"""Reading a table as it lies, in the forms that solvers use."""
