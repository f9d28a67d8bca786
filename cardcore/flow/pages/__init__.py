"""Each page as a function of plain data and the actions that it offers."""
