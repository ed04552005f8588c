"""Learning by playing: lessons, and the explanations of prompts, rules and pieces."""
