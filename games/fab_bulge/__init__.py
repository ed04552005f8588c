"""FAB: The Bulge. Rules 1 to 10 are the series rules, and 11 to 24 the playbook."""
