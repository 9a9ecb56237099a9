"""What the pages and the API show. Reports only read, and in a fixed number of queries."""
