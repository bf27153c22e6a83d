"""Run by `make bench`, never by pytest. Each module's `main` says whether its targets held."""
