"""What a seat is asked. Each decision is built from that seat's view."""
