"""CPU-intensive jobs, and the process pools that run them."""
