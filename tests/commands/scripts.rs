//! Functions in Python scripts and notebooks.
