"""Worker processes: the server's cancellable pools, and the sharing of a run among cores."""
