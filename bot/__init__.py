"""The process: command line, referee, prompts, delivery and deadlines."""
