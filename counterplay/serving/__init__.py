"""What `serve` needs in order to run everything from one command."""
