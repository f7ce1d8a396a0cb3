"""Makes single calls to Discord, within its limits."""
