"""What can be read off a host. It only reads, and knows no limit and no card."""
