"""Monte Carlo engines: vectorised over transition tables, and sequential over real actions."""
